#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "chess/pgn/PgnWriter.h"
#include "data/text/Counts.h"
#include "teach/repertoire/Drill.h"
#include "tests/support/Window.h"
#include "ui/kit/Appearance.h"
#include "ui/shell/Announcements.h"
#include "ui/shell/ToolColumn.h"

#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QLayout>
#include <QMenuBar>
#include <QPointingDevice>
#include <QScrollArea>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>
#include <QtEndian>

namespace {

QString nameOfSquare(Window& window, const QString& name) {
    return QAccessible::queryAccessibleInterface(&window.view())
        ->child(square(name).index() ^ 56)
        ->text(QAccessible::Name);
}

/// The colours and the pieces belong to the whole program, so a test must put them back.
struct Dressed {
    explicit Dressed(const Looks& looks) {
        settings.change([&looks](Preferences& preferences) { preferences.looks = looks; });
    }
    ~Dressed() {
        settings.change([](Preferences& preferences) { preferences.looks = {.language = "en"}; });
        QApplication::setFont(font);
    }
    Q_DISABLE_COPY_MOVE(Dressed)

    QFont font = QApplication::font();
    Settings settings;
    Appearance appearance{settings};
};

} // namespace

class EveryoneTest : public QObject {
    Q_OBJECT

private slots:
    void theCursorPlaysAndPromotesWithoutTheMouse() {
        Window window("7k/4P3/8/8/8/8/8/K7 w");
        window.key(Qt::Key_F6);
        QCOMPARE(window.view().board().cursor(), square("e2"));
        for (const char key : std::string_view("^^^^^.^.v."))
            window.key(key == '^' ? Qt::Key_Up : (key == 'v' ? Qt::Key_Down : Qt::Key_Space));
        QCOMPARE(window.moves(), "1. e8=N 1/2-1/2");
        window.key(Qt::Key_Z, Qt::ControlModifier);
        window.key(Qt::Key_F6);
        QVERIFY(!window.view().board().cursor());
        window.type("e8=R");
        QVERIFY(window.moves().startsWith("1. e8=R+"));
    }

    void squaresHaveNamesForAScreenReader() {
        Window window;
        window.type("e4 Nf6");
        QCOMPARE(nameOfSquare(window, "e4"), "e4, white pawn, threatened by the knight on f6");
        window.click("d1");
        QCOMPARE(nameOfSquare(window, "h5"), "h5, empty. Legal. Loses material");
        QCOMPARE(nameOfSquare(window, "f3"), "f3, empty. Legal. Safe");
    }

    void aFingerTapsAndDrags() {
        Window window;
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto touch = [&](const QString& from, const QString& to) {
            const auto at = [&](const QString& name) {
                return window.view().mapTo(&window.main, window.view().centreOf(square(name)));
            };
            QTest::touchEvent(window.main.windowHandle(), screen.get()).press(0, at(from));
            QTest::touchEvent(window.main.windowHandle(), screen.get()).move(0, at(to));
            QTest::touchEvent(window.main.windowHandle(), screen.get()).release(0, at(to));
        };
        touch("e2", "e2");
        touch("e4", "e4");
        touch("c7", "c5");
        QCOMPARE(window.moves(), "1. e4 c5 *");
    }

    void languages_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("says");
        QTest::newRow("de")
            << "d4 e6 Sc3 Lb4 se4"
            << "Dein Springer ist gefesselt: Nach diesem Zug würde dein König vom Läufer auf b4 angegriffen.";
        QTest::newRow("es")
            << "d4 e6 Cc3 Ab4 Ce4"
            << "Tu caballo no puede salir de la clavada: tu rey quedaría atacado por el alfil de b4.";
    }
    void languages() {
        QFETCH(QString, moves);
        const Dressed dressed({.language = QTest::currentDataTag()});
        Window window;
        window.type(moves);
        QTEST(window.message(), "says");
        QCOMPARE(window.moves(), "1. d4 e6 2. Nc3 Bb4 *");
        QVERIFY(window.action("undo").toolTip().contains(moves.split(' ')[3]));
    }

    void countsTakeTheirPlural_data() {
        QTest::addColumn<QString>("says");
        QTest::newRow("en") << "0 games, 1 game, 2 games";
        QTest::newRow("de") << "0 Partien, 1 Partie, 2 Partien";
        QTest::newRow("es") << "0 partidas, 1 partida, 2 partidas";
    }
    void countsTakeTheirPlural() {
        const Dressed dressed({.language = QTest::currentDataTag()});
        QTEST((QStringList{gamesInWords(0), gamesInWords(1), gamesInWords(2)}.join(", ")), "says");
    }

    void everyLanguageFitsASmallScreenInLargeText() {
        for (const QString& language : Appearance::languages()) {
            const Dressed dressed({.largeText = true, .language = language});
            Window window;
            window.main.resize(1024, 600);
            QCoreApplication::processEvents();
            QCOMPARE(window.main.size(), QSize(1024, 600));
            QTRY_VERIFY(!window.main.findChild<QToolBar*>()
                             ->findChild<QToolButton*>("qt_toolbar_ext_button")
                             ->isVisible());
        }
    }

    void noTwoEntriesOfAMenuShareALetter_data() {
        QTest::addColumn<QString>("language");
        for (const QString& language : Appearance::languages())
            QTest::newRow(qPrintable(language)) << language;
    }
    void noTwoEntriesOfAMenuShareALetter() {
        QFETCH(QString, language);
        const Dressed dressed({.language = language});
        Window window;
        QList<QWidget*> menus{window.main.menuBar()};
        for (QMenu* menu : window.main.findChildren<QMenu*>())
            menus << menu;
        for (const QWidget* menu : menus) {
            QSet<QKeySequence> taken;
            for (const QAction* action : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                QVERIFY2(letter.isEmpty() || !taken.contains(letter), qPrintable(action->text()));
                taken << letter;
            }
        }
    }

    void everyKeyIsListed() {
        Window window;
        window.prompts.inDialog = [&window](QDialog& dialog) {
            const auto& list = *dialog.findChild<QTreeWidget*>();
            for (const QAction* action :
                 window.action("shortcuts").parent()->findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
                const QString keys = action->shortcut().toString(QKeySequence::NativeText);
                QVERIFY2(keys.isEmpty() || !list.findItems(keys, Qt::MatchRecursive, 1).empty(),
                         qPrintable(keys));
            }
        };
        window.trigger("shortcuts");
    }

    void everyMenuFitsASmallScreen() {
        Window window;
        for (const QAction* title : window.main.menuBar()->actions())
            QVERIFY2(title->menu()->sizeHint().height() <= 600, qPrintable(title->text()));
    }

    void aDrillNamesAMoveInThePlayersLanguage() {
        const Dressed dressed({.language = "de"});
        Window window;
        const QString path = window.folder.filePath("white.pgn");
        writeBytes(path, "1. e4 *\n");
        Progress unwatched;
        const auto white =
            std::make_shared<const Repertoire>(*Repertoire::read(path, {}, Color::White, unwatched));
        const auto exercise = Drill(white, white->lines(), {}).next();
        QString said;
        exercise->judge(Line(exercise->task().start), *readMove(Position::initial(), "Nc3"),
                        [&said](const Judgement& verdict) { said = verdict.text; });
        QVERIFY2(said.startsWith("Sc3 "), qPrintable(said));
    }

    void tabGoesFromTheMoveFieldAlongItsRowAndIntoTheTools() {
        Window window;
        window.main.resize(1320, 780);
        window.type("e4");
        window.trigger("explorer");
        QPoint last = window.page().moveField().mapTo(&window.main, QPoint());
        for (int press = 0; press < 6 && !window.page().tools().isAncestorOf(window.main.focusWidget());
             ++press) {
            window.key(Qt::Key_Tab);
            const QPoint now = window.main.focusWidget()->mapTo(&window.main, QPoint());
            QVERIFY(now.x() > std::exchange(last, now).x());
        }
        QVERIFY(window.page().tools().isAncestorOf(window.main.focusWidget()));
    }

    void aQuestionThatWasCalledUpTakesTheKeyboard() {
        Window window;
        window.type("e4");
        window.trigger("resign");
        window.key(Qt::Key_Escape);
        QVERIFY(!window.message().contains("esign"));
        window.type("e5");
        QCOMPARE(window.moves(), "1. e4 e5 *");
        window.trigger("resign");
        window.key(Qt::Key_Backtab);
        window.key(Qt::Key_Return);
        QVERIFY(window.status().endsWith("resigned"));
    }

    void preferencesApplyAtOnce() {
        const Dressed restored({});
        Window window;
        const Appearance appearance(window.settings);
        window.prompts.inDialog = [&window](QDialog& dialog) {
            QImage before = window.view().grab().toImage();
            for (const char* name : {"board", "pieces", "scheme"}) {
                QTest::keyClick(dialog.findChild<QComboBox*>(name), Qt::Key_Down);
                if (name == std::string_view("scheme"))
                    QTest::keyClick(dialog.findChild<QComboBox*>(name), Qt::Key_End);
                const QImage after = window.view().grab().toImage();
                QVERIFY2(std::exchange(before, after) != after, name);
            }
            QTRY_COMPARE(window.main.palette().color(QPalette::Window), QColor(Qt::black));
        };
        window.trigger("preferences");
        window.settings.change([](Preferences& preferences) { preferences.looks = {}; });
        QTRY_VERIFY(window.main.palette().color(QPalette::Window).lightness() > 128);
    }

    void aFolderOfPiecesMustHoldAllTwelve() {
        const QTemporaryDir folder;
        for (const QFileInfo& piece : QDir(":/pieces/simple").entryInfoList())
            writeBytes(folder.filePath(piece.fileName().toLower()), readBytes(piece.filePath()));
        QVERIFY(!PieceSet::problemWith(folder.path()));
        QFile::remove(folder.filePath("bq.svg"));
        QVERIFY(PieceSet::problemWith(folder.path()).value().contains("no bQ.svg"));
        writeBytes(folder.filePath("bq.svg"), "not a picture");
        QVERIFY(PieceSet::problemWith(folder.path()).value().startsWith("bq.svg is not"));
    }

    void soundsAreQuietAndFollowTheGame() {
        for (const Sound sound : {Sound::Move, Sound::Capture, Sound::Check, Sound::GameOver, Sound::LowTime,
                                  Sound::Star, Sound::Right, Sound::Wrong}) {
            constexpr qsizetype waveHeader = 44;
            const QString folder = qEnvironmentVariable("SIGHTLINE_TESTS") + "/../resources/sounds/";
            const QByteArray wave = readBytes(folder + fileNameOf(sound) + ".wav");
            qint16 loudest = 0;
            for (qsizetype at = waveHeader; at < wave.size(); at += 2)
                loudest = std::max(loudest, qFromLittleEndian<qint16>(wave.constData() + at));
            QVERIFY2(loudest > 1000 && loudest < 10'000, fileNameOf(sound));
        }
        qputenv("PULSE_SERVER", "unix:/nonexistent");
        Window window;
        window.settings.change([](Preferences& preferences) { preferences.sounds = true; });
        std::vector<Sound> heard;
        connect(window.main.findChild<Announcements*>(), &Announcements::sounded,
                [&heard](Sound sound) { heard.push_back(sound); });
        window.type("e4 f5 exf5 g5 Qh5");
        window.press("undo");
        QCOMPARE(heard, (std::vector{Sound::Move, Sound::Move, Sound::Capture, Sound::Move, Sound::Check,
                                     Sound::GameOver}));
    }

    void theSheetOfShortcutsComesFromTheMenus() {
        Window window;
        window.prompts.inDialog = [](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QTreeWidget*>()
                         ->findItems("Ctrl+R", Qt::MatchRecursive, 1)
                         .value(0)
                         ->text(0),
                     "Review This Game");
        };
        window.key(Qt::Key_F1);
    }
};

SIGHTLINE_SUITE(EveryoneTest)
#include "EveryoneTest.moc"
#include "ui/shell/ToolColumn.h"
