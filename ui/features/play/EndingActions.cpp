#include "ui/features/play/EndingActions.h"

#include "chess/pgn/ChapterTags.h"
#include "data/text/QtText.h"
#include "play/match/MachinePlayer.h"
#include "play/match/SideNames.h"

namespace sightline {

EndingActions::EndingActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    const auto running = [this] { return match().canDeclare() && !match().isExhibition(); };
    const auto unfinished = [this] {
        return game().record().result == Result::Unknown && !match().isExhibition();
    };
    bind("resign", {[this] { resign(); }, running});
    bind("offerDraw", {[this] { offerDraw(); }, running});
    bind("claimDraw", {[this] { match().claimDraw(); }, [this] { return match().canClaimDraw(); }});
    const auto underWay = [this, unfinished] {
        return unfinished() && !match().state().entering && game().tree().size() > 1 &&
               !isChapter(game().record().tags);
    };
    addButton("resign", Qt::ToolButtonIconOnly, underWay);
    addButton("offerDraw", Qt::ToolButtonIconOnly, underWay);
    connect(&match(), &Match::moveMade, this, [this](NodeId /*move*/, Match::Mover by) {
        if (by == Match::Mover::Person) // that is an answer too
            withdrawQuestion();
        offerClaim();
    });
    connect(&page().machine(), &MachinePlayer::changed, this, &EndingActions::askAboutClaim);
    connect(&match(), &Match::changed, this, &EndingActions::askAboutClaim);
    connect(&game(), &Game::loaded, this, &EndingActions::withdrawQuestion);
    connect(&match(), &Match::changed, this, [this, running, unfinished] {
        if (!running() || !unfinished() || match().ownSide() != askedSide_)
            withdrawQuestion();
    });
}

void EndingActions::ask(const QString& question, std::vector<Answer> answers) {
    withdrawQuestion();
    askedSide_ = match().ownSide();
    answers.push_back({tr("Play on")});
    question_ = messages().ask(question, std::move(answers));
    messages().focusLastAnswer();
}

void EndingActions::withdrawQuestion() {
    if (question_)
        messages().withdraw(*question_);
    question_.reset();
}

void EndingActions::resign() {
    if (match().ownSide())
        return ask(tr("Give up this game?"),
                   {{tr("Resign"), [this] { match().resign(*match().ownSide()); }}});
    const auto answerFor = [this](Color side) -> Answer {
        const QString name = nameAt(match(), side).left(14).replace(u'&', "&&");
        return {tr("%1 resigns").arg(name), [this, side] { match().resign(side); }};
    };
    const Color mover = game().position().sideToMove();
    ask(tr("Who gives up the game?"), {answerFor(mover), answerFor(!mover)});
}

void EndingActions::offerDraw() {
    const auto person = match().onlyPerson();
    if (match().isRefereed() || (person && page().machine().acceptsDraw(!*person)))
        match().agreeDraw();
    else if (person)
        messages().say({tr("%1 would rather play on.").arg(nameAt(match(), !*person).left(80))});
    else
        ask(tr("Do both players agree to a draw?"),
            {{tr("Agree to a draw"), [this] { match().agreeDraw(); }}});
}

QString EndingActions::reasonForClaim() const {
    return game().status() == Status::ThreefoldClaimable
               ? tr("This position has now stood on the board three times.")
               : tr("Fifty moves have passed without a capture or a pawn move.");
}

void EndingActions::offerClaim() {
    if (match().canClaimDraw() && !page().machine().awaitsClaim())
        messages().say(
            {reasonForClaim(), Message::Tone::Plain, tr("Claim a draw"), [this] { match().claimDraw(); }});
}

/// The question stands for as long as the machine waits and the position is on the board.
void EndingActions::askAboutClaim() {
    const bool asks = page().machine().awaitsClaim() && match().canClaimDraw();
    if (asks == claimQuestion_.has_value())
        return;
    if (!asks)
        return messages().withdraw(*std::exchange(claimQuestion_, std::nullopt));
    claimQuestion_ =
        messages().ask(reasonForClaim(), {{tr("Claim a draw"), [this] { match().claimDraw(); }},
                                          {tr("Play on"), [this] { page().machine().playOn(); }}});
}

} // namespace sightline
