#pragma once

#include <QDate>
#include <QStringList>

#include <optional>

// Reading what people type when they copy a game from its score sheet.

namespace sightline {

/// The moves of "1.e4 e5 2. Nf3, Nc6 1-0", without numbers or result.
QStringList movesInLine(const QString& line);

/// PGN's "2024.03.09" for "9.3.2024", "9 March 2024", "2024-3-9", "yesterday" and the like, and "2024.??.??"
/// for a year alone. None for what is no date, or could be two, such as "3/9/2024".
std::optional<QString> dateAsTyped(const QString& typed, QDate today);

} // namespace sightline
