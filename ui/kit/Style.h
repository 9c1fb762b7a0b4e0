#pragma once

#include <QProxyStyle>

namespace sightline {

/// The desktop's style, except that a button that is switched on is unmistakably so, and that boxes
/// keep their outlines, on any palette.
class Style final : public QProxyStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
};

} // namespace sightline
