#pragma once

#include "teach/study/Study.h"

#include <QJsonObject>

namespace sightline {

struct WrongMove {
    Position position = Position::initial();
    Move move;

    bool operator==(const WrongMove& other) const {
        return position.key() == other.position.key() && move == other.move;
    }
};

/// What one pupil has done with one exercise, over all sittings until it was finished.
struct Work {
    enum class Outcome : std::uint8_t { Unsolved, Solved, Shown };

    ExerciseKey exercise;
    Outcome outcome = Outcome::Unsolved;
    int misses = 0;
    int hints = 0;
    /// Each stands once.
    std::vector<WrongMove> wrongMoves;

    bool isFinished() const { return outcome != Outcome::Unsolved; }
    int tries() const { return misses + (outcome == Outcome::Solved ? 1 : 0); }
    bool operator==(const Work&) const = default;
};

/// One pupil's work on one study.
struct HandIn {
    /// It tells two pupils of one name apart, and a later hand-in from a first one.
    QString id;
    /// Grows with each piece of work.
    int serial = 0;
    QString pupil;
    StudyKey study;
    std::vector<Work> works;

    /// For each of these exercises, its place in `works`.
    std::vector<std::optional<std::size_t>> placesOf(const std::vector<ExerciseKey>& exercises) const;
    /// For each of the study's exercises. All are none if it is for another study.
    std::vector<std::optional<Work>> workOn(const Study& homework) const;
    bool isFor(const Study& homework) const;

    bool operator==(const HandIn&) const = default;
};

std::vector<ExerciseKey> exerciseKeysOf(const Study& study);

/// The ending of a hand-in's file.
inline constexpr auto handInSuffix = "results";
/// The file, with only the work on this study's exercises.
std::string handInFile(const HandIn& handIn, const Study& study);
/// Waits for the disk.
Expected<HandIn, FileError> readHandIn(const QString& path);

/// A player's own homework, and what pupils have handed in to them.
struct HomeworkBook {
    static constexpr auto fileName = "homework.json";
    static constexpr int version = 1;
    static std::optional<HomeworkBook> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    /// Null until the player has worked on it.
    const HandIn* ownFor(const StudyKey& study) const;
    /// Adds one sitting at the exercise of this number, unless that is finished. `newId` is for a first one.
    void record(const StudyKey& study, const std::vector<ExerciseKey>& exercises, std::size_t number,
                const Work& sitting, const QString& newId);

    enum class Receipt : std::uint8_t { New, Later, Repeated, Foreign };
    Receipt receiptFor(const HandIn& handIn, const Study& study) const;
    /// It takes the place of an earlier one of the same pupil's.
    void receive(const HandIn& handIn);

    std::vector<HandIn> own;
    std::vector<HandIn> received;
};

} // namespace sightline
