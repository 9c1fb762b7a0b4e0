#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace sightline {

struct Message {
    enum class Tone : std::uint8_t { Plain, Good, Problem };

    QString text;
    Tone tone = Tone::Plain;
    /// A button beside the text, such as Restore.
    QString offer;
    std::function<void()> accept;
    /// Shown as a tooltip.
    QString details;
};

/// The line under the board in which the program speaks, so that it never needs a dialog to.
class MessageLine : public QWidget {
    Q_OBJECT

public:
    explicit MessageLine(QWidget* parent);

    /// Stays until the user does something else.
    void say(Message message);
    void sayProblem(const QString& text) { say({text, Message::Tone::Problem}); }
    /// What is shown when nothing has been said.
    void setResting(const QString& text);

    QString text() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Message message_;
    QString resting_;
    QLabel* label_;
    QPushButton* button_;
};

} // namespace sightline
