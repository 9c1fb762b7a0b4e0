#include "ui/features/repertoire/RepertoirePanel.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "data/text/Counts.h"
#include "data/text/QtText.h"
#include "play/document/Document.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace sightline {
namespace {

constexpr int preparedMoveRole = Qt::UserRole;
constexpr int gapRole = Qt::UserRole + 1;

} // namespace

RepertoirePanel::RepertoirePanel(GamePage& page, const Settings& settings, Repertoires& repertoires,
                                 Reference reference)
    : QWidget(&page), page_(page), settings_(settings), repertoires_(repertoires),
      chosenReference_(std::move(reference)), words_(plainLabel(this)), list_(new QTreeWidget(this)),
      add_(pushButton(this, tr("Add This Line"), "new", [this] { repertoires_.add(side(), lineOnBoard()); })),
      useThis_(pushButton(this, tr("Use This Game's File"), "yes",
                          [this] { repertoires_.choose(side(), page_.document().origin().place.path); })),
      choose_(pushButton(this, tr("Choose a File…"), "open", [this] { repertoires_.chooseFile(side()); })),
      drill_(pushButton(this, {}, "learn", [this] { repertoires_.drill(side()); })) {
    setAccessibleName(tr("Repertoire"));
    words_->setAlignment(Qt::AlignTop);
    add_->setToolTip(tr("Add the moves up to this position to your repertoire"));
    list_->setAccessibleName(tr("Prepared moves"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setTextElideMode(Qt::ElideLeft); // a gap's last move matters most
    list_->setMinimumHeight(3 * fontMetrics().height());
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(look::gap);
    column->addLayout(buildHeader());
    column->addWidget(words_);
    column->addWidget(list_, 1);
    for (QPushButton* button : {add_, useThis_, choose_, drill_}) {
        button->setFocusPolicy(Qt::TabFocus);
        column->addWidget(button);
    }
    column->addStretch();

    connect(list_, &QTreeWidget::itemClicked, this, &RepertoirePanel::activate);
    connect(list_, &QTreeWidget::itemActivated, this, &RepertoirePanel::activate);
    connect(&repertoires, &Repertoires::changed, this, &RepertoirePanel::showAll);
    connect(&page.document(), &Document::statusChanged, this, &RepertoirePanel::showPosition);
    connect(&page.handlers(), &Handlers::changed, this, [this] {
        if (!isVisible())
            return;
        if (const Games shown = chosenReference_(); shown.collection != reference_ || shown.only != only_)
            findGaps();
    });
    // Queued, because a click on a move would otherwise delete its own row.
    connect(&page.match(), &Match::changed, this, &RepertoirePanel::showPosition, Qt::QueuedConnection);
}

QLayout* RepertoirePanel::buildHeader() {
    side_ = new QComboBox(this);
    side_->setAccessibleName(tr("Side"));
    side_->setFocusPolicy(Qt::TabFocus);
    side_->addItems({tr("As White"), tr("As Black")});
    side_->setCurrentIndex(static_cast<int>(likelySide()));
    connect(side_, &QComboBox::activated, this, [this] {
        sideChosen_ = true;
        showAll();
    });
    auto* uses = new QMenu(this);
    uses->addAction(tr("Choose a File…"), this, [this] { repertoires_.chooseFile(side()); });
    uses->addAction(tr("Stop using this file"), this, [this] { repertoires_.choose(side(), {}); });
    file_ = new QToolButton(this);
    file_->setAutoRaise(true);
    file_->setFocusPolicy(Qt::TabFocus);
    file_->setMenu(uses);
    file_->setPopupMode(QToolButton::InstantPopup);
    file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* header = new QHBoxLayout;
    header->addWidget(side_);
    header->addWidget(file_, 1);
    return header;
}

Color RepertoirePanel::side() const {
    return static_cast<Color>(side_->currentIndex());
}

/// The side whose file this is, or the only one that has a file, or else the one at the bottom.
Color RepertoirePanel::likelySide() const {
    const Color bottom = page_.area().bottom();
    const QString& other = repertoires_.path(!bottom);
    const bool isOthers = other == page_.document().origin().place.path && other != repertoires_.path(bottom);
    return !other.isEmpty() && (isOthers || repertoires_.path(bottom).isEmpty()) ? !bottom : bottom;
}

PreparedLine RepertoirePanel::lineOnBoard() const {
    const Game& game = page_.match().game();
    PreparedLine line{game.tree().start()};
    for (const NodeId node : game.tree().pathTo(game.cursor()))
        line.moves.push_back(game.tree()[node].move);
    return line;
}

bool RepertoirePanel::canAddLine() const {
    const Game& game = page_.match().game();
    const auto& repertoire = repertoires_.of(side());
    if (game.cursor() == NodeId::Root || !repertoire)
        return game.cursor() != NodeId::Root && repertoires_.path(side()).isEmpty();
    // In the repertoire's own file, Save does it.
    const Move last = game.tree()[game.cursor()].move;
    return page_.document().origin().place.path != repertoires_.path(side()) &&
           std::ranges::count(repertoire->movesAt(game.tree().positionBefore(game.cursor())), last) == 0;
}

void RepertoirePanel::showEvent(QShowEvent* /*event*/) {
    repertoires_.reload(side()); // another program may have changed it
    showAll();
}

void RepertoirePanel::showAll() {
    if (!isVisible())
        return;
    // The files are known only a moment after the start.
    if (!sideChosen_)
        side_->setCurrentIndex(static_cast<int>(likelySide()));
    sideChosen_ = sideChosen_ || !repertoires_.path(side()).isEmpty();
    const bool ready = repertoires_.of(side()) != nullptr;
    const std::size_t due = repertoires_.linesDue(side());
    const QString name = QFileInfo(repertoires_.path(side())).fileName();
    file_->setText(QString(name).replace(u'&', "&&"));
    file_->setToolTip(plainToolTip(repertoires_.path(side())));
    file_->setVisible(!name.isEmpty());
    list_->setVisible(ready);
    choose_->setVisible(!ready);
    drill_->setVisible(ready);
    drill_->setText(due > 0 ? tr("Drill Lines (%1)").arg(due) : tr("Drill Again"));
    gaps_.clear();
    findGaps();
    showPosition();
}

void RepertoirePanel::findGaps() {
    const Games chosen = chosenReference_();
    only_ = chosen.only;
    if (chosen.collection != reference_) {
        if (reference_)
            reference_->disconnect(this);
        reference_ = chosen.collection;
        connect(reference_.get(), &LoadedCollection::grew, this, &RepertoirePanel::findGaps);
    }
    const auto repertoire = repertoires_.of(side());
    if (!repertoire || reference_->isLoading() || !isVisible())
        return job_.abandon();
    constexpr std::size_t mostGapsListed = 8;
    job_.run(
        [repertoire, games = reference_->games(), only = only_](Progress& progress) {
            return gapsIn(*repertoire, games, mostGapsListed, progress, only.get());
        },
        [this](Expected<std::vector<Gap>, FileError> found) {
            if (!found)
                return reference_->recover();
            gaps_ = std::move(*found);
            showPosition();
        });
}

QString RepertoirePanel::standing(const Repertoire& repertoire) const {
    const Game& game = page_.match().game();
    const NodeId cursor = game.cursor();
    if (cursor == NodeId::Root && !repertoire.remark().empty())
        return qt(capitalised(repertoire.remark())) + u'.';
    if (cursor != NodeId::Root &&
        repertoire.transposes(game.tree().positionBefore(cursor), game.tree()[cursor].move))
        return tr("Your repertoire also gets here by another move order.");
    const auto departure = repertoire.departureOf(game.tree());
    if (departure && departure->by && !game.tree().variationStart(cursor))
        return qt(repertoire.describe(game.tree(), *departure));
    if (!repertoire.has(game.position()))
        return tr("Nothing is prepared for this position.");
    return repertoire.movesAt(game.position()).empty() ? tr("The line ends here.") : QString();
}

void RepertoirePanel::showPosition() {
    if (!isVisible())
        return;
    const auto& repertoire = repertoires_.of(side());
    add_->setVisible(canAddLine());
    useThis_->setVisible(!repertoire && page_.document().origin().kind == Origin::Kind::File);
    if (repertoire)
        words_->setText(standing(*repertoire));
    else if (repertoires_.path(side()).isEmpty())
        words_->setText(tr(
            "A repertoire is a PGN file with your openings, to see here and to drill. Choose one, or play a line and add it."));
    else
        words_->setText(repertoires_.problem(side()).isEmpty() ? tr("Reading…")
                                                               : repertoires_.problem(side()));
    words_->setVisible(!words_->text().isEmpty());
    list_->clear();
    if (!repertoire)
        return;

    const Position& position = page_.match().game().position();
    const std::vector<Move> moves = repertoire->movesAt(position);
    if (!moves.empty())
        addHeading(tr("Prepared moves"));
    for (const Move move : moves) {
        const QString name =
            qt(moveNumberOf(position) + ' ' + notate(position, move, settings_->sheet.notation));
        auto* item = new QTreeWidgetItem(
            list_, {name, repertoire->transposes(position, move) ? tr("transposes") : QString()});
        item->setData(0, preparedMoveRole, qt(uciOf(move, position.variant())));
        if (const QString note = qt(repertoire->noteAt(position.after(move))); !note.isEmpty())
            item->setToolTip(0, plainToolTip(note));
    }
    if (!gaps_.empty())
        addHeading(tr("Not covered, in %1").arg(nameOfReference()));
    for (int index = 0; const Gap& gap : gaps_) {
        auto* item = new QTreeWidgetItem(list_, {qt(gap.line.text()), gamesInWords(gap.games)});
        item->setData(0, gapRole, index++);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, item->text(0));
    }
}

QString RepertoirePanel::nameOfReference() const {
    if (only_)
        return tr("the filtered games");
    return reference_->path().isEmpty() ? tr("Famous games") : reference_->name();
}

void RepertoirePanel::addHeading(const QString& text) {
    auto* item = new QTreeWidgetItem(list_, {text});
    item->setFlags(Qt::ItemIsEnabled);
    item->setFirstColumnSpanned(true);
    item->setFont(0, look::font(look::Type::Label));
}

void RepertoirePanel::activate(const QTreeWidgetItem* item) {
    if (const QVariant gap = item->data(0, gapRole); gap.isValid())
        repertoires_.showLine(PreparedLine(gaps_.at(gap.toUInt()).line));
    else if (const QVariant move = item->data(0, preparedMoveRole); move.isValid())
        page_.area().input().type(move.toString()); // as a typed move, it meets the same checks as any other
}

RepertoireActions::RepertoireActions(Workspace& shared, GamePage& tab, Repertoires& repertoires,
                                     const RepertoirePanel::Reference& reference)
    : TabFeature(shared, tab), repertoires_(repertoires) {
    bindTool("repertoire", Tool::Rank::Explorer, [this, reference] {
        return new RepertoirePanel(page(), workspace().settings, repertoires_, reference);
    });
    connect(&match(), &Match::finished, this, &RepertoireActions::tellDeparture);
    connect(&match(), &Match::changed, this, [this] {
        if (departure_ != nullptr && !match().isOverAtHead())
            departure_->hide();
    });
}

/// Between two people at one board, it is the repertoire for the side at the bottom.
void RepertoireActions::tellDeparture() {
    const auto& repertoire = repertoires_.of(match().ownSide().value_or(area().bottom()));
    const auto departure =
        repertoire && !match().isExhibition() ? repertoire->departureOf(game().tree()) : std::nullopt;
    if (!departure || departure->node == NodeId::Root)
        return;
    if (departure_ == nullptr) {
        departure_ = mutedLabel(&page());
        page().addWidget(departure_, GamePage::Place::UnderSheet);
    }
    departure_->setText(qt(repertoire->describe(game().tree(), *departure)));
    departure_->show();
}

} // namespace sightline
