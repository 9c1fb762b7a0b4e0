find_package(LibArchive REQUIRED)

sightline_library(backup
    SOURCES Backup.cpp BackupList.cpp BackupNames.cpp Erasing.cpp Joining.cpp Restore.cpp Zip.cpp
    USES sightline_progress sightline_puzzles sightline_study LibArchive::LibArchive)
