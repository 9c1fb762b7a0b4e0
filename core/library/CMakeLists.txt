sightline_library(library MOC
    SOURCES Counts.cpp FamousGames.cpp FamousPaths.cpp KeyMoments.cpp Openings.cpp PgnFile.cpp ReadingLog.cpp SearchText.cpp
    USES sightline_storage sightline_sight Qt6::Core)
sightline_embed(sightline_library famous)
sightline_embed(sightline_library openings)
