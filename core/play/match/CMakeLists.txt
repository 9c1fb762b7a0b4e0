sightline_library(match MOC
    SOURCES AddedLines.cpp Characters.cpp Clock.cpp Entry.cpp GameStart.cpp Lineup.cpp MachinePlayer.cpp Opponents.cpp Match.cpp
        EditHistory.cpp Endings.cpp MatchDeclaring.cpp MatchSharing.cpp MatchUndo.cpp NewGame.cpp RatedResult.cpp Rating.cpp Ratings.cpp
        ResultText.cpp SideNames.cpp
    USES sightline_search sightline_game sightline_hosting sightline_famous sightline_players)
