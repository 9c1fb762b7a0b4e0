#include "ui/kit/ButtonSpeaker.h"

#include "ui/kit/Voice.h"

#include <QAbstractButton>
#include <QMouseEvent>

#include <chrono>

namespace sightline {

ButtonSpeaker::ButtonSpeaker(QObject* parent) : QObject(parent) {
    constexpr std::chrono::milliseconds longerThanPassingOver{350};
    rest_.setSingleShot(true);
    rest_.setInterval(longerThanPassingOver);
    connect(&rest_, &QTimer::timeout, this, &ButtonSpeaker::sayButton);
}

bool ButtonSpeaker::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonRelease)
        lastClick_ = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
    if (type == QEvent::Enter) {
        auto* button = qobject_cast<QAbstractButton*>(watched);
        if (button != nullptr && static_cast<QEnterEvent*>(event)->globalPosition().toPoint() != lastClick_) {
            button_ = button;
            rest_.start();
        }
    } else if (watched == button_ &&
               (type == QEvent::Leave || type == QEvent::Hide || type == QEvent::MouseButtonPress)) {
        button_.clear();
        Voice::shared().sayName({});
    }
    return false;
}

void ButtonSpeaker::sayButton() const {
    if (!button_ || !button_->isEnabled())
        return;
    QString name = button_->accessibleName();
    if (name.isEmpty())
        name = button_->text().remove(u'&');
    Voice::shared().sayName((name + u'\n' + button_->accessibleDescription()).trimmed());
}

} // namespace sightline
