#include "teach/training/Treasures.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/Outcome.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "data/players/MyGames.h"
#include "data/text/QtText.h"
#include "engine/search/Levels.h"
#include "play/match/Characters.h"
#include "teach/training/Curriculum.h"

#include <algorithm>
#include <cassert>
#include <set>

namespace sightline {
namespace {

/// A shorter game has not shown that a player is careful.
constexpr int leastCarefulMoves = 15;
/// What a knight loses for a pawn.
constexpr Points pieceGivenAway = 2;

QString chestKeyOf(First first) {
    constexpr Table<First, const char*, firstCount> keys{
        {"game", "check", "castling", "queen", "promotion", "en-passant", "fork", "mate", "careful"}};
    return QStringLiteral("first/") + keys[first];
}

QString chestKeyOfLevel(int level) {
    return QStringLiteral("level/%1").arg(level);
}

bool givesAPieceAway(const Position& before, Move move) {
    const auto capture = richestCapture(before.after(move));
    return capture && capture->gain - gainOf(before, move) >= pieceGivenAway;
}

/// The piece attacked two, and went on to win by taking one of them.
bool isForkThatWon(const GameTree& tree, NodeId fork) {
    const auto reply = tree.next(fork);
    const auto followUp = reply ? tree.next(*reply) : std::nullopt;
    if (!followUp)
        return false;
    const Square square = tree[fork].move.destination();
    const Bitboard targets = targetsOf(tree[fork].position, square);
    const Move capture = tree[*followUp].move;
    return targets.several() && capture.from() == square && targets.has(capture.to()) &&
           exchangeGain(tree[*reply].position, capture) > 0;
}

void noteFirstsOfMove(const GameTree& tree, NodeId id, std::set<First>& firsts) {
    const Move move = tree[id].move;
    const auto note = [&firsts](bool happened, First first) {
        if (happened)
            firsts.insert(first);
    };
    note(tree[id].position.inCheck(), First::Check);
    note(move.isCastling(), First::Castling);
    note(tree.positionBefore(id).captured(move).is(PieceType::Queen), First::Queen);
    note(move.isPromotion(), First::Promotion);
    note(move.kind() == Move::Kind::EnPassant, First::EnPassant);
    note(isForkThatWon(tree, id), First::Fork);
    note(isCheckmate(tree[id].position), First::Mate);
}

std::optional<int> levelBeatenIn(const Match& match, Color side) {
    const std::optional<Machine>& machine = match.state().machines[!side];
    if (!machine || !machine->engine.empty() || match.outcomeAtHead()->result != winFor(side))
        return std::nullopt;
    return machine->level;
}

Treasure treasureNamed(const char* picture, const std::string& name, const std::string& deed) {
    return {QStringLiteral("treasures/") + picture, qt(name), qt(deed)};
}

} // namespace

Treasure treasureFor(First first) {
    switch (first) {
    case First::Game: return treasureNamed("flag", phrase("Flag"), phrase("For playing a game to its end."));
    case First::Check: return treasureNamed("bell", phrase("Bell"), phrase("For giving check."));
    case First::Castling: return treasureNamed("castle", phrase("Fortress"), phrase("For castling."));
    case First::Queen: return treasureNamed("diamond", phrase("Diamond"), phrase("For taking a queen."));
    case First::Promotion:
        return treasureNamed("butterfly", phrase("Butterfly"), phrase("For promoting a pawn."));
    case First::EnPassant:
        return treasureNamed("ghost", phrase("Ghost"), phrase("For capturing en passant."));
    case First::Fork:
        return treasureNamed("trident", phrase("Golden fork"), phrase("For winning something with a fork."));
    case First::Mate: return treasureNamed("crown", phrase("Crown"), phrase("For giving checkmate."));
    case First::Careful: break;
    }
    return treasureNamed("shield", phrase("Shield"), phrase("For a whole game with no piece given away."));
}

Treasure treasureFor(const Stage& stage) {
    return {"treasures/" + qt(stage.treasure).toLower().replace(u' ', u'-'), qt(translated(stage.treasure)),
            qt(phrase("For finishing the stage: %1.", translated(stage.title)))};
}

Treasure treasureForLevel(int level) {
    const Character character = characterOf(level);
    return {"portraits/" + character.picture, character.name,
            qt(phrase("For a win on step %1 of the ladder.", std::to_string(level)))};
}

Feats featsOf(const Match& match, Color side) {
    assert(match.isOverAtHead());
    const GameTree& tree = match.game().tree();
    const Match::State& state = match.state();
    if (!(tree.start() == Position::initial()) || state.aids.swappedSides())
        return {};
    std::set<First> firsts;
    int moves = 0;
    bool wasCareful = state.aids.takebacks[side] == 0;
    for (const NodeId id : tree.pathTo(state.head)) {
        const Position& before = tree.positionBefore(id);
        if (before.sideToMove() != side || tree[id].move.isNull())
            continue;
        ++moves;
        wasCareful = wasCareful && !givesAPieceAway(before, tree[id].move);
        noteFirstsOfMove(tree, id, firsts);
    }
    const Outcome outcome = *match.outcomeAtHead();
    const bool gaveUp = outcome.cause == Cause::Resignation && outcome.result != winFor(side);
    if (moves > 1 && !gaveUp)
        firsts.insert(First::Game);
    if (wasCareful && moves >= leastCarefulMoves)
        firsts.insert(First::Careful);
    return {{firsts.begin(), firsts.end()}, levelBeatenIn(match, side)};
}

std::map<int, QDate> levelsBeatenIn(std::string_view pgn, const QString& playerName) {
    std::map<int, QDate> beaten;
    PgnReader reader(pgn);
    while (const auto game = readRecord(reader)) {
        const GameRecord& record = game->record;
        const auto winner = winnerOf(record.result);
        if (!winner || !(record.tree.start() == Position::initial()) ||
            !record.tags.value(swappedSidesTag).empty() || levelOfMachine(record.tags, *winner))
            continue;
        const QString name = qt(record.playerName(*winner));
        const int level = levelOfMachine(record.tags, !*winner).value_or(0);
        if (level >= 1 && level <= levelCount && (name.isEmpty() || name == playerName))
            beaten.try_emplace(level, QDate::fromString(qt(record.tags.value("Date")), "yyyy.MM.dd"));
    }
    return beaten;
}

bool TreasureChest::has(First first) const {
    return earned.contains(chestKeyOf(first));
}

bool TreasureChest::hasBeaten(int level) const {
    return earned.contains(chestKeyOfLevel(level));
}

int TreasureChest::nextLevel(int lowest) const {
    int level = levelCount;
    while (level > lowest && !hasBeaten(level - 1) && !hasBeaten(level))
        --level;
    return level;
}

std::vector<Treasure> TreasureChest::newAmong(const Feats& feats) const {
    std::vector<Treasure> fresh;
    if (feats.levelBeaten && !hasBeaten(*feats.levelBeaten))
        fresh.push_back(treasureForLevel(*feats.levelBeaten));
    for (const First first : feats.firsts)
        if (!has(first))
            fresh.push_back(treasureFor(first));
    return fresh;
}

void TreasureChest::add(const Feats& feats, QDate today) {
    if (feats.levelBeaten)
        earned.try_emplace(chestKeyOfLevel(*feats.levelBeaten), today);
    for (const First first : feats.firsts)
        earned.try_emplace(chestKeyOf(first), today);
}

std::optional<TreasureChest> TreasureChest::fromJson(const QJsonObject& json) {
    if (json.contains("earned") && !json["earned"].isObject())
        return std::nullopt;
    TreasureChest chest;
    const QJsonObject days = json["earned"].toObject();
    for (const QString& key : days.keys()) {
        const QDate day = QDate::fromString(days[key].toString(), Qt::ISODate);
        if (!day.isValid())
            return std::nullopt;
        chest.earned[key] = day;
    }
    return chest;
}

QJsonObject TreasureChest::toJson() const {
    QJsonObject days;
    for (const auto& [key, day] : earned)
        days[key] = day.toString(Qt::ISODate);
    return {{"earned", days}};
}

} // namespace sightline
