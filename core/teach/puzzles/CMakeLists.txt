sightline_library(puzzles MOC
    SOURCES Analyst.cpp Classifier.cpp Difficulty.cpp Miner.cpp PuzzleChapter.cpp PuzzleCourses.cpp PuzzleExercise.cpp PuzzleImport.cpp
        PuzzleLibrary.cpp PuzzleLines.cpp PuzzleProgress.cpp PuzzleSet.cpp PuzzleTable.cpp PuzzleTrainer.cpp Scout.cpp
        Solution.cpp Theme.cpp Traits.cpp Variety.cpp Worksheet.cpp WorksheetTask.cpp WrongMove.cpp
    USES sightline_collection sightline_search sightline_storage sightline_chapter)
sightline_embed(sightline_puzzles puzzles)
