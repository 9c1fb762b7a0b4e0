sightline_library(platform SOURCES Handles.cpp Speaker.cpp SystemLock.cpp Tether.cpp USES Qt6::Core)
