#include "library/Lessons.h"

#include "library/QtText.h"
#include "notation/Fen.h"
#include "notation/Phrase.h"
#include "sight/Exchange.h"
#include "sight/Verdict.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QResource>

#include <map>

namespace sightline {
namespace {

/// The file is ours and a test plays all of it, so a wrong move here may throw.
Move moveWithinReach(const Position& position, const QJsonValue& text) {
    return judge(position, text.toString().toStdString())->move.value();
}

QString wordsIn(const QJsonValue& english) {
    return qt(translated(english.toString().toStdString()));
}

LessonStep readStep(const QJsonObject& json, Position& position) {
    const bool trying = json.contains("try");
    LessonStep step{trying ? LessonStep::Goal::Try : LessonStep::Goal::Play, wordsIn(json["task"]),
                    wordsIn(json["hint"])};
    for (const QJsonValue text : json[trying ? "try" : "play"].toArray())
        step.moves.push_back(moveWithinReach(position, text));
    if (json.contains("reply")) {
        position.play(step.moves.at(0));
        position.play(step.reply.emplace(moveWithinReach(position, json["reply"])));
    }
    return step;
}

Lesson readLesson(const QJsonObject& json) {
    Position position = *readFen(json["fen"].toString().toStdString());
    Lesson lesson{
        wordsIn(json["title"]), wordsIn(json["idea"]), wordsIn(json["lesson"]), {GameTree(position)}};
    if (json.contains("after")) {
        GameTree& tree = lesson.opening.tree;
        position = tree[tree.add(NodeId::Root, moveWithinReach(position, json["after"]))].position;
    }
    for (const QJsonValue step : json["steps"].toArray())
        lesson.steps.push_back(readStep(step.toObject(), position));
    return lesson;
}

} // namespace

const std::vector<Lesson>& lessons() {
    static std::map<std::string, std::vector<Lesson>> byLanguage;
    std::vector<Lesson>& all = byLanguage[phrase("White")];
    if (all.empty()) {
        const QByteArray json = QResource(QStringLiteral(":/lessons/lessons.json")).uncompressedData();
        for (const QJsonValue lesson : QJsonDocument::fromJson(json).array())
            all.push_back(readLesson(lesson.toObject()));
    }
    return all;
}

QString explainMiss(const LessonStep& step, const Position& position, Move move) {
    if (statusOf(position.after(move), 1) == Status::Stalemate)
        return QCoreApplication::translate("Lessons", "That would be stalemate, and only a draw. %1")
            .arg(step.hint);
    if (const auto exchange = exchangeAfter(position, move); exchange && exchange->balance < 0)
        return qt(describe(*exchange, position, move));
    return QCoreApplication::translate("Lessons", "Not quite. %1").arg(step.hint);
}

} // namespace sightline
