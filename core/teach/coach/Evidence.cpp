#include "teach/coach/Evidence.h"

#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "chess/notation/Text.h"
#include "chess/tactics/MoveLine.h"
#include "data/text/QtText.h"

#include <QJsonArray>

namespace sightline {
namespace {

/// No explanation looks further.
constexpr std::size_t longestStoredLine = 30;

QString encodeLine(const std::vector<Move>& line, Position position) {
    QStringList moves;
    for (std::size_t ply = 0; ply < std::min(line.size(), longestStoredLine); ++ply) {
        moves << qt(sanOf(position, line[ply]));
        position.play(line[ply]);
    }
    return moves.join(' ');
}

std::optional<std::vector<Move>> decodeLine(const QJsonValue& json, Position position) {
    std::vector<Move> line;
    const std::string text = json.toString().toStdString();
    for (const std::string_view word : wordsOf(text)) {
        const auto move = readMove(position, word);
        if (!move || move->isNull() || line.size() == longestStoredLine)
            return std::nullopt;
        line.push_back(*move);
        position.play(*move);
    }
    return line;
}

QJsonObject encodeOpinion(const Opinion& opinion, const Position& position) {
    return {{opinion.score.isMate() ? "mate" : "cp", opinion.score.value},
            {"line", encodeLine(opinion.line, position)}};
}

std::optional<Opinion> decodeOpinion(const QJsonValue& json, const Position& position) {
    constexpr int largest = 2'000'000;
    const bool mates = json["mate"].isDouble();
    const QJsonValue value = json[mates ? "mate" : "cp"];
    const auto line = decodeLine(json["line"], position);
    if (!value.isDouble() || !line)
        return std::nullopt;
    return Opinion{{mates ? EngineScore::Unit::MovesToMate : EngineScore::Unit::Centipawns,
                    std::clamp(value.toInt(), -largest, largest)},
                   *line};
}

QJsonObject encodeFinding(const Finding& finding, const Position& before) {
    const Position reached = MoveLine(before, finding.query.moves).last();
    QJsonArray opinions;
    for (const Opinion& opinion : finding.opinions)
        opinions.append(encodeOpinion(opinion, reached));
    return {{"after", encodeLine(finding.query.moves, before)},
            {"lines", finding.query.lines},
            {"thorough", finding.query.thorough},
            {"opinions", opinions}};
}

std::optional<Finding> decodeFinding(const QJsonValue& json, const Position& before) {
    const auto moves = decodeLine(json["after"], before);
    if (!moves)
        return std::nullopt;
    Finding finding{{*moves, json["lines"].toInt(1), json["thorough"].toBool()}};
    const Position reached = MoveLine(before, *moves).last();
    for (const auto& entry : json["opinions"].toArray()) {
        const auto opinion = decodeOpinion(entry, reached);
        if (!opinion || opinion->line.empty())
            return std::nullopt;
        finding.opinions.push_back(*opinion);
    }
    return finding;
}

} // namespace

std::vector<Opinion> answerTo(const Query& query, const std::vector<Finding>& findings) {
    const auto found = std::ranges::find(findings, query, &Finding::query);
    return found == findings.end() ? std::vector<Opinion>() : found->opinions;
}

EngineScore oneMoveEarlier(EngineScore score) {
    return {score.unit, score.isMate() && score.value <= 0 ? 1 - score.value : -score.value};
}

Opinion lineOf(Move move, const Opinion& reply) {
    Opinion played{oneMoveEarlier(reply.score), reply.line};
    played.line.insert(played.line.begin(), move);
    return played;
}

QJsonObject encodeEvidence(const Evidence& evidence) {
    const Position after = evidence.before.after(evidence.played);
    QJsonObject json{{"best", encodeOpinion(evidence.best, evidence.before)},
                     {"reply", encodeOpinion(evidence.reply, after)}};
    QJsonArray findings;
    for (const Finding& finding : evidence.findings)
        findings.append(encodeFinding(finding, evidence.before));
    if (!findings.isEmpty())
        json["findings"] = findings;
    if (evidence.lastCapture)
        json["lastCapture"] = qt(evidence.lastCapture->name());
    if (evidence.intent == Intent::Sacrifice)
        json["sacrifice"] = true;
    if (!evidence.isVouched)
        json["vouched"] = false;
    return json;
}

std::optional<Evidence> decodeEvidence(const QJsonObject& json, const Position& before, Move played) {
    const Position after = before.after(played);
    const auto best = decodeOpinion(json["best"], before);
    const auto reply = decodeOpinion(json["reply"], after);
    if (!best || best->line.empty() || !reply)
        return std::nullopt;
    std::vector<Finding> findings;
    for (const auto& entry : json["findings"].toArray())
        if (const auto finding = decodeFinding(entry, before))
            findings.push_back(*finding);
    return Evidence{before,
                    played,
                    *best,
                    *reply,
                    findings,
                    Square::named(json["lastCapture"].toString().toStdString()),
                    json["sacrifice"].toBool() ? Intent::Sacrifice : Intent::Unknown,
                    json["vouched"].toBool(true)};
}

} // namespace sightline
