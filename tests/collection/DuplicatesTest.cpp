#include "data/collection/Collection.h"
#include "data/collection/GameQuery.h"
#include "tests/support/Chess.h"

class DuplicatesTest : public QObject {
    Q_OBJECT

    static GameSet indexed(const QString& text) {
        Progress progress;
        Collection collection(text.toStdString());
        collection.load(progress, 1);
        return collection.games();
    }

private slots:
    void aGameGoesOnlyWithoutLoss_data() {
        QTest::addColumn<QStringList>("games");
        QTest::addColumn<QString>("listed");
        const auto row = [](const char* name, const QStringList& games, const char* listed) {
            QTest::newRow(name) << games << listed;
        };
        const auto tagged = [](const char* name, const char* value) {
            return QString("[%1 \"%2\"] 1. e4 e5 1-0").arg(name, value);
        };
        row("equal copies", {"1. e4 *", "1.e4 *", "1. e2e4 *"}, "2>1 3>1");
        row("one first name", {tagged("White", "Mia Roth"), tagged("White", "Mia Voss")}, "");
        row("one prefix", {tagged("Black", "De Wit"), tagged("Black", "De Vos")}, "");
        row("one surname", {tagged("White", "Roth, Mia"), tagged("White", "Roth, Jan")}, "");
        row("a name turned round", {tagged("White", "Mia van Roth"), tagged("White", "VAN ROTH,Mía")}, "2>1");
        row("other colours", {tagged("White", "Roth"), tagged("Black", "Roth")}, "");
        row("other days", {tagged("Date", "2024.05.01"), tagged("Date", "2024.05.02")}, "");
        row("a fuller date", {tagged("Date", "2024.??.??"), "1. e4 e5 1-0", tagged("Date", "2024-5-2")},
            "1>3 2>3");
        row("dates in words", {tagged("Date", "May 2024"), tagged("Date", "June 2024")}, "");
        row("other rounds", {tagged("Round", "1"), tagged("Round", "2")}, "");
        row("an unknown tag", {tagged("Round", "?"), tagged("Round", "2")}, "1>2");
        row("other results", {"1. e4 1-0", "1. e4 0-1"}, "");
        row("a result at last", {"1. e4 *", "1. e4 0-1"}, "1>2");
        row("more moves", {"1. e4 *", "1. e4 e5 *", "1. e4 e5 2. f4 *"}, "1>3 2>3");
        row("other variations", {"1. e4 (1. d4) *", "1. e4 (1. c4) *"}, "");
        row("another main line", {"1. e4 (1. d4) *", "1. d4 (1. e4) *"}, "");
        row("more variations", {"1. e4 (1. d4) *", "1. e4 (1. c4) (1. d4 d5) *"}, "1>2");
        row("the annotated copy stays", {"1. e4 e5 *", "1. e4! {Good} e5 *"}, "1>2");
        row("other notes", {"1. e4 {Good} *", "1. e4 {Not Good} *", "{Good} 1. e4 *"}, "");
        row("more notes", {"1. e4 {Good} *", "1. e4 {Good\n\nVery [%clk 0:01]} *"}, "1>2");
        row("clocks and glyphs", {"1. e4 {[%clk 0:01]} *", "1. e4 {[%clk 0:02]} *", "1. e4! *"}, "");
        row("a line for a program", {"1. e4\n% mine\ne5 *", "1. e4 e5 {x} *"}, "");
        row("another start", {"[FEN \"7k/8/8/8/8/8/8/KR6 w\"] *", "[FEN \"7k/8/8/8/8/8/8/KQ6 w\"] *"}, "");
        row("a damaged game", {"1. e4 e5 *", "1. e4 e5 2. Ke9 *"}, "");
    }
    void aGameGoesOnlyWithoutLoss() {
        QFETCH(QStringList, games);
        QFETCH(QString, listed);
        const GameSet set = indexed("[Event \"?\"]\n" + games.join("\n\n[Event \"?\"]\n"));
        QCOMPARE(set.size(), games.size());
        QStringList found;
        Duplicates copies;
        const auto numbers = selectGames(set, {.onlyDuplicates = true}, Progress(), &copies);
        for (const GameNumber number : *numbers)
            found << QString("%1>%2").arg(number + 1).arg(copies.at(number) + 1);
        QCOMPARE(found.join(' '), listed);
    }
};

SIGHTLINE_SUITE(DuplicatesTest)
#include "DuplicatesTest.moc"
