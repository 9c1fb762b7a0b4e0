#include "teach/puzzles/PuzzleLibrary.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <cassert>
#include <set>

namespace sightline {

PuzzleLibrary::PuzzleLibrary(QString folder) : folder_(std::move(folder)) {
    rescan();
}

void PuzzleLibrary::rescan() {
    added_.clear();
    problems_.clear();
    if (folder_.isEmpty())
        return;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({QStringLiteral("*.puzzles")}, QDir::Files)) {
        if (auto set = PuzzleSet::open(file.filePath()))
            added_.emplace(file.completeBaseName(), std::move(*set));
        else
            problems_ << qt(phrase("The puzzles in %1 are left out: %2.", file.filePath().toStdString(),
                                   set.error().message.toStdString()));
    }
}

QString PuzzleLibrary::nameFor(const QString& source) {
    static const QRegularExpression decoration(
        QStringLiteral(R"(^\.+|(\.(csv|tsv|txt|pgn|epd|zst|gz|xz|bz2|zip|tar))+$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QString name = QFileInfo(source).fileName().remove(decoration).left(60);
    return name.isEmpty() ? QStringLiteral("puzzles") : name;
}

QString PuzzleLibrary::pathOf(const QString& name) const {
    assert(canAdd() && !name.contains(u'/'));
    return QDir(folder_).filePath(name + QStringLiteral(".puzzles"));
}

std::vector<const PuzzleSet*> PuzzleLibrary::setsNamed(const QString& set) const {
    std::vector<const PuzzleSet*> sets;
    if (set.isEmpty())
        sets.push_back(&PuzzleSet::bundled());
    for (const auto& [name, puzzles] : added_)
        if (set.isEmpty() || name == set)
            sets.push_back(&puzzles);
    return sets;
}

std::size_t PuzzleLibrary::count(Themes themes, const QString& set) const {
    std::size_t sum = 0;
    for (const PuzzleSet* puzzles : setsNamed(set))
        sum += puzzles->count(themes);
    return sum;
}

std::optional<Puzzle> PuzzleLibrary::pick(const PuzzleQuery& query, const QString& set,
                                          std::mt19937& random) const {
    std::optional<Puzzle> nearest;
    const auto distance = [&](const Puzzle& puzzle) { return std::abs(puzzle.rating - query.rating); };
    for (const PuzzleSet* puzzles : setsNamed(set))
        if (auto puzzle = puzzles->pick(query, random);
            puzzle && (!nearest || distance(*puzzle) < distance(*nearest)))
            nearest = std::move(puzzle);
    return nearest;
}

std::vector<Puzzle> PuzzleLibrary::pickSeveral(PuzzleQuery query, const QString& set, int count,
                                               std::mt19937& random) const {
    std::set<PuzzleKey> taken;
    query.isSpent = [&taken, isSpent = query.isSpent](PuzzleKey key) {
        return taken.contains(key) || isSpent(key);
    };
    std::vector<Puzzle> puzzles;
    while (std::ssize(puzzles) < count) {
        auto puzzle = pick(query, set, random);
        if (!puzzle)
            break;
        taken.insert(puzzle->key());
        puzzles.push_back(*std::move(puzzle));
    }
    std::ranges::stable_sort(puzzles, {}, &Puzzle::rating);
    return puzzles;
}

} // namespace sightline
