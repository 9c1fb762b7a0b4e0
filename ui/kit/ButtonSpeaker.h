#pragma once

#include <QPoint>
#include <QPointer>
#include <QTimer>

class QAbstractButton;

namespace sightline {

/// An event filter that has the voice name the button on which the pointer comes to rest.
class ButtonSpeaker : public QObject {
    Q_OBJECT

public:
    explicit ButtonSpeaker(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void sayButton() const;

    QPointer<QAbstractButton> button_;
    /// A button that appears under the pointer after a click is not being pointed at.
    QPoint lastClick_;
    QTimer rest_;
};

} // namespace sightline
