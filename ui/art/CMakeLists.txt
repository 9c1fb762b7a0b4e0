sightline_library(art
    SOURCES BoardPainter.cpp BoardViewState.cpp Diagram.cpp GifWriter.cpp Icons.cpp MarkPainter.cpp PieceSet.cpp Portraits.cpp Theme.cpp
        Paper.cpp WorksheetPrinter.cpp
    USES sightline_puzzles sightline_famous sightline_players GIF::GIF Qt6::Concurrent Qt6::Gui Qt6::Svg)
sightline_embed(sightline_art pieces)
sightline_embed(sightline_art icons)
sightline_embed(sightline_art portraits)
sightline_embed(sightline_art guide)
sightline_embed(sightline_art treasures)
