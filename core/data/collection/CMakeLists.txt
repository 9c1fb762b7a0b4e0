sightline_library(collection HOT
    SOURCES ByteStore.cpp Collection.cpp Duplicates.cpp Export.cpp GameFacts.cpp GameQuery.cpp GameSet.cpp
        HomeworkText.cpp IndexFile.cpp PackedSource.cpp PgnScan.cpp PgnText.cpp PositionSearch.cpp Postings.cpp
        Removal.cpp Reuse.cpp Segment.cpp SegmentBuilder.cpp Traces.cpp Unpacker.cpp
    USES sightline_storage Threads::Threads)
