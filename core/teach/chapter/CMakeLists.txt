sightline_library(chapter MOC SOURCES Chapter.cpp ChapterExercise.cpp ChapterReader.cpp USES sightline_training)
