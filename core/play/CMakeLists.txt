sightline_library(play MOC
    SOURCES AutosaveStore.cpp Clock.cpp GameStart.cpp MachinePlayer.cpp Match.cpp Session.cpp
    USES sightline_game sightline_hosting sightline_library)
