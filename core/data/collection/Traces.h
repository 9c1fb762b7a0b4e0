#pragma once

#include "chess/rules/Position.h"

#include <string>
#include <vector>

namespace sightline {

/// Something about a position that changes only a few times in a game.
enum class Trait : std::uint8_t { Material, Pawns };

/// A trait as 64 bits for each side: the pawns' squares, or a tally of twelve bits for each kind of man.
using TraitBits = ByColor<std::uint64_t>;
TraitBits bitsOf(const Position& position, Trait trait);

/// Fits where the bits under the mask are as wanted.
struct TraitPattern {
    Trait trait = Trait::Material;
    TraitBits mask{}, wanted{};

    bool fits(const TraitBits& bits) const {
        return (bits[Color::White] & mask[Color::White]) == wanted[Color::White] &&
               (bits[Color::Black] & mask[Color::Black]) == wanted[Color::Black];
    }
    bool operator==(const TraitPattern&) const = default;
};

/// "KRP-KR": just those men, White's first. "P*" is any number of pawns or none, and "PP*" is at least one.
std::optional<TraitPattern> materialIn(std::string_view text);
/// Both sides' pawns on just these squares.
TraitPattern pawnStructureOf(const Position& position);

/// Records how a trait changes along main lines, with one byte for each bit that flips. That is a tenth of
/// the games' text, and searching it needs no board.
class TraceWriter {
public:
    explicit TraceWriter(Trait trait);

    void start(const Position& position);
    void follow(const Position& position);
    void endGame();
    std::string take();

private:
    Trait trait_;
    TraitBits usual_, bits_;
    std::string bytes_;
};

/// Which games of the trace fit at some point, counted from 0.
std::vector<std::uint32_t> gamesFitting(std::string_view trace, const TraitPattern& pattern);

} // namespace sightline
