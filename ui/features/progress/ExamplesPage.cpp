#include "ui/features/progress/ExamplesPage.h"

#include "ui/art/BoardPainter.h"
#include "ui/kit/Sections.h"
#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace sightline {
namespace {

/// The position before a mistake, with the move as an arrow.
class MistakeDiagram final : public QWidget {
public:
    static constexpr int squareSize = 26;

    MistakeDiagram(const Card& card, PieceSet& art)
        : state_(BoardViewState::of(card.position, {})), art_(art) {
        state_.bottom = card.position.sideToMove();
        state_.marks = {{card.played.from(), card.played.destination(), Ink::Red}};
        setFixedSize(8 * squareSize, 8 * squareSize);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        BoardPainter(painter, state_, squareSize).paintAll(art_);
    }

private:
    BoardViewState state_;
    PieceSet& art_;
};

} // namespace

ExamplesPage::ExamplesPage(PieceSet& art, QWidget* parent)
    : ListPage({}, parent), art_(art), column_(addScrollingColumn(body())) {
    header().insertWidget(0, pushButton(this, tr("Back"), "previous", [this] { emit backRequested(); }));
    header().addWidget(pushButton(this, tr("Worksheet…"), "note", [this] { emit worksheetRequested(); }));
    QPushButton* practise =
        primaryButton(this, tr("Practise"), "learn", [this] { emit practiceRequested(); });
    practise->setToolTip(tr("Try these positions again. They join your practice cards."));
    header().addWidget(practise);
}

void ExamplesPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit backRequested();
    else
        ListPage::keyPressEvent(event);
}

void ExamplesPage::showExamples(const QString& title, const std::vector<MistakeExample>& examples) {
    constexpr int perRow = 2;
    setTitle(title);
    clearLayout(*column_);
    auto* grid = new QGridLayout;
    grid->setSpacing(look::margin);
    column_->addLayout(grid);
    column_->addStretch();
    for (int place = 0; place < perRow; ++place)
        grid->setColumnStretch(place, 1);
    for (const MistakeExample& example : examples)
        grid->addWidget(cardOf(example), grid->count() / perRow, grid->count() % perRow);
}

QWidget* ExamplesPage::cardOf(const MistakeExample& example) {
    auto* card = new Surface;
    auto* words = new QVBoxLayout;
    words->setSpacing(look::tight);
    words->addWidget(styledLabel(card, example.heading, look::Type::Label));
    if (!example.date.isEmpty())
        words->addWidget(mutedLabel(card, example.date));
    words->addWidget(plainLabel(card, example.explanation));
    words->addStretch();
    QPushButton* open =
        pushButton(card, tr("Open the game"), "board", [this, example] { emit chosen(example); });
    open->setAccessibleDescription(example.heading);
    words->addWidget(open, 0, Qt::AlignLeft);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(look::margin, look::margin, look::margin, look::margin);
    row->setSpacing(look::margin);
    row->addWidget(new MistakeDiagram(example.card, art_), 0, Qt::AlignTop);
    row->addLayout(words, 1);
    return card;
}

} // namespace sightline
