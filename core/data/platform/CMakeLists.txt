sightline_library(platform SOURCES Handles.cpp Names.cpp SystemLock.cpp ProcessGroup.cpp USES Qt6::Core)
