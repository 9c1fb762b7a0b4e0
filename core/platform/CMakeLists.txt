sightline_library(platform SOURCES Handles.cpp Names.cpp Speaker.cpp SystemLock.cpp Tether.cpp USES Qt6::Core)
