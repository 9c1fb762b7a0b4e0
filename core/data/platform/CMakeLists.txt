sightline_library(platform SOURCES FileIdentity.cpp Handles.cpp Names.cpp SystemLock.cpp ProcessGroup.cpp USES Qt6::Core)
