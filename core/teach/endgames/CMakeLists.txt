find_library(GAVIOTA_LIBRARY gaviotatb REQUIRED)
set(SIGHTLINE_TABLEBASES /usr/share/gaviotatb/gtb4 CACHE PATH "The folder of the Gaviota tables (*.gtb.cp4)")

sightline_library(endgames
    SOURCES Endgame.cpp EndgameExercise.cpp Slips.cpp Tablebase.cpp
    USES sightline_training ${GAVIOTA_LIBRARY})
target_compile_definitions(sightline_endgames PRIVATE SIGHTLINE_TABLEBASES="${SIGHTLINE_TABLEBASES}")
