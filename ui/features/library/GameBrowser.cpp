#include "ui/features/library/GameBrowser.h"

#include "ui/art/Icons.h"
#include "ui/features/library/ListedGames.h"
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
namespace {

enum BoardFilter : std::uint8_t { AnyPosition, WholePosition, PawnsOnly };

} // namespace

GameBrowser::GameBrowser(GameTable& table, std::function<Position()> boardPosition, ListedGames& errands,
                         QWidget* parent)
    : QWidget(parent), table_(table), boardPosition_(std::move(boardPosition)), count_(mutedLabel(this)),
      note_(plainLabel(this)), progress_(new QProgressBar(this)),
      cancel_(pushButton(this, tr("Cancel"), "close", [this] { table_.collection().cancel(); })),
      add_(pushButton(this, tr("Add to File…"), "new",
                      [this, &errands] { errands.addToAnotherFile(table_.collection(), selectedGames()); })),
      delete_(pushButton(this, tr("Delete…"), "trash",
                         [this, &errands] { errands.remove(table_.collection(), selectedGames()); })),
      export_(pushButton(this, tr("Export…"), "save", [this] { emit exportRequested(); })),
      view_(table.createView(this)) {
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
    setFocusProxy(words_);
    holdBackScreenKeyboard(*words_);

    const auto open = [this](const QModelIndex& index) {
        if (index.isValid() && isVisible())
            emit chosen(table_.gameShownAt(index));
    };
    connect(view_, &QTableView::clicked, this, [open](const QModelIndex& index) {
        if (!QGuiApplication::keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
            open(index);
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &GameBrowser::showState);
    connect(view_, &QTableView::activated, this, open);
    for (const QLineEdit* field : {words_, names_[Color::White], names_[Color::Black]})
        connect(field, &QLineEdit::returnPressed, this, [this, open] { open(table_.index(0, 0)); });
    connect(&table, &GameTable::updated, this, &GameBrowser::showState);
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

QLineEdit* GameBrowser::addField(QBoxLayout& row, const QString& name, const QString& examples, int stretch) {
    auto* field = new QLineEdit(this);
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->setToolTip(examples);
    connect(field, &QLineEdit::textChanged, this, &GameBrowser::applyFilters);
    row.addWidget(field, stretch);
    return field;
}

QComboBox* GameBrowser::addChoice(QBoxLayout& row, const QString& name, const QStringList& choices) {
    auto* choice = new QComboBox(this);
    choice->setAccessibleName(name);
    choice->addItems(choices);
    connect(choice, &QComboBox::currentIndexChanged, this, &GameBrowser::applyFilters);
    row.addWidget(choice);
    return choice;
}

QLayout* GameBrowser::buildFilters() {
    auto* who = new QHBoxLayout;
    words_ = addField(*who, tr("Players or event"), {}, 3);
    words_->addAction(icon("search"), QLineEdit::LeadingPosition);
    words_->setClearButtonEnabled(true);
    names_[Color::White] = addField(*who, tr("White"), {}, 2);
    names_[Color::Black] = addField(*who, tr("Black"), {}, 2);
    result_ = addChoice(*who, tr("Result"),
                        {tr("Any result"), tr("White won"), tr("Black won"), tr("Drawn"), tr("Unfinished")});

    auto* what = new QHBoxLayout;
    dates_ = addField(*what, tr("Date"), tr("Type a date such as 1972, 1972.07 or 1970-1979."), 2);
    ratings_ =
        addField(*what, tr("Rating"), tr("Type a rating such as 2600, for that or more, or 2200-2400."), 2);
    ecos_ = addField(*what, tr("ECO"), tr("Type an opening's code such as B, B20 or B20-B99."), 2);
    material_ =
        addField(*what, tr("Material"),
                 tr("Type White's men and then Black's, such as KRP-KR. P* is any number of pawns."), 3);
    onBoard_ = addChoice(*what, tr("Position"),
                         {tr("Any position"), tr("Position on the board"), tr("Pawns on the board")});
    repeats_ = new QCheckBox(tr("Duplicates"), this);
    repeats_->setToolTip(
        tr("Only games that can go without loss, because another copy has all that they have"));
    connect(repeats_, &QCheckBox::toggled, this, &GameBrowser::applyFilters);
    what->addWidget(repeats_);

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
        view_->setColumnHidden(static_cast<int>(column), narrow || repeats_->isChecked());
    view_->setColumnHidden(GameTable::copyColumn, !repeats_->isChecked());
}

/// "Position on the board" looks for that of the game that was last in front.
void GameBrowser::showEvent(QShowEvent* /*event*/) {
    position_ = boardPosition_();
    applyFilters();
}

void GameBrowser::clearFilters() {
    for (QLineEdit* field :
         {words_, names_[Color::White], names_[Color::Black], dates_, ratings_, ecos_, material_})
        field->clear();
    result_->setCurrentIndex(0);
    onBoard_->setCurrentIndex(AnyPosition);
    repeats_->setChecked(false);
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
    for (const Color side : bothColors)
        query.names[side] = names_[side]->text().trimmed();
    query.material = materialIn(material_->text().toStdString());
    if (!query.material && !material_->text().trimmed().isEmpty()) {
        hint_ = material_->toolTip();
        query.dates = {GameDate{1}, GameDate{0}};
    }
    const int sought = onBoard_->currentIndex();
    query.position = sought == WholePosition ? std::optional(position_) : std::nullopt;
    query.pawns = sought == PawnsOnly ? std::optional(pawnStructureOf(position_)) : std::nullopt;
    query.onlyDuplicates = repeats_->isChecked();
    fitColumns();
    table_.setQuery(query);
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
    if (event->key() == Qt::Key_Down)
        view_->setFocus();
    else
        QWidget::keyPressEvent(event);
}

} // namespace sightline
