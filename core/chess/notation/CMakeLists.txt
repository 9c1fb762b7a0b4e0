sightline_library(notation HOT
    SOURCES Fen.cpp MovePattern.cpp MoveReader.cpp MoveWriter.cpp Names.cpp Phrase.cpp Text.cpp
    USES sightline_rules)
