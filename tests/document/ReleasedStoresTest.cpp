#include "tests/support/Chess.h"

#include "data/storage/Stored.h"
#include "play/document/Opening.h"
#include "play/net/SharedGame.h"
#include "teach/coach/Deck.h"

/// The files of release 1.0.0. Its autosave, engines and preferences are opened where those are tested.
class ReleasedStoresTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString copyOf(const QString& name) const {
        writeBytes(folder_.filePath(name),
                   readBytes(qEnvironmentVariable("SIGHTLINE_TESTS") + "/document/data/1.0.0/" + name));
        return folder_.filePath(name);
    }

private slots:
    void myGamesIsWhole() {
        const QString path = copyOf("my-games.pgn");
        Progress unwatched;
        std::string text;
        for (std::size_t index = 0; index < *countGames(path, unwatched); ++index)
            text += (index == 0 ? "" : "\n") + pgnOf(openFile({path, index}, {}, unwatched)->content.record);
        QCOMPARE(q(text), readBytes(path));
    }

    void theDeckIsWholeAfterAChange() {
        copyOf("practice.json");
        QVERIFY(!Stored<Deck>::write(folder_.path(), [](Deck& /*deck*/) {}));
        const auto deck = Stored<Deck>::read(folder_.path());
        QCOMPARE(deck->cards().size(), 2U);
        for (const Card& card : deck->cards())
            QVERIFY(card.spacing.due.isValid() && !card.explanation().isEmpty() &&
                    card.played != card.better);
    }

    void theJournalsGameGoesOn() {
        const auto game = SharedGame::resume(copyOf("host-journal.jsonl"));
        QVERIFY(game != nullptr);
        QCOMPARE(game->ledger().plies(), 4);
        QCOMPARE(game->seating().port, 33945);
    }
};

SIGHTLINE_SUITE(ReleasedStoresTest)
#include "ReleasedStoresTest.moc"
