#include "chess/pgn/PgnReader.h"

#include "chess/notation/Fen.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/pgn/Encoding.h"
#include "chess/pgn/PgnGameParser.h"
#include "chess/pgn/PgnWords.h"

#include <algorithm>
#include <utility>

namespace sightline {
namespace {

/// What a file that is no PGN at all turns out to be.
std::optional<std::string> foreignFormat(std::string_view start) {
    const std::string text = lowered(start.substr(0, 16));
    for (const std::string_view markup : {"<!doctype", "<html", "<head", "<body", "<?xml"})
        if (text.starts_with(markup))
            return phrase("this is an HTML page, not PGN; download the game itself, or copy its moves");
    if (text.starts_with("{\\rtf") || text.starts_with("%pdf-"))
        return phrase("this is a formatted document (RTF or PDF), not PGN; save it as plain text");
    return std::nullopt;
}

std::string outsideAnyGame(std::string_view line) {
    return phrase("%1 stands outside any game", inQuotes(trimmed(line)));
}

/// "[Club games]", but not a tag that has lost its quotes.
bool isTitleInBrackets(std::string_view line) {
    const std::string text = plainSpelling(trimmed(line));
    if (!text.starts_with('[') || !text.ends_with(']') || text.find_first_of("\"'%") != std::string::npos)
        return false;
    const std::string lower = lowered(text);
    for (const std::string_view tag :
         {"[event", "[site", "[date", "[round", "[white", "[black", "[result", "[fen", "[setup", "[variant"})
        if (lower.starts_with(tag))
            return false;
    return text.find("“") == std::string::npos;
}

} // namespace

std::optional<PgnGame> PgnReader::next(PgnVisitor& visitor) {
    const std::string_view text = lexer_.text();
    bool inTitle = false;
    for (;;) {
        if (lexer_.offset() > 0 || !foreignFormat(text))
            lexer_.skipSpace();
        if (lexer_.atEnd())
            break;
        const std::string line = lexer_.sampleLine(lexer_.offset());
        const Opening opening = classify(line);
        if (opening == Opening::Foreign) {
            foundAnything_ = gaveUp_ = true;
            lexer_.seek(text.size());
        } else if (opening == Opening::Title) {
            if (!std::exchange(inTitle, true))
                report(PgnProblem::Severity::Warning, outsideAnyGame(line));
            lexer_.seek(lexer_.endOfLine(lexer_.offset()));
        } else {
            lexer_.assumeWindows1252(lexer_.encoding().isUtf8() && !nextGameIsUtf8(opening));
            PgnGameParser parser(lexer_, visitor, problems_);
            PgnGame game = parse(parser, opening);
            lexer_.assumeWindows1252(false);
            if (!parser.foundOnlyComments()) {
                foundAnything_ = true;
                warnOfEncoding();
                return game;
            }
            problems_.push_back(
                {PgnProblem::Severity::Warning, lexer_.lineAt(game.span.begin), outsideAnyGame(line)});
        }
    }
    if (!std::exchange(foundAnything_, true))
        problems_ = {noGameFound(problems_)};
    return std::nullopt;
}

PgnGame PgnReader::parse(PgnGameParser& parser, Opening opening) {
    if (opening == Opening::TitledFen)
        parser.takeTitleLine();
    if (opening != Opening::Game)
        parser.takeFenLine();
    return parser.parse();
}

/// For a game that is all ASCII, either answer is right.
bool PgnReader::nextGameIsUtf8(Opening opening) {
    const std::string_view text = lexer_.text();
    if (!restIsUtf8_)
        restIsUtf8_ = isUtf8(text.substr(offset()));
    if (*restIsUtf8_)
        return true;
    // In a file that is all Windows-1252 the first letter past ASCII tells, which saves reading games twice.
    const auto first = std::ranges::find_if_not(text.substr(std::max(offset(), nextNonAscii_)), isAscii);
    nextNonAscii_ = static_cast<std::size_t>(first - text.begin());
    if (!isUtf8({first, std::find_if(first, text.end(), isAscii)}))
        return false;
    PgnLexer ahead = lexer_;
    PgnVisitor nobody;
    std::vector<PgnProblem> unheard;
    PgnGameParser parser(ahead, nobody, unheard);
    const TextSpan span = parse(parser, opening).span;
    return isUtf8(text.substr(span.begin, span.end - span.begin));
}

PgnProblem PgnReader::noGameFound(const std::vector<PgnProblem>& warnings) {
    const std::string what = warnings.empty() ? phrase("the text is empty") : warnings.front().message;
    return {PgnProblem::Severity::Error, 1, phrase("no game found: %1", what)};
}

PgnProblem PgnReader::encodingAssumed(std::size_t line) {
    return {.severity = PgnProblem::Severity::Warning,
            .line = line,
            .message = phrase("this text is not Unicode, and is read as Windows-1252; if letters look wrong, "
                              "name its encoding with --encoding NAME"),
            .aboutEncoding = true};
}

void PgnReader::warnOfEncoding() {
    const auto offset = lexer_.firstAssumed();
    if (!offset || warnedOfEncoding_)
        return;
    warnedOfEncoding_ = true;
    problems_.push_back(encodingAssumed(lexer_.lineAt(*offset)));
}

std::size_t PgnReader::skipToNextGame() {
    lexer_.skipSpace();
    return offset();
}

PgnReader::Opening PgnReader::classify(std::string_view line) {
    if (line.starts_with("[Event \""))
        return Opening::Game;
    if (const auto format = foreignFormat(lexer_.text().substr(lexer_.offset()))) {
        report(PgnProblem::Severity::Error, *format);
        return Opening::Foreign;
    }
    if (isTitleInBrackets(line))
        return Opening::Title;
    if (line.front() == '[' || line.front() == '{' || line.front() == ';')
        return Opening::Game;
    if (line.find('\0') != std::string_view::npos) {
        report(
            PgnProblem::Severity::Error,
            phrase(
                "from here on this is binary data, not PGN text; if the file is in UTF-16, say so with --encoding UTF-16LE"));
        return Opening::Foreign;
    }
    if (looksLikeFen(line))
        return Opening::Fen;
    // A tag that does not start its line, or has lost its bracket, is an error to report and no title.
    const bool holdsTag = line.find("\"]") != std::string_view::npos;
    if (holdsTag || readsAsMoves(plainSpelling(line)))
        return Opening::Game;
    return looksLikeFen(lexer_.sampleLine(lexer_.nextLine(lexer_.offset()))) ? Opening::TitledFen
                                                                             : Opening::Title;
}

void PgnReader::report(PgnProblem::Severity severity, std::string message) {
    problems_.push_back({severity, lexer_.lineAt(lexer_.offset()), std::move(message)});
}

std::vector<PgnProblem> PgnReader::takeProblems() {
    return std::exchange(problems_, {});
}

} // namespace sightline
