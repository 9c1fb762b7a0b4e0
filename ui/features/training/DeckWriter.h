#pragma once

#include "coach/Deck.h"
#include "storage/WriteQueue.h"

#include <QObject>

namespace sightline {

/// Changes a player's practice deck, off the GUI thread.
class DeckWriter : public QObject {
    Q_OBJECT

public:
    /// With an empty folder nothing is kept.
    explicit DeckWriter(const QString& folder)
        : path_(folder.isEmpty() ? QString() : folder + "/practice.json") {}

    const QString& path() const { return path_; }
    void collect(const std::vector<Card>& cards);
    void recordAnswer(const Card& card, bool right);
    void flush() { queue_.finish(); }

signals:
    void failed(const QString& problem);

private:
    void update(std::function<void(Deck&)> change);

    QString path_;
    WriteQueue queue_;
};

} // namespace sightline
