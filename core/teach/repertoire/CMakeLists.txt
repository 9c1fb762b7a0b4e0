sightline_library(repertoire MOC
    SOURCES Drill.cpp Gaps.cpp OwnRepertoires.h Repertoire.cpp RepertoireStore.cpp
    USES sightline_collection sightline_training)
