#include "chess/pgn/PgnWriter.h"

#include "chess/notation/Fen.h"
#include "chess/notation/MoveWriter.h"
#include "chess/notation/Text.h"
#include "chess/pgn/PgnGameParser.h"
#include "chess/pgn/TreeWalk.h"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

namespace sightline {
namespace {

void writeTag(std::string& out, std::string_view name, std::string_view value) {
    out += '[';
    out += name;
    out += " \"";
    for (const char c : value) {
        if (c == '"' || c == '\\')
            out += '\\';
        out += isAscii(c) && c < ' ' ? ' ' : c;
    }
    out += "\"]\n";
}

void writeTags(std::string& out, const GameRecord& record) {
    std::vector<const Tag*> rest;
    rest.reserve(record.tags.all().size());
    for (const Tag& tag : record.tags.all())
        rest.push_back(&tag);
    const auto takeOut = [&rest](std::string_view name) {
        const auto found = std::ranges::find_if(
            rest, [name](const Tag* tag) { return equalsIgnoringCase(tag->name, name); });
        std::string_view value;
        if (found != rest.end()) {
            value = (*found)->value;
            rest.erase(found);
        }
        return value;
    };
    for (const std::string_view name : {"Event", "Site", "Date", "Round", "White", "Black"}) {
        const std::string_view value = takeOut(name);
        if (name == "Date")
            writeTag(out, name, standardDate(value.empty() || value == "?" ? "????" : value));
        else
            writeTag(out, name, value.empty() ? "?" : value);
    }
    writeTag(out, "Result", pgnOf(record.result));

    const Position& start = record.tree.start();
    const std::string_view variant = takeOut("Variant");
    // A second Event would start another game, and a second Variant could contradict the board.
    std::erase_if(rest, [](const Tag* tag) {
        return equalsIgnoringCase(tag->name, "Event") || equalsIgnoringCase(tag->name, "Variant");
    });
    if (start.variant() == Variant::Chess960)
        writeTag(out, "Variant", "Chess960");
    else if (!variant.empty() && variantNamed(variant) == Variant::Standard)
        writeTag(out, "Variant", variant);
    if (start != Position::initial()) {
        writeTag(out, "SetUp", "1");
        writeTag(out, "FEN", fenOf(start));
    }
    for (const Tag* tag : rest)
        writeTag(out, tag->name, tag->value);
}

class MoveTextWriter {
public:
    MoveTextWriter(const GameRecord& record, std::string& out)
        : tree_(record.tree), escapes_(record.escapes), out_(out), lineStart_(out.size()) {}

    /// Those that come after at most this many moves.
    void escapeLines(int ply) {
        for (; !escapes_.empty() && escapes_.front().ply <= ply; escapes_ = escapes_.subspan(1)) {
            if (out_.size() > lineStart_)
                newLine();
            out_ += escapes_.front().text;
            lineStart_ = out_.size();
            needsNumber_ = true;
        }
    }

    void move(NodeId id) {
        const Node& node = tree_[id];
        const Position& before = tree_.positionBefore(id);
        if (depth_ == 0)
            escapeLines(node.ply - 1);
        comment(node.annotation.before);
        beginWord();
        if (needsNumber_ || before.sideToMove() == Color::White) {
            write(moveNumberOf(before));
            out_ += ' ';
        }
        write(sanOf(before, node.move));
        endWord();
        needsNumber_ = false;
        for (const Nag nag : node.annotation.nags)
            word('$' + std::to_string(static_cast<int>(nag)));
        comment(node.annotation.comment);
    }

    void beginVariation() {
        ++depth_;
        opensVariation_ = true;
        needsNumber_ = true;
    }

    void endVariation() {
        --depth_;
        if (out_.size() - lineStart_ >= width)
            newLine();
        out_ += ')';
        needsNumber_ = true;
    }

    void comment(std::string_view text) {
        if (text.empty())
            return;
        beginWord();
        out_ += '{';
        for (;;) {
            const bool fits = out_.size() - lineStart_ + text.size() < width && text.find('\n') == none;
            const std::size_t length = fits ? text.size() : unbreakableLength(text);
            out_ += text.substr(0, length);
            if (length == text.size())
                break;
            endWord();
            const bool endsParagraph = text.substr(length).starts_with("\n\n");
            for (int line = 0; endsParagraph && line < 2; ++line)
                newLine();
            text.remove_prefix(length + (endsParagraph ? 2 : 1));
            beginWord();
        }
        out_ += '}';
        endWord();
        needsNumber_ = true;
    }

    void word(std::string_view text) {
        beginWord();
        write(text);
        endWord();
    }

    void newLine() {
        out_ += '\n';
        lineStart_ = out_.size();
    }

private:
    static constexpr std::size_t width = 79;
    static constexpr std::size_t none = std::string_view::npos;

    void beginWord() {
        if (out_.size() > lineStart_)
            out_ += ' ';
        wordStart_ = out_.size();
        if (std::exchange(opensVariation_, false))
            out_ += '(';
    }

    /// For a few letters, this is quicker than appending them at once.
    void write(std::string_view letters) {
        for (const char letter : letters)
            out_ += letter;
    }

    /// A word that has made its line too long starts the next one.
    void endWord() {
        if (out_.size() - lineStart_ > width && wordStart_ > lineStart_) {
            out_[wordStart_ - 1] = '\n';
            lineStart_ = wordStart_;
        }
    }

    /// Up to the next gap before which a line may end: none may start with "%", or with "[" as a tag does.
    static std::size_t unbreakableLength(std::string_view text) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] != ' ' && text[at] != '\n')
                continue;
            const std::string_view next = text.substr(at + 1);
            if (!next.starts_with('%') && (!next.starts_with('[') || next.starts_with("[%")))
                return at;
        }
        return text.size();
    }

    const GameTree& tree_;
    std::span<const EscapeLines> escapes_;
    std::string& out_;
    std::size_t lineStart_;
    std::size_t wordStart_ = 0;
    bool opensVariation_ = false;
    bool needsNumber_ = true;
    int depth_ = 0;
};

} // namespace

std::string pgnOf(const GameRecord& record) {
    constexpr std::size_t usualBytes = 1024;
    std::string out;
    out.reserve(usualBytes);
    writeTags(out, record);
    MoveTextWriter writer(record, out);
    writer.escapeLines(0);
    writer.newLine();
    writer.comment(record.tree[NodeId::Root].annotation.comment);
    walkInReadingOrder(record.tree, writer);
    writer.escapeLines(std::numeric_limits<int>::max());
    writer.word(pgnOf(record.result));
    out += '\n';
    return out;
}

} // namespace sightline
