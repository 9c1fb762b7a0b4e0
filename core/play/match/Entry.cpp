#include "play/match/Entry.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace sightline {
namespace {

/// Zero for a part that is not known.
struct DateParts {
    int year = 0, month = 0, day = 0;
};

std::optional<int> monthNamed(const QString& word) {
    if (word.size() < 3)
        return std::nullopt;
    for (const QLocale& language :
         {QLocale(QLocale::English), QLocale(QLocale::German), QLocale(QLocale::Spanish)})
        for (int month = 1; month <= 12; ++month)
            if (language.standaloneMonthName(month).startsWith(word, Qt::CaseInsensitive))
                return month;
    return std::nullopt;
}

/// A game is in the past, so two digits mean the last such year.
int fullYear(int year, QDate today) {
    return year < 100 ? today.year() - (today.year() - year) % 100 : year;
}

std::optional<DateParts> partsWithMonth(int month, const QList<int>& numbers, QDate today) {
    if (numbers.size() == 2) {
        const bool yearFirst = numbers[0] > 31;
        return DateParts{fullYear(numbers[yearFirst ? 0 : 1], today), month, numbers[yearFirst ? 1 : 0]};
    }
    if (numbers.size() != 1)
        return std::nullopt;
    if (numbers[0] > 31)
        return DateParts{fullYear(numbers[0], today), month};
    const bool toCome = std::pair(month, numbers[0]) > std::pair(today.month(), today.day());
    return DateParts{today.year() - (toCome ? 1 : 0), month, numbers[0]};
}

std::optional<DateParts> partsOfNumbers(QList<int> numbers, bool hasDots, QDate today) {
    if (numbers.empty() || numbers.size() > 3)
        return std::nullopt;
    if (numbers[0] > 999)
        return DateParts{numbers[0], numbers.value(1), numbers.value(2)};
    if (numbers.size() == 1)
        return std::nullopt;
    if (numbers[1] > 999)
        return numbers.size() == 2 ? std::optional(DateParts{numbers[1], numbers[0]}) : std::nullopt;
    // With dots the day comes first. With slashes that depends on the country.
    if (!hasDots && numbers[0] != numbers[1] && std::max(numbers[0], numbers[1]) <= 12)
        return std::nullopt;
    const bool firstIsMonth = numbers[1] > 12;
    const int month = numbers.takeAt(firstIsMonth ? 0 : 1);
    return partsWithMonth(month, numbers, today);
}

std::optional<DateParts> partsOf(const QString& text, QDate today) {
    static const QRegularExpression piece(QStringLiteral(R"((\d+)(?:st|nd|rd|th)?|\?+|\p{L}+)"));
    QList<int> numbers;
    std::optional<int> month;
    for (const QRegularExpressionMatch& found : piece.globalMatch(text)) {
        const QString word = found.captured();
        if (found.capturedLength(1) > 4)
            return std::nullopt;
        if (!word.front().isLetter())
            numbers << found.captured(1).toInt();
        else if (const auto named = monthNamed(word); named && !month)
            month = named;
        else if (word != "of" && word != "de")
            return std::nullopt;
    }
    if (month)
        return partsWithMonth(*month, numbers, today);
    return partsOfNumbers(numbers, text.contains(u'.'), today);
}

} // namespace

QStringList movesInLine(const QString& line) {
    static const QRegularExpression separators(QStringLiteral(R"([\s,;]+)"));
    static const QRegularExpression number(QStringLiteral(R"(^\d*[.…)]+|^\d+$)"));
    static const QStringList endings{"1-0", "0-1", "1/2-1/2", "½-½", "*", "e.p."};
    QStringList moves;
    for (QString word : line.split(separators)) {
        word.remove(number);
        if (!word.isEmpty() && !endings.contains(QString(word).replace(u'–', u'-')))
            moves << word;
    }
    return moves;
}

std::optional<QString> dateAsTyped(const QString& typed, QDate today) {
    const QString text = typed.trimmed().toLower();
    const QStringList days{QCoreApplication::translate("Entry", "today"),
                           QCoreApplication::translate("Entry", "yesterday")};
    if (const qsizetype ago = days.indexOf(text); ago >= 0)
        return today.addDays(-ago).toString(Qt::ISODate).replace(u'-', u'.');
    const auto parts = partsOf(text, today);
    if (!parts || parts->year < 1000 ||
        !QDate::isValid(parts->year, std::max(1, parts->month), std::max(1, parts->day)))
        return std::nullopt;
    const auto twoDigits = [](int part) {
        return part == 0 ? QStringLiteral("??") : QStringLiteral("%1").arg(part, 2, 10, QChar(u'0'));
    };
    return QString::number(parts->year) + u'.' + twoDigits(parts->month) + u'.' + twoDigits(parts->day);
}

} // namespace sightline
