sightline_library(training MOC
    SOURCES
        Attempt.cpp
        Exercise.cpp
        FreeBoard.cpp
        Line.cpp
        Rating.cpp
        Schedule.cpp
    USES sightline_coach)
