sightline_library(players MOC
    SOURCES Deeds.cpp MyGames.cpp Experience.cpp Player.cpp PlayerFolders.cpp Players.cpp PlayerList.cpp SavedFiles.cpp
        UsedNames.cpp
    USES sightline_storage)
