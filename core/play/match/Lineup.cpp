#include "play/match/Lineup.h"

#include "data/players/Player.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace sightline {
namespace {

QString lineupKeyOf(Color side) {
    return side == Color::White ? "white" : "black";
}

int countIn(const QJsonValue& value) {
    return std::clamp(value.toInt(), 0, 1'000'000);
}

} // namespace

Lineup Lineup::swapped() const {
    Lineup other = *this;
    if (remote)
        other.remote = !*remote;
    for (const Color side : bothColors) {
        other.players[side] = players[!side];
        other.help[side] = help[!side];
        other.halfPoints[side] = halfPoints[!side];
    }
    return other;
}

QJsonObject jsonOf(const Lineup& lineup) {
    QJsonObject json{{"turnsBoard", lineup.turnsBoard}};
    for (const Color side : bothColors) {
        QJsonObject person{{"halfPoints", lineup.halfPoints[side]}};
        if (const auto player = lineup.players[side])
            person["player"] = static_cast<qint64>(*player);
        if (const auto help = lineup.help[side])
            person["help"] = keyOf(*help);
        if (lineup.remote == side)
            person["remote"] = true;
        json[lineupKeyOf(side)] = person;
    }
    return json;
}

Lineup lineupIn(const QJsonObject& json) {
    Lineup lineup{.turnsBoard = json["turnsBoard"].toBool()};
    for (const Color side : bothColors) {
        const QJsonObject person = json[lineupKeyOf(side)].toObject();
        if (const qint64 id = person["player"].toInteger(); id > 0)
            lineup.players[side] = static_cast<PlayerId>(id);
        if (person["remote"].toBool())
            lineup.remote = side;
        lineup.help[side] = helpWithKey(person["help"].toString());
        lineup.halfPoints[side] = countIn(person["halfPoints"]);
    }
    return lineup;
}

QJsonObject jsonOf(const Aids& aids) {
    QJsonArray swaps;
    for (const int ply : aids.swaps)
        swaps << ply;
    QJsonObject json{{"swaps", swaps}};
    for (const Color side : bothColors)
        json[lineupKeyOf(side)] =
            QJsonObject{{"takebacks", aids.takebacks[side]}, {"hints", aids.hints[side]}};
    return json;
}

Aids aidsIn(const QJsonObject& json) {
    Aids aids;
    for (const auto& ply : json["swaps"].toArray())
        aids.swaps.push_back(countIn(ply));
    for (const Color side : bothColors) {
        aids.takebacks[side] = countIn(json[lineupKeyOf(side)]["takebacks"]);
        aids.hints[side] = countIn(json[lineupKeyOf(side)]["hints"]);
    }
    return aids;
}

} // namespace sightline
