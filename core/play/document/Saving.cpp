#include "play/document/Saving.h"

#include "chess/notation/Text.h"
#include "chess/pgn/PgnWriter.h"
#include "data/storage/FileLock.h"
#include "data/storage/GameFile.h"
#include "data/storage/PgnFile.h"
#include "data/storage/PgnOnDisk.h"
#include "play/document/Opening.h"
#include "play/document/PlayerFiles.h"

#include <QFileInfo>

namespace sightline {
namespace {

/// Carries out one SaveOrder. Each step returns its error, and notes the rest in the outcome.
class SaveJob {
public:
    SaveJob(const Snapshot& snapshot, const SaveOrder& order, QString folder)
        : snapshot_(snapshot), order_(order), folder_(std::move(folder)), progress_(*order.progress),
          origin_(snapshot.origin), pgn_(pgnOf(*snapshot.record)) {}

    SaveOutcome run() {
        using enum SaveOrder::Way;
        const bool elsewhere = order_.way == Add || order_.way == Replace;
        outcome_.path = elsewhere ? QFileInfo(order_.path).absoluteFilePath() : origin_.place.path;
        if (snapshot_.fingerprint)
            findByFingerprint();
        if (order_.way == Replace)
            outcome_.error = replace();
        else
            outcome_.error = order_.way == Add ? add() : saveInPlace();
        if (!outcome_.error && takesPastedGames() && outcome_.path != origin_.place.path)
            removeFile(origin_.place.path);
        return outcome_;
    }

private:
    bool takesPastedGames() const {
        return origin_.kind == Origin::Kind::Pasted && order_.extent == SaveOrder::Extent::AllGames;
    }

    void findByFingerprint() {
        GamePlace& place = origin_.place;
        const auto fits = [this](std::string_view text) {
            return hashOfGameText(text) == snapshot_.fingerprint->hash;
        };
        place.text = readExcerpt(place.path, place.offset, snapshot_.fingerprint->length);
        if (fits(place.text))
            return;
        place.text = "?"; // no game has this text, so it counts as changed
        auto bytes = readFile(place.path, progress_);
        const PgnFile file(bytes ? std::move(*bytes) : std::string(), progress_);
        for (std::size_t index = 0; index < file.games().size(); ++index) {
            if (fits(file.textOf(index)) && (place.text == "?" || index == origin_.index)) {
                place.text = file.textOf(index);
                place.offset = static_cast<qint64>(file.games()[index].span.begin);
            }
        }
    }

    std::optional<FileError> keepOldFile() {
        if (outcome_.replaced || QFileInfo(outcome_.path).size() == 0)
            return std::nullopt;
        const auto kept = keepReplacedFile(outcome_.path, folder_, progress_);
        if (!kept)
            return kept.error();
        outcome_.replaced = *kept;
        return std::nullopt;
    }

    std::optional<FileError> convertIfAsked(const Encoding& chosen) {
        if (!order_.convert)
            return std::nullopt;
        const auto lock = lockFile(outcome_.path, progress_);
        if (!lock)
            return lock.error();
        if (auto error = keepOldFile())
            return error;
        return convertToUtf8(outcome_.path, chosen, progress_);
    }

    std::optional<FileError> put(const PutOrder& order) {
        const bool hadText = QFileInfo(order.place.path).size() > 0;
        const auto result = putGame(order, progress_);
        if (!result)
            return result.error();
        const bool stayed = result->how == PutGame::How::Replaced;
        outcome_.origin = {Origin::Kind::File, result->place, stayed ? origin_.index : std::nullopt,
                           stayed ? origin_.amongOthers : hadText};
        // After a conversion the file's own mark says how it is read, and the text is as that has it.
        outcome_.origin.place.encoding =
            Encoding::ofFile(readExcerpt(outcome_.path, 0, encodingSample), result->place.encoding);
        outcome_.keptDamagedOriginal = result->how == PutGame::How::AddedBesideDamaged;
        return std::nullopt;
    }

    std::optional<FileError> saveInPlace() {
        PutOrder order{.place = order_.rival.value_or(origin_.place), .pgn = pgn_};
        order.unchanged = !snapshot_.edited && !order_.rival;
        order.addIfChanged = order_.way == SaveOrder::Way::KeepBoth;
        auto error = order_.rival ? keepOldFile() : std::nullopt;
        if (!error)
            error = convertIfAsked(order.place.encoding);
        if (!error)
            error = put(order);
        if (error && error->kind == FileError::Kind::ChangedOnDisk)
            outcome_.rival = findRival();
        return error;
    }

    /// The game that now has this one's number, if it has the same players and occasion, and begins alike.
    std::optional<GamePlace> findRival() const {
        if (origin_.amongOthers && !origin_.index)
            return std::nullopt;
        const GamePlace& place = origin_.place;
        const auto now = openFile({place.path, origin_.index.value_or(0), place.encoding}, {}, progress_);
        if (!now || now->content.origin.kind != Origin::Kind::File)
            return std::nullopt;
        const GameRecord before = Content::ofFile(place, 0).record;
        const GameRecord& after = now->content.record;
        for (const std::string_view tag : {"White", "Black", "Event", "Round"})
            if (before.tags.value(tag) != after.tags.value(tag))
                return std::nullopt;
        const auto first = before.tree.next(NodeId::Root);
        if (before.tree.start() != after.tree.start() ||
            (first && !after.tree.childWith(NodeId::Root, before.tree[*first].move)))
            return std::nullopt;
        return now->content.origin.place;
    }

    /// All the pasted games, with this one as it is now.
    Expected<std::string, FileError> pastedGames() const {
        auto bytes =
            QFileInfo::exists(origin_.place.path) ? readFile(origin_.place.path, progress_) : std::string();
        if (!bytes)
            return bytes.error();
        const PgnFile file(std::move(*bytes), progress_);
        if (progress_.cancelled())
            return FileError{FileError::Kind::Cancelled, {}};
        auto own = file.indexOf(origin_.place.text);
        if (origin_.index && *origin_.index < file.games().size() &&
            file.textOf(*origin_.index) == origin_.place.text)
            own = origin_.index;
        if (own && !file.games()[*own].whole)
            own.reset();
        std::string text;
        for (std::size_t index = 0; index < file.games().size(); ++index)
            text.append(index == own ? trimmed(pgn_) : file.textOf(index)).append("\n\n");
        return own ? text : text + pgn_;
    }

    std::optional<FileError> add() {
        const GamePlace end{outcome_.path, rememberedEncoding(outcome_.path, folder_)};
        const auto games = takesPastedGames() ? pastedGames() : pgn_;
        if (!games)
            return games.error();
        if (auto error = convertIfAsked(end.encoding))
            return error;
        if (auto error = put({.place = end, .pgn = *games}))
            return error;
        if (takesPastedGames())
            narrowToThisGame();
        return std::nullopt;
    }

    /// The outcome's place holds all the games that were added.
    void narrowToThisGame() {
        GamePlace& place = outcome_.origin.place;
        Progress unwatched;
        const PgnFile added(place.text, unwatched, place.encoding.isWide() ? Encoding() : place.encoding);
        const std::size_t count = added.games().size();
        std::size_t own = count - 1;
        for (std::size_t step = 0; step < count; ++step) {
            const std::size_t index = (origin_.index.value_or(0) + step) % count;
            if (pgnOf(added.record(index)) == pgn_) {
                own = index;
                break;
            }
        }
        place.offset += static_cast<qint64>(added.games()[own].span.begin);
        place.text = added.textOf(own);
        outcome_.origin.amongOthers = true;
    }

    std::optional<FileError> replace() {
        const auto lock = lockFile(outcome_.path, progress_);
        if (!lock)
            return lock.error();
        if (auto error = keepOldFile())
            return error;
        const bool withOthers = order_.extent == SaveOrder::Extent::AllGames &&
                                !origin_.place.path.isEmpty() && QFileInfo::exists(origin_.place.path);
        const auto error = withOthers ? copyWithOthers() : writeAlone();
        if (!error)
            rememberEncoding(outcome_.path, outcome_.origin.place.encoding, folder_);
        return error;
    }

    std::optional<FileError> copyWithOthers() {
        PutOrder order{.place = origin_.place, .pgn = pgn_, .addIfChanged = true, .copyTo = outcome_.path};
        order.unchanged = !snapshot_.edited && origin_.kind == Origin::Kind::File;
        if (!order_.convert)
            return put(order);
        // It is the copy that is converted, and the document's own file stays as it is.
        const QString scratch = outcome_.path + u'.' + uniqueFileName();
        order.place.path = scratch;
        auto error = copyFile(origin_.place.path, scratch, progress_);
        if (!error)
            error = convertToUtf8(scratch, order.place.encoding, progress_);
        if (!error)
            error = put(order);
        removeFile(scratch);
        return error;
    }

    /// A game keeps the encoding that it was read in, even alone.
    std::optional<FileError> writeAlone() {
        const GamePlace& old = origin_.place;
        const Encoding readIn = old.encoding.isWide() ? Encoding() : old.encoding;
        auto bytes = order_.convert ? pgn_ : encodedLike(pgn_, old.text, readIn);
        if (!bytes)
            return bytes.error();
        if (auto error = writeFile(outcome_.path, *bytes))
            return error;
        bytes->pop_back();
        outcome_.origin = {
            Origin::Kind::File, {outcome_.path, order_.convert ? Encoding() : readIn, *bytes}, 0};
        return std::nullopt;
    }

    const Snapshot& snapshot_;
    const SaveOrder& order_;
    QString folder_;
    Progress& progress_;
    Origin origin_;
    std::string pgn_;
    SaveOutcome outcome_;
};

} // namespace

SaveOutcome saveSnapshot(const Snapshot& snapshot, const SaveOrder& order, const QString& folder) {
    return SaveJob(snapshot, order, folder).run();
}

} // namespace sightline
