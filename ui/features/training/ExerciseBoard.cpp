#include "ui/features/training/ExerciseBoard.h"

#include "ui/board/BoardAccessibility.h"
#include "ui/shell/Announcements.h"
#include "ui/shell/MatchPage.h"

namespace sightline {

ExerciseBoard::ExerciseBoard(MatchPage& page) : QObject(&page), page_(page) {
    lookBack_.setSingleShot(true);
    lookBack_.setInterval(1100);
    connect(&lookBack_, &QTimer::timeout, this, &ExerciseBoard::showMarkedMoment);

    BoardArea& area = page.area();
    area.addOverlay([this](Presentation& shown) { present(shown); }, OverlayRank::Task, this);
    connect(&area, &BoardArea::moveChosen, this, &ExerciseBoard::play);
    connect(&area, &BoardArea::clicked, this, &ExerciseBoard::press);
    connect(&page.match().game(), &Game::cursorMoved, this, &ExerciseBoard::updateLock);
    connect(&page.moveField(), &MoveField::entered, this, [this](const QString& text) {
        if (const auto square = Square::named(text.toLower().toStdString()); square && attempt_)
            attempt_->click(*square);
    });
    bindActions();
}

void ExerciseBoard::bindActions() {
    Handlers& handlers = page_.handlers();
    const auto canRedo = [this] { return attempt_ && attempt_->canRedo(); };
    handlers.bind(
        "undo", {[this] { undo(); }, [this] { return isExploring() || (attempt_ && attempt_->canUndo()); }});
    handlers.bind("redo",
                  {[this, canRedo] {
                       if (canRedo())
                           attempt_->redo();
                       else
                           page_.match().game().redo();
                   },
                   [this, canRedo] { return canRedo() || (isChess() && page_.match().game().redoNode()); }});

    Game& game = page_.match().game();
    const auto onChess = [this] { return isChess(); };
    handlers.bind("previous", {[&game] { game.undo(); }, onChess});
    handlers.bind("next", {[&game] { game.redo(); }, onChess});
    handlers.bind("first", {[&game] { game.goTo(NodeId::Root); }, onChess});
    handlers.bind("last", {[&game] { game.goTo(game.endOfCurrentLine()); }, onChess});
}

void ExerciseBoard::follow(Attempt* attempt) {
    if (attempt_) {
        attempt_->disconnect(this);
        page_.moveField().disconnect(attempt_);
    }
    attempt_ = attempt;
    shown_.clear();
    lookBack_.stop();
    if (attempt == nullptr)
        return;
    const Task& task = attempt->task();
    BoardArea& area = page_.area();
    area.setAllowance(Allowance::forExercise(task.help));
    area.setBottom(task.side);
    if (isChess())
        page_.match().start({GameTree(task.start.position())}, Match::Mode::Study);
    else
        free_ = task.start.freeBoard();
    area.setRules(isChess() ? nullptr : this);
    connect(attempt, &Attempt::changed, this, &ExerciseBoard::showAttempt);
    connect(&page_.moveField(), &MoveField::textEdited, attempt, &Attempt::retry);
}

NodeId ExerciseBoard::nodeAt(std::size_t count) const {
    const GameTree& tree = page_.match().game().tree();
    NodeId node = NodeId::Root;
    for (std::size_t index = 0; index < std::min(count, shown_.size()); ++index)
        node = tree.childWith(node, shown_[index]).value_or(node);
    return node;
}

bool ExerciseBoard::isExploring() const {
    const Game& game = page_.match().game();
    return isChess() && !game.tree().isAncestorOrSame(game.cursor(), nodeAt(shown_.size()));
}

void ExerciseBoard::showAttempt() {
    const Line& line = attempt_->line();
    std::size_t kept = 0;
    while (kept < std::min(shown_.size(), line.size()) && shown_[kept] == line.move(kept))
        ++kept;
    if (!isChess())
        showFreeBoard(kept);
    else if (attempt_->task().input == Task::Input::Moves)
        showChess(kept);

    const std::optional<Judgement>& judgement = attempt_->judgement();
    lookBack_.stop();
    if (attempt_->isOver() && judgement->shownAt && isChess())
        lookBack_.start();
    updateLock();
    page_.area().refresh();
    emit attemptShown();
}

void ExerciseBoard::showChess(std::size_t kept) {
    const Line& line = attempt_->line();
    Game& game = page_.match().game();
    if (const NodeId last = nodeAt(kept); game.cursor() != last)
        game.goTo(last);
    const bool isOneMoreMove = kept == shown_.size() && kept + 1 == line.size();
    const bool isUnchanged = kept == shown_.size() && kept == line.size();
    shown_.resize(kept);
    for (std::size_t index = kept; index < line.size(); ++index)
        shown_.push_back(line.move(index));

    if (isOneMoreMove) {
        game.play(line.lastMove(), Game::Branch::MainLine);
    } else if (!isUnchanged) { // a move that was taken back leaves no trace on the sheet
        const GameTree tree = line.tree();
        page_.match().resume({tree}, tree.endOfLine(NodeId::Root), {.mode = Match::Mode::Study});
    }
}

void ExerciseBoard::showFreeBoard(std::size_t kept) {
    const Line& line = attempt_->line();
    free_ = line.now().freeBoard();
    if (kept == shown_.size() && kept == line.size())
        return;
    page_.area().input().cancel();
    shown_.resize(kept);
    for (std::size_t index = kept; index < line.size(); ++index)
        shown_.push_back(line.move(index));
    if (kept == line.size())
        return;

    const Situation& before = line.at(line.size() - 1);
    const Move move = line.lastMove();
    Announcements& announcements = page_.announcements();
    if (before.stars != line.now().stars)
        announcements.sound(Sound::Star);
    else if (!move.isNull())
        announcements.sound(before.placement()[move.captureSquare()] ? Sound::Capture : Sound::Move);
    if (!move.isNull())
        announcements.describeBoard(stepInWords(before.placement(), move));
}

void ExerciseBoard::showMarkedMoment() {
    const NodeId end = nodeAt(shown_.size());
    if (page_.match().game().cursor() == end)
        page_.match().game().goTo(nodeAt(attempt_->judgement()->shownAt.value_or(shown_.size())), end);
}

void ExerciseBoard::present(Presentation& shown) const {
    if (!attempt_)
        return;
    const Line& line = attempt_->line();
    const std::optional<Judgement>& judgement = attempt_->judgement();
    BoardViewState& board = shown.board;
    board.stars = line.now().stars;
    board.found = line.now().found;
    if (const Move last = line.lastMove(); !isChess() && !last.isNull())
        board.lastMove = Bitboard(last.from()) | last.to();

    const bool isOver = attempt_->isOver();
    const std::size_t marked = isOver ? judgement->shownAt.value_or(line.size()) : line.size();
    if (!isChess() || page_.match().game().cursor() == nodeAt(marked))
        board.marks = attempt_->marks();

    // What is said goes when a piece is picked up or the cursor moves. These stay.
    if (attempt_->phase() == Attempt::Phase::Judging)
        shown.text = tr("Checking your move…");
    else if (shown.text.isEmpty() && attempt_->shownHint())
        shown.text = attempt_->shownHint()->text;
    else if (shown.text.isEmpty() && judgement && !isExploring())
        shown.text = judgement->text;
}

void ExerciseBoard::updateLock() {
    if (!attempt_)
        return;
    const bool takesMoves = attempt_->task().input == Task::Input::Moves;
    const bool isAtQuestion = attempt_->phase() == Attempt::Phase::Asking &&
                              (!isChess() || page_.match().game().cursor() == nodeAt(shown_.size()));
    const bool mayExplore = attempt_->isOver() && isChess();
    page_.area().setLocked(!takesMoves || !(isAtQuestion || mayExplore));
}

void ExerciseBoard::play(Move move) {
    if (!attempt_)
        return;
    if (attempt_->isOver())
        page_.match().game().play(move, Game::Branch::Variation);
    else
        attempt_->play(move);
}

void ExerciseBoard::press(Square square) {
    if (!attempt_)
        return;
    if (attempt_->task().input == Task::Input::Clicks)
        return attempt_->click(square);
    attempt_->retry();
    if (attempt_->phase() != Attempt::Phase::Asking)
        return;
    if (isChess()) // the learner may have been looking back
        page_.match().game().goTo(nodeAt(shown_.size()));
    updateLock();
    const Situation& now = attempt_->line().now();
    if (now.placement()[square].is(now.sideToMove()))
        page_.area().input().press(square);
}

void ExerciseBoard::undo() {
    if (isExploring())
        page_.match().game().undo();
    else
        attempt_->undo();
}

} // namespace sightline
