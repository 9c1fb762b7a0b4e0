#include "data/collection/PackedSource.h"

#include <QCoreApplication>

#include <cassert>

namespace sightline {
namespace {

constexpr std::size_t packedBlock = 1 << 16;

} // namespace

FileError damagedPacking(const QString& cause) {
    return {
        FileError::Kind::Unreadable,
        QCoreApplication::translate("Files", "The compressed file is damaged or cut short (%1)").arg(cause)};
}

PackedSource::PackedSource(std::shared_ptr<const ByteStore> file)
    : file_(std::move(file)), decompressor_(Decompressor::forData(file_->read(0, Decompressor::sample))) {}

void PackedSource::seek(Offset offset) {
    assert(!isCompressed());
    offset_ = offset;
}

std::string_view PackedSource::readBlock() {
    file_->read(offset_, packedBlock, block_);
    offset_ += block_.size();
    return block_;
}

std::string_view PackedSource::next() {
    if (!isCompressed())
        return readBlock();
    while (!ended_ && !fault_)
        if (const std::string_view piece = decompressSome(); !piece.empty())
            return piece;
    return {};
}

std::string_view PackedSource::decompressSome() {
    using enum Decompressor::Step;
    if (input_.empty())
        input_ = readBlock();
    const bool starved = input_.empty();
    decompressed_.resize(4 * packedBlock);
    std::span<char> room(decompressed_);
    const auto step = decompressor_->step(input_, room);
    const std::string_view piece(decompressed_.data(), decompressed_.size() - room.size());
    if (step == Ended)
        findNextStream();
    else if (step == Damaged)
        fault_ = damagedPacking(QCoreApplication::translate("Files", "its data or its checksum is wrong"));
    else if (step == LongWindow)
        fault_ = {
            FileError::Kind::Unreadable,
            QCoreApplication::translate(
                "Files", "It was packed by zstd with a long window; unpack it first with zstd -d --long=31")};
    else if (starved && piece.empty())
        fault_ = damagedPacking(QCoreApplication::translate("Files", "it ends too soon"));
    return piece;
}

/// Files may be joined end to end, and a tape pads them with zeros.
void PackedSource::findNextStream() {
    while (input_.find_first_not_of('\0') == std::string_view::npos) {
        input_ = readBlock();
        ended_ = input_.empty();
        if (ended_)
            return;
    }
    input_.remove_prefix(input_.find_first_not_of('\0'));
    if (auto following = Decompressor::forData(file_->read(offset_ - input_.size(), Decompressor::sample)))
        decompressor_ = std::move(following);
    else
        fault_ = damagedPacking(QCoreApplication::translate("Files", "other data follows its end"));
}

} // namespace sightline
