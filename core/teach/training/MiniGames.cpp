#include "teach/training/MiniGames.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "teach/training/FreeSearch.h"

namespace sightline {
namespace {

// The machine sees a capture coming but not a breakthrough, so that a child can beat it; a hint sees further.
constexpr int machinePlies = 2;
constexpr int hintPlies = 6;

std::string whoWon(Color winner, RaceState state) {
    if (state == RaceState::Stuck)
        return phrase("A draw: there is no move left.");
    return state == RaceState::Arrived ? phrase("%1 wins: a pawn has reached the far side.", nameOf(winner))
                                       : phrase("%1 wins by taking everything.", nameOf(winner));
}

Task taskOfRace(const MiniGame& game, Color side, std::mt19937& random) {
    Task task{.id = game.id,
              .title = game.title,
              .start = {game.board},
              .side = side,
              .hasAnswer = false,
              .idea = game.rules};
    if (side != game.board.sideToMove)
        task.opening = {bestRaceMove(game.board, machinePlies, random)};
    return task;
}

class Race final : public Exercise {
public:
    Race(Task task, MiniOpponent opponent, unsigned seed)
        : Exercise(std::move(task)), opponent_(opponent), random_(seed) {}

    QString words(const Line& line, const Score& /*soFar*/) const override {
        if (raceState(line.now().freeBoard(), line.lastMove()) != RaceState::Running)
            return qt(phrase("The game is over."));
        return qt(phrase("%1 to move", nameOf(line.now().sideToMove())));
    }

    void judge(const Line& line, Move move, Answer<Judgement> answer) override {
        FreeBoard board = line.now().freeBoard().after(move);
        RaceState state = raceState(board, move);
        Judgement judgement{Judgement::Kind::Right};
        if (state == RaceState::Running && opponent_ == MiniOpponent::Machine) {
            const Move reply = bestRaceMove(board, machinePlies, random_);
            judgement.replies = {reply};
            board = board.after(reply);
            state = raceState(board, reply);
        }
        if (state != RaceState::Running) {
            const bool won = state != RaceState::Stuck && judgement.replies.empty();
            judgement.kind = won ? Judgement::Kind::Solved : Judgement::Kind::Lost;
            judgement.text = qt(whoWon(!board.sideToMove, state));
        }
        answer(judgement);
    }

    void guide(const Line& line, Answer<Guidance> answer) override {
        answer(guidanceFor(bestRaceMove(line.now().freeBoard(), hintPlies, random_)));
    }

private:
    MiniOpponent opponent_;
    std::mt19937 random_;
};

class RaceCourse final : public Course {
public:
    RaceCourse(MiniGame game, MiniOpponent opponent, unsigned seed)
        : game_(std::move(game)), opponent_(opponent), random_(seed) {}

    QString title() const override { return qt(phrase("Mini-games")); }
    std::unique_ptr<Exercise> next() override {
        const Task task = taskOfRace(game_, side_, random_);
        if (opponent_ == MiniOpponent::Machine)
            side_ = !side_;
        return std::make_unique<Race>(task, opponent_, random_());
    }
    void record(const Score& /*score*/) override {}

private:
    MiniGame game_;
    MiniOpponent opponent_;
    std::mt19937 random_;
    Color side_ = Color::White;
};

} // namespace

std::vector<MiniGame> miniGames() {
    const std::string blackPawns = " pa7 pb7 pc7 pd7 pe7 pf7 pg7 ph7";
    const auto board = [](const std::string& pieces) { return FreeBoard::read(pieces).value(); };
    return {{QStringLiteral("game/pawns"), qt(phrase("Pawn war")),
             qt(phrase("The first pawn to reach the far side wins.")), Piece(Color::White, PieceType::Pawn),
             board("Pa2 Pb2 Pc2 Pd2 Pe2 Pf2 Pg2 Ph2" + blackPawns)},
            {QStringLiteral("game/queen"), qt(phrase("Queen against eight pawns")),
             qt(phrase("The queen must take every pawn. The pawns win if one reaches the far side.")),
             Piece(Color::White, PieceType::Queen), board("Qd1" + blackPawns)},
            {QStringLiteral("game/rook"), qt(phrase("Rook against five pawns")),
             qt(phrase("The rook must take every pawn. The pawns win if one reaches the far side.")),
             Piece(Color::White, PieceType::Rook), board("Rh1 pa7 pb7 pc7 pd7 pe7")}};
}

std::unique_ptr<Course> miniGameCourse(MiniGame game, MiniOpponent opponent, unsigned seed) {
    return std::make_unique<RaceCourse>(std::move(game), opponent, seed);
}

} // namespace sightline
