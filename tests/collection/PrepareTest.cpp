#include "chess/notation/Names.h"
#include "data/collection/Collection.h"
#include "data/collection/GameQuery.h"
#include "data/collection/PositionSearch.h"
#include "tests/support/Chess.h"

namespace {

using Numbers = std::vector<GameNumber>;

GameSet gamesIn(const std::string& text) {
    Progress progress;
    Collection collection(text);
    collection.load(progress, 1);
    return collection.games();
}

const std::string rivals =
    "[White \"Tal, Mihail\"][Black \"Tseshkovsky, Vitaly\"][Date \"1975\"][WhiteElo \"2600\"] 1. e4 c5 1-0\n"
    "[White \"Vachier-Lagrave, M\"][Black \"Tál,Mihail\"][Date \"1990\"][WhiteElo \"2700\"] 1. e4 e6 0-1\n"
    "[White \"Tal, Ann\"][Black \"Mihail, Bo\"][Date \"2001\"] 1. d4 d5 1/2-1/2\n"
    "[White \"TAL M\"][Black \"Tseshkovsky\"] 1. e4 {again} c5 1-0\n"
    "[White \"Other\"][Black \"Tseshkovsky\"] 1. e4 c5 1-0\n";

/// Everything that an index tells, in words.
QStringList contentsOf(const Collection& collection) {
    const GameSet games = collection.games();
    QStringList told{QString::number(collection.encodingWarning() ? collection.encodingWarning()->line : 0)};
    for (GameNumber number = 0; number < games.size(); ++number)
        told << QString("%1+%2 %3 %4")
                    .arg(games[number].row.begin)
                    .arg(games[number].row.length)
                    .arg(q(games[number].player(Color::White)), q(games[number].error()));
    const GameQuery query{.position = position({}, "e4"),
                          .material = materialIn("KQRRBBNNP*-KQRRBBNNPPPPPPP")};
    const auto found = selectGames(games, query, Progress());
    for (const GameNumber number : *found)
        told << QString::number(number);
    return told;
}

} // namespace

class PrepareTest : public QObject {
    Q_OBJECT

private slots:
    void eachWordBeginsAWordOfOneName() {
        const GameSet games = gamesIn(rivals);
        const auto found = [&games](const GameQuery& query) {
            return *selectGames(games, query, Progress());
        };
        QCOMPARE(found({.names = {{"", "tal"}}}), Numbers({1}));
        QCOMPARE(found({.names = {{"TAL mih", ""}}}), Numbers({0}));
        QCOMPARE(found({.names = {{"lagrave", "mihail, tal"}}}), Numbers({1}));
        QCOMPARE(found({.player = "tal mihail"}), Numbers({0, 1}));
        QCOMPARE(found({.words = "aly"}), Numbers());
    }

    void patternsThatCannotBeRead() {
        for (const char* text : {"", "KRP", "K-", "KX-K", "KK-K", "K*-K", "K-K-K", "KP**-K"})
            QVERIFY2(!materialIn(text), text);
        QVERIFY(materialIn("krp* vs kr") == materialIn("K+R+P* – ♚♜"));
    }

    void materialAndPawnsAgreeWithReplayingEveryGame() {
        Random random(4);
        std::vector<std::vector<Position>> lines(150);
        std::string text = "[FEN \"no position\"] *\n";
        for (std::vector<Position>& line : lines) {
            GameRecord game{GameTree(random() % 4 == 0 ? position("4k3/PP4pp/8/8/8/8/pp4PP/4K2R w K")
                                                       : Position::initial())};
            line.push_back(game.tree.start());
            for (NodeId at = NodeId::Root; line.size() < 200 && countLegalMoves(line.back()) > 0;) {
                at = game.tree.add(at, randomMove(line.back(), random));
                line.push_back(game.tree[at].position);
            }
            text += pgnOf(game);
        }
        const GameSet games = gamesIn(text);
        const auto men = [](const Position& at, bool anyPawns) {
            std::string letters;
            for (const Color side : bothColors) {
                std::string army;
                for (const Square square :
                     at.pieces(side) - (anyPawns ? at.pieces(side, PieceType::Pawn) : Bitboard()))
                    army += letterOf(at.at(square).type());
                std::ranges::sort(army);
                letters += army + (anyPawns ? "P*" : "") + (side == Color::White ? "-" : "");
            }
            return letters;
        };
        const auto expected = [&lines](const std::function<bool(const Position&)>& fits) {
            Numbers numbers;
            for (GameNumber number = 0; number < lines.size(); ++number)
                if (std::ranges::any_of(lines[number], fits))
                    numbers.push_back(number + 1);
            return numbers;
        };
        for (int round = 0; round < 12; ++round) {
            const std::vector<Position>& line = lines[random() % lines.size()];
            const Position wanted = line[round < 4 ? 0 : random() % line.size()];
            const bool anyPawns = round % 2 == 0;
            const std::string letters = men(wanted, anyPawns);
            QCOMPARE(*selectGames(games, {.material = materialIn(letters)}, Progress()),
                     expected([&](const Position& at) { return men(at, anyPawns) == letters; }));
            QCOMPARE(*selectGames(games, {.pawns = pawnStructureOf(wanted)}, Progress()),
                     expected([&](const Position& at) {
                         return std::ranges::all_of(bothColors, [&](Color side) {
                             return at.pieces(side, PieceType::Pawn) == wanted.pieces(side, PieceType::Pawn);
                         });
                     }));
        }
    }

    void theExplorerKeepsToTheChosenGames() {
        const GameSet games = gamesIn(rivals);
        const GameMask chosen{true, true, true, false, false};
        const Exploration found = *explore(games, Position::initial(), Progress(), &chosen);
        QCOMPARE(found.strongest, Numbers({1, 0, 2}));
        const Continuation& first = found.continuations.at(0);
        QCOMPARE(first.games(), 2U);
        QCOMPARE(first.scoreFor(Color::White), 50);
        QCOMPARE(first.meanRating(), 2650);
        QCOMPARE(first.lastYear, 1990);
    }

    void aChangedFileIsIndexedAgainOnlyWhereItChanged() {
        constexpr int count = 4 * Segment::mostGames + 500;
        QByteArrayList games;
        for (int number = 0; number < count; ++number)
            games << "[White \"" + QByteArray::number(number) + (number == 20'000 ? "\xE9" : "") + "\"]\n\n" +
                         (number % 5000 == 7 ? "1. Ke2" : (number % 3 == 0 ? "1. e4 d5 2. exd5" : "1. d4")) +
                         " *\n\n";
        const QTemporaryDir folder;
        const QString path = folder.filePath("games.pgn");
        const std::vector<std::function<void()>> changes{
            [] {},
            [&] { games[9000] = "[White \"Longer\"]\n\n1. e4 d5\n2. exd5 c6 *\n\n"; },
            [&] { games.removeAt(3); },
            [&] { games << "1. e4 d5 2. exd5 *\n"; },
            [&] { games[Segment::mostGames - 2] += "{A remark at the seam.}\n"; },
            [&] { games[17'000] = "[White \"Open\"]\n\n1. e4 {never closed\n\n"; },
        };
        for (bool first = true; const auto& change : changes) {
            change();
            writeBytes(path, games.join());
            Progress progress;
            Collection updated(path, folder.filePath("cache"));
            Collection fresh(games.join().toStdString());
            QVERIFY(!updated.load(progress, 2) && !fresh.load(progress, 2));
            QCOMPARE(contentsOf(updated), contentsOf(fresh));
            QCOMPARE(updated.gamesTakenOver() >= 2 * Segment::mostGames - 2, !std::exchange(first, false));
        }
    }
};

SIGHTLINE_SUITE(PrepareTest)
#include "PrepareTest.moc"
