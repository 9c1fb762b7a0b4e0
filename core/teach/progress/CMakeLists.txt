sightline_library(progress MOC
    SOURCES GameReport.cpp Season.cpp SeasonReviewer.cpp SeasonStore.cpp SeasonSummary.cpp
    USES sightline_coach sightline_collection sightline_players)
