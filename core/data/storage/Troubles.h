#pragma once

#include <QObject>

#include <functional>
#include <optional>
#include <vector>

namespace sightline {

struct Trouble {
    /// A sentence for the user.
    QString text;
    /// Whether something that the user did is on no disk.
    bool holdsUpWork = false;
    /// For a damaged file: renames it, so that its store can go on.
    std::function<void()> setAside;
};

/// The one place that knows what is wrong with the program's own files, for as long as it is wrong. The
/// window shows it, and asks it before anything closes. It belongs to the application's thread.
class Troubles : public QObject {
    Q_OBJECT

public:
    static Troubles& ofProgram();

    /// Each owner has one trouble or none, which ends with it at the latest.
    void note(const QObject& owner, std::optional<Trouble> trouble);
    /// The oldest first.
    std::vector<Trouble> all() const;

    /// Has everyone write now, and waits. False if some work is then on no disk.
    bool settle();
    /// The stores forget the changes that they could not write.
    void giveUp() { emit givenUp(); }

signals:
    void changed();
    /// Whoever has something to write does so, and waits for it.
    void settling();
    void givenUp();

private:
    struct Entry {
        const QObject* owner;
        Trouble trouble;
        QMetaObject::Connection end;
    };

    using QObject::QObject;

    std::vector<Entry> entries_;
};

} // namespace sightline
