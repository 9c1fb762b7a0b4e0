#include "tests/support/Window.h"

#include "ui/sheet/MoveSheet.h"
#include "ui/sheet/PlayerCard.h"

#include <QWindow>

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void playUndoAndPlayAgainByMouse() {
        const QStringList moves = QString("e4 e5 f4 exf4 Bc4 Qh4+ Kf1 b5 Bxb5 Nf6 Nf3 Qh6").split(' ');
        const auto after = [&](qsizetype plies) { return position("", moves.first(plies).join(' ')); };
        Window window;
        const auto playFrom = [&](qsizetype first) {
            for (qsizetype ply = first; ply < moves.size(); ++ply) {
                const Move next = move(after(ply), moves[ply]);
                window.click(q(next.from().name()));
                QVERIFY(window.shows(after(ply)));
                QVERIFY(window.shown().sight.legal.has(next.to()));
                window.click(q(next.to().name()));
                QVERIFY(window.shows(after(ply + 1)));
                QVERIFY(window.shown().lastMove == (Bitboard(next.from()) | next.to()));
                QCOMPARE(window.shown().checkedKing.has_value(), moves[ply].endsWith('+'));
            }
        };
        playFrom(0);
        QCOMPARE(window.action("undo").toolTip(), "Undo 6... Qh6");
        for (qsizetype undone = 1; undone <= 4; ++undone) {
            window.press("undo");
            QVERIFY(window.shows(after(moves.size() - undone)));
        }
        QCOMPARE(window.action("redo").toolTip(), "Redo 5. Bxb5");
        playFrom(8);
        QCOMPARE(window.moves(), "1. e4 e5 2. f4 exf4 3. Bc4 Qh4+ 4. Kf1 b5 5. Bxb5 Nf6 6. Nf3 Qh6 *");
    }

    void mateByDragging() {
        Window window;
        for (const QString each : {"g2g4", "e7e6", "f2f3", "d8h4"})
            window.drag(each.left(2), each.right(2));
        QCOMPARE(window.status(), "Black wins by checkmate");
        window.click("a2");
        QVERIFY(window.message().startsWith("The game is over") && !window.shown().selected);
        window.press("undo");
        QCOMPARE(window.status(), "Black to move");
        window.press("redo");
        QCOMPARE(window.status(), "Black wins by checkmate");
    }

    void castleBothWays() {
        const QString fen = "r3k2r/8/8/8/8/8/P6P/R3K2R w KQkq - 0 1";
        Window window(fen);
        window.clickMoves("e1g1 e8a8");
        QVERIFY(window.shows(position(fen, "O-O O-O-O")));
        window.press("undo");
        window.press("undo");
        window.drag("e1", "a1");
        QVERIFY(window.shows(position(fen, "O-O-O")));
    }

    void promoteOrCancel() {
        const QString fen = "7k/1P6/8/8/8/8/p7/7K w";
        Window window(fen);
        window.clickMoves("b7b8");
        QVERIFY(window.shown().promotion);
        window.click("e4");
        QVERIFY(window.shows(position(fen)) && !window.shown().promotion);
        window.drag("b7", "b8");
        window.click("b7");
        QVERIFY(window.shows(position(fen, "b8=N")));
        window.type("a1");
        window.key(Qt::Key_Escape);
        QVERIFY(window.shows(position(fen, "b8=N")));
        window.type("a1 r");
        QVERIFY(window.shows(position(fen, "b8=N a1=R")));
    }

    void selectingShowsTheThreeColours() {
        Window window("7k/8/8/3p4/8/8/4P3/K7 w");
        window.click("e2");
        const QImage picture = window.view().viewport()->grab().toImage();
        const auto colourAt = [&](const char* name, qreal offset) {
            return picture.pixelColor(
                window.view().centreOf(square(name)) +
                QPoint(qRound(offset * window.view().board().geometry().squareSize), 0));
        };
        QVERIFY(colourAt("e3", 0).blue() > 2 * colourAt("e3", 0).red());
        QVERIFY(colourAt("e3", 0.3).green() > colourAt("e3", 0.3).red());
        QVERIFY(colourAt("e4", 0.3).red() > colourAt("e4", 0.3).green() + 60);
    }

    void waysToPutAPieceDown() {
        Window window;
        const std::function<void()> ways[] = {[&] { window.key(Qt::Key_Escape); },
                                              [&] { window.click("e4", Qt::RightButton); },
                                              [&] { window.click("e2"); }};
        for (const auto& putDown : ways) {
            window.click("e2");
            QVERIFY(window.shown().selected == "e2"_sq);
            putDown();
            QVERIFY(!window.shown().selected && !window.shown().sight.legal);
        }
        QCOMPARE(window.moves(), "*");
    }

    void aTremblingClickPlaysNothing() {
        Window window;
        const QPointF edge = window.view().board().geometry().rectOf("e2"_sq).topLeft();
        const QPoint point = window.view().viewport()->mapTo(&window.main, edge.toPoint() + QPoint(20, 2));
        QTest::mousePress(window.main.windowHandle(), Qt::LeftButton, {}, point);
        QTest::mouseMove(window.main.windowHandle(), point - QPoint(0, 5));
        QTest::mouseRelease(window.main.windowHandle(), Qt::LeftButton, {}, point - QPoint(0, 5));
        QCOMPARE(window.moves(), "*");
        QVERIFY(window.shown().selected == "e2"_sq);
    }

    void anIllegalMoveGoesBackAndSaysWhy() {
        Window window;
        window.type("d4 e6 Nc3 Bb4");
        window.drag("c3", "e4");
        QVERIFY(window.shows(position("", "d4 e6 Nc3 Bb4")));
        QCOMPARE(window.message(),
                 "Your knight is pinned: moving it would let the bishop on b4 attack your king.");
        const std::vector<Mark> drawing{{"b4"_sq, "b4"_sq, Ink::Red}, {"b4"_sq, "e1"_sq, Ink::Red}};
        QVERIFY(window.shown().explanation == drawing);
        window.type("a3");
        QVERIFY(window.message().isEmpty() && window.shown().explanation.empty());
    }

    void piecesGlideAndInputDoesNotWait() {
        Window window;
        window.settings.change([](Preferences& preferences) { preferences.reducedMotion = false; });
        window.clickMoves("e2e4 d7d5 e4d5 d8d5");
        QCOMPARE(window.moves(), "1. e4 d5 2. exd5 Qxd5 *");
        QTRY_VERIFY(window.shows(position("", "e4 d5 exd5 Qxd5")));
        const PieceItem* queen = window.view().board().pieces().itemOn("d5"_sq);
        window.action("undo").trigger();
        QVERIFY(window.view().board().pieces().isGliding());
        QCOMPARE(window.view().board().pieces().itemOn("d8"_sq), queen);
        QTRY_VERIFY(window.shows(position("", "e4 d5 exd5")));
    }

    void flipAndResize() {
        Window window;
        window.press("flip");
        window.main.resize(700, 520);
        window.clickMoves("g1f3");
        QVERIFY(window.view().centreOf("a1"_sq).y() < window.view().centreOf("a8"_sq).y());
        QVERIFY(window.view().board().geometry().rect().width() < 420);
        QVERIFY(window.shows(position("", "Nf3")));
    }

    void theOtherLineIsBehindItsFold() {
        Window window;
        window.type("e4 e5 Nf3");
        const NodeId old = window.game().cursor();
        window.key(Qt::Key_Z, Qt::ControlModifier);
        window.key(Qt::Key_Z, Qt::ControlModifier);
        window.type("c5");
        auto& sheet = window.find<MoveSheet>();
        const QRect reply = sheet.rectOf(window.game().cursor());
        window.clickOn(sheet.viewport(), {reply.right() - 4, reply.center().y()});
        window.clickOn(sheet.viewport(), sheet.rectOf(old).center());
        QVERIFY(window.shows(position("", "e4 e5 Nf3")));
        window.type("Nc6");
        QCOMPARE(window.moves(), "1. e4 e5 (1... c5) 2. Nf3 Nc6 *");
    }

    void keysBelongToTheFieldWhileItHoldsText() {
        Window window;
        window.type("e4");
        window.typeText("5");
        window.key(Qt::Key_Left);
        window.type("e");
        QCOMPARE(window.moves(), "1. e4 e5 *");
        for (int press = 0; press < 4; ++press)
            window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.find<MoveField>().text(), "");
        window.key(Qt::Key_End);
        QVERIFY(window.shows(position("", "e4 e5")));
    }

    void capturesAndBalance() {
        Window window;
        window.type("e4 d5 exd5 Qxd5 Nc3 Qxa2 Rxa2");
        const auto cards = window.page().findChildren<PlayerCard*>();
        QCOMPARE(cards[1]->name(), "Player 1");
        QCOMPARE(cards[1]->captured(), (std::vector{PieceType::Pawn, PieceType::Queen}));
        QCOMPARE(cards[1]->lead(), 8);
        QCOMPARE(cards[0]->captured().size(), 2U);
    }

    void resignAgreeAndClaim() {
        Window window;
        window.type("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
        window.pressButton("Claim a draw");
        QCOMPARE(window.status(), "Draw by threefold repetition");
        window.press("undo");
        window.press("resign");
        window.pressButton("Guest resigns");
        QCOMPARE(window.status(), "White wins: Black resigned");
        QCOMPARE(window.action("undo").toolTip(), "Undo the resignation");
        window.press("undo");
        window.press("offerDraw");
        window.pressButton("Agree to a draw");
        QCOMPARE(window.status(), "Draw by agreement");
    }
};

SIGHTLINE_SUITE(BoardTest)
#include "BoardTest.moc"
