#pragma once

#include "data/storage/JsonStore.h"

#include <any>
#include <vector>

namespace sightline {

/// Under which a store counts how often it has been written. Of two copies, that tells the older.
inline constexpr QLatin1String writesKey("writes");

/// How the value of a Stored<T> lies in its file. Its functions wait for the disk, on any thread. An empty
/// path is a file that is always missing.
struct StoreFormat {
    using Edit = std::function<void(std::any&)>;
    struct Contents {
        std::any value;
        /// The file as it is now; empty if it is missing or outdated.
        QJsonObject json;
        /// Whether it was found to be other than `known`.
        bool isNews = false;
        /// Whether an older copy has taken its place, as a sync tool may put one.
        bool isOutdated = false;
    };

    /// `known` is the file as it was last seen, and stands in for one that has gone or is outdated.
    Expected<Contents, FileError> read(const QString& path, const QJsonObject& known = {}) const;
    /// Locks, reads, edits and writes. Keys that the format does not know stay as they are. An outdated
    /// file is replaced even without edits, and is kept beside the new one.
    Expected<Contents, FileError> update(const QString& path, const std::vector<Edit>& edits,
                                         const QJsonObject& known = {}) const;

    template <class T>
    static StoreFormat of(T start) {
        const auto decodeValue = [](const QJsonObject& json) -> Expected<std::any, FileError> {
            auto value = T::fromJson(json);
            if (value)
                return std::any(std::move(*value));
            if constexpr (requires { value.error(); })
                return value.error();
            else
                return JsonStore::damaged();
        };
        return {T::version, std::move(start), decodeValue,
                [](const std::any& value) { return std::any_cast<const T&>(value).toJson(); },
                [](std::any& to, const std::any& from) { std::any_cast<T&>(to) = std::any_cast<T>(from); }};
    }

    int version = 1;
    std::any initial;
    Expected<std::any, FileError> (*decode)(const QJsonObject&) = nullptr;
    QJsonObject (*encode)(const std::any&) = nullptr;
    /// Unlike std::any's own assignment, it keeps the value at its address.
    void (*assign)(std::any& to, const std::any& from) = nullptr;
};

/// Empty if the folder is.
QString pathIn(const QString& folder, const QString& name);

} // namespace sightline
