#include "engine/protocol/XBoardBoardEditor.h"

#include "chess/notation/Names.h"
#include "chess/notation/Text.h"

namespace sightline::protocol {

bool XBoardBoardEditor::apply(std::string_view word) {
    if (word == "#") {
        setup_.placement = {};
        return true;
    }
    if (word == "c") {
        color_ = !color_;
        return true;
    }
    const auto square = Square::named(word.substr(1));
    if (!square)
        return false;
    const auto type = pieceTypeOf(word.front());
    if (!type && toLower(word.front()) != 'x')
        return false;
    setup_.placement[*square] = type ? Piece(color_, *type) : Piece();
    return true;
}

Expected<Position, SetupError> XBoardBoardEditor::result() const {
    Setup edited{setup_.placement, setup_.sideToMove};
    edited.variant = setup_.variant;
    edited.castlingRooks = edited.possibleCastlingRooks();
    return Position::from(edited);
}

} // namespace sightline::protocol
