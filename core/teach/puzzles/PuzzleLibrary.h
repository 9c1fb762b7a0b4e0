#pragma once

#include "teach/puzzles/PuzzleSet.h"

#include <QStringList>

#include <map>

namespace sightline {

/// The bundled puzzles, and the sets that have been added on this computer. All players share them.
class PuzzleLibrary {
public:
    /// With an empty folder there are only the bundled ones.
    explicit PuzzleLibrary(QString folder = {});

    /// Looks at the folder again, after a set has been made or removed.
    void rescan();
    const std::map<QString, PuzzleSet>& added() const { return added_; }
    /// A sentence for each set that cannot be used.
    const QStringList& problems() const { return problems_; }

    bool canAdd() const { return !folder_.isEmpty(); }
    /// What the set made from this file is called: its name without the endings.
    static QString nameFor(const QString& source);
    QString pathOf(const QString& name) const;

    /// Of one added set, or of everything if `set` is empty.
    std::size_t count(Themes themes = {}, const QString& set = {}) const;
    std::optional<Puzzle> pick(const PuzzleQuery& query, const QString& set, std::mt19937& random) const;
    /// Up to `count` different ones, the easiest first.
    std::vector<Puzzle> pickSeveral(PuzzleQuery query, const QString& set, int count,
                                    std::mt19937& random) const;

private:
    std::vector<const PuzzleSet*> setsNamed(const QString& set) const;

    QString folder_;
    std::map<QString, PuzzleSet> added_;
    QStringList problems_;
};

} // namespace sightline
