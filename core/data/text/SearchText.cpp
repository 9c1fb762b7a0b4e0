#include "data/text/SearchText.h"

#include <QStringList>

#include <algorithm>

namespace sightline {

QString searchForm(const QString& text) {
    QString form = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    form.removeIf([](QChar c) { return c.isMark() || c == u'\'' || c == u'’'; });
    // These letters do not decompose.
    for (const auto& [letter, plain] : {std::pair(u'ø', "o"),
                                        {u'ł', "l"},
                                        {u'đ', "d"},
                                        {u'ð', "d"},
                                        {u'ı', "i"},
                                        {u'ß', "ss"},
                                        {u'æ', "ae"},
                                        {u'œ', "oe"},
                                        {u'þ', "th"}})
        form.replace(letter, QLatin1String(plain));
    return form;
}

bool matchesQuery(const QString& text, const QString& query) {
    const QStringList words = query.split(u' ', Qt::SkipEmptyParts);
    return std::all_of(words.begin(), words.end(), [&](const QString& word) { return text.contains(word); });
}

} // namespace sightline
