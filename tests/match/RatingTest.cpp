#include "play/match/Rating.h"
#include "tests/support/Chess.h"

#include <cmath>
#include <random>

class RatingTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithGlickmansWorkedExample() {
        const std::array<Rating::Encounter, 3> games{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
        const Rating rating = Rating{1500, 200, 0.06}.after(games);
        QCOMPARE_LT(std::abs(rating.value - 1464.06), 0.02);
        QCOMPARE_LT(std::abs(rating.deviation - 151.52), 0.02);
        QCOMPARE_LT(std::abs(rating.volatility - 0.05999), 0.00001);
    }

    void findsTheTrueStrength_data() {
        QTest::addColumn<int>("strength");
        for (const int strength : {500, 1200, 2200})
            QTest::addRow("%d", strength) << strength;
    }
    void findsTheTrueStrength() {
        QFETCH(int, strength);
        std::mt19937 random(strength);
        Rating rating{800};
        QVERIFY(rating.deviation > 110);
        for (int game = 0; game < 200; ++game) {
            const Rating opponent{rating.value, 60};
            const double chance = 1 / (1 + std::pow(10, (opponent.value - strength) / 400));
            rating = rating.after(opponent, std::bernoulli_distribution(chance)(random));
        }
        QCOMPARE_LT(std::abs(rating.rounded() - strength), 150);
        QVERIFY(rating.deviation < 110);
    }

    void aHopelessPairingLeavesItFinite() {
        const Rating rating = Rating{400, 50}.after({100'000, 50}, 1);
        QVERIFY(rating.value > 400 && rating.value < 500);
        QVERIFY(std::isfinite(rating.volatility));
    }

    void timeAwayAddsDoubtButKeepsTheValue() {
        const Rating settled{1300, 60};
        QCOMPARE(settled.afterIdleDays(-3), settled);
        QVERIFY(settled.afterIdleDays(30).deviation < 110);
        QVERIFY(settled.afterIdleDays(365).deviation > 110);
        QCOMPARE(settled.afterIdleDays(1e6), (Rating{1300, Rating::mostDeviation}));
    }
};

SIGHTLINE_SUITE(RatingTest)
#include "RatingTest.moc"
