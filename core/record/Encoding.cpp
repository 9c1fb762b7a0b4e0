#include "record/Encoding.h"

#include "notation/Text.h"

#include <algorithm>
#include <array>
#include <bit>

namespace sightline {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement = 0xFFFD;

constexpr bool isScalar(char32_t code) {
    return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

void appendUtf8(std::string& text, char32_t code) {
    const int tail =
        static_cast<int>(code >= 0x80) + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
    text += static_cast<char>(tail == 0 ? code : (0xFF80U >> tail | code >> 6 * tail));
    for (int index = tail - 1; index >= 0; --index)
        text += static_cast<char>(0x80 | (code >> 6 * index & 0x3F));
}

/// Takes one character off the front of `text`, or one byte if that starts none.
std::optional<char32_t> takeUtf8(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    text.remove_prefix(1);
    if (length == 0)
        return lead;
    if (length == 1 || length > 4 || text.size() < length - 1)
        return std::nullopt;
    char32_t code = lead & 0x7FU >> length;
    for (const char byte : text.substr(0, length - 1)) {
        if ((byte & 0xC0) != 0x80)
            return std::nullopt;
        code = code << 6 | (byte & 0x3F);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    if (code < smallest[length] || !isScalar(code))
        return std::nullopt;
    text.remove_prefix(length - 1);
    return code;
}

bool isUtf8(std::string_view text) {
    while (!text.empty())
        if (!takeUtf8(text))
            return false;
    return true;
}

char32_t fromWindows1252(char byte) {
    constexpr std::u32string_view from80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    const auto code = static_cast<unsigned char>(byte);
    return code >= 0x80 && code < 0xA0 ? from80[code - 0x80U] : code;
}

std::size_t unitSize(Encoding encoding) {
    return encoding == Encoding::Utf16Little || encoding == Encoding::Utf16Big ? 2 : 4;
}

/// How far to shift for byte `index` of a code unit.
std::size_t shiftOf(std::size_t index, Encoding encoding) {
    const bool little = encoding == Encoding::Utf16Little || encoding == Encoding::Utf32Little;
    return 8 * (little ? index : unitSize(encoding) - 1 - index);
}

char32_t unitAt(std::string_view bytes, std::size_t at, Encoding encoding) {
    if (at + unitSize(encoding) > bytes.size())
        return replacement;
    char32_t unit = 0;
    for (std::size_t index = 0; index < unitSize(encoding); ++index)
        unit |= char32_t{static_cast<unsigned char>(bytes[at + index])} << shiftOf(index, encoding);
    return unit;
}

} // namespace

bool isCompressed(std::string_view start) {
    for (const std::string_view magic : {"\x1F\x8B"sv, "PK\x03\x04"sv, "\3757zXZ"sv, "\x28\xB5\x2F\xFD"sv,
                                         "\x50\x2A\x4D\x18"sv, "BZh91AY"sv})
        if (start.starts_with(magic))
            return true;
    return false;
}

Encoding detectEncoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv))
        return Encoding::Utf32Little;
    if (bytes.starts_with("\0\0\xFE\xFF"sv))
        return Encoding::Utf32Big;
    if (bytes.starts_with("\xFF\xFE"))
        return Encoding::Utf16Little;
    if (bytes.starts_with("\xFE\xFF"))
        return Encoding::Utf16Big;
    const std::string_view sample = bytes.substr(0, encodingSample);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < sample.size(); ++at)
        zeros[at % 2] += sample[at] == 0 ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) <= sample.size() / 4 ||
        std::min(zeros[0], zeros[1]) > sample.size() / 32)
        return Encoding::Bytes;
    return zeros[1] > zeros[0] ? Encoding::Utf16Little : Encoding::Utf16Big;
}

std::string decodeWide(std::string_view bytes, Encoding encoding) {
    std::string text;
    const std::size_t size = unitSize(encoding);
    text.reserve(bytes.size() / size);
    for (std::size_t at = 0; at < bytes.size(); at += size) {
        char32_t code = unitAt(bytes, at, encoding);
        if (size == 2 && (code & 0xFC00) == 0xD800) {
            if (const char32_t low = unitAt(bytes, at + 2, encoding); (low & 0xFC00) == 0xDC00) {
                code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
                at += 2;
            }
        }
        appendUtf8(text, isScalar(code) ? code : replacement);
    }
    return text;
}

std::string encode(std::string_view utf8, Encoding encoding) {
    if (encoding == Encoding::Bytes)
        return std::string(utf8);
    std::string bytes;
    const auto appendUnit = [&](char32_t unit) {
        for (std::size_t index = 0; index < unitSize(encoding); ++index)
            bytes += static_cast<char>(unit >> shiftOf(index, encoding));
    };
    while (!utf8.empty()) {
        const char32_t code = takeUtf8(utf8).value_or(replacement);
        if (code < 0x10000 || unitSize(encoding) == 4) {
            appendUnit(code);
        } else {
            appendUnit(0xD800 | (code - 0x10000) >> 10);
            appendUnit(0xDC00 | (code & 0x3FF));
        }
    }
    return bytes;
}

std::string toUtf8(std::string_view bytes) {
    if (isUtf8(bytes))
        return std::string(bytes);
    std::string text;
    while (!bytes.empty()) {
        const std::string_view word(bytes.begin(), std::find_if(bytes.begin() + 1, bytes.end(), isSpace));
        if (isUtf8(word))
            text += word;
        else
            for (const char byte : word)
                appendUtf8(text, fromWindows1252(byte));
        bytes.remove_prefix(word.size());
    }
    return text;
}

} // namespace sightline
