#pragma once

#include "chess/rules/Position.h"
#include "engine/hosting/Thinking.h"

#include <QJsonObject>

#include <optional>
#include <vector>

namespace sightline {

/// An engine's view of one position, for the side to move. A finished game has no line.
struct Opinion {
    EngineScore score;
    std::vector<Move> line;

    bool operator==(const Opinion&) const = default;
};

/// A question for an engine about the position that `moves` lead to, from the one before the move judged.
struct Query {
    std::vector<Move> moves;
    /// How many of the best moves are wanted.
    int lines = 1;
    /// Whether it deserves the longer look.
    bool thorough = false;

    bool operator==(const Query&) const = default;
};

/// The answer to a query, the best line first. It has none if the engine gave none.
struct Finding {
    Query query;
    std::vector<Opinion> opinions;

    bool operator==(const Finding&) const = default;
};

/// No line if it has not been answered.
std::vector<Opinion> answerTo(const Query& query, const std::vector<Finding>& findings);

/// Asks for the two best moves. The second is the best once the first is forbidden, so the difference of
/// their scores says how much depends on the first.
inline Query secondLookAfter(std::vector<Move> moves) {
    return {std::move(moves), 2, true};
}

/// What the engine thought of a position before the second look took its place.
inline Query firstLookAfter(std::vector<Move> moves) {
    return {std::move(moves), 0};
}

/// The score of a position, from that of the position after the best move.
EngineScore oneMoveEarlier(EngineScore score);
/// The opinion of a position in which this move is played, from the opinion of the position after it.
Opinion lineOf(Move move, const Opinion& reply);

/// A move that an annotator has praised gives its material on purpose, whatever the engine thinks of it.
enum class Intent : std::uint8_t { Unknown, Sacrifice };

/// The facts from which a move is explained, in any language and with no engine. All its lines are legal.
struct Evidence {
    Position before = Position::initial();
    Move played;
    /// Of the position before the move.
    Opinion best;
    /// Of the position after it.
    Opinion reply;
    /// The answers to Explanation::queries, in any order.
    std::vector<Finding> findings;
    /// Where the opponent had just captured.
    std::optional<Square> lastCapture;
    Intent intent = Intent::Unknown;
    /// Whether the engine's defences can stand for all. If not, only the board proves a loss.
    bool isVouched = true;

    bool operator==(const Evidence&) const = default;
};

/// All but the position and the move played, which whoever stores it has already.
QJsonObject encodeEvidence(const Evidence& evidence);
/// None if it is absent or damaged.
std::optional<Evidence> decodeEvidence(const QJsonObject& json, const Position& before, Move played);

} // namespace sightline
