#include "play/Session.h"

#include "library/QtText.h"
#include "record/PgnWriter.h"
#include "record/TreeWalk.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace sightline {
namespace {

constexpr int sessionVersion = 1;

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
            state.machines[side] = {machine["engine"].toString().toStdString(), machine["level"].toInt(1)};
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

Session::Origin decodeOrigin(const QJsonObject& json) {
    Session::Origin origin{json["path"].toString(), static_cast<std::size_t>(json["index"].toInteger()),
                           json["fingerprint"].toString().toLatin1()};
    Progress unwatched;
    if (json.contains("pasted"))
        origin.pasted = std::make_shared<const PgnFile>(json["pasted"].toString().toStdString(), unwatched);
    if (json.contains("offset"))
        origin.excerptAt = json["offset"].toInteger();
    origin.length = json["length"].toInteger();
    return origin;
}

} // namespace

QByteArray fingerprintOf(std::string_view gameText) {
    return QCryptographicHash::hash(QByteArrayView(gameText), QCryptographicHash::Sha256).toHex();
}

QByteArray encodeSession(const Session& session) {
    const ReadingOrder placeOf(session.record->tree);
    const Match::State& state = session.state;
    const std::string pgn = pgnOf(*session.record);
    QJsonObject origin{{"path", session.origin.path},
                       {"index", static_cast<qint64>(session.origin.index)},
                       {"fingerprint", QLatin1String(session.origin.fingerprint)}};
    if (session.origin.pasted)
        origin["pasted"] = qt(session.origin.pasted->bytes());
    if (session.origin.excerptAt) {
        origin["offset"] = *session.origin.excerptAt;
        origin["length"] = session.origin.length;
    }
    QJsonObject machines;
    for (const Color side : bothColors)
        if (const auto& machine = state.machines[side])
            machines[keyOf(side)] = QJsonObject{{"engine", qt(machine->engine)}, {"level", machine->level}};
    QJsonObject json{{"version", sessionVersion},
                     {"title", session.title},
                     {"pgn", qt(pgn)},
                     {"checksum", QLatin1String(fingerprintOf(pgn))},
                     {"cursor", placeOf(session.cursor)},
                     {"lineEnd", placeOf(session.lineEnd)},
                     {"head", placeOf(state.head)},
                     {"mode", state.mode == Match::Mode::Study ? "study" : "play"},
                     {"recordedResult", qt(pgnOf(state.recorded))},
                     {"bottom", keyOf(session.bottom)},
                     {"machines", machines},
                     {"paused", state.paused},
                     {"spent", static_cast<qint64>(state.spent.count())},
                     {"sharedGame", qt(state.sharedGame)},
                     {"lineup", jsonOf(state.lineup)},
                     {"entering", state.entering},
                     {"aids", jsonOf(state.aids)},
                     {"modified", session.modified},
                     {"origin", origin}};
    if (const auto& declared = state.declaration)
        json["declaration"] = QJsonObject{{"move", placeOf(declared->node)},
                                          {"result", qt(pgnOf(declared->outcome.result))},
                                          {"cause", qt(terminationOf(declared->outcome.cause))},
                                          {"withdrawn", declared->withdrawn}};
    return QJsonDocument(json).toJson();
}

Expected<Session, SessionError> decodeSession(const QByteArray& bytes) {
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    if (json["version"].toInt() > sessionVersion)
        return SessionError::TooNew;
    const std::string pgn = json["pgn"].toString().toStdString();
    PgnReader reader(pgn);
    auto game = readRecord(reader);
    if (json["version"] != sessionVersion || json["checksum"] != QLatin1String(fingerprintOf(pgn)) || !game ||
        game->source.error)
        return SessionError::Damaged;
    const GameTree& tree = game->record.tree;
    const auto cursor = nodeAt(tree, json["cursor"]);
    const auto lineEnd = nodeAt(tree, json["lineEnd"]);
    const auto state = decodeState(json, tree);
    if (!cursor || !lineEnd || !state || !tree.isAncestorOrSame(*cursor, *lineEnd))
        return SessionError::Damaged;
    return Session{std::make_shared<const GameRecord>(std::move(game->record)),
                   *cursor,
                   *lineEnd,
                   *state,
                   json["bottom"] == "black" ? Color::Black : Color::White,
                   json["modified"].toBool(),
                   json["title"].toString(),
                   decodeOrigin(json["origin"].toObject())};
}

} // namespace sightline
