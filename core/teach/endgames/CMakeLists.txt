find_library(GAVIOTA_LIBRARY gaviotatb REQUIRED)

sightline_library(endgames
    SOURCES Endgame.cpp EndgameExercise.cpp Slips.cpp Sparring.cpp Tablebase.cpp
    USES sightline_training ${GAVIOTA_LIBRARY})
