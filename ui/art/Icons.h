#pragma once

#include "chess/rules/Piece.h"

#include <QIcon>

namespace sightline {

/// One of resources/icons, in the palette's text colour and sharp at any size.
QIcon icon(const char* name);

/// An SVG picture in its own colours.
QIcon colouredIcon(const QString& path);
QIcon applicationIcon();

/// A piece on a light square, which shows on any palette.
QIcon pieceTile(Piece piece);

} // namespace sightline
