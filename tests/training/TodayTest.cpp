#include "teach/training/Today.h"
#include "data/storage/Stored.h"
#include "tests/support/Chess.h"

namespace {

const QDate someDay(2030, 5, 1);

Logbook logbookAfter(std::size_t stageCount) {
    Logbook logbook;
    for (std::size_t index = 0; index < stageCount; ++index)
        for (const Lesson& lesson : stages().at(index).lessons)
            logbook.recordFirstTry({.id = lesson.id, .solved = true, .stars = 3}, someDay);
    return logbook;
}

Deck deckOf(const std::vector<Motif>& motifs) {
    Deck deck;
    Position now = Position::initial();
    for (const Motif motif : motifs) {
        const MoveList moves = legalMoves(now);
        deck.add({now, moves[0], moves[1], motif}, someDay);
        now.play(moves[moves.size() / 2]);
    }
    return deck;
}

} // namespace

class TodayTest : public QObject {
    Q_OBJECT

private slots:
    void aBeginnerGetsStagesAndNoPuzzles() {
        const DayPlan plan = planDay(logbookAfter(1), {}, false, someDay);
        QCOMPARE(plan.puzzles, 0);
        QCOMPARE(plan.stages, (std::vector{&stages().at(1), &stages().at(2), &stages().at(3)}));
    }

    void aPlayerGetsCardsPuzzlesInTheirMotifsAndOneStage() {
        using enum Motif;
        const Deck deck = deckOf({None, None, None, Pin, Fork, Fork});
        const DayPlan plan = planDay(logbookAfter(20), deck, false, someDay);
        QCOMPARE(plan.cards.size(), 4U);
        QVERIFY(plan.puzzles >= 2);
        QVERIFY(plan.motifs == (std::vector{Fork, Pin}));
        QCOMPARE(plan.stages, std::vector{&stages().at(20)});
    }

    void afterTheCourseThereAreStillPuzzles() {
        const DayPlan plan = planDay(logbookAfter(stages().size()), {}, false, someDay);
        QVERIFY(plan.stages.empty() && plan.puzzles >= 10);
    }

    void thereAreAlwaysThreeThingsToWorkOn() {
        for (const std::size_t done : {std::size_t{0}, std::size_t{5}, stages().size()})
            QCOMPARE(adviceFor(logbookAfter(done), {}, someDay).size(), 3U);
        const auto advice = adviceFor({}, deckOf({Motif::Pin, Motif::Fork, Motif::Fork}), someDay);
        QCOMPARE(advice.at(0).kind, Advice::Kind::DueCards);
        QCOMPARE(advice.at(1).motif, Motif::Fork);
    }

    void aReleasedCardKeepsItsSentenceUntilItGainsFacts() {
        const QTemporaryDir folder;
        const QString path = folder.path();
        const Position before = position({}, "f3 e5");
        const Move played = move(before, "g4");
        Card card{before, played, move(before, "e4"), Motif::Mate, "Alte Worte."};
        QVERIFY(!Stored<Deck>::write(path, [&](Deck& deck) { deck.add(card, someDay); }));
        QCOMPARE(Stored<Deck>::read(path)->cards().at(0).explanation(), "Alte Worte.");

        card.facts = Evidence{before,
                              played,
                              {{}, {card.better}},
                              {{EngineScore::Unit::MovesToMate, 1}, {move(before.after(played), "Qh4")}}};
        QVERIFY(!Stored<Deck>::write(path, [&](Deck& deck) { deck.add(card, someDay.addDays(9)); }));
        const Card kept = Stored<Deck>::read(path)->cards().at(0);
        QVERIFY(kept.explanation().contains("checkmate"));
        QCOMPARE(kept.spacing.due, someDay);
    }
};

SIGHTLINE_SUITE(TodayTest)
#include "TodayTest.moc"
