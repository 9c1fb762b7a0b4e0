#pragma once

#include "coach/Deck.h"
#include "play/Match.h"

#include <QThreadPool>
#include <QTimer>

namespace sightline {

/// Keeps every finished game in My games, and the user's mistakes in the practice deck. It writes off the GUI
/// thread, and only once it has a folder.
class Notebook : public QObject {
    Q_OBJECT

public:
    explicit Notebook(const Match& match);
    ~Notebook() override { flush(); }

    void keepIn(const QString& folder) { folder_ = folder; }
    QString gamesPath() const { return pathOf("my-games.pgn"); }
    QString deckPath() const { return pathOf("practice.json"); }

    void collect(const std::vector<Card>& cards);
    void recordAnswer(const Card& card, bool right);
    /// Writes what is pending, and waits for it.
    void flush();
    /// Whether the game on the board is safely in My games.
    bool hasKeptGame();

signals:
    void failed(const QString& problem);

private:
    QString pathOf(const char* name) const { return folder_.isEmpty() ? QString() : folder_ + u'/' + name; }
    std::optional<GameRecord> finishedGame() const;
    void writeGame();
    void updateDeck(std::function<void(Deck&)> change);

    const Match& match_;
    QString folder_;
    std::optional<GameRecord> pending_;
    /// The game on the board as it stands in the file, so that a takeback or a review replaces it.
    std::string kept_;
    std::atomic<bool> writeFailed_ = false;
    QTimer timer_;
    QThreadPool writer_;
};

} // namespace sightline
