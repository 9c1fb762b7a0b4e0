#include "play/document/Snapshot.h"

#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/pgn/TreeWalk.h"
#include "data/text/QtText.h"
#include "play/match/Opponents.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace sightline {
namespace {

/// In the order of Origin::Kind.
const QStringList& originKeys() {
    static const QStringList keys{"none", "file", "pasted", "reference"};
    return keys;
}

/// Moves are stored by their place in the PGN text, from 1. That is also the id that reading gives them.
struct ReadingOrder {
    explicit ReadingOrder(const GameTree& tree) : places(tree.size()) { walkInReadingOrder(tree, *this); }

    void move(NodeId id) { places[static_cast<std::size_t>(id)] = ++count; }
    void beginVariation() {}
    void endVariation() {}
    int operator()(NodeId id) const { return places.at(static_cast<std::size_t>(id)); }

    std::vector<int> places;
    int count = 0;
};

std::optional<NodeId> nodeAt(const GameTree& tree, const QJsonValue& place) {
    const qint64 index = place.toInteger(-1);
    return index >= 0 && index < static_cast<qint64>(tree.size()) ? std::optional(static_cast<NodeId>(index))
                                                                  : std::nullopt;
}

QString keyOf(Color side) {
    return side == Color::White ? "white" : "black";
}

Result resultIn(const QJsonValue& value) {
    return parseResult(value.toString().toStdString()).value_or(Result::Unknown);
}

std::optional<Match::State> decodeState(const QJsonObject& json, const GameTree& tree) {
    const auto head = nodeAt(tree, json["head"]);
    if (!head)
        return std::nullopt;
    Match::State state{.mode = json["mode"] == "study" ? Match::Mode::Study : Match::Mode::Play,
                       .head = *head,
                       .recorded = resultIn(json["recordedResult"])};
    state.paused = json["paused"].toBool();
    state.spent = Millis(json["spent"].toInteger());
    state.sharedGame = json["sharedGame"].toString().toStdString();
    state.lineup = lineupIn(json["lineup"].toObject());
    state.entering = json["entering"].toBool();
    state.aids = aidsIn(json["aids"].toObject());
    for (const Color side : bothColors)
        if (const QJsonObject machine = json["machines"][keyOf(side)].toObject(); !machine.isEmpty())
            state.machines[side] = machineIn(machine);
    if (const QJsonObject declared = json["declaration"].toObject(); !declared.isEmpty()) {
        const auto node = nodeAt(tree, declared["move"]);
        if (!node)
            return std::nullopt;
        state.declaration = {
            *node,
            {resultIn(declared["result"]), causeInTermination(declared["cause"].toString().toStdString())},
            declared["withdrawn"].toBool()};
    }
    return state;
}

QJsonObject encodeState(const Match::State& state, const ReadingOrder& placeOf) {
    QJsonObject machines;
    for (const Color side : bothColors)
        if (const auto& machine = state.machines[side])
            machines[keyOf(side)] = jsonOf(*machine);
    QJsonObject json{{"head", placeOf(state.head)},
                     {"mode", state.mode == Match::Mode::Study ? "study" : "play"},
                     {"recordedResult", qt(pgnOf(state.recorded))},
                     {"machines", machines},
                     {"paused", state.paused},
                     {"spent", static_cast<qint64>(state.spent.count())},
                     {"sharedGame", qt(state.sharedGame)},
                     {"lineup", jsonOf(state.lineup)},
                     {"entering", state.entering},
                     {"aids", jsonOf(state.aids)}};
    if (const auto& declared = state.declaration)
        json["declaration"] = QJsonObject{{"move", placeOf(declared->node)},
                                          {"result", qt(pgnOf(declared->outcome.result))},
                                          {"cause", qt(terminationOf(declared->outcome.cause))},
                                          {"withdrawn", declared->withdrawn}};
    return json;
}

/// The text is in Base64, because it need not be Unicode.
QJsonObject encodePlace(const GamePlace& place) {
    return {{"path", place.path},
            {"encoding", qt(place.encoding.name())},
            {"text", QString::fromLatin1(QByteArray::fromStdString(place.text).toBase64())},
            {"offset", place.offset}};
}

GamePlace decodePlace(const QJsonObject& json) {
    return {json["path"].toString(),
            Encoding::named(json["encoding"].toString().toStdString()).value_or(Encoding()),
            QByteArray::fromBase64(json["text"].toString().toLatin1()).toStdString(),
            std::max<qint64>(0, json["offset"].toInteger())};
}

QJsonObject encodeOrigin(const Snapshot& snapshot) {
    const Origin& origin = snapshot.origin;
    QJsonObject json = encodePlace(origin.place);
    json["kind"] = originKeys()[static_cast<int>(origin.kind)];
    json["amongOthers"] = origin.amongOthers;
    if (origin.isMissing)
        json["missing"] = true;
    if (origin.index)
        json["index"] = static_cast<qint64>(*origin.index);
    if (snapshot.fingerprint) {
        json["fingerprint"] = QString::fromLatin1(snapshot.fingerprint->hash);
        json["length"] = snapshot.fingerprint->length;
    }
    return json;
}

void decodeOrigin(const QJsonObject& json, Snapshot& snapshot) {
    Origin& origin = snapshot.origin;
    origin.kind =
        static_cast<Origin::Kind>(std::max<qsizetype>(0, originKeys().indexOf(json["kind"].toString())));
    origin.place = decodePlace(json);
    origin.amongOthers = json["amongOthers"].toBool();
    origin.isMissing = json["missing"].toBool();
    if (const qint64 index = json["index"].toInteger(-1); index >= 0)
        origin.index = static_cast<std::size_t>(index);
    if (const QByteArray hash = json["fingerprint"].toString().toLatin1(); !hash.isEmpty())
        snapshot.fingerprint = {hash, json["length"].toInteger()};
}

/// Works out what version 1 did not store. Its pasted games need a file: see AutosaveFolder.
void completeVersion1(const QJsonObject& json, Snapshot& snapshot) {
    Origin& origin = snapshot.origin;
    if (!origin.place.path.isEmpty())
        origin.kind = Origin::Kind::File;
    origin.amongOthers = origin.index > 0U || json["origin"].toObject().contains("offset");
    if (json["origin"].toObject().contains("offset"))
        origin.index.reset();
    const Match::State& state = snapshot.state;
    snapshot.view = {{"bottom", json["bottom"]}};
    snapshot.played =
        state.mode == Match::Mode::Play && !(state.machines[Color::White] && state.machines[Color::Black]);
    snapshot.annotated = snapshot.edited;
    snapshot.copyDue = snapshot.played;
}

} // namespace

QByteArray hashOfGameText(std::string_view text) {
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256).toHex();
}

QJsonObject jsonOf(const Snapshot& snapshot) {
    const ReadingOrder placeOf(snapshot.record->tree);
    const std::string pgn = pgnOf(*snapshot.record);
    QJsonArray entries;
    for (const GamePlace& entry : snapshot.entries)
        entries.append(encodePlace(entry));
    QJsonObject json = encodeState(snapshot.state, placeOf);
    json["list"] = snapshot.kind == Content::Kind::List;
    json["pgn"] = qt(pgn);
    json["checksum"] = QString::fromLatin1(hashOfGameText(pgn));
    json["cursor"] = placeOf(snapshot.cursor);
    json["lineEnd"] = placeOf(snapshot.lineEnd);
    json["view"] = snapshot.view;
    json["origin"] = encodeOrigin(snapshot);
    json["played"] = snapshot.played;
    json["modified"] = snapshot.edited;
    json["annotated"] = snapshot.annotated;
    json["edits"] = snapshot.edits;
    json["copyDue"] = snapshot.copyDue;
    json["myGames"] = entries;
    json["closed"] = snapshot.closed;
    return json;
}

std::optional<Snapshot> snapshotIn(const QJsonObject& json) {
    const std::string pgn = json["pgn"].toString().toStdString();
    PgnReader reader(pgn);
    auto game = readRecord(reader);
    if (json["checksum"].toString().toLatin1() != hashOfGameText(pgn) || !game || game->source.error)
        return std::nullopt;
    const GameTree& tree = game->record.tree;
    const auto cursor = nodeAt(tree, json["cursor"]);
    const auto lineEnd = nodeAt(tree, json["lineEnd"]);
    const auto state = decodeState(json, tree);
    if (!cursor || !lineEnd || !state || !tree.isAncestorOrSame(*cursor, *lineEnd))
        return std::nullopt;

    Snapshot snapshot{.kind = json["list"].toBool() ? Content::Kind::List : Content::Kind::Game,
                      .record = std::make_shared<const GameRecord>(std::move(game->record)),
                      .cursor = *cursor,
                      .lineEnd = *lineEnd,
                      .state = *state,
                      .view = json["view"].toObject(),
                      .played = json["played"].toBool(),
                      .edited = json["modified"].toBool(),
                      .annotated = json["annotated"].toBool(),
                      .edits = json["edits"].toInteger(),
                      .copyDue = json["copyDue"].toBool(),
                      .closed = json["closed"].toBool()};
    decodeOrigin(json["origin"].toObject(), snapshot);
    for (const auto& entry : json["myGames"].toArray())
        snapshot.entries.push_back(decodePlace(entry.toObject()));
    if (json["version"] == 1)
        completeVersion1(json, snapshot);
    return snapshot;
}

} // namespace sightline
