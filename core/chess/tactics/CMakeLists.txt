sightline_library(tactics HOT
    SOURCES Captures.cpp ForcingSearch.cpp Geometry.cpp MateSearch.cpp MoveLine.cpp Patterns.cpp
    USES sightline_rules)
