#pragma once

#include "play/match/Match.h"
#include "play/match/Rating.h"

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace sightline {

/// Picks the machine's level, or About my strength, and says what to expect of it.
class OpponentChooser : public QWidget {
    Q_OBJECT

public:
    /// In place of a level.
    static constexpr int aboutMyStrength = 0;

    explicit OpponentChooser(QWidget* parent);

    int level() const;
    /// A number out of range gives the nearest choice.
    void setLevel(int level);
    /// Its name in the catalog; empty for the built-in one.
    void setEngine(const QString& name);
    /// That of the person who will play, from which About my strength chooses.
    void setPlayerRating(const Rating& rating);

    Machine machine() const;

signals:
    void changed();

private:
    void describe();
    QString titleOf(const Machine& machine) const;
    QString expectationOf(const Machine& machine) const;
    QString footnoteOf(const Machine& machine) const;

    QString engine_;
    Rating playerRating_;
    QButtonGroup* choices_;
    QLabel* title_;
    QLabel* expectation_;
    QLabel* footnote_;
};

} // namespace sightline
