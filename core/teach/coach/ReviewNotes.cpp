#include "teach/coach/ReviewNotes.h"

#include "chess/notation/Text.h"
#include "chess/pgn/Comment.h"
#include "chess/tactics/MoveLine.h"

#include <QByteArray>

namespace sightline {
namespace {

constexpr int shortestBetterLine = 5;
constexpr std::size_t longestSentences = 1000;
constexpr std::string_view noEarlierEval = "none";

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
    explicit Receipt(std::string_view comment) : fields_(commandIn(comment, "coach")) {}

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

/// Where the sentences with this signature stand, unless they have been changed since they were written.
std::optional<std::string_view> findSentences(std::string_view prose, std::string_view signature) {
    const std::size_t colon = signature.find(':');
    const auto length = static_cast<std::size_t>(integerOf(signature.substr(0, colon)).value_or(0));
    if (colon == std::string_view::npos || length > std::min(longestSentences, prose.size()))
        return std::nullopt;
    // From the end, where they were put.
    for (std::size_t at = prose.size() - length + 1; at-- > 0;)
        if ((at == 0 || isSpace(prose[at - 1])) &&
            checksumOf(prose.substr(at, length)) == signature.substr(colon + 1))
            return prose.substr(at, length);
    return std::nullopt;
}

/// Returns the signature of sentences that the user has made their own, if any.
std::string eraseOwnNotes(Annotation& annotation) {
    const Receipt receipt(annotation.comment);
    annotation.nags = annotatorsGlyphs(annotation);
    if (const std::string_view drawn = receipt.field("marks"); !drawn.empty()) {
        std::vector<Mark> marks = marksOf(annotation.comment);
        std::erase_if(marks, [drawn](Mark mark) { return drawn.find(keyOfMark(mark)) != std::string::npos; });
        annotation.comment = withMarks(annotation.comment, marks);
    }
    if (const std::string_view earlier = receipt.field("eval"); !earlier.empty())
        annotation.comment = withCommand(annotation.comment, "eval", earlier == noEarlierEval ? "" : earlier);
    const PartedComment parts = partedComment(annotation.comment);
    annotation.comment = parts.own;
    Receipt().leaveIn(annotation);
    const bool edited = parts.coach.empty() && !proseOf(parts.own).empty();
    return edited ? std::string(receipt.field("text")) : std::string();
}

/// Release 1.1.0 gave every move of a game that it reviewed an evaluation, and kept no receipt for those.
void eraseUnlistedEvals(GameTree& tree) {
    const std::vector<NodeId> line = tree.mainLine();
    const auto isPraisedWithoutList = [&tree](NodeId id) {
        const Receipt receipt(tree[id].annotation.comment);
        return !receipt.field("praise").empty() && receipt.field("eval").empty();
    };
    if (std::ranges::none_of(line, isPraisedWithoutList))
        return;
    for (const NodeId id : line)
        tree.annotation(id).comment = withCommand(tree[id].annotation.comment, "eval", "");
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
        if (id != played && Receipt(tree[id].annotation.comment).field("line") == signatureOfLine(tree, id))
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

void addRemark(Annotation& annotation, const MoveReview& verdict, std::string signature, Receipt& receipt) {
    if (verdict.grade == Grade::Sound)
        receipt.add("praise", praiseKeys[verdict.praise]);
    else
        receipt.add("motif", motifKeys[verdict.explanation.motif]);
    if (const auto glyph = verdict.glyph(); glyph && std::ranges::none_of(annotation.nags, judgesMove)) {
        annotation.nags.insert(annotation.nags.begin(), *glyph);
        receipt.add("glyph", std::to_string(static_cast<int>(*glyph)));
    }
    if (signature.empty()) {
        // Beside an annotator's other glyph, the coach's word for the move would contradict the badge.
        const bool agrees = !badgeOf(annotation) || badgeOf(annotation) == verdict.badge();
        const std::string sentences =
            tidyComment((agrees ? verdict.heading() + ". " : "") + verdict.explanation.withRemedy());
        annotation.comment = PartedComment{annotation.comment, sentences}.joined();
        signature = std::to_string(sentences.size()) + ':' + checksumOf(sentences);
    }
    receipt.add("text", signature);
    addDrawing(annotation, verdict.explanation.marks, receipt);
}

void writeVerdict(Annotation& annotation, const MoveReview& verdict) {
    const std::string signature = eraseOwnNotes(annotation);
    std::string earlier = commandIn(annotation.comment, "eval");
    std::erase_if(earlier, isSpace);
    if (verdict.scoreForWhite)
        annotation.comment = withCommand(annotation.comment, "eval", evalOf(*verdict.scoreForWhite));
    Receipt receipt;
    if (verdict.isMarked())
        addRemark(annotation, verdict, signature, receipt);
    if (verdict.isMarked() || verdict.scoreForWhite)
        receipt.add("eval", earlier.empty() ? noEarlierEval : earlier);
    receipt.leaveIn(annotation);
}

} // namespace

bool startsBetterLine(const Annotation& annotation) {
    return !Receipt(annotation.comment).field("line").empty();
}

PartedComment partedComment(const std::string& comment) {
    const Receipt receipt(comment);
    if (receipt.field("text").empty())
        return {comment};
    std::string prose = proseOf(comment);
    const auto found = findSentences(prose, receipt.field("text"));
    if (!found)
        return {comment};
    const std::string sentences(*found);
    prose.erase(static_cast<std::size_t>(found->data() - prose.data()), sentences.size());
    return {withProse(comment, prose), sentences};
}

std::string PartedComment::joined() const {
    return coach.empty() ? own : withProse(own, proseOf(own) + "\n\n" + coach);
}

bool hasReview(const GameTree& tree) {
    return std::ranges::any_of(tree.mainLine(), [&tree](NodeId id) {
        return tree[id].annotation.comment.find("[%coach ") != std::string::npos;
    });
}

void removeReview(GameTree& tree) {
    eraseUnlistedEvals(tree);
    for (std::vector<NodeId> open{NodeId::Root}; !open.empty();) {
        const NodeId id = open.back();
        open.pop_back();
        if (const auto played = tree.next(id))
            eraseOwnLines(tree, *played);
        if (!commandIn(tree[id].annotation.comment, "coach").empty())
            eraseOwnNotes(tree.annotation(id));
        open.insert(open.end(), tree[id].children.begin(), tree[id].children.end());
    }
}

std::vector<Nag> annotatorsGlyphs(const Annotation& annotation) {
    std::vector<Nag> nags = annotation.nags;
    if (nags.empty())
        return nags;
    const Receipt receipt(annotation.comment);
    if (const auto glyph = integerOf(receipt.field("glyph")))
        std::erase(nags, static_cast<Nag>(*glyph));
    return nags;
}

void writeReview(GameTree& tree, const std::vector<MoveReview>& verdicts) {
    eraseUnlistedEvals(tree);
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
