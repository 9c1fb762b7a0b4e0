#include "ui/features/play/EditorDraft.h"

#include "chess/notation/Names.h"
#include "data/text/QtText.h"

#include <QJsonArray>

namespace sightline {
namespace {

constexpr auto draftKey = "position";

/// Not a FEN, since that cannot hold the rights of a position that lacks a king.
QJsonObject encodeSetup(const Setup& setup) {
    QJsonObject men;
    QJsonArray rooks;
    for (const Square square : Bitboard::all()) {
        const Piece piece = setup.placement[square];
        const QChar letter = piece ? QChar::fromLatin1(letterOf(piece.type())) : QChar();
        if (piece)
            men[qt(square.name())] = QString(piece.is(Color::White) ? letter : letter.toLower());
        if (setup.castlingRooks.has(square))
            rooks << qt(square.name());
    }
    return {{"men", men},
            {"black", setup.sideToMove == Color::Black},
            {"castling", rooks},
            {"enPassant", setup.enPassant ? qt(setup.enPassant->name()) : QString()},
            {"chess960", setup.variant == Variant::Chess960}};
}

Setup decodeSetup(const QJsonObject& json) {
    Setup setup{.sideToMove = json["black"].toBool() ? Color::Black : Color::White,
                .enPassant = Square::named(json["enPassant"].toString().toStdString()),
                .variant = json["chess960"].toBool() ? Variant::Chess960 : Variant::Standard};
    for (const Square square : Bitboard::all()) {
        const QString letter = json["men"][qt(square.name())].toString();
        if (const auto type =
                letter.isEmpty() ? std::nullopt : pieceTypeOf(letter.front().toUpper().toLatin1()))
            setup.placement[square] = Piece(letter.front().isUpper() ? Color::White : Color::Black, *type);
        if (json["castling"].toArray().contains(qt(square.name())))
            setup.castlingRooks |= square;
    }
    return setup;
}

} // namespace

std::optional<Setup> EditorDraft::kept() const {
    const QJsonValue json = desk_.recall(draftKey);
    return json.isObject() ? std::optional(decodeSetup(json.toObject())) : std::nullopt;
}

void EditorDraft::keep(const Setup& setup) {
    desk_.remember(draftKey, encodeSetup(setup));
}

void EditorDraft::discard() {
    desk_.remember(draftKey, QJsonValue::Undefined);
}

bool isSameSetup(const Setup& one, const Setup& other) {
    return encodeSetup(one) == encodeSetup(other);
}

} // namespace sightline
