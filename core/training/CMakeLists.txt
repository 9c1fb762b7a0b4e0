sightline_library(training MOC
    SOURCES
        Attempt.cpp
        ChessLesson.cpp
        Curriculum.cpp
        Exercise.cpp
        FreeBoard.cpp
        FreeSearch.cpp
        Learner.cpp
        LessonCourse.cpp
        LessonExercises.cpp
        Line.cpp
        Logbook.cpp
        MateSearch.cpp
        MiniGames.cpp
        Rating.cpp
        Schedule.cpp
    USES sightline_coach)
sightline_embed(sightline_training course)
