#pragma once

#include <QAbstractButton>

namespace sightline {

/// A button that is known by its picture, which is as large as there is room for. The words stand under it,
/// or beside it with the accessible description under them.
class PictureButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { WordsUnder, WordsBeside };

    PictureButton(Shape shape, const QIcon& picture, const QString& text, QWidget* parent);

    /// Shows only the picture's shadow, for what is still to be earned.
    void setShadowOnly(bool shadowOnly);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPicture(QPainter& painter, const QRect& room) const;
    void paintWithWordsUnder(QPainter& painter, const QRect& inside) const;
    void paintWithWordsBeside(QPainter& painter, const QRect& inside) const;

    Shape shape_;
    bool shadowOnly_ = false;
};

} // namespace sightline
