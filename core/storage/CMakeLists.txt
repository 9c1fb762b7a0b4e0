sightline_library(storage
    SOURCES FileLock.cpp Files.cpp JsonStore.cpp WriteQueue.cpp
    USES sightline_platform sightline_record Qt6::Core)
