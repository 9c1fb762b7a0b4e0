#include "data/text/SpokenForm.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

#include <QRegularExpression>
#include <QStringList>

namespace sightline {
namespace {

QRegularExpression spokenPattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

/// The user's letters, then White's figurines and Black's, each from the pawn to the king.
QString pieceSigns() {
    QString signs;
    for (const PieceType type : allPieceTypes)
        signs += QLatin1Char(localLetterOf(type));
    return signs + QStringLiteral("♙♘♗♖♕♔♟♞♝♜♛♚");
}

std::string pieceNamedBy(const QString& sign) {
    return nameOf(allPieceTypes[static_cast<std::size_t>(pieceSigns().indexOf(sign)) % allPieceTypes.size()]);
}

std::string spokenStep(const QRegularExpressionMatch& move) {
    const QString sign = move.captured("piece");
    // A voice reads a small "a" as the article.
    std::string square = move.captured("to").toUpper().toStdString();
    const std::string piece = sign.isEmpty() ? nameOf(PieceType::Pawn) : pieceNamedBy(sign);
    if (move.captured("how") == u"x")
        return phrase("%1 takes on %2", piece, square);
    const bool isOnlyASquare = sign.isEmpty() && move.captured("from").isEmpty();
    return isOnlyASquare ? square : phrase("%1 to %2", piece, square);
}

std::string spokenMove(const QRegularExpressionMatch& move) {
    std::string words = move.captured("to").isEmpty() ? phrase("castling") : spokenStep(move);
    if (const QString promotion = move.captured("promotion"); !promotion.isEmpty())
        words = phrase("%1, becoming a %2", words, pieceNamedBy(promotion));
    const QString check = move.captured("check");
    if (check.isEmpty())
        return words;
    return check == u"#" ? phrase("%1, with checkmate", words) : phrase("%1, with check", words);
}

QString withMovesInWords(const QString& text) {
    const QString step = QStringLiteral(
        R"((?<piece>[%1])?(?<from>[a-h]?[1-8]?)(?<how>[x-]?)(?<to>[a-h][1-8])(?:=?(?<promotion>[%1]))?)");
    const QString move =
        QStringLiteral(R"((?<!\w)(?:\d+(?:\.\.\.|…) ?)?(?:O-O(?:-O)?|%1)(?<check>[+#]|ch)?(?!\w))");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& found :
         spokenPattern(move.arg(step.arg(pieceSigns()))).globalMatch(text)) {
        result += text.mid(copied, found.capturedStart() - copied) + qt(spokenMove(found));
        copied = found.capturedEnd();
    }
    return result + text.mid(copied);
}

/// The board draws the pieces that a sentence is about.
QString withoutPiecesSquares(QString text) {
    QStringList names;
    for (const PieceType type : allPieceTypes)
        names << QRegularExpression::escape(qt(nameOf(type)));
    const QString piece = QStringLiteral(R"(((?:%1)\w?))").arg(names.join(u'|'));
    const std::string placed = phrase("%1 on %2", piece.toStdString(), R"([a-h][1-8]\b)");
    return text.replace(spokenPattern(qt(placed)), QStringLiteral("\\1"));
}

} // namespace

QString spokenForm(const QString& text) {
    static const QRegularExpression pauses(QStringLiteral(" [·▸–] "));
    QStringList sentences;
    for (const QString& line : withMovesInWords(withoutPiecesSquares(text)).split(u'\n')) {
        const QString words = QString(line).replace(pauses, QStringLiteral(", ")).remove(u'…').simplified();
        if (!words.isEmpty())
            sentences << (words.back().isPunct() ? words : words + u'.');
    }
    return sentences.join(u' ');
}

} // namespace sightline
