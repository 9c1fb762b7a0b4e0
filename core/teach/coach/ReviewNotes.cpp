#include "teach/coach/ReviewNotes.h"

#include "chess/notation/Text.h"
#include "chess/pgn/Comment.h"
#include "chess/tactics/MoveLine.h"

#include <QByteArray>

namespace sightline {
namespace {

constexpr int shortestBetterLine = 5;
constexpr std::size_t longestSentences = 1000;

std::string checksumOf(std::string_view text) {
    std::uint32_t hash = 2'166'136'261U; // FNV-1a
    for (const char c : text)
        hash = (hash ^ static_cast<unsigned char>(c)) * 16'777'619U;
    return QByteArray::number(hash, 16).toStdString();
}

/// What the coach added to one move, kept in its comment as [%coach motif=fork glyph=4 text=87:1f0c2a9e ...].
class Receipt {
public:
    Receipt() = default;
    explicit Receipt(const Annotation& annotation) : fields_(commandIn(annotation.comment, "coach")) {}

    std::string_view field(std::string_view name) const {
        for (const std::string_view word : wordsOf(fields_))
            if (word.starts_with(name) && word.substr(name.size()).starts_with('='))
                return word.substr(name.size() + 1);
        return {};
    }
    void add(std::string_view name, std::string_view value) {
        appendComment(fields_, std::string(name) + '=' + std::string(value));
    }
    void leaveIn(Annotation& annotation) const {
        annotation.comment = withCommand(annotation.comment, "coach", fields_);
    }

private:
    std::string fields_;
};

std::string keyOfMark(Mark mark) {
    return std::to_string(static_cast<int>(mark.ink)) + mark.from.name() + mark.to.name();
}

/// False if the sentences are no longer as they were written.
bool eraseSentences(std::string& comment, std::string_view signature) {
    const std::size_t colon = signature.find(':');
    const auto length = static_cast<std::size_t>(integerOf(signature.substr(0, colon)).value_or(0));
    if (colon == std::string_view::npos || length > longestSentences)
        return true;
    std::string prose = proseOf(comment);
    for (std::size_t at = 0; at + length <= prose.size(); ++at) {
        if ((at == 0 || isSpace(prose[at - 1])) &&
            checksumOf(std::string_view(prose).substr(at, length)) == signature.substr(colon + 1)) {
            comment = withProse(comment, prose.erase(at, length));
            return true;
        }
    }
    return prose.empty();
}

/// Returns the signature of sentences that the user has made their own, if any.
std::string eraseOwnNotes(Annotation& annotation) {
    const Receipt receipt(annotation);
    annotation.nags = annotatorsGlyphs(annotation);
    if (const std::string_view drawn = receipt.field("marks"); !drawn.empty()) {
        std::vector<Mark> marks = marksOf(annotation.comment);
        std::erase_if(marks, [drawn](Mark mark) { return drawn.find(keyOfMark(mark)) != std::string::npos; });
        annotation.comment = withMarks(annotation.comment, marks);
    }
    const bool erased = eraseSentences(annotation.comment, receipt.field("text"));
    Receipt().leaveIn(annotation);
    return erased ? std::string() : std::string(receipt.field("text"));
}

/// The checksum of a line that has no branch and no note but its receipt.
std::optional<std::string> signatureOfLine(const GameTree& tree, NodeId first) {
    std::string squares;
    for (std::optional<NodeId> id = first; id; id = tree.next(*id)) {
        Annotation notes = tree[*id].annotation;
        Receipt().leaveIn(notes);
        if (notes != Annotation() || tree[*id].children.size() > 1)
            return std::nullopt;
        squares += tree[*id].move.from().name() + tree[*id].move.to().name();
    }
    return checksumOf(squares);
}

void eraseOwnLines(GameTree& tree, NodeId played) {
    const std::vector<NodeId> siblings = tree[tree[played].parent].children;
    for (const NodeId id : siblings)
        if (id != played && Receipt(tree[id].annotation).field("line") == signatureOfLine(tree, id))
            tree.detach(id);
}

void addBetterLine(GameTree& tree, NodeId played, const MoveReview& verdict) {
    if (tree.childWith(tree[played].parent, verdict.betterLine.front()))
        return;
    const MoveLine line(verdict.before, verdict.betterLine);
    const int needed = verdict.explanation.missed ? static_cast<int>(verdict.explanation.steps.size()) : 0;
    const int plies = std::max(shortestBetterLine, needed);
    const NodeId first = tree.add(tree[played].parent, line.move(0));
    NodeId last = first;
    for (int ply = 1; ply < std::min(plies, line.size()); ++ply)
        last = tree.add(last, line.move(ply));
    Receipt receipt;
    receipt.add("line", *signatureOfLine(tree, first));
    receipt.leaveIn(tree.annotation(first));
}

std::string evalOf(EngineScore score) {
    return score.isMate() ? '#' + std::to_string(score.value)
                          : QByteArray::number(score.value / 100.0, 'f', 2).toStdString();
}

void addDrawing(Annotation& annotation, const std::vector<Mark>& drawing, Receipt& receipt) {
    std::vector<Mark> marks = marksOf(annotation.comment);
    std::string keys;
    for (const Mark mark : drawing) {
        if (std::ranges::any_of(marks,
                                [mark](Mark old) { return old.from == mark.from && old.to == mark.to; }))
            continue;
        marks.push_back(mark);
        keys += (keys.empty() ? "" : ",") + keyOfMark(mark);
    }
    annotation.comment = withMarks(annotation.comment, marks);
    if (!keys.empty())
        receipt.add("marks", keys);
}

void writeVerdict(Annotation& annotation, const MoveReview& verdict) {
    std::string signature = eraseOwnNotes(annotation);
    if (verdict.scoreForWhite)
        annotation.comment = withCommand(annotation.comment, "eval", evalOf(*verdict.scoreForWhite));
    if (!verdict.isMarked())
        return;

    Receipt receipt;
    if (verdict.grade == Grade::Sound)
        receipt.add("praise", praiseKeys[verdict.praise]);
    else
        receipt.add("motif", motifKeys[verdict.explanation.motif]);
    if (const auto glyph = verdict.glyph(); glyph && std::ranges::none_of(annotation.nags, judgesMove)) {
        annotation.nags.insert(annotation.nags.begin(), *glyph);
        receipt.add("glyph", std::to_string(static_cast<int>(*glyph)));
    }
    if (signature.empty()) {
        const std::string sentences =
            tidyComment(verdict.heading() + ". " + verdict.explanation.withRemedy());
        annotation.comment = withProse(annotation.comment, proseOf(annotation.comment) + "\n\n" + sentences);
        signature = std::to_string(sentences.size()) + ':' + checksumOf(sentences);
    }
    receipt.add("text", signature);
    addDrawing(annotation, verdict.explanation.marks, receipt);
    receipt.leaveIn(annotation);
}

} // namespace

bool startsBetterLine(const Annotation& annotation) {
    return !Receipt(annotation).field("line").empty();
}

std::string annotatorsComment(const Annotation& annotation) {
    Annotation own = annotation;
    eraseOwnNotes(own);
    return own.comment;
}

std::vector<Nag> annotatorsGlyphs(const Annotation& annotation) {
    std::vector<Nag> nags = annotation.nags;
    if (nags.empty())
        return nags;
    const Receipt receipt(annotation);
    if (const auto glyph = integerOf(receipt.field("glyph")))
        std::erase(nags, static_cast<Nag>(*glyph));
    return nags;
}

void writeReview(GameTree& tree, const std::vector<MoveReview>& verdicts) {
    const std::vector<NodeId> line = tree.mainLine();
    for (const MoveReview& verdict : verdicts) {
        if (verdict.ply >= std::ssize(line))
            return;
        const NodeId id = line[static_cast<std::size_t>(verdict.ply)];
        if (tree[id].move != verdict.move || tree.positionBefore(id) != verdict.before)
            return;
        writeVerdict(tree.annotation(id), verdict);
        eraseOwnLines(tree, id);
        if (verdict.grade != Grade::Sound)
            addBetterLine(tree, id, verdict);
    }
}

} // namespace sightline
