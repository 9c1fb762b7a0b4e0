sightline_library(play MOC
    SOURCES AddedLines.cpp Clock.cpp Entry.cpp Farewell.cpp GameStart.cpp Lineup.cpp MachinePlayer.cpp Opponents.cpp Match.cpp
        MatchEdits.cpp MatchEndings.cpp MatchSharing.cpp NewGame.cpp
    USES sightline_engine sightline_game sightline_hosting sightline_library sightline_profile)
