sightline_library(record
    SOURCES Comment.cpp Encoding.cpp Epd.cpp GameTree.cpp Nag.cpp Outcome.cpp PgnGameEnds.cpp PgnGameParser.cpp
            PgnLexer.cpp PgnPlainMoves.cpp PgnReader.cpp PgnTagLexer.cpp PgnWords.cpp PgnWriter.cpp
            RecordBuilder.cpp Sheet.cpp Tags.cpp TimeControl.cpp
    USES sightline_notation Qt6::Core)
