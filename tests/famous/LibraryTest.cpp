#include "tests/support/Chess.h"

#include "chess/pgn/Comment.h"
#include "data/famous/FamousGames.h"
#include "data/storage/PgnFile.h"

class LibraryTest : public QObject {
    Q_OBJECT

    Progress progress_;

private slots:
    void famousGamesAreWhole() {
        const std::string text = readBytes(":/famous/games.pgn").toStdString();
        QVERIFY(PgnFile(text, progress_).problems().empty());
        QCOMPARE(famousGames().size(), 102U);
        QCOMPARE(famousGames().front().title, "The Immortal Game");
        for (const FamousGame& game : famousGames()) {
            const GameTree& tree = game.record.tree;
            QCOMPARE(famousGamesTitled(game.title.toUpper()), std::vector{&game});
            QVERIFY(game.keyNode != NodeId::Root && game.year > 1600 && !game.themes.empty());
            QVERIFY(!proseOf(tree[NodeId::Root].annotation.comment).empty());
            QVERIFY(!proseOf(tree[game.keyNode].annotation.comment).empty());
            QVERIFY(q(game.record.tags.value("Annotator")).contains("model-written"));
        }
        QCOMPARE(famousGamesTitled("réti mate").size(), 1U);
    }
};

SIGHTLINE_SUITE(LibraryTest)
#include "LibraryTest.moc"
