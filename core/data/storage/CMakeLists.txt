sightline_library(storage MOC
    SOURCES Backlog.cpp FileLock.cpp Files.cpp GameFile.cpp IniStore.cpp JsonStore.cpp PgnFile.cpp PgnOnDisk.cpp
        ReplacedFiles.cpp Stored.cpp StoredLog.cpp StoreFormat.cpp Troubles.cpp WriteQueue.cpp
    USES sightline_platform sightline_pgn sightline_text Qt6::Core)
