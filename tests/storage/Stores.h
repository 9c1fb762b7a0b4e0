#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace sightline::test {

/// One of the program's stores, as the window uses it.
struct StoreKind {
    const char* fileName;
    /// A key of its file that holds a list or a table.
    const char* key;
    /// Enters something that leaves `word` in the file.
    using Enter = std::function<void(const QString& word)>;
    /// The store stays open for as long as the function lives.
    Enter (*open)(const QString& folder);
};

const std::vector<StoreKind>& storeKinds();

} // namespace sightline::test
