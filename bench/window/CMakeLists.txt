find_package(Qt6 REQUIRED COMPONENTS Test)

sightline_program(bench-window
    SOURCES Browse.cpp Coaching.cpp Keeping.cpp Progress.cpp Relay.cpp Repaint.cpp Timing.cpp main.cpp
    USES sightline_ui Qt6::Test)
