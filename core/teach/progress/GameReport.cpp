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

MoveReview OwnMistake::verdict() const {
    return {.ply = ply,
            .before = card.position,
            .move = card.played,
            .grade = grade,
            .betterLine = card.facts->best.line,
            .explanation = explainMistake(*card.facts),
            .evidence = *card.facts};
}

GameReport reportOf(const std::vector<MoveReview>& verdicts, Color side) {
    GameReport report{accuracyOf(verdicts, side)};
    ByPhase<std::vector<MoveReview>> phases;
    for (const MoveReview& verdict : verdicts) {
        phases[phaseOf(verdict.before)].push_back(verdict);
        if (verdict.mover() == side && verdict.grade >= Grade::Mistake)
            report.mistakes.push_back({verdict.ply, verdict.grade, Card::of(verdict)});
    }
    for (const Phase phase : allPhases)
        report.accuracyIn[phase] = accuracyOf(phases[phase], side);
    return report;
}

QJsonObject encodeReport(const GameReport& report) {
    QJsonObject json;
    putAccuracy(json, "accuracy", report.accuracy);
    for (const Phase phase : allPhases)
        putAccuracy(json, phaseKeys[phase], report.accuracyIn[phase]);
    QJsonArray mistakes;
    for (const OwnMistake& mistake : report.mistakes)
        mistakes.append(QJsonObject{{"ply", mistake.ply},
                                    {"blunder", mistake.grade == Grade::Blunder},
                                    {"card", encodeCard(mistake.card)}});
    json["mistakes"] = mistakes;
    return json;
}

std::optional<GameReport> decodeReport(const QJsonObject& json) {
    if (!json["mistakes"].isArray())
        return std::nullopt;
    GameReport report{accuracyIn(json["accuracy"])};
    for (const Phase phase : allPhases)
        report.accuracyIn[phase] = accuracyIn(json[phaseKeys[phase]]);
    for (const auto& entry : json["mistakes"].toArray()) {
        const QJsonObject mistake = entry.toObject();
        const auto card = decodeCard(mistake["card"].toObject());
        const int ply = mistake["ply"].toInt(-1);
        if (!card || !card->facts || ply < 0)
            return std::nullopt;
        report.mistakes.push_back(
            {ply, mistake["blunder"].toBool() ? Grade::Blunder : Grade::Mistake, *card});
    }
    return report;
}

} // namespace sightline
