#pragma once

#include <QWidget>

class QToolButton;

namespace sightline {

/// The move field and the buttons beside it, which give up their words before the field gets too small.
class MoveRow : public QWidget {
    Q_OBJECT

public:
    MoveRow(QWidget& field, QWidget* parent);

    void addWidget(QWidget* widget);

protected:
    bool event(QEvent* event) override;

private:
    void fitWords();

    QList<QToolButton*> worded_;
};

} // namespace sightline
