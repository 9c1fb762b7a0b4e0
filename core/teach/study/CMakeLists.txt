sightline_library(study MOC
    SOURCES HandIn.cpp HomeworkCourse.cpp Markbook.cpp NewChapters.cpp Study.cpp
    USES sightline_puzzles)
