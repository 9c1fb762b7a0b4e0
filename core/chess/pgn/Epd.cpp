#include "chess/pgn/Epd.h"

#include "chess/notation/MoveReader.h"
#include "chess/notation/Text.h"

#include <algorithm>

namespace sightline {
namespace {

bool isUsualOpcode(std::string_view word) {
    for (const std::string_view code : {"bm", "am", "dm", "pv", "pm", "sm", "id", "c0", "hmvc", "fmvn"})
        if (word == code)
            return true;
    return false;
}

/// Where the FEN's own fields end. EPD has no counters, but many files keep them.
std::size_t endOfFields(std::string_view line) {
    constexpr std::size_t epdFields = 4;
    std::size_t end = 0;
    for (std::size_t count = 0; const std::string_view word : wordsOf(line.substr(0, line.find(';')))) {
        if (isUsualOpcode(word) || (count >= epdFields && !integerOf(word)))
            break;
        end = static_cast<std::size_t>(word.data() - line.data()) + word.size();
        ++count;
    }
    return end;
}

/// Takes a word, or a text in quotes, off the front.
std::string takeOperand(std::string_view& text) {
    const bool quoted = text.starts_with('"');
    text.remove_prefix(quoted ? 1 : 0);
    const std::string_view operand = text.substr(0, text.find_first_of(quoted ? "\"" : "; \t\n"));
    text.remove_prefix(std::min(text.size(), operand.size() + (quoted ? 1 : 0)));
    return std::string(operand);
}

} // namespace

EpdLine splitEpd(std::string_view line) {
    const std::size_t end = endOfFields(line);
    const std::string_view rest = trimmed(line.substr(end));
    if (rest.empty() || (rest.find(';') == std::string_view::npos && !isUsualOpcode(wordsOf(rest).front())))
        return {std::string(line), {}};
    EpdLine split{std::string(line.substr(0, end)), rest == ";" ? std::string() : std::string(rest)};
    if (wordsOf(split.fen).size() == 4) {
        for (const auto& [code, usual] : {std::pair("hmvc", "0"), {"fmvn", "1"}}) {
            const std::vector<std::string> counter = operandsIn(rest, code);
            split.fen += ' ' + (counter.empty() ? usual : counter.front());
        }
    }
    return split;
}

bool isEpdOperations(std::string_view comment) {
    const std::vector<EpdOperation> operations = operationsIn(comment);
    const auto isCode = [](const EpdOperation& operation) {
        return !operation.code.empty() && isLower(operation.code.front());
    };
    const auto isUsual = [](const EpdOperation& operation) { return isUsualOpcode(operation.code); };
    return std::ranges::any_of(operations, isUsual) &&
           (isCode(operations.front()) || trimmed(comment).ends_with(';'));
}

std::vector<EpdOperation> operationsIn(std::string_view text) {
    std::vector<EpdOperation> operations;
    bool open = false;
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        if (text.starts_with(';')) {
            text.remove_prefix(1);
            open = false;
        } else if (open) {
            operations.back().operands.push_back(takeOperand(text));
        } else {
            operations.push_back({takeOperand(text), {}});
            open = true;
        }
    }
    return operations;
}

std::vector<std::string> operandsIn(std::string_view text, std::string_view code) {
    for (EpdOperation& operation : operationsIn(text))
        if (operation.code == code)
            return std::move(operation.operands);
    return {};
}

std::vector<Move> solutionOf(const GameRecord& record) {
    std::vector<Move> moves;
    for (const std::string& written : operandsIn(record.tree[NodeId::Root].annotation.comment, "bm"))
        if (const auto move = readMove(record.tree.start(), written))
            moves.push_back(*move);
    return moves;
}

} // namespace sightline
