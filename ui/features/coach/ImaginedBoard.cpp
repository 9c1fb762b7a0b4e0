#include "ui/features/coach/ImaginedBoard.h"

#include "chess/rules/MoveGen.h"
#include "data/text/QtText.h"
#include "ui/art/Theme.h"
#include "ui/board/BoardAccessibility.h"
#include "ui/features/coach/Badges.h"
#include "ui/kit/Look.h"
#include "ui/shell/Announcements.h"
#include "ui/shell/GamePage.h"

#include <QEvent>
#include <QPainter>

namespace sightline {
namespace {

/// Tells the imagined board from the game's.
class ImaginedFrame final : public QWidget {
public:
    explicit ImaginedFrame(QWidget* parent) : QWidget(parent) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        // The wider band lets the coordinates show through.
        for (const auto& [half, strength] : {std::pair(3, 0.3F), std::pair(1, 1.0F)}) {
            const QColor ink = theme::faded(look::colours().accent, strength);
            painter.setPen(QPen(ink, 2 * half, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter.drawRect(rect().adjusted(half, half, -half, -half));
        }
    }
};

/// Long enough for a child to see the move and read its words.
std::chrono::milliseconds timeToTakeIn(const ProofStep* step) {
    using namespace std::chrono_literals;
    const auto letters = static_cast<int>(step == nullptr ? 0 : step->words.size());
    return std::min(700ms + 35ms * letters, 3000ms);
}

} // namespace

ImaginedBoard::ImaginedBoard(GamePage& page, EngineCatalog& engines, QObject* parent)
    : QObject(parent), page_(page), engines_(engines), frame_(new ImaginedFrame(&page.area().view())) {
    nextStep_.setSingleShot(true);
    connect(&nextStep_, &QTimer::timeout, this, [this] {
        argument_->goOn();
        playOn();
    });
    BoardArea& area = page.area();
    connect(&page.match().game(), &Game::cursorMoved, this, &ImaginedBoard::close);
    connect(&page.moveField(), &MoveField::escaped, this, &ImaginedBoard::close);
    connect(&page.moveField(), &MoveField::textEdited, &nextStep_, &QTimer::stop);
    connect(&area.view().board(), &BoardScene::pressed, &nextStep_, &QTimer::stop);
    area.addOverlay([this](Presentation& shown) { present(shown); }, OverlayRank::Status, this);
    area.view().installEventFilter(this);
}

bool ImaginedBoard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && argument_ != nullptr)
        frame_->setGeometry(frame_->parentWidget()->rect());
    return false;
}

void ImaginedBoard::open(const MoveReview& verdict, Opening opening) {
    close();
    argument_ = new Argument(engines_, verdict);
    argument_->setParent(this);
    connect(argument_, &Argument::changed, this, &ImaginedBoard::follow);
    connect(argument_, &Argument::answered, this, [this] {
        if (argument_->objection()->ruling == Argument::Ruling::Holds)
            page_.announcements().sound(Sound::Right);
        playOn();
    });
    connect(argument_, &Argument::failed, this, [this](const QString& problem) {
        page_.area().messages().sayProblem(tr("The coach could not check that move. %1").arg(problem));
    });
    position_ = argument_->position();
    page_.area().setRules(this);
    page_.divertMoves([this](Move move) {
        nextStep_.stop();
        argument_->object(move);
    });
    borrowKeys();
    frame_->setGeometry(frame_->parentWidget()->rect());
    frame_->show();
    page_.setFocus();
    if (opening == Opening::WhatIf)
        return invite();
    follow();
    playOn();
}

void ImaginedBoard::close() {
    if (argument_ == nullptr)
        return;
    nextStep_.stop();
    argument_->disconnect(this);
    std::exchange(argument_, nullptr)->deleteLater(); // this may be its own signal
    frame_->hide();
    for (auto& [id, handler] : std::exchange(borrowed_, {}))
        page_.handlers().bind(id, std::move(handler));
    page_.handlers().refresh();
    page_.divertMoves({});
    page_.imagine(std::nullopt);
    page_.area().setLocked(false);
    page_.area().setRules(nullptr);
    if (page_.isVisible())
        page_.setFocus();
    emit closed();
}

/// Undo and the arrow keys step through what is on the board, which is now the argument.
void ImaginedBoard::borrowKeys() {
    const auto borrow = [this](ActionId id, const Handler& handler) {
        if (const Handler* own = page_.handlers().find(id)) {
            borrowed_.emplace(id, *own);
            page_.handlers().bind(id, handler);
        }
    };
    for (const ActionId id : std::initializer_list<ActionId>{"undo", "previous"})
        borrow(id, {[this] { goBack(); }, [this] { return argument_->canGoBack(); }});
    for (const ActionId id : std::initializer_list<ActionId>{"redo", "next"})
        borrow(id, {[this] { goOn(); }, [this] { return argument_->canGoOn(); }});
}

void ImaginedBoard::goOn() {
    nextStep_.stop();
    argument_->goOn();
}

void ImaginedBoard::goBack() {
    nextStep_.stop();
    argument_->goBack();
}

void ImaginedBoard::invite() {
    nextStep_.stop();
    argument_->invite();
}

void ImaginedBoard::playOn() {
    if (argument_->canGoOn())
        nextStep_.start(timeToTakeIn(argument_->step()));
}

void ImaginedBoard::follow() {
    const Position before = std::exchange(position_, argument_->position());
    if (const ProofStep* step = argument_->step(); step != nullptr && position_ != before)
        page_.announcements().sound(position_.occupied().count() < before.occupied().count() ? Sound::Capture
                                                                                             : Sound::Move);
    page_.imagine(position_);
    page_.area().setLocked(argument_->isThinking());
    page_.area().input().cancel(); // which also shows the board anew
    page_.handlers().refresh();
    if (!argument_->isThinking())
        announce(page_, words());
    emit changed();
}

Bitboard ImaginedBoard::reach(Square from) const {
    Bitboard squares;
    for (const Move move : legalMoves(position_))
        if (move.from() == from)
            squares |= move.destination();
    return squares;
}

Verdict ImaginedBoard::judge(Square from, Square to) const {
    return sightline::judge(position_, from, to);
}

QString ImaginedBoard::words() const {
    if (argument_->isThinking())
        return tr("Let me see…");
    if (argument_->isInviting())
        return mover() == Color::White ? tr("Make any move for White.") : tr("Make any move for Black.");
    const ProofStep* step = argument_->step();
    return step != nullptr ? qt(step->words) : tr("This is the board before the move.");
}

void ImaginedBoard::present(Presentation& shown) const {
    if (argument_ == nullptr)
        return;
    const ProofStep* step = argument_->step();
    BoardViewState board = BoardViewState::of(position_, step != nullptr ? step->move : Move());
    board.bottom = shown.board.bottom;
    board.selected = shown.board.selected;
    board.sight = shown.board.sight;
    if (page_.area().messages().showsProblem())
        board.explanation = shown.board.explanation; // why a move is refused
    else if (step != nullptr)
        board.marks = step->marks;
    if (argument_->isInviting())
        for (const Argument::Objection& tried : argument_->triedAt(position_))
            if (!position_.at(tried.move.destination()).is(mover()))
                board.badges.push_back(badgeOn(tried.move, tried.ruling));
    const Argument::Objection* objection = argument_->objection();
    if (objection != nullptr && argument_->stepsShown() == 1 && !argument_->isThinking())
        board.badges = {badgeOn(objection->move, objection->ruling)};
    shown.board = std::move(board);
    shown.text = words();
}

} // namespace sightline
