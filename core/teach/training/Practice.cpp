#include "teach/training/Practice.h"

#include "chess/notation/Fen.h"
#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "teach/coach/Explanation.h"
#include "teach/coach/Ideas.h"
#include "teach/training/Refutation.h"

namespace sightline {
namespace {

Task taskOfCard(const Card& card, const QString& title) {
    const Color side = card.position.sideToMove();
    const std::string played = localSanOf(card.position, card.played);
    return {.id = qt("card/" + fenOf(card.position)),
            .title = title,
            .words = qt(side == Color::White ? phrase("White played %1 here. Find a better move.", played)
                                             : phrase("Black played %1 here. Find a better move.", played)),
            .start = {card.position},
            .side = side,
            .marks = {{card.played.destination(), card.played.destination(), Ink::Red}}};
}

class CardExercise final : public Exercise {
public:
    CardExercise(const Card& card, const QString& title, MoveJudge& judge)
        : Exercise(taskOfCard(card, title)), card_(card), judge_(judge) {}

    void judge(const Line& line, Move move, Answer<Judgement> answer) override {
        if (move == card_.better)
            return answer(solvedBy(move, phrase("Yes, that is the best move.")));
        judge_.judgeNext(line.tree(), move, &asker_, [this, move, answer](const MoveJudge::Verdict& verdict) {
            answer(move == card_.played ? repeated(verdict) : weigh(verdict));
        });
    }

    void guide(const Line& /*line*/, Answer<Guidance> answer) override {
        const std::vector<Move> best = card_.facts ? card_.facts->best.line : std::vector{card_.better};
        Guidance guidance{.answer = card_.better};
        for (const Hint& hint : hintsFor(card_.position, best))
            guidance.hints.push_back({qt(hint.text), hint.marks});
        answer(guidance);
    }

private:
    Judgement solvedBy(Move move, const std::string& praise) const {
        // What only looks like a trade may win something, which the engine's line shows.
        const auto lastCapture = card_.facts ? card_.facts->lastCapture : std::nullopt;
        std::optional<Explanation> win;
        if (move == card_.better && card_.facts)
            win = explainWin(card_.position, card_.facts->best.line, lastCapture);
        const Explanation purpose = win ? *win : purposeOf(card_.position, move, lastCapture);
        const std::string then = phrase("About %1 in the game: %2", localSanOf(card_.position, card_.played),
                                        card_.explanation().toStdString());
        // Of a missed chance there is no more to say than the win that has just been explained.
        const bool isTold = win && explainMistake(*card_.facts).missed;
        return {.kind = Judgement::Kind::Solved,
                .text = qt(praise + ' ' + purpose.text),
                .marks = purpose.marks,
                .note = isTold ? QString() : qt(then)};
    }

    /// The same mistake is a miss, whatever the engine thinks of it today.
    static Judgement repeated(const MoveJudge::Verdict& verdict) {
        if (verdict && verdict->grade != Grade::Sound)
            return refutationOf(*verdict);
        return {Judgement::Kind::Wrong, qt(phrase("That is the move from the game. There is a better one."))};
    }

    Judgement weigh(const MoveJudge::Verdict& verdict) const {
        if (!verdict)
            return {Judgement::Kind::Harmless, verdict.error()};
        if (verdict->grade == Grade::Sound) {
            const std::string better = localSanOf(card_.position, card_.better);
            return solvedBy(verdict->move, phrase("Yes, that is about as good as %1.", better));
        }
        Judgement judgement = refutationOf(*verdict);
        if (judgement.marks.empty() && judgement.replies.empty() && verdict->grade != Grade::Blunder)
            judgement.kind = Judgement::Kind::Harmless;
        return judgement;
    }

    Card card_;
    MoveJudge& judge_;
    QObject asker_;
};

} // namespace

std::unique_ptr<Exercise> PracticeCourse::next() {
    if (given_ == cards_.size())
        return nullptr;
    return std::make_unique<CardExercise>(cards_[given_++], title_, judge_);
}

void PracticeCourse::record(const Score& score) {
    learner_.recordCard(cards_.at(given_ - 1).position, score.isClean());
    found_ += score.solved && !score.revealed ? 1 : 0;
}

QStringList PracticeCourse::summary() const {
    QStringList lines{qt(phrase("%1: %2 of %3 solved.", title_.toStdString(), std::to_string(found_),
                                std::to_string(cards_.size())))};
    const auto isInDeck = [this](const Card& card) {
        return std::ranges::count(learner_.deck().cards(), card.position, &Card::position) > 0;
    };
    if (std::ranges::all_of(cards_, isInDeck))
        lines << qt(phrase("These positions will come back on another day, under Learn."));
    return lines;
}

} // namespace sightline
