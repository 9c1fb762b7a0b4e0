#pragma once

#include "chess/pgn/Encoding.h"
#include "chess/pgn/PgnToken.h"

namespace sightline {

/// Splits PGN into tokens. The text has any line ends, and any encoding but a wide one; tokens are UTF-8.
class PgnLexer {
public:
    /// Reading, and the count of lines, begin at `start`.
    PgnLexer(std::string_view text, Encoding encoding, std::size_t start = 0)
        : text_(text), encoding_(std::move(encoding)), at_(start), countedTo_(start) {}

    PgnToken next();

    std::string_view text() const { return text_; }
    std::size_t offset() const { return at_; }
    void seek(std::size_t offset);

    /// Moves on to the next token's first byte, past white space and "%" lines.
    void skipSpace();
    /// The byte at offset(), or a space at the end.
    char peek() const { return at_ < text_.size() ? text_[at_] : ' '; }
    bool isBetweenWords() const { return run_.empty(); }
    bool atEnd() const { return at_ == text_.size(); }
    bool startsLine(std::size_t offset) const;
    std::size_t endOfLine(std::size_t offset) const;
    /// The first byte of the next line that is not empty.
    std::size_t nextLine(std::size_t offset) const;
    /// In UTF-8, enough of the line from here to tell what it is.
    std::string sampleLine(std::size_t offset) const;
    bool hasEmptyLine(std::size_t from, std::size_t to) const;
    /// Counts from 1. Costs only the distance from the last offset asked about.
    std::size_t lineAt(std::size_t offset);

    const Encoding& encoding() const { return encoding_; }
    /// For a game that is not UTF-8, in a text whose encoding was not named.
    void assumeWindows1252(bool assumed) { assumesWindows1252_ = assumed; }
    /// A part of the text, in UTF-8.
    std::string decoded(std::string_view part) const {
        return assumesWindows1252_ ? Encoding::windows1252().decode(part) : encoding_.decode(part);
    }
    /// The same for a token's text, valid until the next token is read.
    std::string_view asUtf8(std::string_view bytes);
    /// Where the first token lies that had to be read as Windows-1252 for want of a named encoding.
    std::optional<std::size_t> firstAssumed() const { return firstAssumed_; }

private:
    PgnToken readTag();
    PgnToken readLooseTag(std::string_view name, std::size_t valueStart);
    std::optional<std::size_t> endOfFoldedTag(std::size_t lineEnd) const;
    PgnToken readBraceComment();
    PgnToken readLineComment();
    void readRun();
    std::optional<PgnToken> readBracketedMark();
    bool isRuledLine(std::size_t offset) const;
    std::size_t skipBlanks(std::size_t offset) const;
    void joinSpacedResult();
    std::size_t nextTagLine(std::size_t from, std::size_t to) const;
    std::size_t findSign(char sign, std::size_t from) const;

    std::string_view text_;
    Encoding encoding_;
    bool assumesWindows1252_ = false;
    std::optional<std::size_t> firstAssumed_;
    std::size_t at_ = 0;
    std::string_view run_; // what is left of the stretch of move text that began at runStart_
    std::size_t runStart_ = 0;
    std::string scratch_, mendedName_;
    // The last search for "}", kept so that many unclosed comments do not each search to the end.
    std::size_t searchedFrom_ = std::string_view::npos;
    std::size_t closingBrace_ = 0;
    std::size_t countedTo_ = 0;
    std::size_t line_ = 1;
};

} // namespace sightline
