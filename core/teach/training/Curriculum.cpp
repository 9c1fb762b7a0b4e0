#include "teach/training/Curriculum.h"

#include "chess/notation/Fen.h"
#include "chess/notation/Names.h"
#include "chess/notation/Text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QResource>

#include <map>

// The files are ours and a test plays all of them, so a mistake in one may throw.
namespace sightline {
namespace {

std::string textIn(const QJsonValue& value) {
    return value.toString().toStdString();
}

QStringList wordsIn(const QJsonValue& value) {
    return value.toString().split(u' ', Qt::SkipEmptyParts);
}

Square squareIn(const QString& word) {
    return Square::named(word.toStdString()).value();
}

Bitboard squaresIn(const QJsonValue& value) {
    Bitboard squares;
    for (const QString& word : wordsIn(value))
        squares |= squareIn(word);
    return squares;
}

Move moveIn(const Situation& situation, const QString& word) {
    if (situation.isChess())
        return judge(situation.position(), word.toStdString())->move.value();
    const Square from = squareIn(word.left(2));
    const FreeBoard& board = situation.freeBoard();
    const FreeBoard onTurn = board.placement[from].is(board.sideToMove) ? board : board.after(Move());
    return onTurn.judge(from, squareIn(word.right(2))).move.value();
}

/// "e4" is a circle and "a1a5" an arrow: blue, or red after "!", or green after "+".
std::vector<Mark> marksIn(const QJsonValue& value) {
    std::vector<Mark> marks;
    for (const QString& word : wordsIn(value)) {
        Ink ink = word.startsWith(u'!') ? Ink::Red : Ink::Blue;
        if (word.startsWith(u'+'))
            ink = Ink::Green;
        marks.push_back({squareIn(word.mid(ink == Ink::Blue ? 0 : 1, 2)), squareIn(word.right(2)), ink});
    }
    return marks;
}

std::vector<Move> choicesIn(const Situation& situation, const QString& word) {
    std::vector<Move> moves;
    for (const QString& choice : word.split(u'|', Qt::SkipEmptyParts))
        moves.push_back(moveIn(situation, choice));
    return moves;
}

Lesson::Goal goalIn(const QJsonObject& json) {
    using enum Lesson::Goal;
    const std::map<std::string, Lesson::Goal> named{{"attack", Attack}, {"safe", Safe},
                                                    {"gain", Gain},     {"check", Check},
                                                    {"escape", Escape}, {"stalemate", Stalemate}};
    if (json.contains("click"))
        return Click;
    if (json.contains("par"))
        return Collect;
    if (json.contains("mate"))
        return Mate;
    return json.contains("line") ? Line : named.at(textIn(json["goal"]));
}

Situation startIn(const QJsonObject& json) {
    Situation start{.stars = squaresIn(json["stars"]), .solo = json.contains("par")};
    if (json.contains("pieces"))
        start.board = FreeBoard::read(textIn(json["pieces"])).value();
    else if (json.contains("fen"))
        start.board = *readFen(textIn(json["fen"]));
    return start;
}

/// A scene with no board of its own goes on from the one before, and one with no words says the idea.
std::vector<Scene> scenesIn(const QJsonArray& list, const std::string& idea) {
    std::vector<Scene> scenes;
    Situation now;
    for (const QJsonValue entry : list) {
        const QJsonObject json = entry.toObject();
        if (json.contains("pieces") || json.contains("fen"))
            now = startIn(json);
        now.solo = !now.isChess();
        Scene scene{json.contains("say") ? textIn(json["say"]) : idea, now, {}, marksIn(json["show"])};
        for (const QString& word : wordsIn(json["play"])) {
            scene.moves.push_back(moveIn(now, word));
            now = now.after(scene.moves.back());
        }
        scenes.push_back(std::move(scene));
    }
    return scenes;
}

Lesson lessonIn(const QJsonObject& json, const QJsonObject& stage) {
    const auto inherited = [&](const char* key) {
        return textIn(json.contains(key) ? json[key] : stage[key]);
    };
    Lesson lesson{.id = QStringLiteral("course/%1/%2").arg(stage["id"].toString()).arg(json["id"].toInt()),
                  .goal = goalIn(json),
                  .title = inherited("title"),
                  .idea = inherited("idea"),
                  .task = inherited("task"),
                  .laterTask = inherited("then"),
                  .hint = textIn(json["hint"]),
                  .conclusion = textIn(json["lesson"]),
                  .miss = inherited("miss"),
                  .focus = squaresIn(json["focus"]),
                  .scenes = scenesIn(json["demo"].toArray(), inherited("idea")),
                  .start = startIn(json),
                  .marks = marksIn(json["show"]),
                  .targets = squaresIn(json["click"]),
                  .par = json["par"].toInt(),
                  .takesAll = json["take"].toBool(),
                  .guarded = json["guarded"].toBool(),
                  .mateIn = json["mate"].toInt()};
    for (const QString& word : wordsIn(json["after"]))
        lesson.opening.push_back(moveIn(lesson.question(), word));

    Situation now = lesson.question();
    for (const QString& word : wordsIn(json["line"])) {
        lesson.line.push_back(choicesIn(now, word));
        now = now.after(lesson.line.back().front());
    }
    return lesson;
}

Piece iconIn(const std::string& text) {
    const auto type = text.size() == 1 ? pieceTypeOf(toUpper(text.front())) : std::nullopt;
    return type ? Piece(isUpper(text.front()) ? Color::White : Color::Black, *type) : Piece();
}

std::vector<Stage> readStages() {
    std::vector<Stage> all;
    for (const QFileInfo& file : QDir(QStringLiteral(":/course")).entryInfoList(QDir::Files, QDir::Name)) {
        const QJsonObject json =
            QJsonDocument::fromJson(QResource(file.filePath()).uncompressedData()).object();
        Stage stage{json["id"].toString(),        textIn(json["chapter"]), textIn(json["title"]),
                    iconIn(textIn(json["icon"])), textIn(json["motif"]),   textIn(json["treasure"])};
        for (const QJsonValue lesson : json["exercises"].toArray())
            stage.lessons.push_back(lessonIn(lesson.toObject(), json));
        all.push_back(std::move(stage));
    }
    return all;
}

} // namespace

Situation Lesson::question() const {
    Situation now = start;
    for (const Move move : opening)
        now = now.after(move);
    return now;
}

const std::vector<Stage>& stages() {
    static const std::vector<Stage> all = readStages();
    return all;
}

std::vector<std::string> chapters() {
    std::vector<std::string> titles;
    for (const Stage& stage : stages())
        if (titles.empty() || titles.back() != stage.chapter)
            titles.push_back(stage.chapter);
    return titles;
}

const Lesson* findLesson(const QString& id) {
    for (const Stage& stage : stages())
        for (const Lesson& lesson : stage.lessons)
            if (lesson.id == id)
                return &lesson;
    return nullptr;
}

const Stage* stageForMotif(std::string_view motifKey) {
    const auto found = std::ranges::find(stages(), motifKey, &Stage::motif);
    return found == stages().end() ? nullptr : &*found;
}

} // namespace sightline
