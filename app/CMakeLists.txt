# The loader looks for each symbol in the libraries in their order here, so those that have most of them come first.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(busiest $<TARGET_LINKER_FILE:Qt6::Core> $<TARGET_LINKER_FILE:Qt6::Gui> $<TARGET_LINKER_FILE:Qt6::Widgets>)
endif()
sightline_program(sightline WINDOW
    SOURCES gui/Options.cpp gui/VoiceHost.cpp gui/main.cpp
    USES ${busiest} sightline_ui)

sightline_program(sightline-cli
    SOURCES cli/CollectionCommands.cpp cli/Command.cpp cli/DiagramCommand.cpp cli/GameCommands.cpp
        cli/PgnInput.cpp cli/PositionCommands.cpp cli/ProgressCommand.cpp cli/ReviewCommand.cpp cli/TerminalProgress.cpp cli/main.cpp
        cli/Applications.cpp cli/PuzzleCommands.cpp cli/FetchCommand.cpp cli/BackupCommands.cpp
    USES sightline_art sightline_coach sightline_backup sightline_desktop sightline_players)

sightline_add_subfolders(${CMAKE_CURRENT_SOURCE_DIR})
