#include "chess/notation/Fen.h"
#include "chess/notation/MoveWriter.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/sight/Danger.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/MateSearch.h"

#include <cmath>
#include <iostream>
#include <sstream>

using namespace sightline;

namespace {

// In points of winning chances, of which there are 100.
constexpr double leastLossOfABlunder = 15;
constexpr double mostLossOfASoundMove = 2;
/// With less than this for either side, even a bad move loses few of them.
constexpr double leastChancesInAnOpenGame = 15;

/// White's, from a move's [%eval], by lichess's formula.
std::optional<double> chancesAfter(const Node& node) {
    constexpr std::string_view command = "[%eval ";
    const std::size_t at = node.annotation.comment.find(command);
    if (at == std::string::npos)
        return std::nullopt;
    const std::string score = node.annotation.comment.substr(at + command.size());
    const double mate = score.starts_with("#-") ? -10 : 10;
    const double pawns =
        score.starts_with('#') ? mate : std::clamp(std::strtod(score.c_str(), nullptr), -10.0, 10.0);
    return 100 / (1 + std::exp(-0.368208 * pawns));
}

bool losesAtOnce(const Position& before, Move move) {
    const Position after = before.after(move);
    const Capture reply = richestCapture(after).value_or(Capture());
    return matingMove(after) || reply.gain - gainOf(before, move) >= seriousLoss;
}

void judgeMove(const Position& before, Move move, double chances, double chancesLeft) {
    const double loss = chances - chancesLeft;
    const bool isOpen = std::min(chances, 100 - chances) >= leastChancesInAnOpenGame;
    const bool isBlunder = loss >= leastLossOfABlunder && losesAtOnce(before, move);
    const bool isSound =
        isOpen && loss <= mostLossOfASoundMove && !legalCaptors(before.after(move), move.destination());
    if (!isBlunder && !isSound)
        return;
    const auto danger = Dangers(before).of(move);
    const bool isRed = danger && danger->shade != Danger::Shade::Green;
    std::cout << (isBlunder ? "blunder" : "sound") << '\t' << (isRed ? "red" : "green") << '\t'
              << fenOf(before) << '\t' << uciOf(move, before.variant()) << '\n';
}

} // namespace

// Prints the colour of each one-move blunder, and of each sound move to a square where the piece cannot be
// taken, in the games on standard input. Their [%eval] says which is which.
int main() {
    std::ostringstream input;
    input << std::cin.rdbuf();
    const std::string text = input.str();
    PgnReader reader(text);
    while (const auto game = readRecord(reader)) {
        const GameTree& tree = game->record.tree;
        for (const NodeId id : tree.mainLine()) {
            const auto before = chancesAfter(tree[tree[id].parent]);
            const auto after = chancesAfter(tree[id]);
            if (!before || !after)
                continue;
            const Position& position = tree.positionBefore(id);
            if (position.sideToMove() == Color::White)
                judgeMove(position, tree[id].move, *before, *after);
            else
                judgeMove(position, tree[id].move, 100 - *before, 100 - *after);
        }
    }
}
