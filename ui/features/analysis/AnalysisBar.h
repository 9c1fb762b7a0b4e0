#pragma once

#include "engine/hosting/Thinking.h"

#include <QVariantAnimation>
#include <QWidget>

namespace sightline {

/// The evaluation bar: White's share of it grows with White's chances, and a few words say the same.
class AnalysisBar : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisBar(QWidget* parent);

    void showScore(EngineScore forWhite);
    void showEnd(std::optional<Color> winner);
    /// Keeps the share, so that the bar does not swing to the middle between two moves.
    void showNoOpinion() { display(whiteShare_, {}); }
    void setGliding(bool gliding) { glide_.setDuration(gliding ? 250 : 0); }

    QString text() const { return text_; }
    qreal whiteShare() const { return whiteShare_; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void display(qreal whiteShare, const QString& text);

    qreal whiteShare_ = 0.5;
    qreal paintedShare_ = 0.5;
    QString text_;
    QVariantAnimation glide_;
};

} // namespace sightline
