#include "library/SearchText.h"

#include <QStringList>

#include <algorithm>

namespace sightline {

QString searchForm(const QString& text) {
    QString form = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    form.removeIf([](QChar c) { return c.isMark() || c == u'\'' || c == u'’'; });
    return form;
}

bool matchesQuery(const QString& text, const QString& query) {
    const QStringList words = query.split(u' ', Qt::SkipEmptyParts);
    return std::all_of(words.begin(), words.end(), [&](const QString& word) { return text.contains(word); });
}

} // namespace sightline
