#include "tests/support/Chess.h"

#include "teach/coach/MoveJudge.h"
#include "teach/endgames/EndgameExercise.h"
#include "teach/endgames/Slips.h"
#include "teach/endgames/Tablebase.h"
#include "teach/training/Attempt.h"

namespace {

Endgame endgameCalled(const QString& id) {
    const std::vector<Endgame> all = allEndgames();
    return *std::ranges::find(all, id.toStdString(), &Endgame::id);
}

struct Practice {
    Practice(const QString& id, const Position& start)
        : attempt(std::make_shared<EndgameExercise>(endgameCalled(id), start,
                                                    std::make_shared<MoveJudge>(engines)),
                  {{}}) {
        attempt.start();
    }

    void play(const QString& text) {
        attempt.play(move(attempt.line().position(), text));
        QTRY_VERIFY_WITH_TIMEOUT(attempt.phase() != Attempt::Phase::Judging, 60'000);
    }

    /// Plays the hint's move.
    void step() {
        const std::size_t before = attempt.line().size();
        attempt.reveal();
        QTRY_VERIFY_WITH_TIMEOUT(attempt.line().size() > before && attempt.phase() != Attempt::Phase::Judging,
                                 60'000);
    }

    EngineCatalog engines{{}};
    Attempt attempt;
};

} // namespace

class EndgameTest : public QObject {
    Q_OBJECT

private slots:
    void theTablesKnowTheDistance() {
        QCOMPARE(perfectPlayIn(position("7k/8/6K1/8/8/8/8/R7 w")).value().movesToMate(), 1);
        QCOMPARE(perfectPlayIn(position("7K/8/6k1/8/8/8/8/r7 w")).value().winner, Color::Black);
        QVERIFY(!perfectPlayIn(position("k7/8/8/8/8/8/P7/K7 w")).value().winner);
        QVERIFY(!perfectPlayIn(position("7k/8/6K1/8/8/8/8/RR6 w")));
    }

    void everyEndgameIsSolvedByItsHints_data() {
        QTest::addColumn<QString>("id");
        for (const Endgame& endgame : allEndgames())
            QTest::newRow(endgame.id.c_str()) << q(endgame.id);
    }
    void everyEndgameIsSolvedByItsHints() {
        QFETCH(QString, id);
        Random random(1);
        const Position start = endgameCalled(id).start(random).value();
        Practice practice(id, start);
        while (practice.attempt.phase() == Attempt::Phase::Asking && !QTest::currentTestFailed())
            practice.step();
        QVERIFY2(practice.attempt.score().solved, qPrintable(practice.attempt.judgement()->text));
        // The defence is the longest, and the hints are the shortest.
        if (const auto play = perfectPlayIn(start); play && endgameCalled(id).goal == Endgame::Goal::Mate)
            QCOMPARE(practice.attempt.line().size(), static_cast<std::size_t>(play->plies));
    }

    void theBridgeHasToBeBuilt() {
        Practice practice("lucena", position(q(endgameCalled("lucena").fen)));
        for (const char* text : {"Rd1+", "Rd4", "Kc7", "Kb6", "Kc6", "Kb5"}) {
            practice.play(text);
            QCOMPARE(practice.attempt.phase(), Attempt::Phase::Asking);
            QCOMPARE(practice.attempt.line().position().occupied().count(), 5);
        }
        QVERIFY(practice.attempt.line().position().inCheck());
        practice.play("Rb4");
        while (practice.attempt.phase() == Attempt::Phase::Asking && !QTest::currentTestFailed())
            practice.step();
        QVERIFY(practice.attempt.score().solved);
    }

    void theAttackerPressesOn_data() {
        QTest::addColumn<QString>("id");
        QTest::newRow("philidor") << "philidor";
        QTest::newRow("wrong-bishop") << "wrong-bishop";
    }
    void theAttackerPressesOn() {
        QFETCH(QString, id);
        Practice practice(id, position(q(endgameCalled(id).fen)));
        const Line& line = practice.attempt.line();
        const auto pawnIsOnSixth = [&line] {
            return static_cast<bool>(line.position().pieces(PieceType::Pawn) & Bitboard::ofRank(5));
        };
        while (practice.attempt.phase() == Attempt::Phase::Asking && !pawnIsOnSixth() &&
               !QTest::currentTestFailed())
            practice.step();
        QVERIFY2(pawnIsOnSixth(), qPrintable(moveText({line.tree()})));
        QCOMPARE(line.position().occupied().count(), line.at(0).position().occupied().count());
    }

    void randomStartsCanBeWon() {
        Random random(2);
        for (const char* id : {"queen", "rook", "pawn"})
            for (int round = 0; round < 30; ++round)
                QCOMPARE(perfectPlayIn(endgameCalled(id).start(random).value()).value().winner, Color::White);
    }

    void aSlipIsNamedAtOnceWithItsReason_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("slip");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* id, const char* fen, const char* slip, const char* says) {
            QTest::addRow("%s %s", id, slip)
                << id << (*fen != 0 ? fen : q(endgameCalled(id).fen)) << slip << says;
        };
        row("queen", "7k/8/8/8/8/8/8/K5Q1 w", "Qg6", "stalemate");
        row("rook", "7k/8/8/8/8/8/8/K5R1 w", "Rg7", "takes the rook on g7");
        row("two-rooks", "8/8/8/4k3/8/8/8/K2R3R w", "Rd5+", "takes the rook on d5");
        row("pawn", "8/4k3/8/8/4K3/4P3/8/8 w", "Kd4", "opposition");
        row("pawn", "8/5k2/8/8/3K4/4P3/8/8 w", "e4", "too soon");
        row("pawn", "4k3/8/8/4K3/4P3/8/8/8 w", "Kd5", "throws the win away");
        row("pawn", "8/4P1k1/3K4/8/8/8/8/8 w", "e8=B", "cannot give mate");
        row("square", "", "Kf4", "outside the square");
        row("opposition", "", "Kd6", "opposition");
        row("wrong-bishop", "", "Kd6", "throws the draw away");
        row("philidor", "", "Rh1", "throws the draw away");
        row("lucena", "", "Rc8+ Kd7 Rc7+ Kd8 Rd7+", "throws the win away");
    }
    void aSlipIsNamedAtOnceWithItsReason() {
        QFETCH(QString, id);
        QFETCH(QString, fen);
        QFETCH(QString, slip);
        QFETCH(QString, says);
        const QString last = slip.section(' ', -1);
        Practice practice(id,
                          position(fen, slip.section(' ', 0, -2).remove(slip == last ? slip : QString())));
        practice.play(last);
        QCOMPARE(practice.attempt.phase(), Attempt::Phase::Refuted);
        const QString text = practice.attempt.judgement()->text;
        QVERIFY2(text.contains(last + '?') && text.contains(says), qPrintable(text));
    }

    void aKingOutsideTheSquareNeverDrawsByCatchingThePawn() {
        // With the pawn's own king out of play, the rule of the square is the whole truth.
        for (const Square king : Bitboard::all() - Bitboard::ofRank(0) - Bitboard::ofRank(1)) {
            for (const char* pawn : {"b2", "b3", "b5"}) {
                Setup setup = position("7k/8/8/8/8/8/8/7K b").setup();
                setup.placement["h8"_sq] = Piece();
                setup.placement[square(pawn)] = Piece(Color::White, PieceType::Pawn);
                setup.placement[king] = Piece(Color::Black, PieceType::King);
                const auto reached = Position::from(setup);
                if (reached && king != square(pawn) && outsideSquareOfPawn(*reached))
                    QVERIFY2(perfectPlayIn(*reached).value().winner, fenOf(*reached).c_str());
            }
        }
    }

    void goingRoundInCirclesIsADraw() {
        Practice practice("rook", position("7k/R7/8/8/8/8/8/K7 w - - 96 60"));
        practice.play("Rb7");
        practice.play("Ra7");
        QCOMPARE(practice.attempt.phase(), Attempt::Phase::Over);
        QVERIFY(!practice.attempt.score().solved && practice.attempt.judgement()->text.contains("Fifty"));
    }
};

SIGHTLINE_SUITE(EndgameTest)
#include "EndgameTest.moc"
