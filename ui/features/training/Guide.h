#pragma once

#include "ui/art/Portraits.h"
#include "ui/kit/ScrollingCard.h"

#include <QAbstractButton>

namespace sightline {

/// The guide's face, as large as there is room for. A click asks for its words again.
class Guide : public QAbstractButton {
    Q_OBJECT

public:
    explicit Guide(QWidget* parent);

    void setMood(Mood mood);
    Mood mood() const { return mood_; }
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Mood mood_ = Mood::Showing;
};

/// What the guide says: the task, and under it what has come of the last move. Its tail points down at the
/// guide.
class SpeechBubble : public ScrollingCard {
public:
    explicit SpeechBubble(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace sightline
