find_package(BZip2 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(LibLZMA 5.4 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

sightline_library(storage MOC
    SOURCES Backlog.cpp FileLock.cpp Files.cpp GameFile.cpp JsonStore.cpp PgnFile.cpp PgnOnDisk.cpp
        ReplacedFiles.cpp Stored.cpp StoredLog.cpp StoreFormat.cpp Troubles.cpp WriteQueue.cpp
    USES sightline_platform sightline_pgn sightline_text Qt6::Core)
target_sources(sightline_storage PRIVATE Decompressor.cpp Packing.cpp Replacing.cpp)
target_include_directories(sightline_storage SYSTEM PUBLIC ${XXHASH_INCLUDE_DIR})
target_link_libraries(sightline_storage
    PUBLIC LibArchive::LibArchive PRIVATE BZip2::BZip2 LibLZMA::LibLZMA ZLIB::ZLIB ${ZSTD_LIBRARY})
