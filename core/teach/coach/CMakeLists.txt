sightline_library(coach MOC
    SOURCES
        Account.cpp Adviser.cpp Asides.cpp Badge.cpp Card.cpp Chances.cpp Comparison.cpp Deck.cpp Evidence.cpp Explanation.cpp Habits.cpp Hints.cpp Ideas.cpp
        Motif.cpp MoveJudge.cpp Narrator.cpp Patterns.cpp PlayedLine.cpp Praise.cpp QuietIdeas.cpp
        Review.cpp ReviewNotes.cpp Reviewer.cpp SlowCauses.cpp Spacing.cpp Story.cpp Strike.cpp TacticalIdeas.cpp Tactics.cpp
    USES sightline_hosting sightline_famous Qt6::Concurrent)
