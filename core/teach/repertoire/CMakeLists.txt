sightline_library(repertoire
    SOURCES Drill.cpp Gaps.cpp Repertoire.cpp RepertoireStore.cpp
    USES sightline_collection sightline_training)
