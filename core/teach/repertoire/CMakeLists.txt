sightline_library(repertoire MOC
    SOURCES Drill.cpp Gaps.cpp OwnRepertoires.h Repertoire.cpp RepertoireChoices.cpp
    USES sightline_collection sightline_chapter)
