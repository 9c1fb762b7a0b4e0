#include "teach/training/Guess.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/pgn/Comment.h"
#include "chess/pgn/Sheet.h"
#include "chess/rules/MoveGen.h"
#include "data/text/QtText.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/ReviewNotes.h"
#include "teach/training/Refutation.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr int fullMarks = 3;
constexpr int keyMomentFactor = 2;
/// Two searches of one position differ by about this much.
constexpr Chances guessTolerance = 2;

/// The recorded game, as the learner meets it. A ply counts from 0, and is the size of the line before it.
class GuessedGame {
public:
    explicit GuessedGame(GuessSetting setting)
        : record_(std::move(setting.record)), nodes_(record_.tree.mainLine()),
          side_(winnerOf(record_.result).value_or(setting.fallback)),
          first_(questionFrom(static_cast<std::size_t>(record_.tree[setting.from].ply))) {
        if (const int keyPly = integerOf(record_.tags.value("KeyPly")).value_or(0); keyPly > 0)
            key_ = questionFrom(static_cast<std::size_t>(keyPly - 1));
    }

    std::size_t size() const { return nodes_.size(); }
    bool hasQuestion() const { return first_ < size(); }
    Move move(std::size_t ply) const { return record_.tree[nodes_.at(ply)].move; }
    const Position& before(std::size_t ply) const { return record_.tree.positionBefore(nodes_.at(ply)); }
    bool isKey(std::size_t ply) const { return key_ == ply; }
    std::string player() const { return qt(displayName(record_, side_)).left(80).toStdString(); }
    std::string label(std::size_t ply) const {
        return numberedLabelOf(record_.tree, nodes_.at(ply), Notation::San);
    }
    /// Without a sign such as "!?", which would read as part of a sentence.
    std::string plainLabel(std::size_t ply) const {
        return moveNumberOf(before(ply)) + ' ' + localSanOf(before(ply), move(ply));
    }
    std::string note(std::size_t ply) const {
        return proseOf(partedComment(record_.tree[nodes_.at(ply)].annotation.comment).own);
    }

    /// The first ply from here that is the learner's to guess, or the end.
    std::size_t questionFrom(std::size_t ply) const {
        while (ply < size() && (before(ply).sideToMove() != side_ || move(ply).isNull()))
            ++ply;
        return ply;
    }
    std::vector<Move> moves(std::size_t from, std::size_t to) const {
        std::vector<Move> between;
        for (std::size_t ply = from; ply < to; ++ply)
            between.push_back(move(ply));
        return between;
    }

    QString title() const {
        const std::string_view named = record_.tags.value("Title");
        return qt(named.empty() ? playersOf(record_) : std::string(named)).left(120);
    }
    Task task() const {
        return {.id = QStringLiteral("guess"),
                .title = title(),
                .start = {record_.tree.start()},
                .opening = moves(0, first_),
                .side = side_,
                .help = Help::Full,
                .showsMoves = true};
    }

    struct Tally {
        int points = 0, most = 0, asked = 0, atOnce = 0;
    };
    /// Of the moves before this ply, so that Undo and Restart give their points back.
    Tally tally(const Score& score, std::size_t ply) const {
        Tally sum;
        for (const Score::Turn& turn : score.turns) {
            if (!turn.passed || turn.at >= ply)
                continue;
            const int factor = isKey(turn.at) ? keyMomentFactor : 1;
            const int marks = turn.revealed ? 0 : std::max(1, fullMarks - turn.misses - turn.hints);
            sum.points += factor * marks;
            sum.most += factor * fullMarks;
            sum.asked += 1;
            sum.atOnce += marks == fullMarks ? 1 : 0;
        }
        return sum;
    }

private:
    GameRecord record_;
    std::vector<NodeId> nodes_;
    Color side_;
    std::size_t first_;
    std::optional<std::size_t> key_;
};

std::string pointsIn(const GuessedGame::Tally& tally) {
    return phrase("%1 of %2 points", std::to_string(tally.points), std::to_string(tally.most));
}

std::string finalScoreIn(const GuessedGame::Tally& tally) {
    return phrase("The game is over. You scored %1.", pointsIn(tally)) + ' ' +
           counted("You found %1 move without a miss or a hint.",
                   "You found %1 moves without a miss or a hint.", tally.atOnce);
}

/// Where a mate is at hand all moves keep the chances, so the length of the mate decides.
bool isAsGood(const MoveReview& guess, const MoveReview& master) {
    const EngineScore mine = -guess.evidence.reply.score;
    const EngineScore theirs = -master.evidence.reply.score;
    if (isCheckmate(master.before.after(master.move)))
        return false;
    if (theirs.isMate() && theirs.value > 0)
        return mine.worth() >= theirs.worth();
    return chancesOf(mine) >= chancesOf(theirs) - guessTolerance;
}

class GuessExercise final : public Exercise {
public:
    GuessExercise(const GuessedGame& game, MoveJudge& judge)
        : Exercise(game.task()), game_(game), judge_(judge) {}

    QString words(const Line& line, const Score& soFar) const override {
        const GuessedGame::Tally tally = game_.tally(soFar, line.size());
        if (line.size() == game_.size())
            return qt(finalScoreIn(tally));
        const std::string task = game_.isKey(line.size())
                                     ? phrase("The key moment of the game! This move counts double.")
                                     : phrase("You are %1. Guess the next move.", game_.player());
        const std::string rule = phrase(
            "A move found at once earns 3 points, and a key move twice that; a miss or a hint costs one.");
        return qt(task + '\n' + (tally.asked > 0 ? pointsIn(tally) : rule));
    }

    void judge(const Line& line, Move move, Answer<Judgement> answer) override {
        const std::size_t ply = line.size();
        if (move == game_.move(ply))
            return answer(accepted(ply, phrase("Right! The game went %1.", game_.plainLabel(ply))));
        if (isCheckmate(line.position().after(move)))
            return answer(credited(ply, move));
        judge_.judgeNext(line.tree(), move, &asker_,
                         [this, line, move, answer](const MoveJudge::Verdict& guess) {
                             if (!guess)
                                 return answer(notPlayed(line.size(), move));
                             if (guess->grade >= Grade::Mistake)
                                 return answer(refutationOf(*guess));
                             compareWithMaster(line, *guess, answer);
                         });
    }

    void guide(const Line& line, Answer<Guidance> answer) override {
        constexpr std::size_t pliesForTheIdea = 7;
        const std::size_t ply = line.size();
        std::vector<Move> coming = game_.moves(ply, std::min(ply + pliesForTheIdea, game_.size()));
        coming.erase(std::ranges::find(coming, Move()), coming.end());
        Guidance guidance{.answer = game_.move(ply)};
        for (const Hint& hint : hintsFor(line.position(), coming))
            guidance.hints.push_back({qt(hint.text), hint.marks});
        guidance.hints.pop_back(); // the move itself is the Answer, which earns nothing
        answer(guidance);
    }

    int stars(const Line& /*line*/, const Score& score) const override {
        const GuessedGame::Tally tally = game_.tally(score, game_.size());
        return 1 + (2 * tally.points >= tally.most ? 1 : 0) + (5 * tally.points >= 4 * tally.most ? 1 : 0);
    }

private:
    void compareWithMaster(const Line& line, const MoveReview& guess, const Answer<Judgement>& answer) {
        const std::size_t ply = line.size();
        judge_.judgeNext(line.tree(), game_.move(ply), &asker_,
                         [this, ply, guess, answer](const MoveJudge::Verdict& master) {
                             if (!master)
                                 return answer(notPlayed(ply, guess.move));
                             if (isAsGood(guess, *master))
                                 return answer(credited(ply, guess.move));
                             answer({Judgement::Kind::Harmless,
                                     qt(phrase("%1 is playable, but %2 chose another move. Try again.",
                                               localSanOf(guess.before, guess.move), game_.player()))});
                         });
    }

    Judgement notPlayed(std::size_t ply, Move move) const {
        return {Judgement::Kind::Wrong,
                qt(phrase("%1 was not played in the game. Try again.", localSanOf(game_.before(ply), move)))};
    }

    Judgement credited(std::size_t ply, Move move) const {
        Judgement judgement =
            accepted(ply, phrase("%1 is as good, so it earns the points. The game went %2.",
                                 localSanOf(game_.before(ply), move), game_.plainLabel(ply)));
        judgement.instead = game_.move(ply);
        return judgement;
    }

    Judgement accepted(std::size_t ply, const std::string& text) const {
        const std::size_t next = game_.questionFrom(ply + 1);
        std::string notes = game_.note(ply);
        if (notes.empty())
            notes = purposeOf(game_.before(ply), game_.move(ply)).text;
        notes = game_.label(ply) + "  " + notes;
        for (std::size_t reply = ply + 1; reply < next; ++reply)
            if (const std::string note = game_.note(reply); !note.empty())
                notes += "\n\n" + game_.label(reply) + "  " + note;
        return {.kind = next == game_.size() ? Judgement::Kind::Solved : Judgement::Kind::Right,
                .text = qt(text),
                .replies = game_.moves(ply + 1, next),
                .note = qt(notes)};
    }

    GuessedGame game_;
    MoveJudge& judge_;
    QObject asker_;
};

class GuessCourse final : public Course {
public:
    GuessCourse(GuessSetting setting, MoveJudge& judge) : game_(std::move(setting)), judge_(judge) {}

    QString title() const override { return qt(phrase("Guess the move")); }
    std::optional<int> length() const override { return game_.hasQuestion() ? 1 : 0; }
    std::unique_ptr<Exercise> next() override {
        if (given_ || !game_.hasQuestion())
            return nullptr;
        given_ = true;
        return std::make_unique<GuessExercise>(game_, judge_);
    }
    void record(const Score& /*score*/) override {}

private:
    GuessedGame game_;
    MoveJudge& judge_;
    bool given_ = false;
};

} // namespace

std::unique_ptr<Course> guessCourse(GuessSetting setting, MoveJudge& judge) {
    return std::make_unique<GuessCourse>(std::move(setting), judge);
}

} // namespace sightline
