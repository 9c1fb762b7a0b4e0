#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <vector>

namespace sightline {

/// A short shower of paper over its parent. Clicks go through it, and it deletes itself.
class Confetti : public QWidget {
    Q_OBJECT

public:
    explicit Confetti(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Lengths are fractions of the widget, and times of the whole shower.
    struct Scrap {
        QPointF origin;
        QPointF speed;
        qreal spin;
        QColor colour;
    };

    std::vector<Scrap> scraps_;
    QVariantAnimation time_;
};

} // namespace sightline
