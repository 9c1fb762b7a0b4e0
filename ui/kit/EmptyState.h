#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace sightline {

/// Stands in for a list that has nothing in it: it says what will be there, and has the button that starts
/// it.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(const char* iconName, const QString& heading, const QString& text, QWidget* parent);

    void addButton(QPushButton* button);

private:
    QVBoxLayout* column_;
};

} // namespace sightline
