#include "engine/search/people/Inputs.h"

#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "engine/search/Book.h"
#include "engine/search/Evaluation.h"
#include "engine/search/people/Scene.h"

#include <iterator>

namespace sightline::people {
namespace {

using SharedWriter = RowWriter<std::back_insert_iterator<std::vector<Row>>>;

/// A row for each hundred points that the rating reaches, so that neighbours share all but one.
void noteMover(SharedWriter& writer, Mover mover) {
    const int hundreds = std::clamp((mover.rating - 750) / 100, 0, 16);
    writer.noteEach(Bitboard((std::uint64_t{1} << hundreds) - 1));
    writer.note(mover.hurried);
}

void noteBoard(SharedWriter& writer, const Scene& scene) {
    const Position& position = scene.position;
    for (const Color side : {scene.us, !scene.us}) {
        Bitboard pawns;
        for (const Square pawn : position.pieces(side, PieceType::Pawn))
            pawns |= Square(scene.seen(pawn).value);
        writer.noteEach(pawns);
        writer.note(scene.seen(position.king(side)));
        const auto count = [&](PieceType type, int cases) {
            return Digit(position.pieces(side, type).count(), cases);
        };
        writer.note(count(PieceType::Queen, 2), count(PieceType::Rook, 3), count(PieceType::Bishop, 3),
                    count(PieceType::Knight, 3));
        const Bitboard atHome = position.pieces(side) & Bitboard::ofRank(rankFrom(side, 0)) &
                                (position.pieces(PieceType::Knight) | position.pieces(PieceType::Bishop));
        writer.note(Digit(atHome.count(), 5), position.castlingRook(side, Wing::King).has_value(),
                    position.castlingRook(side, Wing::Queen).has_value());
        writer.note(stakeOf(scene.survey.danger[side].worst),
                    Digit(scene.survey.danger[side].men.count(), 4));
    }
    writer.note(scene.us == Color::White,
                graded(position.moveNumber(), std::array{2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32, 40, 55}));
    writer.note(Digit(engine::phaseOf(position) / 2, 13));
    writer.note(graded(scene.balance, std::array{-12, -7, -4, -2, -1, 0, 1, 2, 3, 5, 8, 13}));
    writer.note(graded(scene.evaluation, std::array{-600, -300, -150, -60, 0, 60, 150, 300, 600}));
    writer.note(graded(scene.bestGain, std::array{-4, -2, -1, 0, 1, 2, 3, 4, 6, 20}));
    writer.note(position.inCheck(), scene.mateThreatened, scene.openingOf(position).value > 0);
    writer.note(graded(position.halfmoveClock(), std::array{1, 2, 4, 8, 16, 32}));
}

void noteLastMoves(SharedWriter& writer, const Scene& scene) {
    for (const int plies : {1, 2}) {
        const Move move = scene.moveAgo(plies);
        Piece mover;
        Piece victim;
        if (!move.isNull()) {
            const Position& before = scene.game.steps()[scene.game.plies() - plies].reached;
            mover = before.at(move.from());
            victim = before.captured(move);
        }
        writer.note(mover, scene.seen(move.destination()));
        writer.note(mover, victim);
    }
}

} // namespace

std::uint32_t openingKey(const Position& position) {
    return static_cast<std::uint32_t>(engine::polyglotKey(position));
}

Scene::Scene(const engine::GameLine& played, const Openings& known)
    : game(played), openings(known), position(played.position()), us(position.sideToMove()), survey(position),
      balance(materialOf(position, us) - materialOf(position, !us)), evaluation(engine::evaluate(position)),
      mateThreatened(!position.inCheck() && canMateAtOnce(position.after(Move()))) {}

Digit Scene::openingOf(const Position& reached) const {
    constexpr int cases = openingCount + 1;
    if (reached.moveNumber() > lastOpeningMove)
        return {0, cases};
    const std::uint32_t key = openingKey(reached);
    const auto found = std::ranges::lower_bound(openings, key);
    const bool isKnown = found != openings.end() && *found == key;
    return {isKnown ? static_cast<int>(found - openings.begin()) + 1 : 0, cases};
}

Inputs inputsOf(const engine::GameLine& game, Mover mover, const Openings& openings) {
    const MoveList moves = legalMoves(game.position());
    if (moves.empty())
        return {};
    Scene scene(game, openings);
    std::vector<Points> gains;
    for (const Move move : moves)
        gains.push_back(-balanceAfterCaptures(scene.position.after(move)) - scene.balance);
    scene.bestGain = std::ranges::max(gains);

    Inputs inputs{{}, {moves.begin(), moves.end()}, std::vector<MoveRows>(moves.size())};
    SharedWriter writer(std::back_inserter(inputs.shared), 0);
    noteMover(writer, mover);
    noteBoard(writer, scene);
    noteLastMoves(writer, scene);
    for (std::size_t i = 0; i < moves.size(); ++i)
        inputs.rowCount = describeMove(scene, moves[i], gains[i], writer.rowsTaken(), inputs.rows[i]);
    return inputs;
}

} // namespace sightline::people
