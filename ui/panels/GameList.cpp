#include "ui/panels/GameList.h"

#include "library/QtText.h"
#include "ui/Widgets.h"
#include "ui/art/Theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

namespace sightline {

class GameList::Model final : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Players, Outcome, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setFile(std::shared_ptr<const PgnFile> file) {
        if (file == file_)
            return;
        beginResetModel();
        file_ = std::move(file);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return file_ && !parent.isValid() ? static_cast<int>(file_->games().size()) : 0;
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override {
        const GameSummary& game = file_->games()[static_cast<std::size_t>(index.row())];
        const auto known = [](const std::string& name) {
            return name.empty() ? QStringLiteral("?") : qt(name).left(100);
        };
        const QString players = known(game.white) + QStringLiteral(" – ") + known(game.black);
        if (role == Qt::DisplayRole && index.column() == Players)
            return QString::number(index.row() + 1) + QStringLiteral(".  ") + players;
        if (role == Qt::DisplayRole)
            return game.error.empty() ? qt(pgnOf(game.result)).replace("1/2", "½") : GameList::tr("error");
        if (role == Qt::ToolTipRole)
            return plainToolTip(
                QStringList{players, known(game.event) + ", " + known(game.date), qt(game.error)}
                    .join(u'\n')
                    .trimmed());
        if (role == Qt::BackgroundRole && !game.error.empty())
            return theme::faded(theme::inks[Ink::Red], 0.19F);
        return {};
    }

private:
    std::shared_ptr<const PgnFile> file_;
};

GameList::GameList(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), model_(new Model(this)), caption_(mutedLabel(this)),
      table_(new QTableView(this)) {
    table_->setModel(model_);
    table_->setAccessibleName(tr("Games in the file"));
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setFocusPolicy(Qt::TabFocus);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setSectionResizeMode(Model::Players, QHeaderView::Stretch);
    table_->setColumnWidth(Model::Outcome, fontMetrics().horizontalAdvance(QStringLiteral("MMMM")));
    table_->setFixedHeight(5 * table_->verticalHeader()->defaultSectionSize() + 2 * table_->frameWidth());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(caption_);
    layout->addWidget(table_);

    connect(table_, &QTableView::clicked, this, &GameList::choose);
    connect(table_, &QTableView::activated, this, &GameList::choose);
    connect(&document, &Document::sourceChanged, this, &GameList::refresh);
    refresh();
}

void GameList::choose(const QModelIndex& index) {
    document_.chooseGame(static_cast<std::size_t>(index.row()));
    refresh(); // the user may have decided to stay
}

void GameList::refresh() {
    const Document::Source& source = document_.source();
    model_->setFile(source.file);
    const int games = model_->rowCount({});
    setVisible(games > 1);
    caption_->setText(tr("%L1 games").arg(games));
    if (source.index) {
        table_->selectRow(static_cast<int>(*source.index));
        table_->scrollTo(table_->currentIndex());
    }
}

} // namespace sightline
