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

/// A regular expression.
QString writtenMove() {
    const QString step = QStringLiteral(
        R"((?<piece>[%1])?(?<from>[a-h]?[1-8]?)(?<how>[x-]?)(?<to>[a-h][1-8])(?:=?(?<promotion>[%1]))?)");
    const QString move =
        QStringLiteral(R"((?<!\w)(?:\d+(?:\.\.\.|…) ?)?(?:O-O(?:-O)?|%1)(?<check>[+#]|ch)?(?!\w))");
    return move.arg(step.arg(pieceSigns()));
}

QString withMovesInWords(const QString& text) {
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& found : spokenPattern(writtenMove()).globalMatch(text)) {
        result += text.mid(copied, found.capturedStart() - copied) + qt(spokenMove(found));
        copied = found.capturedEnd();
    }
    return result + text.mid(copied);
}

/// The board marks what a sentence is about, and a child who cannot read does not know the squares' names.
QString pointingAtSquares(QString text) {
    QStringList names;
    for (const PieceType type : allPieceTypes)
        names << QRegularExpression::escape(qt(nameOf(type)));
    const std::string piece = "((?:" + names.join(u'|').toStdString() + R"()\w?))";
    const std::string square = R"([a-h][1-8](?![\w=+#-]))";
    const std::pair<std::string, std::string> rewordings[]{
        {phrase("Play %1.", writtenMove().toStdString() + R"((?=\.))"), phrase("Follow the arrow.")},
        {phrase("%1 on %2", piece, square), R"(\1)"},
        {phrase("from %1 to %2", square, square), phrase("over there")},
        {phrase("as far as %1", square), phrase("that far")},
        {phrase("to %1", square), phrase("over there")},
        {phrase("reach %1", square), phrase("get there")},
        {phrase("from %1", square), phrase("from there")},
        {phrase("on %1", square), phrase("there")}};
    for (const auto& [named, pointed] : rewordings)
        text.replace(spokenPattern(QStringLiteral(R"(\b(?i:%1))").arg(qt(named))), qt(pointed));
    return text;
}

} // namespace

QString spokenForm(const QString& text) {
    static const QRegularExpression pauses(QStringLiteral(" [·▸–] "));
    QStringList sentences;
    for (const QString& line : withMovesInWords(pointingAtSquares(text)).split(u'\n')) {
        const QString words = QString(line).replace(pauses, QStringLiteral(", ")).remove(u'…').simplified();
        if (!words.isEmpty())
            sentences << (words.back().isPunct() ? words : words + u'.');
    }
    return sentences.join(u' ');
}

} // namespace sightline
