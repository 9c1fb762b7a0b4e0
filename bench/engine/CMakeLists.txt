sightline_program(bench-engine HOT
    SOURCES Match.cpp Player.cpp Samples.cpp Tuner.cpp main.cpp
    USES sightline_search sightline_pgn Qt6::Core)
