sightline_library(training MOC
    SOURCES
        Attempt.cpp
        ChessLesson.cpp
        Curriculum.cpp
        Exercise.cpp
        FreeBoard.cpp
        FreeSearch.cpp
        Guess.cpp
        Learner.cpp
        LessonCourse.cpp
        LessonExercises.cpp
        LessonSlips.cpp
        Line.cpp
        Logbook.cpp
        MiniGames.cpp
        Practice.cpp
        Refutation.cpp
        Schedule.cpp
        Sitting.cpp
        Today.cpp
        Treasures.cpp
    USES sightline_coach sightline_match)
sightline_embed(sightline_training course)
