sightline_library(progress MOC
    SOURCES ClockUse.cpp Examples.cpp GameReport.cpp Norm.cpp Season.cpp SeasonCache.cpp SeasonReviewer.cpp SeasonStore.cpp
        SeasonSummary.cpp Standing.cpp Topic.cpp Week.cpp
    USES sightline_coach sightline_document sightline_online sightline_repertoire)
sightline_embed(sightline_progress progress)
