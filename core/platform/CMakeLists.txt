sightline_library(platform SOURCES Handles.cpp Tether.cpp USES Qt6::Core)
