sightline_library(famous
    SOURCES FamousGames.cpp FamousPaths.cpp KeyMoments.cpp Openings.cpp ReadingLog.cpp
    USES sightline_storage sightline_sight Qt6::Core)
sightline_embed(sightline_famous famous)
sightline_embed(sightline_famous openings)
