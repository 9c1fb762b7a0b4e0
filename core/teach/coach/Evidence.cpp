#include "teach/coach/Evidence.h"

#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "chess/notation/Text.h"
#include "data/text/QtText.h"

#include <QJsonArray>

namespace sightline {
namespace {

/// No explanation looks further.
constexpr std::size_t longestStoredLine = 30;

QJsonObject encodeOpinion(const Opinion& opinion, Position position) {
    QStringList moves;
    for (std::size_t ply = 0; ply < std::min(opinion.line.size(), longestStoredLine); ++ply) {
        moves << qt(sanOf(position, opinion.line[ply]));
        position.play(opinion.line[ply]);
    }
    return {{opinion.score.isMate() ? "mate" : "cp", opinion.score.value}, {"line", moves.join(' ')}};
}

std::optional<Opinion> decodeOpinion(const QJsonValue& json, Position position) {
    constexpr int largest = 2'000'000;
    const bool mates = json["mate"].isDouble();
    const QJsonValue value = json[mates ? "mate" : "cp"];
    if (!value.isDouble())
        return std::nullopt;
    Opinion opinion{{mates ? EngineScore::Unit::MovesToMate : EngineScore::Unit::Centipawns,
                     std::clamp(value.toInt(), -largest, largest)}};
    const std::string line = json["line"].toString().toStdString();
    for (const std::string_view word : wordsOf(line)) {
        const auto move = readMove(position, word);
        if (!move || opinion.line.size() == longestStoredLine)
            return std::nullopt;
        opinion.line.push_back(*move);
        position.play(*move);
    }
    return opinion;
}

} // namespace

int boundedWorthOf(EngineScore score) {
    return std::clamp(score.worth(), -decidedScore, decidedScore);
}

int fallOf(const Evidence& evidence) {
    return boundedWorthOf(evidence.best.score) + boundedWorthOf(evidence.reply.score);
}

QJsonObject encodeEvidence(const Evidence& evidence) {
    const Position after = evidence.before.after(evidence.played);
    QJsonObject json{{"best", encodeOpinion(evidence.best, evidence.before)},
                     {"reply", encodeOpinion(evidence.reply, after)}};
    QJsonArray alternatives;
    for (const Opinion& opinion : evidence.alternatives)
        alternatives.append(encodeOpinion(opinion, after));
    if (!alternatives.isEmpty())
        json["alternatives"] = alternatives;
    if (evidence.lastCapture)
        json["lastCapture"] = qt(evidence.lastCapture->name());
    if (evidence.intent == Intent::Sacrifice)
        json["sacrifice"] = true;
    return json;
}

std::optional<Evidence> decodeEvidence(const QJsonObject& json, const Position& before, Move played) {
    const Position after = before.after(played);
    const auto best = decodeOpinion(json["best"], before);
    const auto reply = decodeOpinion(json["reply"], after);
    if (!best || best->line.empty() || !reply)
        return std::nullopt;
    std::vector<Opinion> alternatives;
    for (const auto& entry : json["alternatives"].toArray())
        if (const auto opinion = decodeOpinion(entry, after))
            alternatives.push_back(*opinion);
    return Evidence{before,
                    played,
                    *best,
                    *reply,
                    alternatives,
                    Square::named(json["lastCapture"].toString().toStdString()),
                    json["sacrifice"].toBool() ? Intent::Sacrifice : Intent::Unknown};
}

} // namespace sightline
