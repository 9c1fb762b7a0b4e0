#include "data/storage/Decompressor.h"

#include <array>
#include <limits>
#include <new>

#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace sightline {
namespace {

void requireMemory(bool granted) {
    if (!granted)
        throw std::bad_alloc();
}

/// zlib, libbz2 and liblzma give their streams' fields the same names, and other types.
template <class Stream, class Run>
auto pump(Stream& stream, std::string_view& input, std::span<char>& room, const Run& run) {
    stream.next_in = reinterpret_cast<decltype(stream.next_in)>(const_cast<char*>(input.data()));
    stream.avail_in = static_cast<unsigned>(input.size());
    stream.next_out = reinterpret_cast<decltype(stream.next_out)>(room.data());
    stream.avail_out = static_cast<unsigned>(room.size());
    const auto status = run();
    input.remove_prefix(input.size() - stream.avail_in);
    room = room.last(stream.avail_out);
    return status;
}

class GzipStream final : public Decompressor {
public:
    GzipStream() {
        constexpr int gzipWrapper = 16;
        requireMemory(inflateInit2(&stream_, MAX_WBITS + gzipWrapper) == Z_OK);
    }
    ~GzipStream() override { inflateEnd(&stream_); }

    Step step(std::string_view& input, std::span<char>& room) override {
        const int status = pump(stream_, input, room, [this] { return inflate(&stream_, Z_NO_FLUSH); });
        requireMemory(status != Z_MEM_ERROR);
        if (status == Z_STREAM_END)
            return Step::Ended;
        return status == Z_OK || status == Z_BUF_ERROR ? Step::GoesOn : Step::Damaged;
    }

private:
    z_stream stream_{};
};

class Bzip2Stream final : public Decompressor {
public:
    Bzip2Stream() { requireMemory(BZ2_bzDecompressInit(&stream_, 0, 0) == BZ_OK); }
    ~Bzip2Stream() override { BZ2_bzDecompressEnd(&stream_); }

    Step step(std::string_view& input, std::span<char>& room) override {
        const int status = pump(stream_, input, room, [this] { return BZ2_bzDecompress(&stream_); });
        requireMemory(status != BZ_MEM_ERROR);
        if (status == BZ_STREAM_END)
            return Step::Ended;
        return status == BZ_OK ? Step::GoesOn : Step::Damaged;
    }

private:
    bz_stream stream_{};
};

/// For xz and lzip.
template <auto Begin>
class LzmaStream final : public Decompressor {
public:
    LzmaStream() { requireMemory(Begin(&stream_, std::numeric_limits<std::uint64_t>::max(), 0) == LZMA_OK); }
    ~LzmaStream() override { lzma_end(&stream_); }

    Step step(std::string_view& input, std::span<char>& room) override {
        const lzma_ret status = pump(stream_, input, room, [this] { return lzma_code(&stream_, LZMA_RUN); });
        requireMemory(status != LZMA_MEM_ERROR);
        if (status == LZMA_STREAM_END)
            return Step::Ended;
        return status == LZMA_OK || status == LZMA_BUF_ERROR ? Step::GoesOn : Step::Damaged;
    }

private:
    lzma_stream stream_{};
};

class ZstdStream final : public Decompressor {
public:
    ZstdStream() { requireMemory(stream_ != nullptr); }
    ~ZstdStream() override { ZSTD_freeDStream(stream_); }

    Step step(std::string_view& input, std::span<char>& room) override {
        ZSTD_inBuffer in{input.data(), input.size(), 0};
        ZSTD_outBuffer out{room.data(), room.size(), 0};
        const std::size_t status = ZSTD_decompressStream(stream_, &out, &in);
        input.remove_prefix(in.pos);
        room = room.subspan(out.pos);
        const ZSTD_ErrorCode error = ZSTD_getErrorCode(status);
        requireMemory(error != ZSTD_error_memory_allocation);
        if (error == ZSTD_error_no_error)
            return status == 0 ? Step::Ended : Step::GoesOn;
        return error == ZSTD_error_frameParameter_windowTooLarge ? Step::LongWindow : Step::Damaged;
    }

private:
    ZSTD_DStream* stream_ = ZSTD_createDStream();
};

template <class Format>
std::unique_ptr<Decompressor> ifItTakes(std::string_view header) {
    std::array<char, Decompressor::sample> unwanted{};
    std::span<char> room(unwanted);
    if (Format().step(header, room) == Decompressor::Step::Damaged)
        return nullptr;
    return std::make_unique<Format>();
}

} // namespace

std::unique_ptr<Decompressor> Decompressor::forData(std::string_view start) {
    if (start.size() < sample)
        return nullptr;
    for (const auto format :
         {&ifItTakes<GzipStream>, &ifItTakes<ZstdStream>, &ifItTakes<Bzip2Stream>,
          &ifItTakes<LzmaStream<lzma_stream_decoder>>, &ifItTakes<LzmaStream<lzma_lzip_decoder>>})
        if (auto taker = format(start.substr(0, sample)))
            return taker;
    return nullptr;
}

} // namespace sightline
