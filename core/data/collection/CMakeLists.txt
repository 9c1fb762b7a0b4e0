find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)

sightline_library(collection HOT
    SOURCES ByteStore.cpp Collection.cpp Export.cpp GameQuery.cpp GameSet.cpp IndexFile.cpp
        PackedSource.cpp PgnScan.cpp PgnText.cpp PositionSearch.cpp Postings.cpp
        Removal.cpp Reuse.cpp Segment.cpp SegmentBuilder.cpp Traces.cpp Unpacker.cpp
    USES sightline_storage LibArchive::LibArchive Threads::Threads ZLIB::ZLIB)
