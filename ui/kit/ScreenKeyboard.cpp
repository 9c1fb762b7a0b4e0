#include "ui/kit/ScreenKeyboard.h"

#include <QApplication>
#include <QInputMethod>
#include <QInputMethodQueryEvent>
#include <QWidget>

namespace sightline {
namespace {

/// Tells the system that the field takes no text, except from a click on it until a click elsewhere.
class ScreenKeyboardGate final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        QObject* field = parent();
        if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType()) {
            setAsked(watched == field);
        } else if (watched != field) {
            return false;
        } else if (event->type() == QEvent::InputMethodQuery && !asked_) {
            field->event(event);
            static_cast<QInputMethodQueryEvent*>(event)->setValue(Qt::ImEnabled, false);
            return true;
        }
        return false;
    }

private:
    void setAsked(bool asked) {
        asked_ = asked;
        // A click on the board leaves the focus in the field, so only the application sees it.
        if (asked)
            qApp->installEventFilter(this);
        else
            qApp->removeEventFilter(this);
        QGuiApplication::inputMethod()->update(Qt::ImEnabled);
    }

    bool asked_ = false;
};

} // namespace

void holdBackScreenKeyboard(QWidget& field) {
    field.installEventFilter(new ScreenKeyboardGate(&field));
}

} // namespace sightline
