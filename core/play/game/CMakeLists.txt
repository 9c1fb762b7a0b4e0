sightline_library(game MOC
    SOURCES Board.cpp Game.cpp Replacement.cpp SideLines.cpp
    USES sightline_pgn Qt6::Gui)
