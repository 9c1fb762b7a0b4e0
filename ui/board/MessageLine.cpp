#include "ui/board/MessageLine.h"

#include "ui/art/Theme.h"
#include "ui/board/BoardAccessibility.h"
#include "ui/kit/Widgets.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <cassert>
#include <optional>

namespace sightline {
namespace {

constexpr int messagePadding = look::margin;

/// The largest type in which the text fits, if any does.
std::optional<look::Type> typeThatFits(const QString& text, const QRect& room) {
    for (const look::Type type : {look::Type::Lead, look::Type::Body, look::Type::Caption})
        if (QFontMetrics(look::font(type)).boundingRect(room, Qt::TextWordWrap, text).height() <=
            room.height())
            return type;
    return std::nullopt;
}

/// As many of the first sentences as fit.
QString startThatFits(const QString& text, const QRect& room) {
    const QString more = QStringLiteral(" …");
    for (auto end = text.lastIndexOf(". "); end > 0; end = text.lastIndexOf(". ", end - 1))
        if (typeThatFits(text.left(end + 1) + more, room))
            return text.left(end + 1) + more;
    return text;
}

} // namespace

MessageLine::MessageLine(QWidget* parent) : QWidget(parent), label_(plainLabel(this)) {
    backToQuestion_.setSingleShot(true);
    backToQuestion_.setInterval(std::chrono::seconds(4));
    connect(&backToQuestion_, &QTimer::timeout, this, [this] {
        if (!questions_.empty())
            say({});
    });
}

void MessageLine::say(Message message) {
    message_ = std::move(message);
    if (!message_.text.isEmpty() && !questions_.empty())
        backToQuestion_.start();
    announce(*this, message_.text);
    refresh();
}

QuestionId MessageLine::ask(const QString& text, std::vector<Answer> answers) {
    assert(!answers.empty());
    ++questionsAsked_;
    const QuestionId id{questionsAsked_};
    questions_.push_back({id, text, std::move(answers)});
    announce(*this, text);
    say({});
    return id;
}

void MessageLine::focusLastAnswer() {
    assert(isAsking());
    window()->setAttribute(Qt::WA_KeyboardFocusChange); // so that its ring shows
    buttons_.at(questions_.back().answers.size() - 1)->setFocus(Qt::TabFocusReason);
}

void MessageLine::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isAsking())
        giveAnswer(questions_.back().answers.size() - 1);
    else
        QWidget::keyPressEvent(event);
}

void MessageLine::withdraw(QuestionId question) {
    if (std::erase_if(questions_, [question](const Question& each) { return each.id == question; }) > 0)
        refresh();
}

std::vector<Answer> MessageLine::answersOffered() const {
    if (isAsking())
        return questions_.back().answers;
    if (message_.offer.isEmpty())
        return {};
    return {{message_.offer, message_.accept}};
}

void MessageLine::giveAnswer(std::size_t index) {
    const Answer answer = answersOffered().at(index);
    if (isAsking())
        questions_.pop_back();
    say({});
    if (answer.give)
        answer.give();
}

void MessageLine::setResting(const QString& text) {
    if (std::exchange(resting_, text) != text)
        refresh();
}

QString MessageLine::text() const {
    return text_;
}

void MessageLine::unfold() {
    unfolded_ = true;
    label_->setFont(scaledFont(look::font(look::Type::Lead), 1.1));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int MessageLine::buttonRowHeight() const {
    return answersOffered().empty() ? 0 : buttons_.front()->height() + look::gap;
}

int MessageLine::heightForWidth(int width) const {
    if (text_.isEmpty())
        return 0;
    return label_->heightForWidth(width - 2 * messagePadding) + 2 * look::gap + buttonRowHeight();
}

QSize MessageLine::sizeHint() const {
    if (unfolded_)
        return {200, heightForWidth(width())};
    return {200, 2 * QFontMetrics(look::font(look::Type::Lead)).lineSpacing() + look::gap};
}

int MessageLine::placeButtons() {
    const std::vector<Answer> answers = answersOffered();
    while (buttons_.size() < answers.size()) {
        auto* button = new QPushButton(this);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, index = buttons_.size()] { giveAnswer(index); });
        buttons_.push_back(button);
    }
    int right = width() - messagePadding / 2;
    for (std::size_t index = buttons_.size(); index-- > 0;) {
        QPushButton* button = buttons_[index];
        if (button->hasFocus() && index >= answers.size())
            emit focusReleased();
        button->setVisible(index < answers.size());
        if (index >= answers.size())
            continue;
        button->setText(answers[index].label);
        setPrimary(button, isAsking() && index == 0);
        button->resize(button->sizeHint());
        const int spare = height() - button->height();
        button->move(right - button->width(), unfolded_ ? spare - look::gap : spare / 2);
        right = button->x() - messagePadding / 2;
    }
    return right - messagePadding / 2;
}

void MessageLine::refresh() {
    QString text = message_.text.isEmpty() ? resting_ : message_.text;
    if (isAsking())
        text = questions_.back().text;
    const QRect room(messagePadding, 0, placeButtons() - messagePadding, height());
    text_ = text;
    update();
    if (unfolded_) {
        label_->setText(text);
        label_->setGeometry(rect().adjusted(messagePadding, 0, -messagePadding, -buttonRowHeight()));
        return updateGeometry();
    }
    if (!testAttribute(Qt::WA_Resized)) // there is nothing to fit it to yet
        return label_->setText(text);
    // The line keeps its height, so that the board never jumps; a long text gets smaller letters.
    const auto type = typeThatFits(text, room);
    label_->setFont(look::font(type.value_or(look::Type::Caption)));
    label_->setToolTip(plainToolTip(((type ? QString() : text) + u'\n' + message_.details).trimmed()));
    label_->setGeometry(room);
    label_->setText(type ? text : startThatFits(text, room));
}

void MessageLine::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void MessageLine::paintEvent(QPaintEvent* /*event*/) {
    if (text().isEmpty())
        return;
    const look::Colours& colours = look::colours();
    QColor tone;
    if (isAsking())
        tone = colours.accent;
    else if (!message_.text.isEmpty() && message_.tone != Message::Tone::Plain)
        tone = message_.tone == Message::Tone::Good ? colours.good : colours.bad;
    QPainter painter(this);
    look::paintCard(painter, rect());
    if (tone.isValid())
        look::paintRounded(painter, rect(), look::cardRadius, theme::faded(tone, 0.12F), tone);
}

} // namespace sightline
