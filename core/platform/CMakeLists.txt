sightline_library(platform SOURCES Handles.cpp Names.cpp SystemLock.cpp Tether.cpp USES Qt6::Core)
