#include "ui/features/coach/ArgumentView.h"

#include "chess/notation/MoveWriter.h"
#include "chess/rules/MoveGen.h"
#include "data/text/QtText.h"
#include "ui/art/Theme.h"
#include "ui/features/coach/Badges.h"
#include "ui/features/coach/ImaginedBoard.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace sightline {

/// A dot for each step, filled as far as the board has come.
class StepDots final : public QWidget {
public:
    using QWidget::QWidget;

    void setSteps(std::size_t shown, std::size_t count) {
        shown_ = shown;
        count_ = count;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const auto count = static_cast<qreal>(count_);
        const qreal pitch = std::min<qreal>(fontMetrics().height(), width() / std::max(1.0, count));
        QPointF centre((width() - pitch * (count - 1)) / 2, height() / 2.0);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (std::size_t index = 0; index < count_; ++index) {
            painter.setBrush(theme::faded(look::colours().accent, index < shown_ ? 1.0F : 0.25F));
            painter.drawEllipse(centre, pitch / 4, pitch / 4);
            centre.rx() += pitch;
        }
    }

private:
    std::size_t shown_ = 0;
    std::size_t count_ = 0;
};

ArgumentView::ArgumentView(ImaginedBoard& board, QWidget* parent)
    : QWidget(parent), board_(board), badge_(new QLabel(this)),
      heading_(styledLabel(this, {}, look::Type::Label)), text_(plainLabel(this)), tries_(mutedLabel(this)),
      dots_(new StepDots(this)), back_(pushButton(this, {}, "previous", [this] { board_.goBack(); })),
      on_(pushButton(this, {}, "next", [this] { board_.goOn(); })),
      invite_(primaryButton(this, {}, nullptr, [this] { board_.invite(); })) {
    back_->setAccessibleName(tr("Previous step"));
    on_->setAccessibleName(tr("Next step"));
    for (QPushButton* button : {back_, on_})
        button->setToolTip(button->accessibleName());

    invite_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* header = new QHBoxLayout;
    header->setSpacing(look::gap);
    header->addWidget(badge_);
    header->addWidget(heading_, 1);
    auto* steps = new QHBoxLayout;
    steps->addWidget(back_);
    steps->addWidget(dots_, 1);
    steps->addWidget(on_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(invite_, 1);
    buttons->addWidget(pushButton(this, tr("Done"), nullptr, [this] { board_.close(); }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(look::tight);
    column->addLayout(header);
    column->addWidget(text_);
    column->addWidget(tries_);
    column->addLayout(steps);
    column->addLayout(buttons);
}

void ArgumentView::refresh() {
    const Argument& argument = *board_.argument();
    showWords();
    showTries();
    dots_->setSteps(argument.stepsShown(), argument.stepCount());
    back_->setEnabled(argument.canGoBack());
    on_->setEnabled(argument.canGoOn());
    invite_->setText(argument.objection() != nullptr ? tr("Try another") : tr("What if?"));
    invite_->setEnabled(!argument.isInviting());
}

void ArgumentView::showWords() {
    const Argument& argument = *board_.argument();
    const Argument::Objection* objection = argument.isInviting() ? nullptr : argument.objection();
    const bool isAnswered = objection != nullptr && !argument.isThinking();
    badge_->setVisible(isAnswered);
    if (isAnswered) {
        const int side = heading_->fontMetrics().height() + look::tight;
        badge_->setPixmap(iconOf(objection->ruling).pixmap(QSize(side, side), devicePixelRatioF()));
    }
    if (objection != nullptr) {
        heading_->setText(tr("What if %1?").arg(qt(localSanOf(argument.objectedAt(), objection->move))));
        text_->setText(isAnswered ? qt(objection->answer) : tr("Let me see…"));
    } else if (argument.isInviting()) {
        heading_->setText(tr("What if?"));
        const QString defend = argument.followsCapture()
                                   ? tr("Can you win it back? Try any move on the board.")
                                   : tr("Is there a way out? Try any defence on the board.");
        text_->setText(
            argument.asksForDefence() ? defend : tr("What else could be played here? Try it on the board."));
    } else {
        heading_->setText(tr("Just imagine"));
        text_->setText(claim_);
    }
    text_->setVisible(!text_->text().isEmpty());
}

void ArgumentView::showTries() {
    // Up to so many, a child may want to try them all.
    constexpr std::size_t fewMoves = 8;
    constexpr std::size_t mostListed = 12;
    const Argument& argument = *board_.argument();
    const bool isAfterObjection = argument.objection() != nullptr && !argument.isInviting();
    const Position at = isAfterObjection ? argument.objectedAt() : argument.position();
    const std::vector<Argument::Objection> tried = argument.triedAt(at);
    const std::size_t possible = legalMoves(at).size();
    const bool noneHolds =
        std::ranges::count(tried, Argument::Ruling::Holds, &Argument::Objection::ruling) == 0;

    QStringList moves;
    for (std::size_t index = tried.size() - std::min(tried.size(), mostListed); index < tried.size(); ++index)
        moves << qt(localSanOf(at, tried[index].move)) + QChar(QChar::Nbsp) + signOf(tried[index].ruling);
    QStringList lines;
    if (!tried.empty())
        lines << tr("Tried: %1").arg(moves.join(QStringLiteral("   ")));
    if (!tried.empty() && tried.size() == possible && noneHolds)
        lines << tr("You have tried every move, and none of them helps.");
    else if (possible <= fewMoves && tried.size() < possible && (isAfterObjection || argument.isInviting()))
        lines << tr("Moves left to try: %1").arg(possible - tried.size());
    tries_->setText(lines.join(u'\n'));
    tries_->setVisible(!lines.empty());
}

} // namespace sightline
