#include "teach/chapter/ChapterExercise.h"

#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "data/text/QtText.h"

namespace sightline {
namespace {

/// Longer words stand beside the board, where they have room.
constexpr qsizetype longestUnderBoard = 120;
constexpr std::size_t pliesShownOfWrongTry = 7;

Task taskOfChapter(const Chapter& chapter, const QString& id) {
    const QString turn =
        qt(chapter.solver() == Color::White ? phrase("White to move") : phrase("Black to move"));
    Task task{.id = id,
              .title = chapter.name().empty() ? turn : qt(chapter.name()),
              .words = qt(chapter.question().empty() ? phrase("Find the best move.") : chapter.question()),
              .start = {chapter.before()},
              .side = chapter.solver(),
              .marks = chapter.marks()};
    if (!chapter.name().empty())
        task.idea = turn;
    if (!chapter.leadIn().isNull())
        task.opening = {chapter.leadIn()};
    return task;
}

void addSentence(std::string& words, const std::string& more) {
    words += (words.empty() || more.empty() ? "" : " ") + more;
}

/// The author's words, if there are any, take the place of ours.
Judgement inAuthorsWords(Judgement judgement, const std::string& words) {
    const QString text = qt(words);
    if (!text.isEmpty())
        (text.size() > longestUnderBoard || text.contains(u'\n') ? judgement.note : judgement.text) = text;
    return judgement;
}

} // namespace

ChapterExercise::ChapterExercise(Chapter chapter, const QString& id, std::unique_ptr<Exercise> coach)
    : Exercise(taskOfChapter(chapter, id)), chapter_(std::move(chapter)), coach_(std::move(coach)) {
    assert(chapter_.hasAnswer());
}

std::optional<ChapterExercise::Place> ChapterExercise::placeOf(const Line& line) const {
    Place place{chapter_.asked(), true};
    for (std::size_t index = task().opening.size(); index + 1 < line.size(); index += 2) {
        const auto move = chapter_.tree().childWith(place.node, line.move(index));
        if (!move || chapter_.roleOf(*move) != Chapter::Role::Answer)
            return std::nullopt;
        const auto reply = chapter_.replyTo(*move);
        if (!reply || chapter_.tree()[*reply].move != line.move(index + 1))
            return std::nullopt;
        place = {*reply, place.isOnSolution && move == chapter_.answerAt(place.node)};
    }
    return place;
}

QString ChapterExercise::words(const Line& line, const Score& soFar) const {
    if (soFar.solved || line.size() <= task().opening.size())
        return task().words;
    const auto place = placeOf(line);
    const std::string note = place ? chapter_.noteOn(place->node) : std::string();
    return qt(note.empty() ? phrase("Find the next move.") : note);
}

Judgement ChapterExercise::accept(NodeId move) const {
    Judgement right{Judgement::Kind::Solved, qt(phrase("Solved!")), chapter_.marksAt(move)};
    std::string words = chapter_.noteOn(move);
    if (const auto reply = chapter_.replyTo(move)) {
        right.replies = {chapter_.tree()[*reply].move};
        for (const Mark mark : chapter_.marksAt(*reply))
            right.marks.push_back(mark);
        if (chapter_.answerAt(*reply)) {
            right.kind = Judgement::Kind::Right;
            right.text = qt(phrase("Right! Keep going."));
        } else {
            addSentence(words, chapter_.noteOn(*reply));
        }
    }
    return inAuthorsWords(right, words);
}

Judgement ChapterExercise::refuse(NodeId position, std::optional<NodeId> move) const {
    const GameTree& tree = chapter_.tree();
    Judgement wrong{Judgement::Kind::Wrong, qt(phrase("That is not the move."))};
    std::string words;
    if (move) {
        wrong.marks = chapter_.marksAt(*move);
        words = chapter_.noteOn(*move);
        for (auto next = chapter_.replyTo(*move); next && wrong.replies.size() < pliesShownOfWrongTry;
             next = chapter_.replyTo(*next)) {
            wrong.replies.push_back(tree[*next].move);
            addSentence(words, chapter_.noteOn(*next));
        }
    }
    return inAuthorsWords(wrong, words.empty() ? chapter_.cueAt(position, Cue::Otherwise) : words);
}

void ChapterExercise::judge(const Line& line, Move move, Answer<Judgement> answer) {
    using Role = Chapter::Role;
    const auto place = placeOf(line);
    if (!place)
        return coach_->judge(line, move, answer);
    const auto known = chapter_.tree().childWith(place->node, move);
    const Role role = known ? chapter_.roleOf(*known) : Role::Unjudged;
    const bool coachKnowsWay = coach_ && place->isOnSolution;
    // Where the author has nothing to say of a move, the coach names its tactic or refutes it.
    const bool isBare = known && chapter_.noteOn(*known).empty() && chapter_.marksAt(*known).empty() &&
                        !chapter_.replyTo(*known);
    if (role == Role::Answer && isBare && coachKnowsWay && known == chapter_.answerAt(place->node))
        return coach_->judge(line, move, answer);
    if (role == Role::Answer)
        return answer(accept(*known));
    if (role == Role::Unjudged && isCheckmate(line.position().after(move)))
        return answer({Judgement::Kind::Solved, qt(phrase("Solved!"))});
    if (!coachKnowsWay || (role == Role::WrongTry && !isBare))
        return answer(refuse(place->node, known));

    const std::string note = known ? chapter_.noteOn(*known) : std::string();
    const std::string otherwise = note.empty() ? chapter_.cueAt(place->node, Cue::Otherwise) : note;
    coach_->judge(line, move, [answer, note, otherwise, role](Judgement verdict) {
        if (role == Role::WrongTry && verdict.kind == Judgement::Kind::Harmless)
            verdict = {Judgement::Kind::Wrong, qt(phrase("That is not the move."))};
        answer(inAuthorsWords(verdict, verdict.kind == Judgement::Kind::Wrong ? otherwise : note));
    });
}

void ChapterExercise::guide(const Line& line, Answer<Guidance> answer) {
    const auto place = placeOf(line);
    const std::string hint = place ? chapter_.cueAt(place->node, Cue::Hint) : std::string();
    if (!place || (hint.empty() && coach_ && place->isOnSolution))
        return coach_->guide(line, answer);
    const Move move = chapter_.tree()[*chapter_.answerAt(place->node)].move;
    answer(guidanceFor(move, qt(hint)));
}

int ChapterExercise::stars(const Line& line, const Score& score) const {
    return score.revealed ? 0 : Exercise::stars(line, score);
}

} // namespace sightline
