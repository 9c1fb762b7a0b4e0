sightline_library(play MOC
    SOURCES AutosaveStore.cpp Clock.cpp GameStart.cpp Lineup.cpp MachinePlayer.cpp Match.cpp
        MatchEdits.cpp Session.cpp
    USES sightline_game sightline_hosting sightline_library sightline_profile)
