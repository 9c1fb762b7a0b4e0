#pragma once

#include <QWidget>

#include <functional>
#include <vector>

class QLabel;

namespace sightline {

struct Treasure;

/// What a game has just earned: the pictures, and what the one that is pointed at is for. Its accessible
/// description says that of them all.
class TreasureShelf : public QWidget {
    Q_OBJECT

public:
    /// There is at least one. A click on any runs `open`. Without an `owner`, they are said to be "yours".
    TreasureShelf(const std::vector<Treasure>& treasures, const QString& owner,
                  const std::function<void()>& open, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void explain(QWidget& picture);

    QLabel* caption_;
    QWidget* explained_ = nullptr;
};

} // namespace sightline
