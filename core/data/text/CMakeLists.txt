sightline_library(text
    SOURCES Counts.cpp SearchText.cpp
    USES sightline_notation Qt6::Core)
