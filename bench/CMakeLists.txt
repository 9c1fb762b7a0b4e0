find_package(Qt6 REQUIRED COMPONENTS Test)

sightline_program(bench-empty-window SOURCES EmptyWindow.cpp USES Qt6::Widgets)
sightline_program(bench-threat-map SOURCES ThreatMap.cpp USES sightline_library)
sightline_program(bench-repaint SOURCES Repaint.cpp USES sightline_ui Qt6::Test)
sightline_program(bench-keeping SOURCES Keeping.cpp USES sightline_ui Qt6::Test)
sightline_program(bench-relay SOURCES Relay.cpp USES sightline_ui Qt6::Test)
sightline_program(bench-make-games SOURCES MakeGames.cpp USES sightline_library)
sightline_program(bench-browse SOURCES Browse.cpp USES sightline_ui Qt6::Test)

sightline_add_subfolders()
