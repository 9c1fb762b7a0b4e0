sightline_program(bench-engine HOT
    SOURCES Match.cpp Player.cpp Samples.cpp Tuner.cpp main.cpp
    USES sightline_engine sightline_record Qt6::Core)
