sightline_library(coach MOC
    SOURCES Chances.cpp Deck.cpp Explanation.cpp MyGames.cpp PlayedLine.cpp Review.cpp ReviewNotes.cpp Reviewer.cpp
        Tactics.cpp
    USES sightline_hosting sightline_library)
