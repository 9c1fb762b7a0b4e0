#include "teach/study/Markbook.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "data/text/SearchText.h"

#include <QRegularExpression>

#include <map>

namespace sightline {
namespace {

/// A spreadsheet works out a cell that does not begin with a letter, unless an apostrophe comes first. Some
/// also begin a cell at a semicolon, quotes or no quotes.
QString csvText(const QString& text) {
    static const QRegularExpression cellStart(QStringLiteral(R"((^|;)(?=\s*[^\s\p{L}]))"));
    QString cell = text.simplified();
    cell.replace(cellStart, QStringLiteral("\\1'")).replace(u'"', QStringLiteral("\"\""));
    return u'"' + cell + u'"';
}

QString numberedWrongMove(const WrongMove& wrong) {
    return qt(moveNumberOf(wrong.position) + ' ' + localSanOf(wrong.position, wrong.move));
}

bool isSolvedWork(const std::optional<Work>& work) {
    return work && work->outcome == Work::Outcome::Solved;
}

} // namespace

QString outcomeInWords(const std::optional<Work>& work) {
    if (!work)
        return qt(phrase("Not tried"));
    if (work->outcome == Work::Outcome::Shown)
        return qt(phrase("Answer shown"));
    return qt(work->outcome == Work::Outcome::Solved ? phrase("Solved") : phrase("Not solved"));
}

QString effortInWords(const std::optional<Work>& work) {
    QStringList parts;
    if (work && work->tries() > 0)
        parts << qt(counted("%1 try", "%1 tries", work->tries()));
    if (work && work->hints > 0)
        parts << qt(counted("%1 hint", "%1 hints", work->hints));
    return parts.join(QStringLiteral(", "));
}

int Markbook::Row::solved() const {
    return static_cast<int>(std::ranges::count_if(works, isSolvedWork));
}

QString Markbook::CommonMiss::text() const {
    return numberedWrongMove(wrong);
}

Markbook Markbook::of(const Study& study, const std::vector<HandIn>& handIns) {
    std::map<QString, const HandIn*> latest;
    for (const HandIn& handIn : handIns) {
        if (!handIn.isFor(study))
            continue;
        const HandIn*& known = latest[handIn.id];
        if (known == nullptr || handIn.serial > known->serial)
            known = &handIn;
    }
    Markbook book{study.title()};
    for (const Study::Problem& exercise : study.exercises)
        book.exercises << exercise.key.name;
    for (const auto& [id, handIn] : latest)
        book.rows.push_back({handIn->pupil, handIn->workOn(study), id});
    std::ranges::stable_sort(book.rows, {}, [](const Row& row) { return searchForm(row.pupil); });
    return book;
}

int Markbook::solvedBy(std::size_t exercise) const {
    return static_cast<int>(std::ranges::count_if(
        rows, [exercise](const Row& row) { return isSolvedWork(row.works.at(exercise)); }));
}

std::vector<Markbook::CommonMiss> Markbook::missesIn(std::size_t exercise) const {
    std::vector<CommonMiss> misses;
    for (const Row& row : rows) {
        const std::optional<Work>& work = row.works.at(exercise);
        if (!work)
            continue;
        for (const WrongMove& wrong : work->wrongMoves) {
            const auto known = std::ranges::find(misses, wrong, &CommonMiss::wrong);
            ++(known == misses.end() ? misses.emplace_back(CommonMiss{wrong}) : *known).pupils;
        }
    }
    std::ranges::stable_sort(misses, std::greater(), &CommonMiss::pupils);
    return misses;
}

std::string Markbook::csv(const QLocale& locale) const {
    // Spreadsheets expect semicolons where the comma is the decimal point.
    const QChar separator = locale.decimalPoint() == u',' ? u';' : u',';
    QStringList header;
    for (const std::string& name : {phrase("Pupil"), phrase("Number"), phrase("Exercise"), phrase("Result"),
                                    phrase("Tries"), phrase("Hints"), phrase("Wrong moves")})
        header << csvText(qt(name));
    QStringList lines{header.join(separator)};
    for (const Row& row : rows) {
        for (qsizetype number = 0; const std::optional<Work>& work : row.works) {
            const Work done = work.value_or(Work());
            QStringList wrongMoves;
            for (const WrongMove& wrong : done.wrongMoves)
                wrongMoves << qt(localSanOf(wrong.position, wrong.move));
            lines << QStringList{csvText(row.pupil),
                                 QString::number(number + 1),
                                 csvText(exercises[number]),
                                 csvText(outcomeInWords(work)),
                                 QString::number(done.tries()),
                                 QString::number(done.hints),
                                 csvText(wrongMoves.join(u' '))}
                         .join(separator);
            ++number;
        }
    }
    // Without the byte-order mark, Excel takes it for the system's code page.
    return (QChar(QChar::ByteOrderMark) + lines.join(QStringLiteral("\r\n")) + "\r\n").toStdString();
}

} // namespace sightline
