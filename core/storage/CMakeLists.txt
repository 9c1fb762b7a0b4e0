sightline_library(storage
    SOURCES FileLock.cpp Files.cpp GameFile.cpp IniStore.cpp JsonStore.cpp PgnOnDisk.cpp ReplacedFiles.cpp
        WriteQueue.cpp
    USES sightline_platform sightline_record Qt6::Core)
