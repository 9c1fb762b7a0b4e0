#pragma once

#include "chess/rules/Expected.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sightline {

/// How much of a file Encoding::ofFile looks at.
inline constexpr std::size_t encodingSample = 4;
/// As a letter of a text in UTF-8.
inline constexpr std::string_view byteOrderMark = "\uFEFF";

/// The first letter of a text that an encoding cannot hold.
struct UnfitLetter {
    std::string letter;
};

/// How bytes stand for text. Inside the program all text is UTF-8.
///
/// By default a game is UTF-8, or else Windows-1252, which is what programs mean by the standard's Latin-1.
/// Nothing else is ever guessed: a short PGN does not tell one 8-bit encoding from another.
class Encoding {
public:
    Encoding() = default;
    static Encoding windows1252() { return Encoding("windows-1252"); }
    /// By any of its usual names. None for an unknown one, or one that does not write PGN's signs as ASCII,
    /// UTF-16 or UTF-32 do.
    static std::optional<Encoding> named(std::string_view name);

    /// For a file that starts so: what its byte-order mark or its opening "[" shows, or else `chosen`.
    static Encoding ofFile(std::string_view start, const Encoding& chosen = {});
    /// What these bytes, which are one game's, are read in, and so what to write them back in:
    /// Windows-1252 where this is the default and they are not UTF-8, and otherwise this.
    Encoding of(std::string_view bytes) const;

    /// As named() reads it.
    std::string name() const { return isUtf8() ? "UTF-8" : name_; }
    bool isUtf8() const { return name_.empty(); }
    /// UTF-16 or UTF-32. PgnReader takes any other as it is; these must be decoded first.
    bool isWide() const { return name_.starts_with("UTF-"); }

    /// Reads all the bytes alike, as of() says. A byte-order mark stays, as U+FEFF. A broken character
    /// becomes U+FFFD.
    std::string decode(std::string_view bytes) const;
    /// Adds no byte-order mark.
    Expected<std::string, UnfitLetter> encode(std::string_view utf8) const;

    /// Whether this ASCII byte is really the second half of a letter, as "}" or "\" can be in GBK, Big5 and
    /// Shift-JIS.
    bool hidesSign(std::string_view bytes, std::size_t at) const {
        return !isUtf8() && at > 0 && (bytes[at - 1] & 0x80) != 0 && endsLetter(bytes, at);
    }

    bool operator==(const Encoding&) const = default;

private:
    explicit Encoding(std::string name) : name_(std::move(name)) {}
    bool endsLetter(std::string_view bytes, std::size_t at) const;

    std::string name_;
};

/// An encoding worth offering in a menu, and the writing that it serves, translated.
struct EncodingChoice {
    Encoding encoding;
    std::string script;
};
std::vector<EncodingChoice> usualEncodings();

bool isUtf8(std::string_view bytes);

} // namespace sightline
