#pragma once

#include "teach/study/HandIn.h"

#include <QLocale>

namespace sightline {

/// Pupils against a study's exercises.
struct Markbook {
    struct Row {
        QString pupil;
        /// One for each exercise; none where it was not tried.
        std::vector<std::optional<Work>> works;
        /// The hand-in's.
        QString id;

        int solved() const;
    };
    struct CommonMiss {
        WrongMove wrong;
        int pupils = 0;

        /// "2. Nc7+"
        QString text() const;
    };

    /// Of the hand-ins that are for this study. One that comes twice stands once, as its later self.
    static Markbook of(const Study& study, const std::vector<HandIn>& handIns);

    /// How many pupils solved the exercise.
    int solvedBy(std::size_t exercise) const;
    /// By how many pupils played each, the commonest first.
    std::vector<CommonMiss> missesIn(std::size_t exercise) const;

    /// In UTF-8, with a line for each pupil and exercise. No text in it is taken for a formula or a number.
    std::string csv(const QLocale& locale) const;

    QString title;
    QStringList exercises;
    /// By name.
    std::vector<Row> rows;
};

/// "Solved", "Answer shown", "Not solved" or "Not tried".
QString outcomeInWords(const std::optional<Work>& work);
/// "2 tries, 1 hint". Empty for one that was not tried.
QString effortInWords(const std::optional<Work>& work);

} // namespace sightline
