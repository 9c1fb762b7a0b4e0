#include "ui/features/progress/SeasonPage.h"
#include "data/storage/Stored.h"
#include "teach/coach/Deck.h"
#include "tests/support/Fit.h"
#include "tests/support/Window.h"

#include <QComboBox>
#include <QMenu>

namespace {

constexpr int seasonPatience = 120'000;

const QByteArray annasGames =
    "[White \"anna\"]\n[Black \"<b>B&b</b>\"]\n[Date \"2024.05.01\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"
    "[White \"carl\"]\n[Black \"anna\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n";

void bringInSeason(Window& window) {
    window.prompts.file = window.folder.filePath("lichess.pgn");
    writeBytes(window.prompts.file, annasGames);
    window.press("games");
    window.pressButton("My season");
    window.pressButton("Choose a file…");
    QTRY_VERIFY(window.labels().contains("lichess.pgn: 0 of 2 games reviewed."));
}

} // namespace

class SeasonPageTest : public QObject {
    Q_OBJECT

private slots:
    void mistakesLeadToTheirPositionsAndIntoTheDeck() {
        Window window;
        window.main.resize(1024, 600);
        bringInSeason(window);
        window.pressButton("Review the games");
        QTRY_VERIFY_WITH_TIMEOUT(window.labels().contains("2 of 2 games reviewed"), seasonPatience);
        QTRY_VERIFY(window.labels().contains("What you overlook most often is a checkmate."));
        QTRY_COMPARE(misfitsIn(window.main), QStringList());

        window.pressButton("Positions");
        QMenu& menu = window.find<QMenu>();
        QCOMPARE(menu.actions().first()->text(), "2. g4?? against <b>B&&b</b>\t2024.05.01");
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().first()).center());
        QTRY_VERIFY(window.workspace().pages.showsTabs());
        QVERIFY(window.shows(position({}, "f3 e5 g4")));
        QVERIFY(window.moves().contains("can give checkmate"));

        window.trigger("season");
        window.finishTasks();
        QTRY_COMPARE(misfitsIn(window.main), QStringList());
        window.pressButton("Practise");
        QTRY_VERIFY(window.labels().contains("White played g4 here."));
        QTRY_COMPARE(Stored<Deck>::read(window.players.currentFolder())->cards().size(), 2U);
        QCOMPARE(readBytes(window.prompts.file), annasGames);
    }

    void theFileAndTheNameAreRemembered() {
        const QTemporaryDir data;
        Window first({}, data.path());
        bringInSeason(first);
        QComboBox& names = first.find<QComboBox>();
        names.setFocus();
        first.key(Qt::Key_End);
        QTRY_VERIFY(first.labels().contains("0 of 1 game reviewed"));
        QTRY_VERIFY(readBytes(data.filePath("season.json")).contains("carl"));

        Window second({}, data.path());
        second.trigger("season");
        QTRY_VERIFY(second.labels().contains("0 of 1 game reviewed"));
        QCOMPARE(second.find<QComboBox>().currentText(), "carl (1)");
    }

    void aFileThatHasGoneIsNamed() {
        Window window;
        bringInSeason(window);
        QVERIFY(QFile::remove(window.prompts.file));
        window.trigger("season");
        QTRY_VERIFY(window.labels().contains("Cannot open lichess.pgn"));
    }
};

SIGHTLINE_SUITE(SeasonPageTest)
#include "SeasonPageTest.moc"
