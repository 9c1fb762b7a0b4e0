#include "ui/features/library/GameBrowser.h"

#include "ui/art/Icons.h"
#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

namespace sightline {

GameBrowser::GameBrowser(GameTable& table, std::function<Position()> boardPosition, QWidget* parent)
    : QWidget(parent), table_(table), boardPosition_(std::move(boardPosition)), count_(mutedLabel(this)),
      note_(plainLabel(this)), progress_(new QProgressBar(this)),
      cancel_(pushButton(this, tr("Cancel"), "close", [this] { table_.collection().cancel(); })),
      export_(pushButton(this, tr("Export…"), "save", [this] { emit exportRequested(); })),
      view_(table.createView(this)) {
    count_->setWordWrap(false);
    export_->setToolTip(tr("Save the listed games as a new file"));
    view_->setAlternatingRowColors(true);
    view_->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    view_->setSortingEnabled(true);

    view_->setFrameShape(QFrame::NoFrame);
    auto* card = new Surface(this);
    auto* inCard = new QVBoxLayout(card);
    inCard->setContentsMargins(look::gap, look::gap, look::gap, look::gap);
    inCard->addWidget(view_);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(note_, 1);
    bottom->addWidget(progress_, 1);
    bottom->addWidget(cancel_);
    bottom->addWidget(count_);
    bottom->addWidget(export_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buildFilters());
    layout->addWidget(card, 1);
    layout->addLayout(bottom);
    setFocusProxy(words_);

    const auto open = [this](const QModelIndex& index) {
        if (index.isValid() && isVisible())
            emit chosen(table_.gameAt(index.row()));
    };
    connect(view_, &QTableView::clicked, this, open);
    connect(view_, &QTableView::activated, this, open);
    connect(words_, &QLineEdit::returnPressed, this, [this, open] { open(table_.index(0, 0)); });
    connect(&table, &GameTable::updated, this, &GameBrowser::showState);
    showState();
}

QLayout* GameBrowser::buildFilters() {
    auto* row = new QHBoxLayout;
    const auto addField = [&](const QString& name, const QString& examples, int stretch) {
        auto* field = new QLineEdit(this);
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
        field->setToolTip(examples);
        connect(field, &QLineEdit::textChanged, this, &GameBrowser::applyFilters);
        row->addWidget(field, stretch);
        return field;
    };
    words_ = addField(tr("Players or event"), {}, 4);
    words_->addAction(icon("search"), QLineEdit::LeadingPosition);
    words_->setClearButtonEnabled(true);
    dates_ = addField(tr("Date"), tr("Type a date such as 1972, 1972.07 or 1970-1979."), 1);
    ratings_ = addField(tr("Rating"), tr("Type a rating such as 2600, for that or more, or 2200-2400."), 1);
    ecos_ = addField(tr("ECO"), tr("Type an opening's code such as B, B20 or B20-B99."), 1);
    result_ = new QComboBox(this);
    result_->setAccessibleName(tr("Result"));
    result_->addItems({tr("Any result"), tr("White won"), tr("Black won"), tr("Drawn"), tr("Unfinished")});
    onBoard_ = new QCheckBox(tr("Position on the board"), this);
    connect(result_, &QComboBox::currentIndexChanged, this, &GameBrowser::applyFilters);
    connect(onBoard_, &QCheckBox::toggled, this, &GameBrowser::applyFilters);
    row->addWidget(result_);
    row->addWidget(onBoard_);
    return row;
}

/// "Position on the board" looks for that of the game that was last in front.
void GameBrowser::showEvent(QShowEvent* /*event*/) {
    position_ = boardPosition_();
    applyFilters();
}

void GameBrowser::clearFilters() {
    for (QLineEdit* field : {words_, dates_, ratings_, ecos_})
        field->clear();
    result_->setCurrentIndex(0);
    onBoard_->setChecked(false);
    view_->sortByColumn(0, Qt::AscendingOrder);
}

void GameBrowser::applyFilters() {
    hint_.clear();
    // A field that cannot be read lets no game through, and says what it wants.
    const auto rangeIn = [this](const QLineEdit* field, auto read) {
        const std::string text = field->text().trimmed().toStdString();
        auto range = read(text);
        if (text.empty()) {
            range.reset();
        } else if (!range) {
            hint_ = field->toolTip();
            range.emplace().least = decltype(range->least){1};
        }
        return range;
    };
    GameQuery query = table_.query();
    query.words = words_->text().trimmed();
    query.dates = rangeIn(dates_, datesIn);
    query.ratings = rangeIn(ratings_, ratingsIn);
    query.ecos = rangeIn(ecos_, ecosIn);
    query.result = result_->currentIndex() == 0
                       ? std::nullopt
                       : std::optional(static_cast<Result>(result_->currentIndex() % 4));
    query.position = onBoard_->isChecked() ? std::optional(position_) : std::nullopt;
    table_.setQuery(query);
    showState();
}

void GameBrowser::showState() {
    const LoadedCollection& collection = table_.collection();
    count_->setText(table_.caption());
    note_->setText(!hint_.isEmpty() ? hint_
                                    : (collection.problem().isEmpty() ? tr("Click a game to open it.")
                                                                      : collection.problem()));
    progress_->setValue(qRound(100 * collection.progress()));
    progress_->setVisible(collection.isLoading());
    cancel_->setVisible(collection.isLoading());
    export_->setEnabled(!table_.isBusy() && table_.rowCount() > 0);
}

void GameBrowser::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down)
        view_->setFocus();
    else
        QWidget::keyPressEvent(event);
}

} // namespace sightline
