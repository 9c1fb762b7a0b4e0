#include "chess/pgn/PgnWords.h"

#include "chess/notation/MovePattern.h"
#include "chess/notation/Text.h"

#include <algorithm>

namespace sightline {
namespace {

using Kind = PgnToken::Kind;

std::string_view take(std::string_view& run, std::size_t length) {
    const std::string_view taken = run.substr(0, length);
    run.remove_prefix(taken.size());
    return taken;
}

template <class Test>
std::size_t countWhile(std::string_view text, std::size_t from, Test test) {
    while (from < text.size() && test(text[from]))
        ++from;
    return from;
}

bool isFiller(char c) {
    return c == ' ' || c == '.' || c == ',' || c == '|';
}

/// Under a sheet's heading. It must not be read as null moves.
bool isRule(std::string_view run) {
    return run.find_first_not_of("-=_|") == std::string_view::npos &&
           std::ssize(run) - std::count(run.begin(), run.end(), '|') >= 3;
}

bool staysInMove(char c) {
    return isLetter(c) || isDigit(c) ||
           (isAscii(c) && c != '+' && c != '#' && c != '!' && c != '?' && c != '$' && c != '*' && c != ',' &&
            c != ' ' && c != '|');
}

/// "a5N" and "Re1N", but not "e8N", which promotes.
bool endsInNovelty(std::string_view word) {
    if (word.size() < 3 || !word.ends_with('N'))
        return false;
    const char before = word[word.size() - 2];
    const bool byPiece = std::string_view("KQRBN").find(word.front()) != std::string_view::npos;
    return before == 'O' || before == '0' ||
           (isDigit(before) && (byPiece || (before != '1' && before != '8')));
}

PgnToken takeMove(std::string_view& run) {
    // A foreign letter at the start belongs to the word, so that the message can quote all of it.
    std::size_t length = countWhile(
        run, countWhile(run, 1, [&](char c) { return !isAscii(run[0]) && !isAscii(c); }), staysInMove);
    // What is left starts a sign, as in "Nf3=+" or "Nf3-/+".
    while (length > 2 && (run[length - 1] == '=' || run[length - 1] == '-' || run[length - 1] == '/'))
        --length;
    if (endsInNovelty(run.substr(0, length)))
        --length;
    if (run.substr(length) == "+" || run.substr(length) == "#")
        ++length;
    return {.kind = Kind::Word, .text = take(run, length)};
}

std::optional<PgnToken> takeResult(std::string_view& run) {
    std::string_view text = run;
    while (isFiller(text.back()))
        text.remove_suffix(1);
    const auto result = parseResult(text);
    if (!result)
        return std::nullopt;
    run = {};
    return PgnToken{.kind = Kind::Termination, .result = *result, .text = text};
}

PgnToken takeNumeral(std::string_view& run) {
    const std::size_t digits = countWhile(run, 0, isDigit);
    const char following = digits < run.size() ? run[digits] : ' ';
    if (run[0] == '0' || following == '-' || following == '/' || following == ':') {
        if (const auto result = takeResult(run))
            return *result;
        if (following != '.')
            return takeMove(run);
    }
    const auto number = integerOf(run.substr(0, digits));
    if (!number)
        return takeMove(run);
    const std::size_t length = countWhile(run, digits, [](char c) { return c == '.'; });
    return {.kind = Kind::Number,
            .number = *number,
            .dots = static_cast<int>(length - digits),
            .text = take(run, length)};
}

PgnToken takeNumberedGlyph(std::string_view& run) {
    const std::string_view text = take(run, countWhile(run, 1, isDigit));
    const auto number = integerOf(text.substr(1));
    if (!number || *number > 255)
        return {.kind = Kind::Word, .text = text};
    return {.kind = Kind::Glyph, .nag = static_cast<Nag>(*number), .text = text};
}

/// Generous, so that a game in German or descriptive notation is reported and not taken for a title.
bool resemblesMove(std::string_view word, bool numbered) {
    if (word.ends_with('+') || word.ends_with('#'))
        word.remove_suffix(1);
    if (word.size() == 2 && isUpper(word[0]) && !numbered)
        return false; // "A1 league"
    const bool hasDigit = std::any_of(word.begin(), word.end(), isDigit);
    if (parseMove(word))
        return hasDigit || word.starts_with("O-O");
    const bool foreign = word.size() <= 5 && word.size() >= 2 && isDigit(word.back()) &&
                         word[word.size() - 2] >= 'a' && word[word.size() - 2] <= 'h';
    return foreign || (hasDigit && word.size() <= 7 && isUpper(word[0]) && word.find('-') <= 2);
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool saysWin(std::string_view word) {
    return isOneOf(word, {"wins", "won", "mates"});
}
bool saysLoss(std::string_view word) {
    return isOneOf(word, {"resigns", "resigned", "loses", "lost", "forfeits", "forfeited"});
}
bool saysDraw(std::string_view word) {
    return isOneOf(word, {"draw", "drawn", "stalemate"});
}

/// In lower case, without marks.
std::string bareWord(std::string_view word) {
    std::string bare = lowered(word.substr(0, 20));
    std::erase_if(bare, [](char c) { return c == '.' || c == '+' || c == '#' || c == '(' || c == ')'; });
    return bare;
}

} // namespace

PgnToken takeWord(std::string_view& run) {
    while (!run.empty()) {
        const char first = run.front();
        if (isLetter(first))
            return takeMove(run);
        if (run == "---")
            return {.kind = Kind::Word, .text = take(run, run.size())};
        if (isDigit(first))
            return takeNumeral(run);
        if (isRule(run))
            break;
        if (first == '$')
            return takeNumberedGlyph(run);
        if (const auto result = first == '*' ? takeResult(run) : std::nullopt)
            return *result;
        const bool mark = isFiller(first) || first == '#' || run == "+";
        if (const auto sign = mark ? std::nullopt : leadingSign(run))
            return {.kind = Kind::Glyph, .nag = sign->nag, .text = take(run, sign->sign.size())};
        if (!mark && first != '+')
            return takeMove(run);
        run.remove_prefix(1);
    }
    run = {};
    return {};
}

std::optional<PgnRemark> remarkOf(std::string_view word) {
    if (isOneOf(word, {"N", "TN", "(N)"}))
        return PgnRemark::Novelty;
    if (isOneOf(word, {"D", "(D)", "[#]"}))
        return PgnRemark::Diagram;
    const std::string bare = bareWord(word);
    if (isOneOf(bare, {"ep", "ch", "check", "mate", "checkmate", "dis", "dbl", "disch", "dblch"}))
        return PgnRemark::MoveMark;
    if (bare == "white" || bare == "black")
        return PgnRemark::Side;
    if (saysWin(bare) || saysLoss(bare) || saysDraw(bare) || word == "(=)" ||
        isOneOf(bare, {"and", "game", "adjourned", "abandoned"}))
        return PgnRemark::Ending;
    return std::nullopt;
}

bool isPlainWord(std::string_view word) {
    if (word.ends_with('.'))
        word.remove_suffix(1);
    return !word.empty() && isLetter(word.front()) && std::ranges::all_of(word.substr(1), isLower);
}

Result resultInWords(std::string_view text) {
    std::optional<Color> side;
    Result result = Result::Unknown;
    for (const std::string_view word : wordsOf(text)) {
        const std::string bare = bareWord(word);
        if (bare.starts_with("offer") || bare.starts_with("declin") || bare.starts_with("refus") ||
            bare == "not")
            return Result::Unknown;
        if (result != Result::Unknown)
            continue;
        if (bare == "white" || bare == "black")
            side = bare == "white" ? Color::White : Color::Black;
        else if (saysDraw(bare))
            result = Result::Draw;
        else if (side && (saysWin(bare) || saysLoss(bare)))
            result = winFor(saysWin(bare) ? *side : !*side);
    }
    return result;
}

bool readsAsMoves(std::string_view line) {
    int words = 0;
    int moves = 0;
    bool numbered = false;
    for (std::string_view run : wordsOf(line)) {
        for (PgnToken token = takeWord(run); token.kind != Kind::End; token = takeWord(run)) {
            numbered = numbered || token.kind == Kind::Number;
            if (token.kind != Kind::Word || token.text == ")" || token.text == "---")
                continue;
            ++words;
            moves += resemblesMove(token.text, numbered) ? 1 : 0;
            if (moves == words || moves == 6)
                return true;
        }
    }
    return false;
}

} // namespace sightline
