#pragma once

#include "data/players/Player.h"

#include <QIcon>

namespace sightline {

// Round pictures of whoever sits at a board.
QIcon portraitOf(Picture picture);
QIcon machinePortrait();
QIcon guestPortrait();

/// The animal's name, for a screen reader.
QString nameOf(Picture picture);

} // namespace sightline
