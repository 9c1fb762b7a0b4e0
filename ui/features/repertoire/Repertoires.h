#pragma once

#include "data/storage/Stored.h"
#include "teach/repertoire/OwnRepertoires.h"
#include "teach/repertoire/RepertoireChoices.h"
#include "teach/training/Course.h"
#include "ui/kit/LatestJob.h"
#include "ui/shell/Feature.h"

namespace sightline {

/// The player's repertoires for White and for Black, read in the background and again when they are saved.
class Repertoires : public Feature {
    Q_OBJECT

public:
    using Play = std::function<void(std::unique_ptr<Course>)>;
    Repertoires(Workspace& shared, Play play);

    const QString& path(Color side) const { return choices_->paths[side]; }
    /// Null while there is none, or it cannot be read.
    const std::shared_ptr<const Repertoire>& of(Color side) const { return own_.of(side); }
    const OwnRepertoires& own() const { return own_; }
    const QString& problem(Color side) const { return loaded_[side].problem; }

    /// An empty path forgets it.
    void choose(Color side, const QString& path);
    void chooseFile(Color side);
    /// As one more game of the file, which is asked for if there is none yet.
    void add(Color side, const PreparedLine& line);
    void reload(Color side);

    std::size_t linesDue(Color side) const;
    void drill(Color side);
    /// In a tab of its own, at its last move.
    void showLine(const PreparedLine& line);

signals:
    void changed();

private:
    struct Loaded {
        std::shared_ptr<const Repertoire> repertoire;
        std::vector<PreparedLine> lines;
        QString problem;
    };

    void drillOutOfTurn(Color side);
    void followChoices();

    Play play_;
    QString folder_;
    Stored<RepertoireChoices> choices_;
    /// The files that were last asked to be read.
    ByColor<QString> followed_;
    OwnRepertoires own_;
    ByColor<Loaded> loaded_;
    std::array<LatestJob, 2> jobs_;
};

} // namespace sightline
