sightline_library(play MOC
    SOURCES AutosaveStore.cpp GameStart.cpp Match.cpp Session.cpp
    USES sightline_game sightline_library)
