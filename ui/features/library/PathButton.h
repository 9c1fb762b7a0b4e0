#pragma once

#include <QAbstractButton>

namespace sightline {

/// Chooses a path of famous games, and shows how much of it has been read.
class PathButton : public QAbstractButton {
    Q_OBJECT

public:
    PathButton(const QString& name, QWidget* parent);

    void setProgress(int read, int games);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int read_ = 0;
    int games_ = 1;
};

} // namespace sightline
