#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace sightline::test {

/// One of the program's stores, as the window uses it.
struct StoreKind {
    /// Of its file, or of its folder of files.
    const char* fileName;
    /// A key of its file that holds a list or a table; null if it has no such shape.
    const char* key;
    /// Enters something that leaves `word` in the store. False if the user is told at once that it failed.
    using Enter = std::function<bool(const QString& word)>;
    /// The store stays open for as long as the function lives.
    Enter (*open)(const QString& folder);
    /// Whether it is a Stored<T> that stays open, and so knows its file.
    bool remembers = true;
};

const std::vector<StoreKind>& storeKinds();

/// All that a store's file, or the files of its folder, hold.
QByteArray storedBytes(const QString& path);

} // namespace sightline::test
