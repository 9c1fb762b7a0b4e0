#include "tests/support/Chess.h"

#include "play/game/Game.h"

#include <QSignalSpy>

namespace {

template <class Memento>
concept Readable = requires(Memento memento) {
    memento.position_;
}
|| requires(Memento memento) {
    memento.repetition_;
};

// Anyone can keep a memento; nobody but Board can make or read one.
static_assert(std::is_copy_constructible_v<BoardMemento>);
static_assert(!std::is_default_constructible_v<BoardMemento>);
static_assert(!std::is_constructible_v<BoardMemento, Position, Repetition>);
static_assert(!std::is_aggregate_v<BoardMemento> && !Readable<BoardMemento>);

void play(Game& game, const QString& moves, Game::Branch branch = Game::Branch::MainLine) {
    for (const QString& text : moves.split(' '))
        game.play(move(game.position(), text), branch);
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void anyHistoryAgreesWithReplaying_data() {
        QTest::addColumn<QString>("fen");
        QTest::newRow("start") << "";
        QTest::newRow("rights and promotions") << "r3k2r/1P2p1p1/8/3P4/5p2/8/1p2P1P1/R3K2R w KQkq - 0 1";
        QTest::newRow("repetitions") << "k7/1p6/pPp5/P1P5/5p1p/5PpP/6P1/7K w - - 80 60";
    }
    void anyHistoryAgreesWithReplaying() {
        QFETCH(QString, fen);
        Random random(7);
        Game game;
        game.load({GameTree(position(fen))});
        std::vector<Move> line; // what Undo and Redo should walk along
        std::size_t cursor = 0;
        const auto followTree = [&](NodeId node) {
            line.clear();
            for (const NodeId id : game.tree().pathTo(game.tree().endOfLine(node)))
                line.push_back(game.tree()[id].move);
            cursor = static_cast<std::size_t>(game.tree()[node].ply);
        };
        for (int step = 0; step < 4000; ++step) {
            const auto dice = random() % 20;
            if (dice < 11 && countLegalMoves(game.position()) > 0) {
                const Move chosen = randomMove(game.position(), random);
                game.play(chosen, dice < 5 ? Game::Branch::Variation : Game::Branch::MainLine);
                line.resize(cursor++);
                line.push_back(chosen);
                for (const NodeId id : game.tree().pathTo(game.endOfCurrentLine()))
                    if (static_cast<std::size_t>(game.tree()[id].ply) > cursor)
                        line.push_back(game.tree()[id].move);
            } else if (dice < 16) {
                game.undo();
                cursor -= cursor > 0 ? 1 : 0;
            } else if (dice < 19) {
                game.redo();
                cursor += cursor < line.size() ? 1 : 0;
            } else {
                const auto node = static_cast<NodeId>(random() % game.tree().size());
                game.goTo(node);
                followTree(node);
            }
            Board replayed(position(fen));
            for (std::size_t ply = 0; ply < cursor; ++ply)
                replayed.play(line[ply]);
            QVERIFY(game.position() == replayed.position());
            QVERIFY(game.tree()[game.cursor()].position == replayed.position());
            QCOMPARE(game.status(), replayed.status());
            QCOMPARE(game.status(), game.tree().statusAt(game.cursor()));
            QCOMPARE(game.redoNode().has_value(), cursor < line.size());
        }
    }

    void theSameMoveAgainIsARedo() {
        Game game;
        play(game, "d4 d5 c4");
        game.goTo(NodeId::Root);
        const Game::Revision before = game.revision();
        play(game, "d4");
        QCOMPARE(game.revision(), before);
        game.redo();
        game.redo();
        QVERIFY(game.position() == position("", "d4 d5 c4"));
    }

    void anotherMoveLosesNothing() {
        Game game;
        play(game, "d4 d5 c4");
        game.undo();
        game.undo();
        play(game, "f5");
        QCOMPARE(moveText(game.record()), "1. d4 f5 (1... d5 2. c4) *");
        game.undo();
        play(game, "e6", Game::Branch::Variation);
        QCOMPARE(moveText(game.record()), "1. d4 f5 (1... d5 2. c4) (1... e6) *");
    }

    void promoteDeleteAndRestore() {
        Game game;
        game.load(record("1. d4 d5 (1... f5 2. g3 (2. e4 {gambit})) 2. c4"));
        const NodeId gambit{5};
        game.promote(gambit);
        QCOMPARE(moveText(game.record()), "1. d4 d5 (1... f5 2. e4 {gambit} (2. g3)) 2. c4 *");
        const QSignalSpy moved(&game, &Game::cursorMoved);
        game.deleteFrom(game.tree()[gambit].parent);
        QCOMPARE(moveText(game.record()), "1. d4 d5 2. c4 *");
        QCOMPARE(moved.size(), 1);
        game.deleteFrom(*game.redoNode());
        QVERIFY(game.position() == position("", "d4") && !game.redoNode());
        game.restoreDeleted();
        game.restoreDeleted();
        QCOMPARE(moveText(game.record()), "1. d4 d5 (1... f5 2. e4 {gambit} (2. g3)) 2. c4 *");
    }
};

SIGHTLINE_SUITE(GameTest)
#include "GameTest.moc"
