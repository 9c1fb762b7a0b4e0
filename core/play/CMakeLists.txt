sightline_library(play MOC
    SOURCES Match.cpp
    USES sightline_game)
