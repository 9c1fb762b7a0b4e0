sightline_library(storage
    SOURCES FileLock.cpp Files.cpp GameFile.cpp IniStore.cpp JsonStore.cpp PgnFile.cpp PgnOnDisk.cpp
        ReplacedFiles.cpp WriteQueue.cpp
    USES sightline_platform sightline_pgn sightline_text Qt6::Core)
