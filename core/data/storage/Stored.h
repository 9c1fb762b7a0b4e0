#pragma once

#include "data/storage/StoreFormat.h"

#include <QObject>

namespace sightline {

class StoredFile;

/// All of Stored<T> that does not depend on T.
class Store : public QObject {
    Q_OBJECT

public:
    ~Store() override;

    /// Reads the file again, off this thread, since another window may have changed it. `then` follows even a
    /// failure, unless this store has gone.
    void reload(std::function<void()> then = {});
    /// Reads it again now, unless changes are on their way to it.
    void refresh() const;
    /// Writes what is waiting, and waits for that.
    void flush();
    /// What is wrong with the file, as a sentence; mostly empty. The window shows it unasked.
    QString problem() const;

signals:
    /// By this store, by another for the same file, or by another window.
    void changed();

protected:
    Store(const QString& path, StoreFormat format);

    const std::any& anyValue() const;
    void changeAny(const StoreFormat::Edit& edit);

private:
    StoredFile& file_;
    mutable bool isRead_ = false;
};

/// A value that is kept in a JSON file.
///
///     struct Stickers {
///         static constexpr auto fileName = "stickers.json";
///         static constexpr int version = 1;
///         /// None if it is damaged. json["version"] may be an older one.
///         static std::optional<Stickers> fromJson(const QJsonObject& json);
///         QJsonObject toJson() const;
///         int count = 0;
///     };
///
///     Stored<Stickers> stickers(playerFolder);
///     show(stickers->count);
///     stickers.change([](Stickers& all) { ++all.count; });
///
/// The file is read at first use. A change that cannot be written waits, even past the end of this object,
/// and is tried again; Troubles is told. A file that is damaged or too new is never written over. All stores
/// of one file share their value, and belong to the application's thread.
template <class T>
class Stored : public Store {
public:
    using Edit = std::function<void(T&)>;

    /// With an empty folder nothing is kept. `initial` stands in for a file that is missing or damaged.
    explicit Stored(const QString& folder, const QString& name = T::fileName, T initial = {})
        : Store(pathIn(folder, name), StoreFormat::of(std::move(initial))) {}

    /// It stays at one address, but what it holds may be replaced whenever the event loop runs.
    const T& operator*() const { return std::any_cast<const T&>(anyValue()); }
    const T* operator->() const { return &**this; }

    /// Applies at once, and again on another thread to what is then on disk, so that two windows lose nothing
    /// of each other's. So `edit` captures by value, and takes no time or random number itself.
    void change(Edit edit) { changeAny(untyped(std::move(edit))); }

    // For any thread, and for the command line. These wait for the disk, and an error is a sentence.
    static Expected<T, QString> read(const QString& folder, const QString& name = T::fileName) {
        auto contents = StoreFormat::of(T()).read(pathIn(folder, name));
        if (!contents)
            return explain(pathIn(folder, name), contents.error());
        return std::any_cast<T>(std::move(contents->value));
    }
    static std::optional<QString> write(const QString& folder, Edit edit, const QString& name = T::fileName) {
        const auto done = StoreFormat::of(T()).update(pathIn(folder, name), {untyped(std::move(edit))});
        return done ? std::nullopt : std::optional(explain(pathIn(folder, name), done.error()));
    }

private:
    static StoreFormat::Edit untyped(Edit edit) {
        return [typed = std::move(edit)](std::any& value) { typed(std::any_cast<T&>(value)); };
    }
};

} // namespace sightline
