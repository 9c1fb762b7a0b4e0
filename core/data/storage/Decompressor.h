#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace sightline {

/// Undoes one stream of gzip, xz, lzip, zstd or bzip2, by that format's own library. libarchive would not
/// check gzip's CRC, would drop the last 64 KB before a cut, and would pass over whatever follows the stream.
class Decompressor {
public:
    /// How much forData needs: the longest of those formats' headers.
    static constexpr std::size_t sample = 12;
    /// The one whose library takes bytes that start so; null if none does.
    static std::unique_ptr<Decompressor> forData(std::string_view start);

    Decompressor() = default;
    Decompressor(const Decompressor&) = delete;
    Decompressor& operator=(const Decompressor&) = delete;
    virtual ~Decompressor() = default;

    enum class Step : std::uint8_t {
        GoesOn,
        Ended,
        Damaged,
        LongWindow, ///< zstd would need more than 128 MB of memory
    };
    /// Takes bytes off the front of `input`, and fills the front of `room`. Both shrink by as much.
    virtual Step step(std::string_view& input, std::span<char>& room) = 0;
};

} // namespace sightline
