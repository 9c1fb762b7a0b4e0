#include "teach/progress/Norm.h"
#include "teach/progress/SeasonSummary.h"
#include "tests/support/Chess.h"

namespace {

/// Makes up a game of someone who is typical of their rating, but for one topic, which comes up this much
/// more.
class MadeUpPlayer {
public:
    MadeUpPlayer(unsigned seed, int rating) : random_(seed), rating_(rating) {
        for (const Topic& topic : Topic::all())
            if (topic.kind == Topic::Kind::Cause && topic.hasPeers())
                causes_.emplace_back(topic.motif, shareOf(topic));
    }

    void plant(const Topic& topic, double share) { planted_ = {topic, share}; }

    void addGames(Season& season, int count) {
        while (count-- > 0)
            season.games.push_back(game());
    }

private:
    /// Not a distribution of the standard library's, whose numbers differ between systems.
    bool happens(double share) {
        return static_cast<double>(random_()) < share * static_cast<double>(Random::max());
    }

    double shareOf(const Topic& topic) const {
        const double usual = Norm::of(topic)->shareAt(Norm::termsOf({.rating = rating_}));
        return planted_ && planted_->first == topic ? usual + planted_->second : usual;
    }

    /// Events come in bursts, as widely spread as they were measured to be.
    Frequency draw(const Topic& topic, int occasions) {
        const double repeats = (Norm::of(topic)->spread - 1) / (Norm::of(topic)->spread + 1);
        const double share = shareOf(topic);
        Frequency drawn;
        bool last = happens(share);
        while (drawn.occasions < occasions) {
            drawn.add(last);
            last = happens(repeats) ? last : happens(share);
        }
        return drawn;
    }

    Motif drawCause() {
        if (planted_ && planted_->first.kind == Topic::Kind::Cause && happens(planted_->second))
            return planted_->first.motif;
        double left = 1;
        for (const auto& [motif, share] : causes_) {
            if (happens(share / left))
                return motif;
            left -= share;
        }
        return Motif::None;
    }

    SeasonGame game() {
        SeasonGame made{
            .side = happens(0.5) ? Color::White : Color::Black, .rating = rating_, .report = GameReport()};
        Swings swings{{}, draw({Topic::Kind::MissedChances}, 2), happens(0.6)};
        const ByPhase<int> moves{{10, 18, happens(0.5) ? 15 : 0}};
        for (const Phase phase : allPhases) {
            swings.mistakes[phase] = draw(Topic::of(phase), moves[phase]);
            for (int count = 0; count < swings.mistakes[phase].events; ++count)
                made.report->mistakes.push_back({.ply = 30, .motif = drawCause(), .phase = phase});
        }
        made.report->swings = swings;
        const bool wins = swings.wasWinning && !happens(shareOf({Topic::Kind::ThrownWins}));
        made.result = winFor(wins ? made.side : !made.side);
        made.facts.opening = happens(0.5) ? "Italian Game" : "French Defence";
        made.facts.clock.trouble = draw({Topic::Kind::TimeTrouble}, 1);
        made.facts.clock.haste = draw({Topic::Kind::Haste}, 20);
        made.facts.clock.madeInHaste[30] = happens(0.3);
        return made;
    }

    Random random_;
    int rating_;
    std::optional<std::pair<Topic, double>> planted_;
    std::vector<std::pair<Motif, double>> causes_;
};

/// Of twenty seeds alone, two would now and then go wrong by chance.
constexpr unsigned seedsOfSeasons = 200;
constexpr unsigned mostWrongSeasons = seedsOfSeasons / 20;

int ratingOfSeed(unsigned seed) {
    return 900 + 60 * static_cast<int>(seed % 20);
}

/// White's clock goes through these readings, in seconds.
GameRecord timedGame(const QString& control, const std::vector<int>& readings, const QString& tags = {}) {
    QString text = tags + "[TimeControl \"" + control + "\"]\n\n";
    for (std::size_t index = 0; index < readings.size(); ++index) {
        const QString clock = QTime(0, 0).addSecs(readings[index]).toString("h:mm:ss");
        text += QString(index % 2 == 0 ? "Nf3 {[%clk %1]} Nf6 " : "Ng1 {[%clk %1]} Ng8 ")
                    .replace("%1]", clock + ']');
    }
    return record(text + "0-1");
}

} // namespace

class StandingTest : public QObject {
    Q_OBJECT

private slots:
    void everyTopicWithPeersHasANorm() {
        for (const Topic& topic : Topic::all())
            QVERIFY2(topic.hasPeers() == (Norm::of(topic).value_or(Norm()).measured.occasions > 150),
                     qPrintable(topic.key()));
        const Norm middlegame = *Norm::of(Topic::of(Phase::Middlegame));
        QVERIFY(middlegame.shareAt(Norm::termsOf({.rating = 1000})) >
                1.3 * middlegame.shareAt(Norm::termsOf({.rating = 2000})));
    }

    void aPlantedWeaknessIsNamedFirst_data() {
        QTest::addColumn<double>("share");
        QTest::newRow("fork") << 0.3;
        QTest::newRow("time-trouble") << 0.55;
        QTest::newRow("thrown-wins") << 0.55;
        QTest::newRow("haste") << 0.35;
        QTest::newRow("missed-chances") << 0.45;
    }
    void aPlantedWeaknessIsNamedFirst() {
        QFETCH(double, share);
        const std::vector<Topic> topics = Topic::all();
        const Topic topic = *std::ranges::find(topics, QTest::currentDataTag(), &Topic::key);
        unsigned named = 0;
        for (unsigned seed = 0; seed < seedsOfSeasons; ++seed) {
            MadeUpPlayer player(seed, ratingOfSeed(seed));
            player.plant(topic, share);
            Season season;
            player.addGames(season, 30);
            const std::vector<Standing> found = weaknessesAmong(standingsIn(season.games));
            named += !found.empty() && found.front().topic == topic ? 1 : 0;
        }
        QVERIFY2(named >= seedsOfSeasons - mostWrongSeasons, qPrintable(QString::number(named)));
    }

    void aTypicalSeasonGetsNoAlarm_data() {
        QTest::addColumn<int>("games");
        for (const int games : {10, 30, 150})
            QTest::addRow("%d games", games) << games;
    }
    void aTypicalSeasonGetsNoAlarm() {
        QFETCH(int, games);
        unsigned alarms = 0;
        for (unsigned seed = 0; seed < seedsOfSeasons; ++seed) {
            Season season;
            MadeUpPlayer(seed, ratingOfSeed(seed)).addGames(season, games);
            const SeasonSummary summary = summaryOf(season);
            const bool worsens =
                std::ranges::count(summary.standings, Standing::Verdict::Worse, &Standing::lately) > 0;
            alarms +=
                worsens || !weaknessesAmong(summary.standings).empty() || !remarksOn(summary).empty() ? 1 : 0;
        }
        QVERIFY2(alarms <= mostWrongSeasons, qPrintable(QString::number(alarms)));
    }

    void aFewWildGamesAreNoHabit() {
        const auto verdictOn = [](std::size_t gamesWithForks) {
            constexpr std::size_t forks = 28;
            std::vector<SeasonGame> games(30, {.rating = 1500, .report = GameReport()});
            for (SeasonGame& game : games)
                game.report->mistakes.resize(2);
            for (std::size_t fork = 0; fork < forks; ++fork)
                games[fork % gamesWithForks].report->mistakes.push_back({.motif = Motif::Fork});
            return Standing::of(Topic::of(Motif::Fork), games).amongPeers;
        };
        QCOMPARE(verdictOn(28), Standing::Verdict::Worse);
        QCOMPARE(verdictOn(3), Standing::Verdict::Alike);
    }

    void fewGamesOrNoRatingProveNothing() {
        const Topic trouble{Topic::Kind::TimeTrouble};
        std::vector<SeasonGame> games(Standing::leastGames - 1,
                                      {.rating = 1500, .facts = {.clock = {.trouble = {1, 1}}}});
        QCOMPARE(Standing::of(trouble, games).amongPeers, Standing::Verdict::Unknown);
        games.resize(12, games.front());
        QCOMPARE(Standing::of(trouble, games).amongPeers, Standing::Verdict::Worse);
        for (SeasonGame& game : games)
            game.rating = 0;
        QCOMPARE(q(Standing::of(trouble, games).evidence()), "You ran short of time in 12 of 12 games.");
    }

    void aHabitThatWasLostIsSeenToHaveGone() {
        const Topic forks = Topic::of(Motif::Fork);
        MadeUpPlayer player(1, 1200);
        Season season;
        player.addGames(season, 40);
        QCOMPARE(Standing::of(forks, season.games).lately, Standing::Verdict::Alike);
        player.plant(forks, 0.3);
        player.addGames(season, 40);
        QCOMPARE(Standing::of(forks, season.games).lately, Standing::Verdict::Better);
        std::ranges::reverse(season.games);
        QCOMPARE(Standing::of(forks, season.games).lately, Standing::Verdict::Worse);
    }

    void clocks() {
        const std::vector<int> steady{300, 290, 280, 270, 260, 250, 240, 230, 220, 210};
        QCOMPARE(ClockUse::of(timedGame("300+0", steady), Color::White).trouble, (Frequency{0, 1}));
        QCOMPARE(ClockUse::of(timedGame("300+0", steady), Color::Black).trouble, Frequency());
        QCOMPARE(ClockUse::of(timedGame("1/86400", steady), Color::White).trouble, Frequency());
        QCOMPARE(ClockUse::of(timedGame("300+0", steady, "[Termination \"Time forfeit\"]\n"), Color::White)
                     .trouble,
                 (Frequency{1, 1}));

        // With two seconds added for each move, the ninth took one and the tenth three. The last had no time
        // to spare.
        const ClockUse use = ClockUse::of(
            timedGame("300+2", {300, 290, 280, 270, 260, 250, 240, 230, 231, 230, 25, 27}), Color::White);
        QCOMPARE(use.haste, (Frequency{1, 3}));
        QVERIFY(use.madeInHaste[16] && use.madeInHaste.count() == 1);
        QVERIFY(use.trouble.events == 1 && use.madeInTrouble[20] && !use.madeInTrouble[18]);
    }

    void swings() {
        using enum Color;
        const auto step = [](Color mover, Chances loss, Chances forWhite) {
            return Swings::Step{Phase::Middlegame, {mover, loss, forWhite}};
        };
        std::vector<Swings::Step> steps{step(Black, 35, 85), step(White, 35, 50), step(Black, 40, 90)};
        QVERIFY(!Swings::of(steps, White).wasWinning);
        steps.push_back(step(White, 2, 88));
        const Swings white = Swings::of(steps, White);
        QVERIFY(white.wasWinning);
        QCOMPARE(white.missedChances, (Frequency{1, 2}));
        QCOMPARE(Swings::of(steps, Black).mistakes[Phase::Middlegame], (Frequency{2, 2}));
    }
};

SIGHTLINE_SUITE(StandingTest)
#include "StandingTest.moc"
