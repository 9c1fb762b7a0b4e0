find_package(Qt6 REQUIRED COMPONENTS Core5Compat)

# Apart, so that the reader is compiled without Qt's headers.
sightline_library(encoding HOT SOURCES Encoding.cpp USES sightline_notation)
target_link_libraries(sightline_encoding PRIVATE Qt6::Core5Compat)

sightline_library(pgn HOT
    SOURCES ChapterTags.cpp Comment.cpp Epd.cpp GameTree.cpp Merge.cpp MergedNote.cpp Nag.cpp Outcome.cpp PgnGameEnds.cpp PgnGameParser.cpp
            PgnLexer.cpp PgnPlainMoves.cpp PgnReader.cpp PgnTagLexer.cpp PgnWords.cpp PgnWriter.cpp
            RecordBuilder.cpp RecordVisitor.cpp Sheet.cpp Skeleton.cpp Tags.cpp TimeControl.cpp
    USES sightline_encoding)
