#include "tests/document/Desk.h"

#include "chess/notation/Text.h"
#include "play/document/PlayerFiles.h"
#include "tests/document/Progressing.h"

#include <QDirIterator>
#include <QJsonDocument>

#include <array>
#include <atomic>
#include <map>
#include <set>
#include <unordered_map>

namespace {

/// Something that a user has entered: a move of the game with a certain White, or a word of a note.
using Entered = std::set<std::string>;

std::string moveFact(const GameRecord& game, NodeId move) {
    return std::string(game.playerName(Color::White)) + ' ' + fenOf(game.tree[move].position);
}

void collectFacts(std::string_view pgn, Entered& facts) {
    PgnReader reader(pgn);
    while (const auto game = readRecord(reader)) {
        for (std::size_t index = 0; index < game->record.tree.size(); ++index) {
            const auto node = static_cast<NodeId>(index);
            facts.insert(moveFact(game->record, node));
            for (const std::string_view word : wordsOf(game->record.tree[node].annotation.comment))
                facts.emplace(word);
        }
    }
}

/// Two windows, their players, another program, a disk that fails for a while, and what must survive them
/// all.
class Household {
public:
    struct Tally {
        int failures = 0, kills = 0, conflicts = 0, saves = 0, finished = 0, entries = 0, switches = 0,
            outages = 0;
    };

    Household(unsigned seed, Tally& tally) : random_(seed), tally_(tally), faulty_(seed % 4 != 0) {
        for (const char* name : {"a.pgn", "b.pgn"}) {
            files_ << folder_.filePath(name);
            for (int game = 0; game < 3; ++game)
                addOutsideGame(files_.back());
        }
        startStores();
        for (auto& window : windows_)
            window = deskOf(PlayerId::First);
    }
    ~Household() { Troubles::ofProgram().settle(); }
    Q_DISABLE_COPY_MOVE(Household)

    /// A few actions in one window, during which one write may fail, or be its last, or the disk may be full.
    void step() {
        own_ = pick(2);
        const int fault = faulty_ ? pick(8) : -1;
        const bool kills = fault == 0;
        if (fault == 3 && stepsOfOutage_ == 0 && pick(3) == 0) {
            stepsOfOutage_ = 2 + pick(3);
            ++tally_.outages;
        }
        auto struck = std::make_shared<std::atomic<bool>>(false);
        if (fault == 0 || fault == 1 || fault == 2 || stepsOfOutage_ > 0) {
            const bool isOut = stepsOfOutage_ > 0;
            setWriteGate([left = isOut ? 0 : pick(9), lasting = fault != 1 || isOut,
                          struck](const QString& /*path*/) mutable {
                const bool fails = left-- == 0 || (lasting && *struck);
                *struck = *struck || fails;
                return fails ? std::optional(FileError{FileError::Kind::Unwritable, "No space"})
                             : std::nullopt;
            });
        }
        stepsOfOutage_ = std::max(0, stepsOfOutage_ - 1);
        Troubles& troubles = Troubles::ofProgram();
        if (!(troubles.settle() && troubles.all().empty()) && !*struck)
            problem_ = "an earlier failure was not made up for: " + troubleText().toStdString();
        for (int actions = 1 + pick(3); actions > 0; --actions)
            act();
        const bool safe = troubles.settle();
        if (safe && !(kills && *struck)) {
            promised_.merge(pending_[own_]);
            promisedProgress_.takeFrom(pendingProgress_);
        }
        if (!safe && !*struck)
            problem_ = "work is not safe although nothing failed: " + troubleText().toStdString();
        tally_.failures += *struck && !kills ? 1 : 0;
        tally_.kills += *struck && kills ? 1 : 0;
        if ((kills && *struck) || (safe && pick(12) == 0))
            restart();
        setWriteGate({});
        if (pick(6) == 0)
            editFromOutside();
        check();
    }

    /// Empty while all is well.
    const std::string& problem() const { return problem_; }

private:
    int pick(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    Desk& desk() { return *windows_[own_]; }
    std::string fresh(const char* prefix) { return prefix + std::to_string(++names_); }
    std::string oddGame() { return "[White  \"" + fresh("w") + "\"]\n1.e4   e5 {Ren\xE9} *"; }

    void addOutsideGame(const QString& path) {
        const QByteArray game = QByteArray::fromStdString(oddGame());
        const QByteArray old = QFile::exists(path) ? readBytes(path) : QByteArray();
        writeBytes(path, pick(2) == 0 ? game + "\n\n" + old : old + "\n" + game + "\n");
        untouched_.emplace("w" + std::to_string(names_), std::pair(path, game));
    }

    void editFromOutside() {
        const QString& path = files_[pick(2)];
        QByteArray bytes = readBytes(path);
        const qsizetype end = bytes.indexOf("*\n", pick(static_cast<int>(bytes.size())));
        if (pick(2) == 0 || end < 0)
            return addOutsideGame(path);
        const QByteArray before = bytes;
        const std::string word = fresh("outside");
        writeBytes(path, bytes.insert(end, QByteArray::fromStdString('{' + word + "} ")));
        promised_.insert(word);
        std::erase_if(untouched_, [&](const auto& entry) {
            return before.contains(entry.second.second) && !bytes.contains(entry.second.second);
        });
    }

    std::unique_ptr<Desk> deskOf(PlayerId player) {
        auto made = std::make_unique<Desk>(playerFolder(data_, player),
                                           [this](PlayerId id) { return playerFolder(data_, id); });
        if (!made->notices.empty())
            problem_ = made->notices.front().toStdString();
        return made;
    }

    void startStores() {
        stores_ = {std::make_unique<Progressing>(data_), std::make_unique<Progressing>(data_ + "/.")};
        if (const QString problem = stores_[own_]->problemWithPlayers(promisedProgress_); !problem.isEmpty())
            problem_ = problem.toStdString();
    }

    /// The stores of both windows end, since what waits is the program's.
    void restart() {
        windows_[own_].reset();
        pending_[own_].clear();
        stores_ = {};
        Troubles::ofProgram().giveUp();
        pendingProgress_ = {};
        setWriteGate({});
        if (const QString list = data_ + "/players.json"; pick(4) == 0 && QFile::exists(list))
            writeBytes(list, "");
        startStores();
        windows_[own_] = deskOf(stores_[own_]->current());
        Troubles::ofProgram().settle();
    }

    /// As a user does who stays when asked.
    void switchPlayer() {
        if (!desk().flush())
            return;
        const PlayerId player =
            stores_[own_]->switchTo(QStringList{"Ann", "Ben", "Cy"}[pick(3)], pendingProgress_);
        windows_[own_].reset();
        windows_[own_] = deskOf(player);
        ++tally_.switches;
    }

    void makeProgress() {
        const StoreKind& kind =
            storeKinds()[static_cast<std::size_t>(pick(static_cast<int>(storeKinds().size())))];
        stores_[own_]->enter(kind, q(fresh("entry")), pendingProgress_);
        ++tally_.entries;
    }

    void act() {
        if (pick(4) == 0)
            return pick(8) == 0 ? switchPlayer() : makeProgress();
        const int choice = desk().current() == nullptr ? pick(4) : pick(20);
        switch (choice) {
        case 0: return begin();
        case 1: return openOne();
        case 2: return paste();
        case 3: return reopen();
        case 4:
        case 5:
        case 6: return desk().close(desk().at(pick(desk().count())));
        case 7: return desk().setCurrent(desk().at(pick(desk().count())));
        case 8: return desk().current()->match().undo();
        case 9: return resign();
        case 10:
        case 11:
        case 12: return save();
        case 13:
        case 14:
        case 15: return writeNote();
        default: return playMove();
        }
    }

    void begin() {
        Content content;
        content.record.tags.set("White", fresh("p"));
        content.lineup.players = {{stores_[own_]->current(), PlayerId::First}};
        if (pick(4) == 0) {
            content = Content::reference(content.record);
        } else if (pick(4) == 0) {
            content.record.tree = GameTree(position("4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1"));
            pending_[own_].insert(moveFact(content.record, NodeId::Root));
        }
        if (desk().current() != nullptr && pick(2) == 0)
            desk().replace(*desk().current(), content);
        else
            desk().add(content);
    }

    void openOne() {
        Progress unwatched;
        const Document* current = desk().current();
        const bool inPaste = current != nullptr && current->origin().kind == Origin::Kind::Pasted;
        const QString path = inPaste ? current->origin().place.path : files_[pick(2)];
        if (const auto opened =
                openFile({path, static_cast<std::size_t>(pick(4))}, desk().folder(), unwatched))
            desk().open(opened->content, pick(2) == 0 ? desk().current() : nullptr);
    }

    void paste() {
        std::string text;
        for (int games = 1 + pick(3); games > 0; --games)
            text += "[White \"" + fresh("v") + "\"]\n1. d4 {" + fresh("pasted") + "} *\n\n";
        Progress unwatched;
        const auto opened = openPasted(text, desk().folder(), unwatched);
        if (!opened)
            return;
        desk().open(opened->content);
        Entered facts;
        collectFacts(text, facts);
        pending_[own_].merge(facts);
    }

    void reopen() {
        const auto closed = desk().closedGames();
        if (closed.empty() || pick(2) == 0) {
            desk().reopenLast();
            return;
        }
        const ClosedGame& game = closed[static_cast<std::size_t>(pick(static_cast<int>(closed.size())))];
        if (game.kind != ClosedGame::Kind::Pasted)
            desk().reopen(game.id);
    }

    void playMove() {
        Match& match = desk().current()->match();
        if (!match.acceptsMoves())
            return;
        const std::size_t before = match.game().tree().size();
        match.play(randomMove(match.game().position(), random_));
        if (match.game().tree().size() > before)
            pending_[own_].insert(moveFact(match.game().record(), match.game().cursor()));
    }

    void resign() {
        Match& match = desk().current()->match();
        if (match.state().mode != Match::Mode::Play || !match.canDeclare() ||
            match.game().cursor() == NodeId::Root)
            return;
        match.resign(Color::White);
        ++tally_.finished;
    }

    void writeNote() {
        const Game& game = desk().current()->match().game();
        const std::string word = fresh("note");
        const std::string old = game.tree()[game.cursor()].annotation.comment;
        desk().note(old.empty() ? word : old + ' ' + word);
        pending_[own_].insert(word);
    }

    void save() {
        using enum SaveOrder::Way;
        const Document& document = *desk().current();
        SaveOrder order;
        if (document.origin().kind != Origin::Kind::File || pick(5) == 0) {
            order = {pick(6) == 0 ? Replace : Add, files_[pick(2)], static_cast<SaveOrder::Extent>(pick(2))};
            if (order.way == Replace) // the old file is then one of the replaced ones
                for (auto& [name, game] : untouched_)
                    game.first = game.first == order.path ? QString() : game.first;
        }
        untouched_.erase(std::string(document.match().game().record().playerName(Color::White)));
        ++tally_.saves;
        if (pick(2) == 0) // the user goes on at once
            return desk().current()->save(order, [](const SaveOutcome& /*saved*/) {});
        const SaveOutcome saved = desk().save(order);
        if (!saved.error || saved.error->kind != FileError::Kind::ChangedOnDisk)
            return;
        ++tally_.conflicts;
        desk().save(saved.rival && pick(2) == 0 ? SaveOrder{.way = OverRival, .rival = saved.rival}
                                                : SaveOrder{KeepBoth});
    }

    /// What is closed and holds no work is kept only for a while, so it does not count.
    void check() {
        std::map<QByteArray, Entered> read;
        QByteArray replaced;
        for (QDirIterator walk(folder_.path(), {"*.pgn", "*.json"}, QDir::Files,
                               QDirIterator::Subdirectories);
             walk.hasNext();) {
            const QString path = walk.next();
            if (path.contains("/recent/") || path.contains("/seen/"))
                continue;
            const QByteArray bytes = readBytes(path);
            if (path.contains("/replaced/"))
                replaced += bytes;
            if (auto known = read_.extract(bytes)) {
                read.insert(std::move(known));
            } else if (!read.contains(bytes)) {
                const bool plain = path.endsWith(".pgn");
                collectFacts(plain ? bytes.toStdString()
                                   : QJsonDocument::fromJson(bytes)["pgn"].toString().toStdString(),
                             read[bytes]);
                for (const std::string& fact : read[bytes])
                    ++holders_[fact];
            }
        }
        for (const auto& [bytes, facts] : read_) // what is left has gone from the disk
            for (const std::string& fact : facts)
                --holders_[fact];
        read_ = std::move(read);
        for (const std::string& fact : promised_)
            if (holders_[fact] == 0)
                problem_ = "lost: " + fact;
        const std::map<QString, QByteArray> present{{files_[0], readBytes(files_[0])},
                                                    {files_[1], readBytes(files_[1])}};
        for (const auto& [name, game] : untouched_) {
            const QByteArray all = game.first.isEmpty()
                                       ? replaced + present.at(files_[0]) + present.at(files_[1])
                                       : present.at(game.first);
            if (!all.contains(game.second))
                problem_ = "altered: " + name;
        }
        if (const QString problem = Progressing::problemWithWords(promisedProgress_); !problem.isEmpty())
            problem_ = problem.toStdString();
        const QString mine = myGamesPath(data_);
        std::set<QByteArray> seen;
        for (const QByteArray& line : (QFile::exists(mine) ? readBytes(mine) : QByteArray()).split('\n'))
            if (!faulty_ && line.startsWith("[White ") && !seen.insert(line).second)
                problem_ = "twice in My games: " + line.toStdString();
    }

    Random random_;
    Tally& tally_;
    bool faulty_;
    QTemporaryDir folder_;
    QString data_ = folder_.filePath("data");
    QStringList files_;
    std::array<std::unique_ptr<Desk>, 2> windows_;
    std::array<std::unique_ptr<Progressing>, 2> stores_;
    std::size_t own_ = 0;
    int stepsOfOutage_ = 0;
    int names_ = 0;

    /// What each window has been given, and what has been said to be safe.
    std::array<Entered, 2> pending_;
    Entered promised_;
    Progressing::Entered pendingProgress_, promisedProgress_;
    /// By their White: the file and the bytes of the games that nobody has saved.
    std::map<std::string, std::pair<QString, QByteArray>> untouched_;
    std::map<QByteArray, Entered> read_;
    /// How many of those files hold each fact.
    std::unordered_map<std::string, int> holders_;
    std::string problem_;
};

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

    static constexpr int stepsForEachSeed = 50;
    Household::Tally tally_;

private slots:
    /// SIGHTLINE_STEPS makes the run longer.
    void nothingEnteredIsLost_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0;
             seed * stepsForEachSeed < std::max(300, qEnvironmentVariableIntValue("SIGHTLINE_STEPS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void nothingEnteredIsLost() {
        QFETCH(int, seed);
        Household household(static_cast<unsigned>(seed), tally_);
        for (int step = 0; step < stepsForEachSeed; ++step) {
            household.step();
            QVERIFY2(household.problem().empty(),
                     qPrintable(QString("step %1: %2").arg(step).arg(q(household.problem()))));
        }
    }

    void theStepsWereNotIdle() {
        qInfo(
            "%d saves, %d conflicts, %d finished games, %d entries in stores, %d switches, %d failed writes, "
            "%d outages, %d kills",
            tally_.saves, tally_.conflicts, tally_.finished, tally_.entries, tally_.switches, tally_.failures,
            tally_.outages, tally_.kills);
        for (const int count : {tally_.saves, tally_.finished, tally_.entries, tally_.switches,
                                tally_.failures, tally_.outages, tally_.kills})
            QCOMPARE_GT(count, 0);
    }
};

SIGHTLINE_SUITE(ModelTest)
#include "ModelTest.moc"
