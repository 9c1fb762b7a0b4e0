#include "teach/repertoire/Drill.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

#include <QSet>

#include <algorithm>

namespace sightline {
namespace {

Task taskOf(const PreparedLine& line, Color side) {
    Task task{.id = idOf(line, side),
              .title = qt(phrase("From memory")),
              .words = qt(phrase("Play the moves of your repertoire. The replies are made for you.")),
              .start = {line.start},
              .side = side,
              .showsMoves = true};
    if (line.start.sideToMove() != side)
        task.opening = {line.moves.front()};
    return task;
}

class LineFromMemory final : public Exercise {
public:
    LineFromMemory(std::shared_ptr<const Repertoire> repertoire, PreparedLine line)
        : Exercise(taskOf(line, repertoire->side())), repertoire_(std::move(repertoire)),
          line_(std::move(line)) {}

    void judge(const Line& played, Move move, Answer<Judgement> answer) override {
        using enum Judgement::Kind;
        const Position& position = played.position();
        const std::size_t at = played.size();
        const std::string name = localSanOf(position, move);
        if (move != line_.moves.at(at)) {
            if (std::ranges::count(repertoire_->movesAt(position), move) > 0)
                return answer(
                    {Harmless, qt(phrase("%1 is in your repertoire too. Now play your other move.", name))});
            if (const auto why = repertoire_->mistakeAt(position, move))
                return answer({.kind = Wrong,
                               .text = qt(phrase("Your repertoire marks %1 as a mistake.", name)),
                               .note = qt(*why)});
            return answer({Wrong, qt(phrase("%1 is not in your repertoire here.", name))});
        }
        Judgement right{.kind = Solved,
                        .text = qt(phrase("That is the whole line.")),
                        .note = qt(repertoire_->noteAt(position.after(move)))};
        if (at + 1 < line_.moves.size()) {
            right.kind = Right;
            right.text.clear();
            right.replies = {line_.moves[at + 1]};
        }
        answer(std::move(right));
    }

    void guide(const Line& played, Answer<Guidance> answer) override {
        answer(guidanceFor(line_.moves.at(played.size()), qt(repertoire_->hintAt(played.position()))));
    }

private:
    std::shared_ptr<const Repertoire> repertoire_;
    PreparedLine line_;
};

} // namespace

QString idOf(const PreparedLine& line, Color side) {
    Position position = line.start;
    auto sum = static_cast<std::uint64_t>(position.key());
    for (const Move move : line.moves) {
        position.play(move);
        sum = 31 * sum + static_cast<std::uint64_t>(position.key());
    }
    return (side == Color::White ? "white/" : "black/") + QString::number(sum, 16);
}

std::vector<PreparedLine> linesToDrill(const std::vector<PreparedLine>& lines, Color side,
                                       const Schedule& schedule, QDate today) {
    constexpr std::size_t mostAtOnce = 10;
    const QStringList listed = schedule.dueOn(today);
    const QSet<QString> due(listed.begin(), listed.end());
    std::vector<PreparedLine> chosen;
    for (const bool repeating : {true, false}) {
        for (auto line = lines.begin(); line != lines.end() && chosen.size() < mostAtOnce; ++line) {
            const QString id = idOf(*line, side);
            if (repeating ? due.contains(id) : !schedule.contains(id))
                chosen.push_back(*line);
        }
    }
    return chosen;
}

QString Drill::title() const {
    return qt(repertoire_->side() == Color::White ? phrase("Your repertoire as White")
                                                  : phrase("Your repertoire as Black"));
}

std::unique_ptr<Exercise> Drill::next() {
    if (given_ == lines_.size())
        return nullptr;
    return std::make_unique<LineFromMemory>(repertoire_, lines_[given_++]);
}

void Drill::record(const Score& score) {
    known_ += score.isClean() ? 1 : 0;
    onScore_(score);
}

QStringList Drill::summary() const {
    return {qt(phrase("Lines that you knew without a slip: %1 of %2.", std::to_string(known_),
                      std::to_string(lines_.size())))};
}

} // namespace sightline
