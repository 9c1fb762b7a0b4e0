#include "tests/support/Chess.h"

#include "data/famous/FamousGames.h"
#include "data/famous/Openings.h"

#include <QRegularExpression>

class OpeningsTest : public QObject {
    Q_OBJECT

private slots:
    void namesAreFoundByPosition_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* tag, const char* moves, const char* name) {
            QTest::newRow(tag) << moves << name;
        };
        row("whole words", "1. e4 e5 2. f4 exf4", "C33 King's Gambit Accepted");
        row("another order", "1. c4 e6 2. Nc3 Nf6 3. d4 Bb4", "E20 Nimzo-Indian Defence");
        row("out of the book", "1. e4 e6 2. d4 d5 3. e5 h5 4. a4", "C02 French Defence: Advance Variation");
        row("unknown", "1. Nh3", "");
    }
    void namesAreFoundByPosition() {
        QFETCH(QString, moves);
        const GameTree tree = record(moves).tree;
        const Opening* opening = Openings::installed().of(tree, tree.endOfLine(NodeId::Root));
        QTEST(opening == nullptr ? QString("") : opening->code + ' ' + opening->name, "name");
    }

    void everyRowIsLegalAndNamesItsOwnPosition() {
        const QList<QByteArray> rows = readBytes(":/openings/openings.tsv").trimmed().split('\n');
        QVERIFY(rows.size() >= 300);
        QCOMPARE(Openings::installed().size(), static_cast<std::size_t>(rows.size()));
        const QRegularExpression abbreviation("[A-Z]{2}|\\.");
        for (const QByteArray& row : rows) {
            const QStringList fields = QString::fromUtf8(row).split('\t');
            QVERIFY2(position("", fields.at(3)) != Position::initial(), row);
            QVERIFY2(!(fields[1] + ' ' + fields[2]).contains(abbreviation), row);
        }
    }

    void everyFamousGameHasAnOpening() {
        for (const FamousGame& game : famousGames())
            QVERIFY2(Openings::installed().of(game.record.tree, game.keyNode), qPrintable(game.title));
    }
};

SIGHTLINE_SUITE(OpeningsTest)
#include "OpeningsTest.moc"
