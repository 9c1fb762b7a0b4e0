#pragma once

#include <QString>

namespace sightline {

/// A text of the window as a voice reads it to someone who watches the board: moves in words, "there" for a
/// square, and no signs. Each line becomes a sentence.
QString spokenForm(const QString& text);

} // namespace sightline
