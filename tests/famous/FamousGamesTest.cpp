#include "tests/support/Chess.h"

#include "chess/pgn/Comment.h"
#include "data/famous/FamousPaths.h"

#include <QSignalSpy>

class FamousGamesTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameIsToldFromStartToEnd() {
        for (const FamousGame& game : famousGames()) {
            const GameTree& tree = game.record.tree;
            const std::vector<NodeId> line = tree.mainLine();
            const auto hasNote = [&tree](NodeId id) { return !proseOf(tree[id].annotation.comment).empty(); };
            QVERIFY2(std::ranges::count_if(line, hasNote) >= 8, qPrintable(game.title));
            QVERIFY2(hasNote(line.back()), qPrintable(game.title));
        }
    }

    void arrowsStartFromPieces() {
        for (const FamousGame& game : famousGames()) {
            const GameTree& tree = game.record.tree;
            for (const NodeId id : tree.mainLine()) {
                const std::vector<Mark> marks = marksOf(tree[id].annotation.comment);
                for (const Mark& mark : marks) {
                    const bool continuesAnother = std::ranges::count(marks, mark.from, &Mark::to) > 0;
                    QVERIFY2(tree[id].position.at(mark.from) || continuesAnother,
                             tree[id].annotation.comment.c_str());
                }
            }
        }
    }

    void aPathLeadsToWhatIsUnread() {
        const FamousPath start = famousPaths().at(1);
        QCOMPARE(nextUnread(start, {})->title, "The Opera Game");
        QCOMPARE(nextUnread(start, {"Legal's Mate"}, start.games[0])->title, "Greco's Queen Sacrifice");
        QCOMPARE(nextUnread(start, {}, start.games.back()), start.games.front());
        QStringList all;
        for (const FamousGame* game : start.games) {
            all << game->title;
            const GameTree& tree = game->record.tree;
            QVERIFY(isCheckmate(tree[tree.endOfLine(NodeId::Root)].position));
        }
        QVERIFY(!nextUnread(start, all));
        for (const FamousPath& path : famousPaths())
            QCOMPARE(std::ranges::count(path.games, nullptr), 0);
    }
};

SIGHTLINE_SUITE(FamousGamesTest)
#include "FamousGamesTest.moc"
