#include "data/collection/PackedSource.h"

#include <QCoreApplication>

#include <cassert>

#include <zlib.h>

namespace sightline {
namespace {

constexpr std::size_t packedBlock = 1 << 16;
constexpr std::string_view gzipMagic = "\x1F\x8B";

} // namespace

PackedSource::PackedSource(std::shared_ptr<const ByteStore> file) : file_(std::move(file)) {
    if (file_->read(0, gzipMagic.size()) != gzipMagic)
        return;
    gzip_ = std::make_unique<z_stream>();
    constexpr int gzipWrapper = 16;
    if (inflateInit2(gzip_.get(), MAX_WBITS + gzipWrapper) != Z_OK)
        throw std::bad_alloc();
    inflated_.resize(4 * packedBlock);
}

PackedSource::~PackedSource() {
    if (gzip_)
        inflateEnd(gzip_.get());
}

void PackedSource::seek(Offset offset) {
    assert(!isGzip());
    offset_ = offset;
}

void PackedSource::readBlock() {
    file_->read(offset_, packedBlock, block_);
    offset_ += block_.size();
}

std::string_view PackedSource::next() {
    if (!gzip_) {
        readBlock();
        return block_;
    }
    while (!ended_)
        if (const std::string_view piece = inflateSome(); !piece.empty())
            return piece;
    return {};
}

std::string_view PackedSource::inflateSome() {
    if (gzip_->avail_in == 0) {
        readBlock();
        gzip_->next_in = reinterpret_cast<Bytef*>(block_.data());
        gzip_->avail_in = static_cast<uInt>(block_.size());
    }
    gzip_->next_out = reinterpret_cast<Bytef*>(inflated_.data());
    gzip_->avail_out = static_cast<uInt>(inflated_.size());
    const int status = inflate(gzip_.get(), Z_NO_FLUSH);
    if (status == Z_STREAM_END) {
        // Files may be joined end to end, and a tape pads them with zeros.
        const std::string following = file_->read(offset_ - gzip_->avail_in, 1);
        ended_ = following.empty() || following.front() == '\0';
        inflateReset(gzip_.get());
    } else if (status != Z_OK) {
        ended_ = true;
        fault_ = status == Z_BUF_ERROR ? QCoreApplication::translate("Files", "it ends too soon")
                                       : QString::fromLatin1(gzip_->msg);
    }
    return std::string_view(inflated_).substr(0, inflated_.size() - gzip_->avail_out);
}

} // namespace sightline
