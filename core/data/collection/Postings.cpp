#include "data/collection/Postings.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace sightline {
namespace {

/// Where a bucket begins, and the checksum of the one that ends there.
struct DirectoryEntry {
    std::uint32_t begin = 0;
    std::uint32_t checksum = 0;
};

/// Never zero, so that a block of zeros does not pass for an empty bucket.
std::uint32_t checksumOfBucket(std::string_view postings) {
    return static_cast<std::uint32_t>(checksumOfBytes(postings)) | 1;
}

std::size_t leadingBits(PositionKey key, std::uint32_t count) {
    return static_cast<std::uint64_t>(key) >> 1 >> (63 - count);
}

std::size_t directoryBytes(const PostingsPlace& place) {
    return ((std::size_t{1} << place.bucketBits) + 1) * sizeof(DirectoryEntry);
}

/// The keys are random, so a counting sort leaves only a few visits in each pile.
std::vector<Visit> sortedVisits(const std::vector<Visit>& visits) {
    const auto bits = std::min(24U, static_cast<std::uint32_t>(std::bit_width(visits.size() / 4)));
    std::vector<std::uint32_t> next((std::size_t{1} << bits) + 1, 0); // without the 0, g++ 14 warns wrongly
    for (const Visit& visit : visits)
        ++next[leadingBits(visit.key, bits) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<Visit> sorted(visits.size());
    for (const Visit& visit : visits)
        sorted[next[leadingBits(visit.key, bits)]++] = visit;
    auto pile = sorted.begin();
    for (const std::uint32_t end : next) {
        std::sort(pile, sorted.begin() + end, [](const Visit& a, const Visit& b) {
            return a.key != b.key
                       ? a.key < b.key
                       : std::bit_cast<std::uint16_t>(a.next) < std::bit_cast<std::uint16_t>(b.next);
        });
        pile = sorted.begin() + end;
    }
    return sorted;
}

} // namespace

Offset sizeOf(const PostingsPlace& place) {
    return directoryBytes(place) + Offset{place.entries} * sizeof(Posting);
}

std::string encodePostings(const std::vector<Visit>& visits, PostingsPlace& place) {
    place.entries = static_cast<std::uint32_t>(visits.size());
    place.bucketBits = static_cast<std::uint32_t>(std::bit_width(visits.size() / 128));
    std::string bytes(sizeOf(place), '\0');
    std::vector<DirectoryEntry> directory(directoryBytes(place) / sizeof(DirectoryEntry));
    char* out = bytes.data() + directoryBytes(place);
    std::optional<Visit> last;
    for (const Visit& visit : sortedVisits(visits)) {
        const bool newPosition = !last || last->key != visit.key;
        const Posting posting(Posting::tagOf(visit.key, place.bucketBits), newPosition,
                              newPosition || last->next != visit.next, visit.game);
        std::memcpy(out, &posting, sizeof posting);
        out += sizeof posting;
        ++directory[leadingBits(visit.key, place.bucketBits) + 1].begin;
        last = visit;
    }
    std::string_view rest = std::string_view(bytes).substr(directoryBytes(place));
    for (std::size_t next = 1; next < directory.size(); ++next) {
        const std::size_t size = directory[next].begin * sizeof(Posting);
        directory[next] = {directory[next - 1].begin + directory[next].begin,
                           checksumOfBucket(rest.substr(0, size))};
        rest.remove_prefix(size);
    }
    std::memcpy(bytes.data(), directory.data(), directoryBytes(place));
    return bytes;
}

std::optional<std::vector<Posting>> postingsNear(PositionKey key, const ByteStore& index,
                                                 const PostingsPlace& place) {
    std::array<DirectoryEntry, 2> range{};
    std::string bytes =
        index.read(place.begin + leadingBits(key, place.bucketBits) * sizeof(DirectoryEntry), sizeof range);
    if (bytes.size() != sizeof range)
        return std::nullopt;
    bytes.copy(reinterpret_cast<char*>(range.data()), sizeof range);
    if (range[0].begin > range[1].begin || range[1].begin > place.entries)
        return std::nullopt;
    std::vector<Posting> postings(range[1].begin - range[0].begin);
    index.read(place.begin + directoryBytes(place) + range[0].begin * sizeof(Posting),
               postings.size() * sizeof(Posting), bytes);
    if (bytes.size() != postings.size() * sizeof(Posting) || checksumOfBucket(bytes) != range[1].checksum)
        return std::nullopt;
    bytes.copy(reinterpret_cast<char*>(postings.data()), bytes.size());
    std::erase_if(postings, [tag = Posting::tagOf(key, place.bucketBits)](Posting posting) {
        return posting.tag() != tag;
    });
    return postings;
}

} // namespace sightline
