sightline_library(strength MOC
    SOURCES RatedResult.cpp Ratings.cpp
    USES sightline_play sightline_profile sightline_storage sightline_training)
