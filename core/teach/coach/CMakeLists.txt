sightline_library(coach MOC
    SOURCES
        Adviser.cpp Aim.cpp Argument.cpp Badge.cpp Blame.cpp BlameDifference.cpp BlameQuiet.cpp Card.cpp Chances.cpp Deck.cpp Evidence.cpp
        Explanation.cpp Hints.cpp Ideas.cpp Motif.cpp MoveJudge.cpp Narrator.cpp Praise.cpp Prover.cpp ProverFacts.cpp
        ProverThreats.cpp ProverWins.cpp QuietIdeas.cpp Review.cpp ReviewNotes.cpp Reviewer.cpp Spacing.cpp
        Steps.cpp Story.cpp Structure.cpp TacticalIdeas.cpp Teller.cpp TellerQuiet.cpp Telling.cpp WhatIf.cpp
    USES sightline_hosting sightline_famous Qt6::Concurrent)
