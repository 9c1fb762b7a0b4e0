#include "ui/features/library/GameBrowser.h"

#include "ui/art/Icons.h"
#include "ui/features/library/Library.h"
#include "ui/kit/ScreenKeyboard.h"
#include "ui/kit/Surface.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

namespace sightline {

GameBrowser::GameBrowser(Library& library, OpenCollection& collection, QWidget* parent)
    : QWidget(parent), library_(library), table_(collection.table), position_(table_.filters().position),
      count_(mutedLabel(this)), note_(plainLabel(this)), progress_(new QProgressBar(this)),
      cancel_(pushButton(this, tr("Cancel"), "close", [this] { table_.collection().cancel(); })),
      add_(pushButton(
          this, tr("Add to File…"), "new",
          [this] { library_.listedGames().addToAnotherFile(table_.collection(), selectedGames()); })),
      delete_(pushButton(this, tr("Delete…"), "trash",
                         [this] { library_.listedGames().remove(table_.collection(), selectedGames()); })),
      export_(
          pushButton(this, tr("Export…"), "save",
                     [this] { library_.listedGames().saveAsNewFile(table_.collection(), table_.listed()); })),
      view_(table_.createView(this)) {
    count_->setWordWrap(false);
    export_->setToolTip(tr("Save the listed games as a new file"));
    add_->setToolTip(tr("Copy the selected games to the end of another file"));
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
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
    bottom->addWidget(add_);
    bottom->addWidget(delete_);
    bottom->addWidget(export_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buildFilters());
    layout->addWidget(card, 1);
    layout->addLayout(bottom);
    setFocusProxy(fields_[Field::Words]);
    holdBackScreenKeyboard(*fields_[Field::Words]);

    const auto open = [this, &collection](const QModelIndex& index) {
        if (index.isValid() && isVisible())
            library_.openListed(collection, table_.gameShownAt(index));
    };
    connect(view_, &QTableView::clicked, this, [open](const QModelIndex& index) {
        if (!QGuiApplication::keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
            open(index);
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &GameBrowser::showState);
    connect(view_, &QTableView::activated, this, open);
    for (const Field field : ListFilters::fields)
        connect(fields_[field], &QLineEdit::returnPressed, this, [this, open] { open(table_.index(0, 0)); });
    connect(&table_, &GameTable::updated, this, &GameBrowser::showState);
    offerSorting();
    showState();
}

/// In the list's menu, because the keyboard cannot reach the columns' heads.
void GameBrowser::offerSorting() {
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (int column = 0; column < GameTable::copyColumn; ++column) {
        const auto heading = [this](int each) {
            return table_.headerData(each, Qt::Horizontal, Qt::DisplayRole).toString();
        };
        QString name = heading(column);
        if (name == tr("Rating"))
            name += QStringLiteral(" (%1)").arg(heading(column - 1));
        view_->addAction(tr("Sort by: %1").arg(name), this, [this, column] {
            const QHeaderView* heads = view_->horizontalHeader();
            const bool reverses =
                heads->sortIndicatorSection() == column && heads->sortIndicatorOrder() == Qt::AscendingOrder;
            view_->sortByColumn(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
}

void GameBrowser::addField(QBoxLayout& row, Field which, const QString& examples, int stretch) {
    QLineEdit* field = fields_[which] = new QLineEdit(table_.filters().typed[which], this);
    field->setPlaceholderText(ListFilters::nameOf(which));
    field->setAccessibleName(ListFilters::nameOf(which));
    field->setToolTip(examples);
    connect(field, &QLineEdit::textChanged, this, &GameBrowser::applyFilters);
    row.addWidget(field, stretch);
}

QComboBox* GameBrowser::addChoice(QBoxLayout& row, const QString& name, const QStringList& choices,
                                  int chosen) {
    auto* choice = new QComboBox(this);
    choice->setAccessibleName(name);
    choice->addItems(choices);
    choice->setCurrentIndex(chosen);
    connect(choice, &QComboBox::currentIndexChanged, this, &GameBrowser::applyFilters);
    row.addWidget(choice);
    return choice;
}

QLayout* GameBrowser::buildFilters() {
    auto* who = new QHBoxLayout;
    addField(*who, Field::Words, {}, 3);
    fields_[Field::Words]->addAction(icon("search"), QLineEdit::LeadingPosition);
    fields_[Field::Words]->setClearButtonEnabled(true);
    addField(*who, Field::White, {}, 2);
    addField(*who, Field::Black, {}, 2);
    result_ = addChoice(*who, tr("Result"), ListFilters::resultNames(), table_.filters().result);

    auto* what = new QHBoxLayout;
    addField(*what, Field::Dates, tr("Type a date such as 1972, 1972.07 or 1970-1979."), 2);
    addField(*what, Field::Ratings, tr("Type a rating such as 2600, for that or more, or 2200-2400."), 2);
    addField(*what, Field::Ecos, tr("Type an opening's code such as B, B20 or B20-B99."), 2);
    addField(*what, Field::Material,
             tr("Type White's men and then Black's, such as KRP-KR. P* is any number of pawns."), 3);
    onBoard_ = addChoice(*what, tr("Position"),
                         {tr("Any position"), tr("Position on the board"), tr("Pawns on the board")},
                         static_cast<int>(table_.filters().sought));
    duplicates_ = new QCheckBox(tr("Duplicates"), this);
    duplicates_->setChecked(table_.filters().onlyDuplicates);
    duplicates_->setToolTip(
        tr("Only games that can go without loss, because another copy has all that they have"));
    connect(duplicates_, &QCheckBox::toggled, this, &GameBrowser::applyFilters);
    what->addWidget(duplicates_);

    auto* rows = new QVBoxLayout;
    rows->setSpacing(look::gap);
    rows->addLayout(who);
    rows->addLayout(what);
    return rows;
}

std::vector<GameNumber> GameBrowser::selectedGames() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    std::vector<GameNumber> games(rows.size());
    std::ranges::transform(rows, games.begin(), [this](int row) { return table_.gameAt(row); });
    return games;
}

void GameBrowser::resizeEvent(QResizeEvent* /*event*/) {
    fitColumns();
}

/// In a narrow list the names matter most.
void GameBrowser::fitColumns() {
    using enum GameColumn;
    const bool narrow = width() < 100 * fontMetrics().horizontalAdvance(u'0');
    for (const GameColumn column : {WhiteRating, BlackRating, Moves, Eco})
        view_->setColumnHidden(static_cast<int>(column), narrow || duplicates_->isChecked());
    view_->setColumnHidden(GameTable::copyColumn, !duplicates_->isChecked());
}

/// "Position on the board" looks for that of the game that was last in front.
void GameBrowser::showEvent(QShowEvent* /*event*/) {
    position_ = library_.lastBoardPosition().value_or(position_);
    applyFilters();
}

void GameBrowser::applyFilters() {
    ListFilters filters{.result = result_->currentIndex(),
                        .sought = static_cast<ListFilters::Sought>(onBoard_->currentIndex()),
                        .position = position_,
                        .onlyDuplicates = duplicates_->isChecked()};
    for (const Field field : ListFilters::fields)
        filters.typed[field] = fields_[field]->text().trimmed();
    GameQuery query = table_.query();
    const auto unreadable = filters.applyTo(query);
    hint_ = unreadable ? fields_[*unreadable]->toolTip() : QString();
    fitColumns();
    table_.setFilters(filters, query);
    showState();
}

void GameBrowser::showState() {
    const LoadedCollection& collection = table_.collection();
    count_->setText(table_.caption());
    note_->setText(!hint_.isEmpty() ? hint_
                                    : (collection.problem().isEmpty()
                                           ? tr("Click a game to open it, or Ctrl+click to select it.")
                                           : collection.problem()));
    progress_->setValue(qRound(100 * collection.progress()));
    progress_->setVisible(collection.isLoading());
    cancel_->setVisible(collection.isLoading());
    const bool selected = view_->selectionModel()->hasSelection();
    add_->setVisible(selected);
    delete_->setVisible(selected && !collection.isReadOnly());
    export_->setEnabled(!table_.isBusy() && table_.rowCount() > 0);
}

void GameBrowser::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Down)
        return QWidget::keyPressEvent(event);
    view_->setFocus();
    view_->selectRow(view_->currentIndex().row());
}

} // namespace sightline
