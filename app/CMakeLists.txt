sightline_program(sightline
    SOURCES gui/main.cpp
    USES sightline_ui)

sightline_program(sightline-cli
    SOURCES cli/Command.cpp cli/GameCommands.cpp cli/PgnInput.cpp cli/PositionCommands.cpp cli/main.cpp
    USES sightline_library sightline_sight)
