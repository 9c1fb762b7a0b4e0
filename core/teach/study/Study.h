#pragma once

#include "data/collection/HomeworkText.h"
#include "data/storage/GamePlace.h"
#include "data/storage/ReplacedFiles.h"
#include "teach/chapter/Chapter.h"

namespace sightline {

/// How a pupil's work names its exercise, so that it is found again after the study has changed.
struct ExerciseKey {
    /// Empty for a chapter that has none.
    QString id;
    QString name;
    /// As FEN, without the counters.
    QString position;

    bool operator==(const ExerciseKey&) const = default;
};

/// Either may be empty.
struct StudyKey {
    QString id;
    QString name;

    /// Its id, or else what it was known by before it had one.
    QString identity() const;
    /// By their names too, unless both have an id.
    bool fits(const StudyKey& other) const;
    bool operator==(const StudyKey&) const = default;
};

/// A PGN file of chapters, as it was when it was read.
struct Study {
    struct Entry {
        QString name;
        GamePlace place;
        /// Set for a chapter that is meant as an exercise, but cannot be asked.
        bool lacksAnswer = false;
        /// Nothing has been written in it.
        bool isBlank = false;
    };
    /// A gamebook chapter that has an answer.
    struct Problem {
        ExerciseKey key;
        Chapter chapter;
        /// Its place among the entries.
        std::size_t entry = 0;
    };

    QString path;
    Encoding encoding;
    StudyKey key;
    std::vector<Entry> entries;
    std::vector<Problem> exercises;
    /// The words of the chapters without moves that stand before the first exercise.
    QString introduction;

    /// Its name, or else its file's.
    QString title() const;
    /// The places of all its entries: 0, 1, 2…
    std::vector<std::size_t> order() const;
    /// An empty one, with an id of its own, that is named after its file.
    static Study begin(const QString& path);
};

FileError studyHasChanged();

// These wait for the disk.

Expected<Study, FileError> readStudy(const QString& path, const Encoding& chosen, Progress& progress);

/// At the end of the file, with the study's tags and an id each. One without a name is numbered. Returns the
/// place among the entries of the first. A study's only chapter gives way to them if it is blank.
Expected<std::size_t, FileError> addChapters(const Study& study, std::vector<GameRecord> chapters,
                                             Progress& progress);

/// In every chapter that was read whole.
std::optional<FileError> renameStudy(const Study& study, const QString& name, Progress& progress);

/// After the study was rearranged: those that addChapters numbered get the numbers of their new places.
std::optional<FileError> renumberChapters(const Study& former, Progress& progress);

/// Rewrites the file with just these of its entries, in this order, each as it is spelt. If one is left out,
/// the file as it was is kept under the player's `folder`. Nothing is done if the file is no longer `study`.
Expected<std::optional<ReplacedFile>, FileError> arrangeChapters(const Study& study,
                                                                 const std::vector<std::size_t>& order,
                                                                 const QString& folder, Progress& progress);

} // namespace sightline
