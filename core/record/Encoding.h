#pragma once

#include <cstdint>
#include <string>

namespace sightline {

/// Bytes is UTF-8, Windows-1252 or a mixture of the two.
enum class Encoding : std::uint8_t { Bytes, Utf16Little, Utf16Big, Utf32Little, Utf32Big };

/// How much of a file detectEncoding looks at.
inline constexpr std::size_t encodingSample = 512;

/// Whether a file that starts so is in gzip, zip, xz, zstd or bzip2 format.
bool isCompressed(std::string_view start);

/// Goes by the byte-order mark, or without one by where the zero bytes are.
Encoding detectEncoding(std::string_view bytes);

/// Turns UTF-16 or UTF-32 into UTF-8, one character for one; a broken one becomes U+FFFD.
std::string decodeWide(std::string_view bytes, Encoding encoding);
std::string encode(std::string_view utf8, Encoding encoding);

/// Keeps each word that is valid UTF-8, and reads any other as Windows-1252.
std::string toUtf8(std::string_view bytes);

} // namespace sightline
