#include "tests/support/Chess.h"

#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"
#include "chess/tactics/Geometry.h"
#include "chess/tactics/MateSearch.h"
#include "chess/tactics/MoveLine.h"

namespace {

constexpr int ampleBudget = 10'000'000;

bool matesByBruteForce(const Position& start, int moves) {
    return std::ranges::any_of(legalMoves(start), [&](Move first) {
        const Position after = start.after(first);
        const MoveList replies = legalMoves(after);
        if (replies.empty())
            return after.inCheck();
        return moves > 1 && std::ranges::all_of(replies, [&](Move reply) {
                   return matesByBruteForce(after.after(reply), moves - 1);
               });
    });
}

/// Minimax over every capture, promotion, way out of check and mate in one. Nothing if a line is so long that
/// the search under test may cut it short.
std::optional<Points> capturesByBruteForce(const Position& now, Points lead, int pliesLeft) {
    const MoveList moves = legalMoves(now);
    if (moves.empty())
        return now.inCheck() ? -matePoints : 0;
    if (matesByBruteForce(now, 1))
        return matePoints;
    Points best = now.inCheck() ? -matePoints : lead;
    for (const Move each : moves) {
        if (!now.inCheck() && gainOf(now, each) == 0)
            continue;
        const auto theirs =
            pliesLeft > 0 ? capturesByBruteForce(now.after(each), -lead - gainOf(now, each), pliesLeft - 1)
                          : std::nullopt;
        if (!theirs)
            return std::nullopt;
        best = std::max(best, -*theirs);
    }
    return best;
}

bool isLegalLine(Position now, const std::vector<Move>& line) {
    for (const Move each : line) {
        if (!legalMoves(now).contains(each))
            return false;
        now.play(each);
    }
    return true;
}

} // namespace

class SearchesTest : public QObject {
    Q_OBJECT

private slots:
    void checksAreToldWithoutMakingThem() {
        forRandomPositions(2000, 21, [](const Position& each) {
            const CheckTest checks(each);
            for (const Move legal : legalMoves(each))
                QCOMPARE(checks(legal), each.after(legal).inCheck());
        });
    }

    void matesAgreeWithBruteForce() {
        int mates = 0;
        forRandomPositions(isSanitized ? 300 : 1500, 22, [&](const Position& each) {
            const auto line = MateSearch(ampleBudget).mate(each, {2});
            QCOMPARE(line.has_value(), matesByBruteForce(each, 2));
            if (!line)
                return;
            ++mates;
            QCOMPARE(std::ssize(*line), matesByBruteForce(each, 1) ? 1 : 3);
            QVERIFY(isLegalLine(each, *line) && MoveLine(each, *line).endsInMate());
        });
        QVERIFY(mates > 3);
    }

    void aMateByChecksNeedsNoQuietMove() {
        const Position smothered = position("5r1k/6pp/8/3Q2N1/8/8/8/K7 w", "Ka2 Re8");
        QCOMPARE(std::ssize(MateSearch(ampleBudget).mate(smothered, {5, 0}).value()), 7);
        const Position ladder = position("7k/8/8/8/8/8/R7/1R5K w");
        QVERIFY(!MateSearch(ampleBudget).mate(ladder, {2, 0}));
        QVERIFY(MateSearch(ampleBudget).mateBy(ladder, move(ladder, "Rb7"), {2}));
        QVERIFY(!MateSearch(ampleBudget).mateBy(ladder, move(ladder, "Rb6"), {2}));
    }

    void capturesAgreeWithBruteForce() {
        int compared = 0;
        forRandomPositions(isSanitized ? 100 : 500, 23, [&](const Position& each) {
            for (const Move legal : legalMoves(each)) {
                const auto theirs = capturesByBruteForce(each.after(legal), -gainOf(each, legal), 3);
                if (!theirs)
                    continue;
                ++compared;
                const auto win = ForcingSearch(ampleBudget).winBy(each, legal, {0, -matePoints});
                QCOMPARE(win.value().points, -*theirs);
            }
        });
        QVERIFY(compared > 50);
    }

    void aWinHoldsAgainstEveryReply() {
        int wins = 0;
        forRandomPositions(isSanitized ? 100 : 600, 24, [&](const Position& each) {
            const auto win = ForcingSearch(ampleBudget).win(each, {.moves = 1, .least = 2});
            if (!win || each.inCheck())
                return;
            ++wins;
            QVERIFY(isLegalLine(each, win->line));
            const MoveLine line(each, win->line);
            const Color winner = each.sideToMove();
            if (!win->mates())
                QCOMPARE(materialLead(line.position(line.size()), winner) - materialLead(each, winner) >=
                             win->points,
                         true);
            const Position& struck = line.position(1);
            for (const Move reply : legalMoves(struck)) {
                const Points owed = win->mates()
                                        ? matePoints
                                        : win->points - gainOf(each, line.move(0)) + gainOf(struck, reply);
                if (owed > 0)
                    QVERIFY(ForcingSearch(ampleBudget).win(struck.after(reply), {0, owed, owed}));
            }
        });
        QVERIFY(wins > 20);
    }

    void wins_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<int>("moves");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* name, const char* fen, int moves, const char* found) {
            QTest::newRow(name) << fen << moves << found;
        };
        row("hanging", "4k3/7p/8/3n4/8/8/P7/3RK3 w", 0, "Rxd5 3");
        row("a fork is one move away", "r3k3/7p/8/3N4/8/8/P7/4K3 w", 0, "");
        row("fork with check", "r3k3/7p/8/3N4/8/8/P7/4K3 w", 1, "Nc7+ 5");
        row("quiet fork", "6k1/7p/2n1n3/8/2PP4/8/8/6K1 w", 1, "d5 2");
        row("the rook leaves with check", "7k/7p/2n1r3/8/2PP4/8/8/6K1 w", 1, "");
        row("taking allows mate", "4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w", 1, "");
        row("mate in two", "7k/8/8/8/8/8/R7/1R5K w", 1, "200");
    }
    void wins() {
        QFETCH(QString, fen);
        QFETCH(int, moves);
        QFETCH(QString, found);
        const auto win = ForcingSearch(ampleBudget).win(position(fen), {moves});
        const QString said =
            win ? q(sanOf(position(fen), win->line.front())) + ' ' + QString::number(win->points) : "";
        QVERIFY2(found.isEmpty() ? said.isEmpty() : said.endsWith(found), qPrintable(said));
    }

    void aStalemateWinsNothing() {
        const Position start = position("7k/5K2/6n1/8/8/8/8/1Q6 w");
        QVERIFY(!ForcingSearch(ampleBudget).winBy(start, move(start, "Qxg6"), {0}));
    }

    void aSearchSaysThatItRanOut() {
        const Position fork = position("r3k3/7p/8/3N4/8/8/P7/4K3 w");
        ForcingSearch starved(3);
        QVERIFY(!starved.win(fork, {1}) && starved.ranOut());
        MateSearch hurried(3);
        QVERIFY(!hurried.mate(position("7k/8/8/8/8/8/R7/1R5K w"), {2}) && hurried.ranOut());
        ForcingSearch ample(ampleBudget);
        QVERIFY(!ample.win(position(""), {2}) && !ample.ranOut());
    }
};

SIGHTLINE_SUITE(SearchesTest)
#include "SearchesTest.moc"
