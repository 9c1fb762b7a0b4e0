#include "ui/features/play/EditorPage.h"

#include "chess/notation/Fen.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "ui/art/Icons.h"
#include "ui/board/MessageLine.h"
#include "ui/kit/Widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace sightline {
namespace {

// The palette's buttons: one for each piece, then these two.
constexpr int handTool = 12;
constexpr int eraserTool = 13;

Piece pieceOfTool(int tool) {
    return tool < handTool ? Piece(static_cast<Color>(tool / 6), static_cast<PieceType>(tool % 6)) : Piece();
}

} // namespace

EditorPage::EditorPage(PieceSet& art, const QString& playerFolder, QWidget* parent)
    : BoardPage(parent), draft_(playerFolder), tools_(new QButtonGroup(this)),
      sideToMove_(new QComboBox(this)), enPassant_(new QComboBox(this)),
      chess960_(new QCheckBox(tr("Chess960"), this)), fen_(new QLineEdit(this)),
      play_(pushButton(this, tr("Play from here"), "play",
                       [this] { emit playRequested(*Position::from(setup_)); })),
      done_(primaryButton(this, tr("Done"), "yes", [this] { finish(); })) {
    auto* board = new QWidget(this);
    view_ = new BoardView(art, board);
    verdict_ = new MessageLine(board);
    auto* stack = new QVBoxLayout(board);
    stack->setContentsMargins({});
    stack->setSpacing(6);
    stack->addWidget(view_, 1);
    stack->addWidget(verdict_);
    setBoard(board, verdict_->sizeHint().height() + stack->spacing());
    connectBoard();
    handlers().bind("boardCursor", {[this] { view_->toggleCursor(); }});
    handlers().bind("flip", {[this] {
                        bottom_ = !bottom_;
                        refresh();
                    }});
    handlers().bind("paste", {[this] {
                        fen_->setText(QGuiApplication::clipboard()->text().simplified());
                        readTypedFen();
                    }});

    fen_->setPlaceholderText(tr("Type or paste a FEN"));
    fen_->setAccessibleName(tr("FEN"));
    connect(fen_, &QLineEdit::textEdited, this, &EditorPage::readTypedFen);
    auto* resets = new QHBoxLayout;
    resets->addWidget(pushButton(this, tr("Empty board"), "trash", [this] { load({}); }));
    resets->addWidget(
        pushButton(this, tr("Usual start"), "reset", [this] { load(Position::initial().setup()); }));
    auto* exits = new QHBoxLayout;
    exits->addWidget(pushButton(this, tr("Cancel"), "close", [this] {
        discardDraft();
        emit closed();
    }));
    exits->addWidget(done_);

    column().addWidget(styledLabel(this, tr("Set up a position"), look::Type::Heading));
    column().addLayout(buildPalette());
    setFocusProxy(tools_->button(handTool));
    column().addLayout(resets);
    column().addSpacing(6);
    column().addLayout(buildRights());
    auto* lastRow = new QHBoxLayout;
    lastRow->addWidget(chess960_);
    lastRow->addWidget(fen_, 1);
    column().addLayout(lastRow);
    column().addStretch();
    column().addWidget(play_);
    column().addLayout(exits);
}

QLayout* EditorPage::buildPalette() {
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (int tool = 0; tool <= eraserTool; ++tool) {
        auto* button = new QToolButton(this);
        button->setCheckable(true);
        button->setChecked(tool == handTool);
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        tools_->addButton(button, tool);
        if (const Piece piece = pieceOfTool(tool)) {
            button->setIcon(pieceTile(piece));
            button->setIconSize({38, 38});
            button->setText(qt(phrase("%1 %2", nameOf(piece.color()), nameOf(piece.type()))));
            button->setToolTip(button->text());
            grid->addWidget(button, tool / 6, 5 - tool % 6);
        } else {
            button->setText(tool == handTool ? tr("Move pieces") : tr("Remove pieces"));
            button->setAutoRaise(false);
            grid->addWidget(button, 2, 3 * (tool - handTool), 1, 3);
        }
    }
    return grid;
}

QLayout* EditorPage::buildRights() {
    auto* grid = new QGridLayout;
    sideToMove_->addItems({tr("White to move"), tr("Black to move")});
    grid->addWidget(sideToMove_, 0, 0);
    grid->addWidget(enPassant_, 0, 1);
    connect(sideToMove_, &QComboBox::activated, this, [this](int side) {
        setup_.sideToMove = static_cast<Color>(side);
        refresh();
    });
    connect(enPassant_, &QComboBox::activated, this, [this] {
        setup_.enPassant = Square::named(enPassant_->currentData().toString().toStdString());
        refresh();
    });
    for (const Color side : bothColors) {
        for (const Wing wing : {Wing::King, Wing::Queen}) {
            const QString text = wing == Wing::King ? tr("%1 may play O-O") : tr("%1 may play O-O-O");
            QCheckBox* box = castling_[side][wing] = new QCheckBox(text.arg(qt(nameOf(side))), this);
            grid->addWidget(box, 1 + 2 * static_cast<int>(side) + static_cast<int>(wing), 0, 1, 2);
            connect(box, &QCheckBox::clicked, this, [this, side, wing] {
                setup_.castlingRooks ^= rookFor(side, wing).value();
                refresh();
            });
        }
    }
    connect(chess960_, &QCheckBox::clicked, this, [this](bool shuffled) {
        setup_.variant = shuffled ? Variant::Chess960 : Variant::Standard;
        refresh();
    });
    return grid;
}

void EditorPage::connectBoard() {
    const BoardScene* scene = &view_->board();
    connect(scene, &BoardScene::pressed, this, &EditorPage::press);
    connect(scene, &BoardScene::released, this, &EditorPage::release);
    connect(scene, &BoardScene::cancelled, this, [this] {
        held_.reset();
        refresh();
    });
    connect(scene, &BoardScene::markDrawn, this, [this](Mark mark) {
        setup_.placement[mark.to] = Piece();
        refresh();
    });
}

void EditorPage::finish() {
    const Position position = *Position::from(setup_);
    discardDraft();
    if (take_)
        take_(position);
    else
        emit done(position, bottom_);
}

void EditorPage::edit(const EditPosition& request, Color bottom) {
    take_ = request.take;
    play_->setHidden(take_ != nullptr);
    bottom_ = bottom;
    given_ = request.setup;
    given_.halfmoveClock = 0;
    given_.moveNumber = 1;
    load(draft_.kept().value_or(given_));
    if (!isSameSetup(setup_, given_))
        verdict_->say({tr("Here is the position that you left unfinished."), Message::Tone::Plain,
                       tr("Start again"), [this] {
                           discardDraft();
                           load(given_);
                       }});
}

void EditorPage::load(const Setup& setup) {
    setup_ = setup;
    held_.reset();
    refresh();
}

void EditorPage::press(Square square) {
    if (tools_->checkedId() != handTool) {
        const Piece piece = pieceOfTool(tools_->checkedId());
        // A side has one king, so placing it again moves it.
        if (piece.is(PieceType::King))
            for (const Square old : setup_.squaresOf(piece) - square)
                setup_.placement[old] = Piece();
        setup_.placement[square] = setup_.placement[square] == piece ? Piece() : piece;
        held_.reset();
    } else if (held_ && !setup_.placement[square]) {
        return release(square);
    } else {
        held_ = setup_.placement[square] ? std::optional(square) : std::nullopt;
    }
    refresh();
}

void EditorPage::release(std::optional<Square> square) {
    if (!held_ || held_ == square)
        return;
    const Piece piece = std::exchange(setup_.placement[*held_], Piece());
    if (square)
        setup_.placement[*square] = piece;
    held_.reset();
    refresh();
}

void EditorPage::readTypedFen() {
    if (const auto typedSetup = readSetup(fen_->text().toStdString(), setup_.variant)) {
        const QString typed = fen_->text();
        const int cursor = fen_->cursorPosition();
        load(*typedSetup);
        fen_->setText(typed);
        fen_->setCursorPosition(cursor);
    } else {
        verdict_->sayProblem(qt(capitalised(typedSetup.error().message)) + u'.');
        allowLeaving(false);
    }
}

/// The rook that has the right on this wing, or else the outermost one that could have it.
std::optional<Square> EditorPage::rookFor(Color side, Wing wing) const {
    const Bitboard kings = setup_.squaresOf({side, PieceType::King});
    Bitboard rooks;
    for (const Square rook : setup_.possibleCastlingRooks() & setup_.squaresOf({side, PieceType::Rook}))
        if (Move(kings.first(), rook).wing() == wing)
            rooks |= rook;
    if (rooks & setup_.castlingRooks)
        rooks &= setup_.castlingRooks;
    return rooks ? std::optional(wing == Wing::King ? rooks.last() : rooks.first()) : std::nullopt;
}

void EditorPage::refresh() {
    // A right that the board no longer allows is lost, and does not come back by itself.
    setup_.castlingRooks &= setup_.possibleCastlingRooks();
    const auto position = Position::from(setup_);
    showRights(position ? std::optional(*position) : std::nullopt);
    if (draft_.kept() || !isSameSetup(setup_, given_))
        draft_.keep(setup_);
    BoardViewState state{.pieces = setup_.placement, .bottom = bottom_, .selected = held_};
    if (position) {
        verdict_->say(
            {tr("Choose a piece and click to place it, or drag pieces about. A right click removes one.")});
    } else {
        verdict_->sayProblem(qt(describe(position.error())) + u'.');
        for (const Square culprit : position.error().squares)
            state.explanation.push_back({culprit, culprit, Ink::Red});
    }
    fen_->setText(position ? qt(fenOf(*position)) : QString());
    fen_->setCursorPosition(0);
    allowLeaving(static_cast<bool>(position));
    view_->board().show(std::move(state), PieceLayer::Motion::Jump);
}

void EditorPage::allowLeaving(bool allowed) {
    play_->setEnabled(allowed);
    done_->setEnabled(allowed);
}

void EditorPage::showRights(const std::optional<Position>& position) {
    sideToMove_->setCurrentIndex(static_cast<int>(setup_.sideToMove));
    chess960_->setChecked(setup_.variant == Variant::Chess960);
    for (const Color side : bothColors) {
        for (const Wing wing : {Wing::King, Wing::Queen}) {
            const auto rook = rookFor(side, wing);
            castling_[side][wing]->setEnabled(rook.has_value());
            castling_[side][wing]->setChecked(rook && setup_.castlingRooks.has(*rook));
        }
    }
    setup_.enPassant = position ? position->enPassant() : std::nullopt;
    enPassant_->clear();
    enPassant_->addItem(tr("No en passant"));
    Setup trial = setup_;
    for (const Square passed : position ? Bitboard::ofRank(rankFrom(setup_.sideToMove, 5)) : Bitboard()) {
        trial.enPassant = passed;
        if (Position::from(trial)->enPassant())
            enPassant_->addItem(tr("En passant on %1").arg(qt(passed.name())), qt(passed.name()));
        if (setup_.enPassant == passed)
            enPassant_->setCurrentIndex(enPassant_->count() - 1);
    }
    enPassant_->setEnabled(enPassant_->count() > 1);
}

void EditorPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && held_)
        load(setup_);
    else
        BoardPage::keyPressEvent(event);
}

} // namespace sightline
