#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>
#include <vector>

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

/// A button under which a question can be answered.
struct Answer {
    QString label;
    /// May be empty, for an answer that only closes the question.
    std::function<void()> give;
};

enum class QuestionId : std::uint32_t {};

/// The line under the board in which the program speaks and asks, so that it never needs a dialog to.
class MessageLine : public QWidget {
    Q_OBJECT

public:
    explicit MessageLine(QWidget* parent);

    /// Stays until the user does something else. While a question is open it stays for a few seconds.
    void say(Message message);
    void sayProblem(const QString& text) { say({text, Message::Tone::Problem}); }
    /// What is shown when nothing has been said.
    void setResting(const QString& text);

    /// Stays until it is answered or withdrawn, while the game goes on. The newest question is shown first.
    QuestionId ask(const QString& text, std::vector<Answer> answers);
    /// For a question that the user has just called up. Its last answer changes nothing, and Escape gives it.
    void focusLastAnswer();
    /// Does nothing if it has been answered.
    void withdraw(QuestionId question);

    /// For a place of its own, away from the board: it is as tall as its words need, in large letters.
    void unfold();

    QString text() const;
    bool showsProblem() const { return !message_.text.isEmpty() && message_.tone == Message::Tone::Problem; }
    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    /// The button that has the keyboard is about to go.
    void focusReleased();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Question {
        QuestionId id;
        QString text;
        std::vector<Answer> answers;
    };

    bool isAsking() const { return message_.text.isEmpty() && !questions_.empty(); }
    std::vector<Answer> answersOffered() const;
    void giveAnswer(std::size_t index);
    /// Returns where the room for the text ends.
    int placeButtons();
    void refresh();
    int buttonRowHeight() const;

    Message message_;
    std::vector<Question> questions_;
    std::uint32_t questionsAsked_ = 0;
    QTimer backToQuestion_;
    QString resting_;
    QLabel* label_;
    QString text_;
    bool unfolded_ = false;
    std::vector<QPushButton*> buttons_;
};

} // namespace sightline
