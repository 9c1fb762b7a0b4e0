#include "data/collection/Collection.h"
#include "chess/pgn/Encoding.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/rules/MoveGen.h"
#include "data/collection/Export.h"
#include "data/collection/GameQuery.h"
#include "data/collection/PositionSearch.h"
#include "data/collection/Removal.h"
#include "data/storage/PgnFile.h"
#include "tests/support/Chess.h"
#include "tests/support/System.h"

#include <QDir>

#include <map>

namespace {

const QByteArray clubGames =
    "[White \"Šarić, Ante\"]\n[Black \"Møller\"]\n[Event \"Spring Open\"]\n[Date \"1999.04.02\"]\n"
    "[WhiteElo \"2400\"]\n[ECO \"B20\"]\n\n1. e4 c5 2. Nf3 d6 1-0\n\n"
    "[White \"Abel\"]\n[Black \"SARIC\"]\n[Event \"Winter\"]\n[Date \"2005.??.??\"]\n"
    "[BlackElo \"1800\"]\n[ECO \"A04\"]\n\n1. Nf3 c5 2. e4 Nc6 (2... d6) 0-1\n\n"
    "[White \"Zed\"]\n\n1. e4 e5 2. Ke3 *\n";

struct OnDisk {
    explicit OnDisk(const QByteArray& bytes) { writeBytes(path, bytes); }

    GameSet load(const Encoding& chosen = {}) {
        Collection collection(path, cache, chosen);
        error = collection.load(progress, 2);
        warned = collection.encodingWarning().has_value();
        return collection.games();
    }
    QString indexPath() const { return cacheStemOf(path, cache) + ".index"; }

    QTemporaryDir folder;
    QString path = folder.filePath("games.pgn");
    QString cache = folder.filePath("cache");
    Progress progress;
    std::optional<FileError> error;
    bool warned = false;
};

QString numbersIn(const Expected<std::vector<GameNumber>, FileError>& found) {
    QStringList numbers;
    for (const GameNumber number : found ? *found : std::vector<GameNumber>())
        numbers << QString::number(number + 1);
    return found ? numbers.join(' ') : "failed";
}

} // namespace

class CollectionTest : public QObject {
    Q_OBJECT

private slots:
    void searchAgreesWithReplayingEveryGame() {
        Random random(3);
        std::map<PositionKey, std::pair<Position, std::map<GameNumber, Move>>> visits;
        std::string text;
        for (GameNumber number = 0; number < Segment::mostGames + 300; ++number) {
            GameRecord game;
            NodeId end = NodeId::Root;
            for (int ply = 0; ply < 7; ++ply) {
                const Position at = game.tree[end].position;
                const MoveList moves = legalMoves(at);
                const Move next =
                    ply == 6 || moves.empty()
                        ? Move()
                        : moves[moves.size() - 1 - random() % std::min<std::size_t>(moves.size(), 6)];
                visits.try_emplace(at.key(), at, std::map<GameNumber, Move>())
                    .first->second.second.emplace(number, next);
                if (next.isNull())
                    break;
                end = game.tree.add(end, next);
            }
            text += pgnOf(game) + '\n';
        }
        OnDisk file(QByteArray::fromStdString(text));
        file.load();
        const GameSet games = file.load();
        QCOMPARE(games.parts().size(), 2U);
        for (const auto& [key, visited] : visits) {
            const auto found = explore(games, visited.first, file.progress);
            QVERIFY(std::ranges::equal(found->games, visited.second, {}, {},
                                       [](const auto& visit) { return visit.first; }));
            for (const Continuation& each : found->continuations)
                QCOMPARE(each.games(), std::ranges::count(visited.second, each.move,
                                                          [](const auto& visit) { return visit.second; }));
        }
    }

    void positionsMatchByAnyMoveOrderInTheMainLineOnly() {
        const GameSet games = OnDisk(clubGames).load();
        QCOMPARE(numbersIn(gamesReaching(games, position({}, "e4 c5 Nf3"))), "1 2");
        QCOMPARE(numbersIn(gamesReaching(games, position({}, "e4 c5 Nf3 d6"))), "1");
        QCOMPARE(numbersIn(gamesReaching(games, position({}, "e4 e5"))), "3");
        QCOMPARE(numbersIn(gamesReaching(games, position({}, "d4"))), "");
        QVERIFY(q(games[2].error()).startsWith("line 21: illegal move \"Ke3\""));
    }

    void filters_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("games");
        for (const auto& [field, typed, games] :
             std::vector<std::array<const char*, 3>>{{"words", "saric", "1 2"},
                                                     {"words", "ŠARIĆ moller", "1"},
                                                     {"words", "abel winter", "2"},
                                                     {"words", "abel spring", ""},
                                                     {"date", "1999", "1"},
                                                     {"date", "1999-04-02", "1"},
                                                     {"date", "1999.5", ""},
                                                     {"date", "2000-", "2"},
                                                     {"date", "1990 – 2005", "1 2"},
                                                     {"rating", "2000", "1"},
                                                     {"rating", "-2000", "2"},
                                                     {"eco", "b", "1"},
                                                     {"eco", "A00-B19", "2"},
                                                     {"eco", "B10-29", "1"}})
            QTest::addRow("%s %s", field, typed) << field << typed << games;
    }
    void filters() {
        QFETCH(QString, field);
        QFETCH(QString, typed);
        const std::string text = typed.toStdString();
        const GameQuery query{.words = field == "words" ? typed : QString(),
                              .dates = field == "date" ? datesIn(text) : std::nullopt,
                              .ratings = field == "rating" ? ratingsIn(text) : std::nullopt,
                              .ecos = field == "eco" ? ecosIn(text) : std::nullopt};
        QTEST(numbersIn(selectGames(OnDisk(clubGames).load(), query, Progress())), "games");
    }

    void sortingIgnoresAccents() {
        const GameSet games = OnDisk(clubGames).load();
        QCOMPARE(numbersIn(selectGames(games, {.order = GameColumn::White}, Progress())), "2 1 3");
        QCOMPARE(numbersIn(selectGames(games, {.order = GameColumn::Date, .descending = true}, Progress())),
                 "2 1 3");
    }

    void aBadIndexIsRebuilt() {
        OnDisk file(clubGames);
        file.load();
        const QByteArray good = readBytes(file.indexPath());
        QByteArray flipped = good;
        flipped[120] = static_cast<char>(~flipped[120]);
        OnDisk other("1. d4 *");
        other.load();
        for (const QByteArray& bad : {good.left(good.size() / 2), good.chopped(1), flipped,
                                      QByteArray("junk"), readBytes(other.indexPath())}) {
            writeBytes(file.indexPath(), bad);
            QCOMPARE(numbersIn(gamesReaching(file.load(), position({}, "e4"))), "1 3");
            QCOMPARE(readBytes(file.indexPath()), good);
        }
    }

    void zeroedBlocksInAnIndexNeverGiveAWrongAnswer() {
        OnDisk file(clubGames);
        file.load();
        const QByteArray good = readBytes(file.indexPath());
        for (qsizetype at = 0; at + 16 <= good.size(); at += 4) {
            writeBytes(file.indexPath(), QByteArray(good).replace(at, 16, QByteArray(16, '\0')));
            const QString found = numbersIn(gamesReaching(file.load(), position({}, "e4")));
            QVERIFY2(found == "1 3" || found == "failed", qPrintable(QString("%1 at %2").arg(found).arg(at)));
        }
    }

    void onAFullDiskTheIndexStaysInMemory() {
        const Encoding wide = *Encoding::named("UTF-16LE");
        for (const QByteArray& bytes :
             {clubGames, QByteArray::fromStdString(*wide.encode(clubGames.toStdString()))}) {
            for (const quint64 room : {0, 100}) {
                OnDisk file(bytes);
                Collection collection(file.path, file.cache);
                {
                    const FullDisk full(room);
                    file.error = collection.load(file.progress, 2);
                }
                QVERIFY(!file.error && collection.cacheError());
                QCOMPARE(numbersIn(gamesReaching(collection.games(), position({}, "e4"))), "1 3");
                QVERIFY(QDir(file.cache).isEmpty());
            }
        }
    }

    void theIndexFollowsTheChosenEncoding() {
        OnDisk file("[White \"\xCA\xE0\xF0\xEF\xEE\xE2\"]\n\n1. e4 *\n");
        for (const bool chosen : {false, false, true, true, false}) {
            const GameSet games = file.load(chosen ? *Encoding::named("cp1251") : Encoding());
            QCOMPARE(q(games[0].player(Color::White)), chosen ? "Карпов" : "Êàðïîâ");
            QCOMPARE(games.recordOf(games[0].row)->playerName(Color::White), games[0].player(Color::White));
            QCOMPARE(file.warned, !chosen);
        }
    }

    void aFileThatChangesWhileOpenShowsNoWrongGame() {
        for (const QByteArray& changed : {clubGames.left(40), QByteArray(clubGames).replace("e4", "d4")}) {
            OnDisk file(clubGames);
            const GameSet games = file.load();
            writeBytes(file.path, changed);
            QVERIFY(!games.recordOf(games[0].row));
            QCOMPARE(numbersIn(gamesReaching(games, position({}, "e4"))), "failed");
            QCOMPARE(numbersIn(gamesReaching(file.load(), position({}, "e4"))), "");
        }
    }

    void aGameThatHasMovedIsNotDeletedBlindly() {
        OnDisk file(clubGames);
        const GameSet games = file.load();
        writeBytes(file.path, "1. h4 *\n\n" + clubGames);
        QCOMPARE(removeGames(games, {1}, file.path, file.folder.path(), file.progress).error().kind,
                 FileError::Kind::ChangedOnDisk);
        QCOMPARE(readBytes(file.path), "1. h4 *\n\n" + clubGames);
    }

    void aGuessedEncodingIsNotMadeFinal() {
        const QByteArray name = "[White \"\xD2\xE0\xEB\xFC\"]";
        OnDisk file(name + "\n1. e4 *\n\n[White \"Zoë\"]\n1. d4 *\n\n" + name + "\n1. Ke9 *\n");
        const QString out = file.folder.filePath("out.pgn");
        QVERIFY(!exportGames(file.load(), {0, 1, 2}, out, file.progress));
        QVERIFY(!appendGames(file.load(), {0, 1, 2}, out, {}, file.progress));
        QCOMPARE(readBytes(out).count(name), 4);
        QCOMPARE(readBytes(out).count("Zoë"), 2);

        QVERIFY(!exportGames(file.load(*Encoding::named("cp1251")), {0}, out, file.progress));
        QVERIFY(readBytes(out).contains("Таль"));
    }

    void aRatingMayHaveAThousandsMark() {
        QCOMPARE(OnDisk("[WhiteElo \"1,193\"] *").load()[0].row.ratings[Color::White], 1193);
    }

    void exportKeepsADamagedGameWhole() {
        OnDisk file(clubGames);
        const QString out = file.folder.filePath("out.pgn");
        QVERIFY(!exportGames(file.load(), {2, 1}, out, file.progress));
        QVERIFY(readBytes(out).startsWith("[White \"Zed\"]\n\n1. e4 e5 2. Ke3 *\n\n[Event \"Winter\"]"));
    }
};

SIGHTLINE_SUITE(CollectionTest)
#include "CollectionTest.moc"
