#include "teach/progress/GameReport.h"

#include "chess/notation/Phrase.h"

#include <QJsonArray>

#include <algorithm>

namespace sightline {
namespace {

constexpr int lastMoveOfOpening = 10;
/// Besides kings and pawns.
constexpr int mostPiecesInEndgame = 6;
constexpr ByPhase<const char*> phaseKeys{{"opening", "middlegame", "endgame"}};
/// Nearly four pawns.
constexpr Chances chancesOfWonPosition = 80;

Chances chancesLeftTo(Color side, Chances forWhite) {
    return side == Color::White ? forWhite : 100 - forWhite;
}

/// A blunder that leaves the other side no worse than level.
bool givesAChance(const MoveCost& move) {
    return move.loss >= leastLoss[Grade::Blunder] && chancesLeftTo(move.mover, move.chancesForWhite) <= 50;
}

OwnMistake ownMistakeOf(const Card& card, int ply, Grade grade, bool missedChance) {
    const Chances before = card.facts ? chancesOf(card.facts->best.score) : 50;
    const Chances after = card.facts ? 100 - chancesOf(card.facts->reply.score) : 0;
    return {ply,
            grade,
            card.motif,
            phaseOf(card.position),
            before - after >= leastLoss[Grade::Mistake],
            before >= chancesOfWonPosition,
            missedChance};
}

QJsonArray pairOf(Frequency frequency) {
    return {frequency.events, frequency.occasions};
}

Frequency frequencyIn(const QJsonValue& pair) {
    constexpr int mostOccasions = 10'000;
    const int occasions = std::clamp(pair[1].toInt(), 0, mostOccasions);
    return {std::clamp(pair[0].toInt(), 0, occasions), occasions};
}

void putAccuracy(QJsonObject& json, const char* key, std::optional<double> accuracy) {
    if (accuracy)
        json[key] = *accuracy;
}

std::optional<double> accuracyIn(const QJsonValue& value) {
    return value.isDouble() ? std::optional(std::clamp(value.toDouble(), 0.0, 100.0)) : std::nullopt;
}

} // namespace

Phase phaseOf(const Position& position) {
    const Bitboard pieces =
        position.occupied() - position.pieces(PieceType::Pawn) - position.pieces(PieceType::King);
    if (pieces.count() <= mostPiecesInEndgame)
        return Phase::Endgame;
    return position.moveNumber() <= lastMoveOfOpening ? Phase::Opening : Phase::Middlegame;
}

std::string nameOf(Phase phase) {
    switch (phase) {
    case Phase::Opening: return phrase("Opening");
    case Phase::Middlegame: return phrase("Middlegame");
    case Phase::Endgame: break;
    }
    return phrase("Endgame");
}

Swings Swings::of(const std::vector<Step>& steps, Color side) {
    Swings swings;
    bool hasChance = false;
    for (const auto& [phase, move] : steps) {
        if (move.mover != side) {
            hasChance = givesAChance(move);
            continue;
        }
        const bool isMistake = move.loss >= leastLoss[Grade::Mistake];
        swings.mistakes[phase].add(isMistake);
        if (std::exchange(hasChance, false))
            swings.missedChances.add(isMistake);
        swings.wasWinning =
            swings.wasWinning || chancesLeftTo(side, move.chancesForWhite) >= chancesOfWonPosition;
    }
    return swings;
}

FullReport FullReport::of(const std::vector<MoveReview>& verdicts, Color side) {
    FullReport full{{accuracyOf(verdicts, side)}};
    ByPhase<std::vector<MoveReview>> phases;
    std::vector<Swings::Step> steps;
    for (const MoveReview& verdict : verdicts) {
        if (verdict.mover() == side && verdict.grade >= Grade::Mistake) {
            const bool missedChance = !steps.empty() && givesAChance(steps.back().cost) &&
                                      verdict.loss >= leastLoss[Grade::Mistake];
            full.cards.push_back(Card::of(verdict));
            full.report.mistakes.push_back(
                ownMistakeOf(full.cards.back(), verdict.ply, verdict.grade, missedChance));
        }
        steps.push_back({phaseOf(verdict.before), {verdict.mover(), verdict.loss, verdict.chancesForWhite}});
        phases[steps.back().phase].push_back(verdict);
    }
    for (const Phase phase : allPhases)
        full.report.accuracyIn[phase] = accuracyOf(phases[phase], side);
    full.report.swings = Swings::of(steps, side);
    return full;
}

QJsonObject FullReport::toJson() const {
    QJsonObject json;
    putAccuracy(json, "accuracy", report.accuracy);
    for (const Phase phase : allPhases)
        putAccuracy(json, phaseKeys[phase], report.accuracyIn[phase]);
    if (report.swings) {
        QJsonObject swings{{"chances", pairOf(report.swings->missedChances)},
                           {"winning", report.swings->wasWinning}};
        for (const Phase phase : allPhases)
            swings[phaseKeys[phase]] = pairOf(report.swings->mistakes[phase]);
        json["swings"] = swings;
    }
    QJsonArray mistakes;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const OwnMistake& mistake = report.mistakes.at(index);
        mistakes.append(QJsonObject{{"ply", mistake.ply},
                                    {"blunder", mistake.grade == Grade::Blunder},
                                    {"chance", mistake.missedChance},
                                    {"card", encodeCard(cards[index])}});
    }
    json["mistakes"] = mistakes;
    return json;
}

std::optional<FullReport> FullReport::fromJson(const QJsonObject& json) {
    if (!json["mistakes"].isArray())
        return std::nullopt;
    FullReport full{{accuracyIn(json["accuracy"])}};
    for (const Phase phase : allPhases)
        full.report.accuracyIn[phase] = accuracyIn(json[phaseKeys[phase]]);
    if (const QJsonValue stored = json["swings"]; stored.isObject()) {
        Swings swings{{}, frequencyIn(stored["chances"]), stored["winning"].toBool()};
        for (const Phase phase : allPhases)
            swings.mistakes[phase] = frequencyIn(stored[phaseKeys[phase]]);
        full.report.swings = swings;
    }
    for (const auto& entry : json["mistakes"].toArray()) {
        const QJsonObject mistake = entry.toObject();
        const auto card = decodeCard(mistake["card"].toObject());
        const int ply = mistake["ply"].toInt(-1);
        if (!card || ply < 0)
            return std::nullopt;
        const Grade grade = mistake["blunder"].toBool() ? Grade::Blunder : Grade::Mistake;
        full.cards.push_back(*card);
        full.report.mistakes.push_back(ownMistakeOf(*card, ply, grade, mistake["chance"].toBool()));
    }
    return full;
}

} // namespace sightline
