sightline_library(document MOC
    SOURCES Autosave.cpp AutosaveFolder.cpp ClosedGames.cpp ClosedTabs.cpp Content.cpp Copies.cpp Document.cpp DocumentManager.cpp
        Keeping.cpp Locating.cpp NoteDraft.cpp Opening.cpp PlayerFiles.cpp Saving.cpp Snapshot.cpp SnapshotJson.cpp Stepping.cpp
    USES sightline_collection sightline_match)
