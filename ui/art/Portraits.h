#pragma once

#include "data/players/Player.h"

#include <QIcon>

namespace sightline {

// Round pictures of whoever sits at a board.
QIcon portraitOf(Picture picture);
QIcon machinePortrait();
QIcon levelPortrait(int level);
QIcon guestPortrait();

/// The guide is a pawn with a face.
enum class Mood : std::uint8_t { Showing, Glad, Pondering };
QIcon guidePicture(Mood mood);
/// For one of the three answers.
QIcon pictureOf(Experience experience);
/// By its file in resources, without ".svg".
QIcon pictureAt(const QString& path);

/// The animal's name, for a screen reader.
QString nameOf(Picture picture);

} // namespace sightline
