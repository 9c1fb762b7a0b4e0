#include "ui/board/BoardArea.h"

#include "chess/pgn/Comment.h"
#include "chess/rules/MoveGen.h"
#include "chess/sight/SquareWords.h"
#include "data/text/QtText.h"
#include "ui/board/Legend.h"
#include "ui/board/ProbeRun.h"
#include "ui/board/SightHelp.h"

namespace sightline {
namespace {

constexpr int footerGap = 5;

} // namespace

BoardArea::BoardArea(const Match& match, const Settings& settings, PieceSet& art, QWidget* parent)
    : QWidget(parent), match_(match), settings_(settings), input_(match), view_(new BoardView(art, this)),
      legend_(new Legend(this)), messages_(new MessageLine(this)), probes_(new ProbeRun(settings, this)) {
    view_->setDetails([this](Square square) {
        const bool tells = help() == Help::Full && input_.rules() == nullptr;
        return tells ? qt(threatsInWords(match_.game().position(), square)) : QString();
    });
    const BoardScene* scene = &view_->board();
    connect(scene, &BoardScene::pressed, &input_, &MoveInput::press);
    connect(scene, &BoardScene::released, &input_, &MoveInput::release);
    connect(scene, &BoardScene::cancelled, &input_, &MoveInput::cancel);
    connect(&input_, &MoveInput::changed, this, [this] {
        refusalMarks_.clear();
        messages_->say({});
        probes_->clear();
        refresh();
    });
    connect(&input_, &MoveInput::refused, this, &BoardArea::explainRefusal);
    connect(&input_, &MoveInput::moveChosen, this, &BoardArea::confirm);
    connect(&input_, &MoveInput::pressedWhileLocked, this, &BoardArea::clicked);
    connect(scene, &BoardScene::hovered, this, &BoardArea::followPointer);
    connect(probes_, &ProbeRun::changed, this, &BoardArea::refresh);
    connect(&match.game(), &Game::cursorMoved, this, [this] { doubted_.reset(); });
    connect(&match, &Match::changed, this, &BoardArea::refresh);
    connect(&settings, &Settings::changed, this, [this, looks = settings->looks]() mutable {
        // Other colours or pieces change squares that the state says nothing of.
        if (std::exchange(looks, settings_->looks) != settings_->looks)
            view_->board().update();
        refresh();
    });
    refresh();
}

void BoardArea::setBottom(Color side) {
    if (std::exchange(bottom_, side) != side) {
        refresh();
        emit flipped();
    }
}

int BoardArea::footerHeight() const {
    const int legend = footerGap + fontMetrics().height();
    return messages_->parent() == this ? legend + footerGap + messages_->sizeHint().height() : legend;
}

void BoardArea::resizeEvent(QResizeEvent* /*event*/) {
    const int side = std::min(width(), height() - footerHeight());
    view_->setGeometry(0, 0, side, side);
    legend_->setGeometry(0, side + footerGap, side, fontMetrics().height());
    if (messages_->parent() != this)
        return;
    // Under a narrow board a sentence takes more lines, and there is height to spare for them.
    const int top = legend_->geometry().bottom() + 1 + footerGap;
    const int usual = messages_->sizeHint().height();
    const int most = side < 24 * fontMetrics().height() ? 3 * usual / 2 : usual;
    messages_->setGeometry(0, top, side, std::clamp(height() - top, usual, most));
}

void BoardArea::setAllowance(const Allowance& allowance) {
    if (allowance_ == allowance)
        return;
    allowance_ = allowance;
    refresh();
    emit allowanceChanged();
}

Help BoardArea::help() const {
    return allowance_.helpFor(input_.mover(), settings_->help[input_.mover()]);
}

OverlayId BoardArea::addOverlay(Overlay overlay, OverlayRank rank, const QObject* owner) {
    ++overlaysAdded_;
    const OverlayId id{overlaysAdded_};
    overlays_[{rank, id}] = std::move(overlay);
    if (owner != nullptr)
        connect(owner, &QObject::destroyed, &input_, [this, id] { removeOverlay(id); });
    return id;
}

void BoardArea::removeOverlay(OverlayId id) {
    std::erase_if(overlays_, [id](const auto& entry) { return entry.first.second == id; });
    // Later, because the whole page may be on its way out.
    QMetaObject::invokeMethod(this, &BoardArea::refresh, Qt::QueuedConnection);
}

void BoardArea::followPointer(std::optional<Square> square) {
    hovered_ = square;
    const BoardViewState& board = view_->board().state();
    if (board.selected || board.threats || board.end || view_->board().cursor().has_value() != hadCursor_)
        refresh();
}

void BoardArea::refresh() {
    Presentation shown{.hovered = hovered_};
    hadCursor_ = view_->board().cursor().has_value();
    if (hadCursor_)
        shown.text =
            tr("The arrow keys move the frame, and Space picks up or puts down. F6 leaves the board.");
    if (const MoveRules* rules = input_.rules())
        presentRules(shown, *rules);
    else
        presentMatch(shown);
    BoardViewState& board = shown.board;
    board.bottom = bottom_;
    for (const auto& [place, overlay] : overlays_)
        overlay(shown);
    probes_->present(shown);
    board.promotion = input_.promotion();
    if (board.promotion) {
        board.pieces[board.promotion->to] = board.pieces[board.promotion->from];
        board.pieces[board.promotion->from] = Piece();
        shown.text = tr("Choose what your pawn becomes, or type its letter. Click elsewhere to cancel.");
    }
    legend_->explain(board);
    view_->board().show(std::move(board),
                        settings_->reducedMotion ? PieceLayer::Motion::Jump : PieceLayer::Motion::Glide);
    messages_->setResting(shown.text);
}

void BoardArea::presentRules(Presentation& shown, const MoveRules& rules) const {
    BoardViewState& board = shown.board;
    board.pieces = rules.placement();
    board.selected = input_.selected();
    board.explanation = refusalMarks_;
    if (!board.selected || help() == Help::Off)
        return;
    board.sight.legal = rules.reach(*board.selected);
    for (const Square square : board.sight.legal)
        if (board.pieces[square])
            board.sight.captures |= square;
}

void BoardArea::presentMatch(Presentation& shown) const {
    const Game& game = match_.game();
    const Node& node = game.tree()[game.cursor()];
    BoardViewState& board = shown.board;
    board = BoardViewState::of(game.position(), node.move);
    board.selected = input_.selected();
    board.marks = marksOf(node.annotation.comment);
    board.explanation = refusalMarks_;
    const bool awaitsFirstMove =
        game.tree().size() == 1 && allowance_.tools && !match_.machineToPlay() && !match_.isRefereed();
    if (awaitsFirstMove && shown.text.isEmpty())
        shown.text =
            board.selected
                ? tr("Now click where it should go.")
                : tr("Click a piece to pick it up, then click where it should go. Or drag it there.");

    if (board.selected) {
        const Position turn = input_.ourTurn();
        Sight sight = sightOf(turn, *board.selected);
        if (!allowance_.endings || input_.isPremoving())
            sight.mates = sight.stalemates = Bitboard();
        sight.legal |= input_.recaptures();
        sight.captures |= input_.recaptures();
        board.sight = limitedTo(help(), sight);
        const auto pointedAt = hovered_ ? moveInReach(turn, *board.selected, *hovered_) : std::nullopt;
        presentHoveredMove(shown, turn, aimOfMove(pointedAt));
    } else if (input_.premove()) {
        presentPremove(shown);
    } else if (countLegalMoves(game.position()) == 0) {
        presentNoWayOut(shown, game.position());
    } else if (settings_->threatMap && allowance_.warnings && refusalMarks_.empty()) {
        presentThreatMap(shown, game.position());
    }
}

void BoardArea::presentPremove(Presentation& shown) const {
    shown.text = tr("Your move will be played as soon as it is your turn. Esc cancels it.");
    const MoveInput::Premove& premove = *input_.premove();
    if (!premove.path)
        return;
    const auto [from, to] = *premove.path;
    BoardViewState& board = shown.board;
    board.premove = Bitboard(from) | to;
    board.marks.push_back({from, to, Ink::Blue});
    // The piece waits where it was put down. Sliding back would look like a refusal.
    const Piece piece = board.pieces[from];
    if (!piece.is(input_.mover()) || board.pieces[to].is(PieceType::King))
        return;
    board.pieces[to] = premove.promotion ? Piece(piece.color(), *premove.promotion) : piece;
    board.pieces[from] = Piece();
}

MoveAim BoardArea::aimOfMove(std::optional<Move> move) const {
    return move ? aimOf(match_.game().record(), match_.game().cursor(), *move) : MoveAim::Unknown;
}

void BoardArea::confirm(Move move) {
    const Position& position = match_.game().position();
    // Against the machine the coach steps in instead, once the move is made.
    const bool isBetweenPeople = match_.state().mode == Match::Mode::Play && !match_.onlyPerson();
    const bool asks = settings_->liveCoach && isBetweenPeople && allowance_.warnings && help() != Help::Off &&
                      input_.rules() == nullptr && doubted_ != move && aimOfMove(move) == MoveAim::Unknown;
    const auto danger = asks ? Dangers(position).of(move) : std::nullopt;
    const bool loses = danger && danger->shade == Danger::Shade::StrongRed && danger->loss >= seriousLoss;
    if (!loses || isMatingSacrifice(*danger, position, move)) {
        emit moveChosen(move);
        return;
    }
    doubted_ = move;
    refusalMarks_ = marksOf(*danger, position, move);
    refusalMarks_.push_back({move.to(), move.to(), Ink::Red}); // an arrow would invite the move
    refresh();
    messages_->say({tr("Are you sure? %1").arg(qt(describe(*danger, position, move))), Message::Tone::Problem,
                    tr("Play it"), [this, move] { emit moveChosen(move); }});
}

void BoardArea::explainRefusal(const Verdict& verdict) {
    refusalMarks_ = marksOf(verdict);
    refresh();
    Message message{qt(verdict.text), Message::Tone::Problem};
    // A move within reach is refused only for the king's sake, which is what probes explain.
    if (verdict.move && input_.rules() == nullptr) {
        message.offer = tr("Show me");
        message.accept = [this, inquiry = inquireAboutMove(input_.ourTurn(), *verdict.move)] {
            probes_->start(inquiry);
        };
    }
    messages_->say(std::move(message));
}

} // namespace sightline
