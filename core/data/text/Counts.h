#pragma once

#include <QString>

namespace sightline {

/// "1 game", "20,188 games"
QString gamesInWords(qint64 count);
/// "12 of 102 games"
QString gamesAmong(qint64 some, qint64 all);

} // namespace sightline
