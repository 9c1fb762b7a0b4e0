sightline_program(sightline
    SOURCES gui/Options.cpp gui/WarmUp.cpp gui/main.cpp
    USES sightline_ui)
find_package(Fontconfig)
if(Fontconfig_FOUND)
    target_link_libraries(sightline PRIVATE Fontconfig::Fontconfig)
    target_compile_definitions(sightline PRIVATE SIGHTLINE_FONTCONFIG)
endif()

sightline_program(sightline-cli
    SOURCES cli/CollectionCommands.cpp cli/Command.cpp cli/DiagramCommand.cpp cli/GameCommands.cpp
        cli/PgnInput.cpp cli/PositionCommands.cpp cli/ProgressCommand.cpp cli/ReviewCommand.cpp cli/TerminalProgress.cpp cli/main.cpp
        cli/Applications.cpp cli/PuzzleCommands.cpp
    USES sightline_art sightline_coach sightline_collection sightline_players)

sightline_add_subfolders(${CMAKE_CURRENT_SOURCE_DIR})
