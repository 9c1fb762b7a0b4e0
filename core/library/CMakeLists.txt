sightline_library(library
    SOURCES FamousGames.cpp Files.cpp PgnFile.cpp Saving.cpp SearchText.cpp
    USES sightline_record Qt6::Core)
sightline_embed(sightline_library famous)
