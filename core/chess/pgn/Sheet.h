#pragma once

#include "chess/notation/MoveWriter.h"
#include "chess/pgn/GameRecord.h"

namespace sightline {

enum class SheetStyle : std::uint8_t { Columns, Rows, Words };

struct SheetFormat {
    SheetStyle style = SheetStyle::Columns;
    Notation notation = Notation::San;

    bool operator==(const SheetFormat&) const = default;
};

/// A move with its glyphs: "Nf3!? +=".
std::string labelOf(const GameTree& tree, NodeId id, Notation notation);
/// The same after its number: "12... Nf6".
std::string numberedLabelOf(const GameTree& tree, NodeId id, Notation notation);

/// "Adolf Anderssen" for "Anderssen, Adolf"; the side's colour if there is no name.
std::string displayName(const GameRecord& record, Color side);
/// "Adolf Anderssen – Lionel Kieseritzky", or the name of a chapter that has no players.
std::string playersOf(const GameRecord& record);
/// "Casual game, London, 1851", or as much of it as is known.
std::string occasionOf(const GameRecord& record);

/// The main line as plain text, under the players' names.
std::string sheetOf(const GameRecord& record, SheetFormat format);

} // namespace sightline
