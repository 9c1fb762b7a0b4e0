sightline_library(library MOC
    SOURCES FamousGames.cpp Openings.cpp PgnFile.cpp SearchText.cpp
        FamousPaths.cpp KeyMoments.cpp ReadingLog.cpp
    USES sightline_storage sightline_sight Qt6::Core)
sightline_embed(sightline_library famous)
sightline_embed(sightline_library openings)
