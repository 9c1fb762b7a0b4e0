#pragma once

#include <QString>

namespace sightline {

/// Lower case, without accents or apostrophes: the form in which searches compare text.
QString searchForm(const QString& text);

/// Whether every word of the query is in the text. Both are in search form.
bool matchesQuery(const QString& text, const QString& query);

} // namespace sightline
