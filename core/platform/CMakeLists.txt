sightline_library(platform SOURCES Handles.cpp Speaker.cpp Tether.cpp USES Qt6::Core)
