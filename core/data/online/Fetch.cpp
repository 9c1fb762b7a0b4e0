#include "data/online/Fetch.h"

#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "data/collection/PgnText.h"
#include "data/online/GameStream.h"
#include "data/storage/FileLock.h"
#include "data/storage/GameFile.h"
#include "data/storage/JsonStore.h"
#include "data/storage/Packing.h"
#include "data/text/QtText.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTimeZone>

#include <unordered_set>

namespace sightline {
namespace {

constexpr qint64 largestGamesReply = qint64{2} << 30;
constexpr std::size_t largestFetchedGame = 1 << 20;
constexpr qint64 largestMonthOfGames = 64 << 20;
constexpr qint64 largestListOfMonths = 1 << 20;
constexpr qint64 largestLinkedText = 32 << 20;
/// Each write waits for the disk, so games are written in batches of this size.
constexpr std::size_t fetchBatchBytes = 1 << 18;
constexpr int daysOfRecentGames = 35;
/// Chess.com may answer from a cache that is a day old, and its months end in its own time zone.
constexpr int daysUntilMonthIsSettled = 2;

QString fetchNotePath(const FetchOrder& order) {
    const QByteArray file = QFileInfo(order.path).absoluteFilePath().toUtf8();
    const QString name = QCryptographicHash::hash(file, QCryptographicHash::Sha256).toHex().left(24);
    return fetchNotesOf(order.account, order.cacheFolder) + u'/' + name + ".json";
}

/// One run of fetchGames. A reply of no stated length may be cut between two games without any error from
/// Qt, so its end is always checked: lichess is asked for its latest game, and chess.com for JSON.
class GameFetch {
    Q_DECLARE_TR_FUNCTIONS(GameFetch)

public:
    GameFetch(const FetchOrder& order, Progress& progress)
        : order_(order), progress_(progress), connection_(order.account.site(), progress, order.patience),
          note_(fetchNotePath(order), 1) {}

    Fetched run() {
        makeFolderFor(note_.path());
        // Two windows would each add the same games.
        const auto lock = lockFile(QFileInfo(note_.path()).path(), progress_);
        fetched_.error = lock ? readOwnFile() : errorOfFile(lock.error());
        if (fetched_.error)
            return fetched_;
        recallNote();
        const auto failure = order_.account.site() == Site::Lichess ? askLichess() : askChessCom();
        const auto unwritten = writeBatch();
        fetched_.error = unwritten ? unwritten : failure;
        return fetched_;
    }

private:
    std::optional<FetchError> readOwnFile() {
        if (!QFileInfo::exists(order_.path))
            return std::nullopt;
        if (isPacked(order_.path))
            return errorOfFile({FileError::Kind::Unwritable, tr("It is compressed")});
        const auto text = PgnText::open(order_.path, order_.cacheFolder, {order_.encoding});
        if (!text)
            return errorOfFile(text.error());
        GameStream games([this](const StreamedGame& game) {
            if (game.hasEnding() && game.game.result != Result::Unknown)
                known_.insert(game.identity());
        });
        std::string block;
        Offset offset = 0;
        do {
            if (progress_.cancelled())
                return connection_.error(FetchError::Kind::Cancelled);
            block.clear();
            (*text)->read(offset, fetchBatchBytes, block);
            offset += block.size();
            games.add(block);
        } while (!block.empty());
        games.finish();
        const auto error = (*text)->error();
        return error ? errorOfFile(*error) : std::nullopt;
    }

    /// The note holds only while the file still has as many games, and the last that was added.
    void recallNote() {
        const auto note = note_.read();
        if (!note || note->value("games").toInteger() > std::ssize(known_))
            return;
        lastSeen_ = note->value("last").toString();
        if (known_.contains(lastSeen_))
            completeUntil_ = note->value("until").toInteger();
    }

    QString lichessPath(const QString& query) const {
        // Lichess selects by when a game began, so one that is still going on must be asked for again.
        return "/api/games/user/" + order_.account.name() + "?ongoing=true&" + query;
    }

    std::optional<FetchError> askLichess() {
        const QString since = completeUntil_ > 0 ? "&since=" + QString::number(completeUntil_) : QString();
        qint64 reached = completeUntil_;
        QString lastSent;
        bool metUnfinished = false;
        std::optional<qint64> first;
        const auto follow = [&](const StreamedGame& game) {
            take(game);
            lastSent = game.identity();
            if (!game.start().isValid())
                return;
            reached = game.start().toMSecsSinceEpoch();
            first = first.value_or(reached);
            progress_.report(
                static_cast<std::size_t>(std::max<qint64>(0, reached - *first)),
                static_cast<std::size_t>(std::max<qint64>(1, now_.toMSecsSinceEpoch() - *first)));
            if (!metUnfinished)
                completeUntil_ = reached;
            metUnfinished = metUnfinished || game.game.result == Result::Unknown;
        };
        if (auto failure = askForGames(lichessPath("sort=dateAsc&clocks=true&evals=true" + since), follow))
            return aboutPlayer(*failure);
        if (auto failure = checkEnd(lastSent, reached))
            return failure;
        constexpr qint64 tagResolution = 1000;
        completeUntil_ += first && !metUnfinished ? tagResolution : 0;
        return std::nullopt;
    }

    /// A whole reply has reached the latest game that began before it was asked for.
    std::optional<FetchError> checkEnd(const QString& lastSent, qint64 reached) {
        bool isWhole = lastSent.isEmpty();
        const auto compare = [&](const StreamedGame& latest) {
            isWhole = latest.identity() == lastSent || latest.start().toMSecsSinceEpoch() < reached;
        };
        const QString until = QString::number(std::max(reached, now_.toMSecsSinceEpoch()));
        if (auto failure = askForGames(lichessPath("sort=dateDesc&max=1&until=" + until), compare))
            return failure;
        return isWhole ? std::nullopt : std::optional(connection_.error(FetchError::Kind::CutShort));
    }

    std::optional<FetchError> askChessCom() {
        const QString games = "/pub/player/" + order_.account.name() + "/games/";
        const auto months = monthsAt(games + "archives");
        if (!months)
            return aboutPlayer(months.error());
        const QDate unsettled = now_.date().addDays(-daysUntilMonthIsSettled);
        for (std::size_t index = 0; index < months->size(); ++index) {
            const QDate month = (*months)[index];
            progress_.report(index, months->size());
            if (auto failure = askForMonth(games + month.toString("yyyy/MM")))
                return failure;
            completeUntil_ = std::min(month, unsettled).startOfDay(QTimeZone::utc()).toMSecsSinceEpoch();
        }
        return std::nullopt;
    }

    /// Those that may hold something new, in order. Only the date is taken from each address.
    Expected<std::vector<QDate>, FetchError> monthsAt(const QString& path) {
        const auto archives = listAt(path, "archives", largestListOfMonths);
        if (!archives)
            return archives.error();
        std::vector<QDate> months;
        for (const auto& address : *archives) {
            const QDate month = QDate::fromString(address.toString().section(u'/', -2), "yyyy/MM");
            if (!month.isValid())
                return connection_.error(FetchError::Kind::Garbled);
            if (month.addMonths(1).startOfDay(QTimeZone::utc()).toMSecsSinceEpoch() > completeUntil_)
                months.push_back(month);
        }
        std::ranges::sort(months);
        return months;
    }

    Expected<QJsonArray, FetchError> listAt(const QString& path, const char* name, qint64 mostBytes) {
        const auto reply = connection_.read(path, SiteConnection::Form::Json, mostBytes);
        if (!reply)
            return reply.error();
        const auto json = QJsonDocument::fromJson(QByteArray::fromRawData(reply->data(), std::ssize(*reply)));
        if (json[name].isArray())
            return json[name].toArray();
        const bool isCut = json.isNull() && (reply->empty() || reply->starts_with('{'));
        return connection_.error(isCut ? FetchError::Kind::CutShort : FetchError::Kind::Garbled);
    }

    std::optional<FetchError> askForMonth(const QString& path) {
        const auto entries = listAt(path, "games", largestMonthOfGames);
        if (!entries)
            return entries.error();
        for (const QJsonValue entry : *entries) {
            if (const QString rules = entry["rules"].toString("chess");
                rules != "chess" && rules != "chess960") {
                ++fetched_.variants;
                continue;
            }
            GameStream games([this](const StreamedGame& game) { take(game); });
            games.add(entry["pgn"].toString().toStdString());
            fetched_.faulty += games.finish() ? 0 : 1;
            if (auto failure = writeFullBatch())
                return failure;
        }
        return std::nullopt;
    }

    std::optional<FetchError> askForGames(const QString& path, const GameStream::Take& follow) {
        GameStream games(follow);
        const auto sink = [this, &games](std::string_view piece) -> std::optional<FetchError> {
            games.add(piece);
            if (games.bytesWaiting() > 2 * largestFetchedGame)
                return connection_.error(FetchError::Kind::TooLarge);
            return writeFullBatch();
        };
        auto failure = connection_.stream(path, SiteConnection::Form::Pgn, largestGamesReply, sink);
        const bool endsWell = games.finish();
        if (!failure && !endsWell)
            return connection_.error(FetchError::Kind::CutShort);
        return failure;
    }

    void take(const StreamedGame& found) {
        const std::string_view variant = found.tags.value("Variant");
        if (!found.game.finalPosition && !variant.empty()) {
            ++fetched_.variants;
            return;
        }
        if (found.game.error || !found.hasEnding()) {
            ++fetched_.faulty;
            return;
        }
        if (found.game.result == Result::Unknown)
            return;
        lastSeen_ = found.identity();
        if (!known_.insert(lastSeen_).second)
            return;
        batch_.append(trimmed(found.text)).append("\n\n");
        inBatch_.push_back({found.start(), lastSeen_});
    }

    std::optional<FetchError> writeFullBatch() {
        return batch_.size() < fetchBatchBytes ? std::nullopt : writeBatch();
    }

    /// A batch that cannot be written stays, so that the note never runs ahead of the file.
    std::optional<FetchError> writeBatch() {
        if (!batch_.empty()) {
            Progress uncancelled;
            if (const auto put = putGame({{order_.path, order_.encoding}, batch_}, uncancelled); !put)
                return errorOfFile(put.error());
        }
        batch_.clear();
        for (const Fetched::Game& game : std::exchange(inBatch_, {})) {
            ++fetched_.added;
            if (game.start.isValid() && game.start.daysTo(now_) <= daysOfRecentGames)
                fetched_.recent.push_back(game);
        }
        // If this fails, the next fetch only takes longer.
        note_.write({{"until", completeUntil_}, {"games", qint64{std::ssize(known_)}}, {"last", lastSeen_}});
        return std::nullopt;
    }

    FetchError aboutPlayer(const FetchError& error) const {
        if (error.kind != FetchError::Kind::NotFound)
            return error;
        return {error.kind, tr("There is no player called %1 on %2.")
                                .arg(order_.account.name(), nameOf(order_.account.site()))};
    }

    std::optional<FetchError> errorOfFile(const FileError& error) const {
        if (error.kind == FileError::Kind::Cancelled)
            return connection_.error(FetchError::Kind::Cancelled);
        return FetchError{FetchError::Kind::File,
                          tr("Cannot save %1: %2.").arg(QFileInfo(order_.path).fileName(), error.message)};
    }

    const FetchOrder& order_;
    Progress& progress_;
    SiteConnection connection_;
    JsonStore note_;
    QDateTime now_ = QDateTime::currentDateTimeUtc();
    std::unordered_set<QString> known_;
    /// The file, with the batch, has all the games from before this time, in milliseconds.
    qint64 completeUntil_ = 0;
    QString lastSeen_;
    std::string batch_;
    std::vector<Fetched::Game> inBatch_;
    Fetched fetched_;
};

} // namespace

QString Fetched::summary() const {
    std::string text = added == 0 ? phrase("There is no new game.")
                                  : counted("%1 new game was fetched.", "%1 new games were fetched.", added);
    if (variants > 0)
        text += ' ' + counted("%1 game of another variant is left out.",
                              "%1 games of other variants are left out.", variants);
    if (faulty > 0)
        text += ' ' + counted("%1 more has an error, and is left out.",
                              "%1 more have errors, and are left out.", faulty);
    return qt(text);
}

QString fetchNotesOf(const OnlineAccount& account, const QString& cacheFolder) {
    return cacheFolder + "/fetched/" + nameOf(account.site()) + u'-' + account.name();
}

Fetched fetchGames(const FetchOrder& order, Progress& progress) {
    return GameFetch(order, progress).run();
}

Expected<std::string, FetchError> fetchLink(const LichessLink& link, const Progress& progress,
                                            FetchPatience patience) {
    SiteConnection connection(Site::Lichess, progress, patience);
    auto text = connection.read(link.path, SiteConnection::Form::Pgn, largestLinkedText);
    const bool hidden = !text && (text.error().kind == FetchError::Kind::NotFound ||
                                  text.error().kind == FetchError::Kind::Refused);
    if (hidden && link.kind == LichessLink::Kind::Study)
        return FetchError{text.error().kind,
                          text.error().message + u' ' + qt(phrase("Only a public study can be fetched."))};
    return text;
}

} // namespace sightline
