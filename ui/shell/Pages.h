#pragma once

#include <QStackedWidget>

namespace sightline {

/// The window shows one page at a time. The first is the game's, which the others leave untouched.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    using QStackedWidget::QStackedWidget;

    bool showsGame() const { return currentIndex() == 0; }
    void showGame() { showPage(widget(0)); }
    void showPage(QWidget* page);
};

} // namespace sightline
