#include "tests/support/Window.h"

#include "ui/art/BoardPainter.h"
#include "ui/art/MarkPainter.h"
#include "ui/board/BoardArea.h"
#include "ui/board/Legend.h"

#include <QPainter>
#include <QSignalSpy>

namespace {

struct LoneRook final : MoveRules {
    LoneRook() { pieces["a1"_sq] = Piece(Color::White, PieceType::Rook); }

    const Placement& placement() const override { return pieces; }
    Color mover() const override { return Color::White; }
    Bitboard reach(Square from) const override { return rookRays(from); }
    Verdict judge(Square from, Square to) const override {
        if (!reach(from).has(to))
            return {Reason::NotHowItMoves, "Rooks go straight."};
        return {.move = Move(from, to)};
    }

    Placement pieces;
};

QImage pictureOfBoard(const BoardViewState& state, int squareSize) {
    QImage image(8 * squareSize, 8 * squareSize, QImage::Format_RGB32);
    QPainter painter(&image);
    PieceSet pieces;
    BoardPainter board(painter, state, squareSize);
    board.paintBelowPieces(image.rect());
    board.paintAbovePieces(pieces);
    return image;
}

} // namespace

class BoardMarksTest : public QObject {
    Q_OBJECT

private slots:
    void anArrowStandsOutOnBlack() {
        QImage image(512, 512, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        const auto geometry = BoardGeometry::fitting(512, 1, Color::White);
        marks::paintMark(painter, geometry, {"a1"_sq, "a8"_sq, Ink::Blue}, marks::Weight::Bold);
        int mostRed = 0; // which blue has little of, and white all
        for (int x = 0; x < 64; ++x)
            mostRed = std::max(mostRed, qRed(image.pixel(x, 256)));
        QVERIFY(mostRed > 100);
    }

    void theLegendNamesOnlyWhatIsMarked() {
        Window window("7k/8/5K2/8/8/8/8/6Q1 w");
        const Legend& legend = window.find<Legend>();
        QVERIFY(legend.names().isEmpty());
        window.click("f6");
        QCOMPARE(legend.names().join('|'), "Legal|Safe|Not allowed");
        window.click("g1");
        QCOMPARE(legend.names().join('|'), "Legal|Safe|Loses material|Checkmate|Stalemate");
        window.hover("g6");
        QVERIFY(window.message().startsWith("Qg6 is stalemate"));
        window.key(Qt::Key_Escape);
        QVERIFY(legend.names().isEmpty());

        window.find<BoardArea>().setAllowance(Allowance::forExercise(Help::Full));
        window.click("g1");
        QVERIFY(window.shown().sight.safe && !window.shown().sight.mates);
    }

    void mateIsExplainedSquareBySquare() {
        Window window;
        window.clickMoves("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
        QCOMPARE(names(window.shown().end->covered), "e7 f7");
        QCOMPARE(names(window.shown().end->blocked), "d7 d8 f8");
        QVERIFY(window.message().contains("it is protected by the bishop on c4"));
        window.hover("e7");
        QCOMPARE(window.message(), "On e7 the king would be attacked by the queen on f7.");
        window.key(Qt::Key_Left);
        QVERIFY(!window.shown().end);
    }

    void aPraisedSacrificeIsNotCalledALoss() {
        Window window;
        window.paste("1. e4 e5 2. Ba6! *");
        window.key(Qt::Key_End);
        window.key(Qt::Key_Left);
        window.click("f1");
        window.hover("a6");
        QVERIFY2(window.message().contains("a sacrifice"), qPrintable(window.message()));
    }

    void aRefusalForTheKingsSakeOffersTheProbes() {
        Window window("6k1/8/b7/8/8/8/7P/4K3 w");
        window.clickMoves("e1e2");
        window.pressButton("Show me");
        QCOMPARE(names(window.shown().probes->hostile), "a6");
        window.click("h2");
        QVERIFY(!window.shown().probes);
    }

    void probesLeaveTheDangersOfAHeldPieceInView() {
        Window window("3r2k1/8/8/8/8/8/8/2Q3K1 w");
        window.trigger("probes");
        window.click("c1");
        QVERIFY(window.shown().probes->clear.has("c8"_sq) && window.shown().sight.losing.has("c8"_sq));
    }

    void overlaysGoByRankAndLeaveWithTheirOwners() {
        Window window;
        auto& area = window.find<BoardArea>();
        const auto saying = [](const char* text) {
            return [text](Presentation& shown) { shown.text = text; };
        };
        auto owner = std::make_unique<QObject>();
        area.addOverlay(saying("status"), OverlayRank::Status, owner.get());
        const OverlayId hint = area.addOverlay(saying("hint"), OverlayRank::Hint);
        area.addOverlay(saying("analysis"), OverlayRank::Analysis);
        area.refresh();
        QCOMPARE(window.message(), "status");
        owner.reset();
        QTRY_COMPARE(window.message(), "hint");
        area.removeOverlay(hint);
        QTRY_COMPARE(window.message(), "analysis");
    }

    void aQuestionWaitsWhileTheGameGoesOn() {
        Window window;
        auto& line = window.find<MessageLine>();
        QStringList given;
        line.ask("Tea?", {{"Yes, tea", [&] { given << "tea"; }}, {"No tea", {}}});
        const QuestionId cake = line.ask("Cake?", {{"Yes, cake", [&] { given << "cake"; }}});
        window.clickMoves("e2e4");
        QCOMPARE(window.message(), "Cake?");
        line.withdraw(cake);
        window.pressButton("Yes, tea");
        QCOMPARE(given, QStringList{"tea"});
        QVERIFY(!window.message().contains('?'));
    }

    void aBoardNeedsNoKings() {
        const LoneRook rules;
        const Match match;
        Settings settings;
        PieceSet art;
        BoardArea area(match, settings, art, nullptr);
        std::vector<Move> chosen;
        connect(&area, &BoardArea::moveChosen, [&chosen](Move made) { chosen.push_back(made); });
        BoardScene& board = area.view().board();
        area.setRules(&rules);
        board.click("a1"_sq);
        QVERIFY(board.state().pieces == rules.pieces && board.state().sight.legal.count() == 14);
        board.click("b2"_sq);
        QCOMPARE(area.messages().text(), "Rooks go straight.");
        area.input().type("Ra5");
        area.setLocked(true);
        const QSignalSpy clicks(&area, &BoardArea::clicked);
        board.click("a1"_sq);
        board.click("a2"_sq);
        QCOMPARE(clicks.size(), 2);
        QVERIFY(chosen == std::vector{Move("a1"_sq, "a5"_sq)});
    }

    void premovesWaitWhereTheyArePutDown_data() {
        QTest::addColumn<QString>("clicks");
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("played");
        QTest::newRow("a recapture in two clicks") << "d1 d4"
                                                   << "Bxd4"
                                                   << "Rxd4";
        QTest::newRow("a promotion is asked at once") << "a7 a8 a7"
                                                      << "Kg6"
                                                      << "a8=N";
        QTest::newRow("a promotion with a capture to come") << "a7 b8 b6"
                                                            << "Rb8"
                                                            << "axb8=R";
    }
    void premovesWaitWhereTheyArePutDown() {
        QFETCH(QString, clicks);
        QFETCH(QString, reply);
        QFETCH(QString, played);
        Match match;
        GameRecord game;
        game.tree = GameTree(position("2r5/P5bk/8/8/3N4/8/7K/3R4 b"));
        match.start(game, Match::Mode::Play, {{std::nullopt, Machine{}}});
        Settings settings;
        PieceSet art;
        BoardArea area(match, settings, art, nullptr);
        connect(&area, &BoardArea::moveChosen, &match, &Match::play);
        BoardScene& board = area.view().board();
        for (const QString& name : clicks.split(' '))
            board.click(square(name));
        const Position before = match.game().position().after(move(match.game().position(), reply));
        const Position after = before.after(move(before, played));
        const Square to = move(before, played).to();
        QVERIFY(board.state().premove.has(to) && board.state().pieces[to] == after.at(to));
        match.playForMachine(move(match.game().position(), reply));
        QVERIFY(match.game().position() == after);
    }

    void whatIsNotRepaintedHasNotChanged() {
        constexpr int side = 24;
        Random random(3);
        BoardViewState before;
        forRandomPositions(40, 5, [&](const Position& each) {
            const Move some = randomMove(each, random);
            const Move other = randomMove(each, random);
            BoardViewState after = BoardViewState::of(each, other);
            after.selected = some.from();
            after.sight = sightOf(each, some.from());
            after.marks = {{other.from(), other.to()}};
            after.badges = {{some.to(), "??", Qt::red}};
            const QImage was = pictureOfBoard(before, side);
            const QImage is = pictureOfBoard(after, side);
            for (const Square quiet : ~squaresToRepaint(before, after)) {
                // The view repaints two pixels round each square.
                const QRect inside = BoardGeometry{side}.rectOf(quiet).toRect().adjusted(2, 2, -2, -2);
                QCOMPARE(is.copy(inside), was.copy(inside));
            }
            before = after;
        });
    }
};

SIGHTLINE_SUITE(BoardMarksTest)
#include "BoardMarksTest.moc"
