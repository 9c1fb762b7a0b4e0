#pragma once

#include "teach/repertoire/Repertoire.h"
#include "teach/training/Course.h"
#include "teach/training/Schedule.h"

namespace sightline {

/// It stays the same while the line does, wherever in the file that moves.
QString idOf(const PreparedLine& line, Color side);

/// Up to ten: those that are due, and then some that were never drilled.
std::vector<PreparedLine> linesToDrill(const std::vector<PreparedLine>& lines, Color side,
                                       const Schedule& schedule, QDate today);

/// Whole lines of a repertoire, with the opponent's moves played for the learner.
class Drill final : public Course {
public:
    Drill(std::shared_ptr<const Repertoire> repertoire, std::vector<PreparedLine> lines,
          std::function<void(const Score&)> onScore)
        : repertoire_(std::move(repertoire)), lines_(std::move(lines)), onScore_(std::move(onScore)) {}

    QString title() const override;
    std::optional<int> length() const override { return static_cast<int>(lines_.size()); }
    std::unique_ptr<Exercise> next() override;
    void record(const Score& score) override;
    QStringList summary() const override;

private:
    std::shared_ptr<const Repertoire> repertoire_;
    std::vector<PreparedLine> lines_;
    std::function<void(const Score&)> onScore_;
    std::size_t given_ = 0;
    int known_ = 0;
};

} // namespace sightline
