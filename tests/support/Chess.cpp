#include "tests/support/Chess.h"

#include "chess/rules/Chess960.h"
#include "data/platform/Folders.h"

#include <QFile>
#include <QStandardPaths>

namespace sightline::test {

Position position(const QString& fen, const QString& moves) {
    Position reached = fen.isEmpty() ? Position::initial() : *readFen(fen.toStdString());
    for (const QString& text : moves.split(' ', Qt::SkipEmptyParts))
        reached.play(move(reached, text));
    return reached;
}

Move move(const Position& position, const QString& text) {
    return *readMove(position, text.toStdString());
}

Square square(const QString& name) {
    return Square::named(name.toStdString()).value();
}

GameRecord record(const QString& pgn) {
    const std::string text = pgn.toStdString();
    PgnReader reader(text);
    LoadedGame game = readRecord(reader).value();
    if (game.source.error)
        throw std::runtime_error(game.source.error->message);
    return std::move(game.record);
}

QString names(Bitboard squares) {
    QStringList list;
    for (const Square each : squares)
        list << q(each.name());
    list.sort();
    return list.join(' ');
}

QString moveText(const GameRecord& record) {
    return q(pgnOf(record)).section("\n\n", 1).simplified();
}

Move randomMove(const Position& position, Random& random) {
    const MoveList moves = legalMoves(position);
    return moves[random() % moves.size()];
}

void forRandomPositions(int count, unsigned seed, const std::function<void(const Position&)>& visit) {
    Random random(seed);
    while (count > 0) {
        const int start = static_cast<int>(random() % chess960Count);
        Position current = random() % 3 == 0 ? *Position::from(chess960Setup(start)) : Position::initial();
        for (int ply = 0; ply < 140 && count > 0 && countLegalMoves(current) > 0; ++ply, --count) {
            visit(current);
            if (QTest::currentTestFailed()) {
                qWarning("in %s", fenOf(current).c_str());
                return;
            }
            current.play(randomMove(current, random));
        }
    }
}

QByteArray readBytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeBytes(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

QString findProgram(const QString& name) {
    const QString program = QStandardPaths::findExecutable(name, engineFolders());
    if (program.isEmpty())
        throw std::runtime_error(name.toStdString() + " is not installed");
    return program;
}

} // namespace sightline::test
