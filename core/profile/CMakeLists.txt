sightline_library(profile MOC
    SOURCES Player.cpp Players.cpp PlayerList.cpp UsedNames.cpp
    USES sightline_storage)
