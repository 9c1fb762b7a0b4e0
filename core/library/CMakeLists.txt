sightline_library(library
    SOURCES FamousGames.cpp Openings.cpp PgnFile.cpp SearchText.cpp
        KeyMoments.cpp
    USES sightline_storage sightline_sight Qt6::Core)
sightline_embed(sightline_library famous)
