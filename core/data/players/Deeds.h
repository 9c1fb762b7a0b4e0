#pragma once

#include "data/storage/StoredLog.h"

#include <QDateTime>

#include <map>

namespace sightline {

/// One thing that a player has done: a line of their log.
struct Deed {
    enum class Kind : std::uint8_t { Time, Game, Lesson, Puzzle, Endgame, Practice, Homework, Read, Guessed };
    static constexpr std::size_t kinds = 9;

    Kind kind = Kind::Time;
    /// An exercise's id, a famous game's title, or what tells a game from all others.
    QString what;
    /// Solved, or won.
    bool success = false;
    /// Only for Time.
    int seconds = 0;
    /// By the clock on the wall.
    QDateTime when = QDateTime::currentDateTime();

    /// Its kind follows from how the id begins.
    static Deed ofExercise(const QString& id, bool solved);
};

/// Adds to the players' logs. Each has a file for each month, so a week is quickly read however old the log.
class DeedLog {
public:
    /// With an empty folder nothing is kept.
    void add(const QString& playerFolder, const Deed& deed);
    /// Waits for what is being written.
    void flush();

private:
    std::map<QString, StoredLog> months_;
};

/// Those of these days and the days between. It waits for the disk, and an error is a sentence.
Expected<std::vector<Deed>, QString> readDeeds(const QString& playerFolder, QDate first, QDate last);

} // namespace sightline
