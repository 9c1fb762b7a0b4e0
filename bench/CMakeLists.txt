sightline_program(bench-empty-window SOURCES EmptyWindow.cpp USES Qt6::Widgets)
sightline_program(bench-sight SOURCES Sight.cpp USES sightline_famous)
sightline_program(bench-colours SOURCES Colours.cpp USES sightline_famous)
sightline_program(bench-make-games SOURCES MakeGames.cpp USES sightline_famous)

sightline_add_subfolders(${CMAKE_CURRENT_SOURCE_DIR})
