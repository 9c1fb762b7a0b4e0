#pragma once

#include <cstdint>

class QFileDevice;
class QString;

// What a file has beside its bytes, and would lose if another were renamed over it.
namespace sightline {

/// Whether the file has only this name, and the system would let another take its place.
bool canBeRenamedOver(const QString& path);

/// Gives the open file the owner, permissions, access list and attributes of the one at `path`. False if any
/// of them cannot be given.
bool copyAccess(const QString& path, QFileDevice& to);

/// Whether a program holds the file open and lets no other change it, as virus scanners and spreadsheets do
/// on Windows.
bool isWithheld(const QString& path);

enum class Writers : std::uint8_t {
    None,
    Appending,  ///< whatever they write goes to the file's end
    AtOwnPlace, ///< one of them would write over other text, if the file's text moved
};
/// The programs that hold the file open for writing, as far as the system tells.
Writers writersOf(const QString& path);

} // namespace sightline
