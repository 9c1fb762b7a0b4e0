#include "ui/features/coach/HintActions.h"

#include "engine/Levels.h"
#include "library/QtText.h"
#include "notation/Names.h"
#include "play/MachinePlayer.h"

namespace sightline {

HintActions::HintActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bind("hint", {[this] { ask(); },
                  [this] {
                      return allowsTools() && match().acceptsMoves() &&
                             !match().state().machines[game().position().sideToMove()];
                  }});
    addButton("hint", Qt::ToolButtonTextBesideIcon,
              [this] { return match().onlyPerson() && game().record().result == Result::Unknown; });
    connect(&game(), &Game::cursorMoved, this, &HintActions::forget);
    area().addOverlay([this](Presentation& shown) {
        if (move_ && !shown.board.probes)
            shown.board.marks.push_back(
                {move_->from(), stage_ == Stage::Move ? move_->destination() : move_->from(), Ink::Blue});
    });
}

void HintActions::ask() {
    using namespace std::chrono_literals;
    if (stage_ == Stage::None) {
        if (!startEngine())
            return workspace().report(tr("A hint needs an engine, and none is installed."));
        engine_->search(requestFor(game().tree(), game().cursor(), {.moveTime = 500ms}));
    }
    stage_ = stage_ == Stage::None ? Stage::Piece : Stage::Move;
    show();
}

bool HintActions::startEngine() {
    if (engine_ != nullptr)
        return true;
    EngineCatalog& catalog = workspace().engines;
    const auto entry = catalog.builtIn() ? catalog.builtIn() : catalog.analyst();
    if (!entry)
        return false;
    engine_ = catalog.createProcess(entry->spec.name, this);
    if (entry->origin == EngineEntry::Origin::BuiltIn)
        engine_->setOption("Level", QString::number(levelCount));
    connect(engine_, &EngineProcess::bestMove, this, [this](Move move) {
        move_ = move;
        show();
    });
    connect(engine_, &EngineProcess::failed, this, [this](const EngineFailure& failure) {
        forget();
        messages().sayProblem(failure.message);
    });
    return true;
}

void HintActions::show() {
    const Position& position = game().position();
    QString text = tr("Looking for a good move…");
    if (move_ && stage_ == Stage::Piece)
        text = tr("Try moving %1. Ask again to see where.").arg(qt(thePieceOn(position, move_->from())));
    else if (move_)
        text = tr("Try %1: %2.")
                   .arg(qt(notate(position, *move_, workspace().settings->sheet.notation)),
                        qt(moveInWords(position, *move_)));
    area().refresh();
    messages().say({text});
}

void HintActions::forget() {
    if (std::exchange(stage_, Stage::None) == Stage::None)
        return;
    move_.reset();
    engine_->cancel();
    area().refresh();
}

} // namespace sightline
