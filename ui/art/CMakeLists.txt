sightline_library(art
    SOURCES BoardPainter.cpp Icons.cpp MarkPainter.cpp PieceSet.cpp
    USES sightline_sight sightline_record Qt6::Gui Qt6::Svg)
sightline_embed(sightline_art pieces)
sightline_embed(sightline_art icons)
