#include "ui/features/network/SharedGameActions.h"

#include "chess/notation/MoveWriter.h"
#include "data/players/Players.h"
#include "data/text/QtText.h"
#include "play/document/DocumentManager.h"
#include "play/net/Channel.h"
#include "ui/art/Icons.h"
#include "ui/features/network/NetworkPanel.h"

#include <QApplication>

namespace sightline {

JournalFolder journalsOf(const DocumentManager& documents) {
    return JournalFolder(documents.folder().isEmpty() ? QString() : documents.folder() + "/network");
}

std::optional<QString> beginSharedGame(SharedGame& game) {
    if (!Channel::isAvailable())
        return QObject::tr("Network play needs OpenSSL, which is not installed.");
    return game.begin();
}

SharedGameActions::SharedGameActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bind("rematch",
         {[this] { shared_->request({Event::Kind::OfferRematch}); }, [this] { return canOfferRematch(); }});
    connect(&game(), &Game::loaded, this, &SharedGameActions::noticeAnotherGame);
    connect(&shared.settings, &Settings::changed, this, &SharedGameActions::tellHelp);
    connect(&match(), &Match::changed, this, &SharedGameActions::limitHelp);
    noticeAnotherGame();
}

void SharedGameActions::adopt(std::unique_ptr<SharedGame> game, const QString& name) {
    leave();
    journalLock_ = journalsOf(workspace().documents).hold(name);
    shared_ = std::move(game);
    sharedMatch_ = std::make_unique<SharedMatch>(
        *shared_, match(), name.toStdString(),
        [this](GameRecord record, Color own) { startGame(std::move(record), own); });
    showPanel();
    connect(sharedMatch_.get(), &SharedMatch::heldMoveChanged, this, &SharedGameActions::askAboutClaim);
    connect(shared_.get(), &SharedGame::happened, this, &SharedGameActions::hear);
    connect(shared_.get(), &SharedGame::happened, this, &SharedGameActions::showOffer);
    connect(shared_.get(), &SharedGame::contactChanged, this, &SharedGameActions::showOffer);
    connect(shared_.get(), &SharedGame::contactChanged, this, &SharedGameActions::tellHelp,
            Qt::QueuedConnection);
    connect(shared_.get(), &SharedGame::problem, this,
            [this](const QString& sentence) { messages().sayProblem(sentence); });
}

void SharedGameActions::showPanel() {
    panel_ = new NetworkPanel(*shared_, &page());
    const auto askLater = [this] {
        QMetaObject::invokeMethod(this, &SharedGameActions::askToLeave, Qt::QueuedConnection);
    };
    page().tools().add(panel_, {Tool::Rank::Friend, tr("Your friend"), icon("network"), askLater});
    connect(panel_, &NetworkPanel::chatLeft, this, [this] { page().setFocus(); });
    panel_->show();
}

void SharedGameActions::startGame(GameRecord record, Color own) {
    const Player player = workspace().players.current();
    Lineup lineup;
    lineup.players[own] = player.id;
    lineup.help[own] = player.help;
    // The ledger is the truth, so a game that is only being taken up again leaves no copy behind.
    if (match().state().sharedGame.empty())
        workspace().documents.replace(document(), {.record = std::move(record), .lineup = lineup});
    else
        match().start(std::move(record), Match::Mode::Play, {}, lineup);
    area().setBottom(own);
}

void SharedGameActions::limitHelp() {
    Allowance allowed = area().allowance();
    const bool limited = match().isRefereed() && shared_ && shared_->ledger().hasStarted();
    allowed.most = limited ? shared_->ledger().terms().mostHelp : Help::Full;
    allowed.warnings = allowed.most == Help::Full;
    allowed.tools = !match().isRefereed();
    area().setAllowance(allowed);
}

/// Any other game on the board ends the shared one. An autosaved game may be a shared one to take up again.
void SharedGameActions::noticeAnotherGame() {
    if (sharedMatch_ && !sharedMatch_->isStarting())
        return leave();
    if (const QString name = qt(match().state().sharedGame); !name.isEmpty())
        QMetaObject::invokeMethod(
            this, [this, name] { resume(name); }, Qt::QueuedConnection);
}

void SharedGameActions::resume(const QString& name) {
    if (shared_ || qt(match().state().sharedGame) != name)
        return;
    const auto refuse = [this, name](const QString& problem) {
        messages().say({problem, Message::Tone::Problem, tr("Try again"), [this, name] { resume(name); }});
    };
    const JournalFolder journals = journalsOf(workspace().documents);
    if (!journals.hold(name))
        return refuse(tr("This game is going on in another tab or window."));
    auto game = journals.isRecent(name) ? SharedGame::resume(journals.pathOf(name)) : nullptr;
    if (!game) {
        Journal(journals.pathOf(name)).remove();
        return match().unshare();
    }
    if (const auto problem = beginSharedGame(*game))
        return refuse(*problem);
    adopt(std::move(game), name);
}

void SharedGameActions::askToLeave() {
    if (!match().isRefereed() || shared_->ledger().plies() == 0)
        return leave();
    if (leaveQuestion_)
        messages().withdraw(*leaveQuestion_);
    leaveQuestion_ = messages().ask(tr("Leave this game? It cannot be taken up again."),
                                    {{tr("Leave"), [this] { leave(); }}, {tr("Stay")}});
}

bool SharedGameActions::canOfferRematch() const {
    return shared_ && shared_->contact() == SharedGame::Contact::Connected && shared_->ledger().outcome();
}

void SharedGameActions::showOffer() {
    page().handlers().refresh();
    std::optional<Event> offer = shared_->ledger().offer();
    if (shared_->contact() != SharedGame::Contact::Connected || (offer && offer->by == shared_->seat()))
        offer.reset();
    if (offer == offer_)
        return;
    offer_ = offer;
    if (offerQuestion_)
        messages().withdraw(*offerQuestion_);
    if (!offer)
        return;
    QString question = tr("%1 wants a rematch. Agree?");
    if (offer->kind != Event::Kind::OfferRematch)
        question = offer->kind == Event::Kind::OfferDraw ? tr("%1 offers a draw. Agree?")
                                                         : tr("%1 asks to take a move back. Agree?");
    offerQuestion_ = messages().ask(question.arg(panel_->friendsName()),
                                    {{tr("Yes"), [this] { shared_->request({Event::Kind::Accept}); }},
                                     {tr("No"), [this] { shared_->request({Event::Kind::Decline}); }}});
}

void SharedGameActions::askAboutClaim() {
    if (claimQuestion_)
        messages().withdraw(*claimQuestion_);
    const auto move = sharedMatch_->heldMove();
    if (!move)
        return;
    const Ledger& ledger = shared_->ledger();
    const QString reason = ledger.statusAfter(*move) == Status::ThreefoldClaimable
                               ? tr("With %1, the same position stands on the board for the third time.")
                               : tr("With %1, fifty moves have passed without a capture or a pawn move.");
    claimQuestion_ = messages().ask(reason.arg(qt(localSanOf(ledger.position(), *move))),
                                    {{tr("Claim a draw"), [this] { sharedMatch_->releaseMove(true); }},
                                     {tr("Play on"), [this] { sharedMatch_->releaseMove(false); }}});
}

void SharedGameActions::withdrawQuestions() {
    for (const auto& question : {offerQuestion_, leaveQuestion_, claimQuestion_})
        if (question)
            messages().withdraw(*question);
    offer_.reset();
}

void SharedGameActions::hear(const Event& event) {
    if (event.by == shared_->seat())
        return;
    if (event.kind == Event::Kind::Decline)
        messages().say({tr("Your friend said no.")});
    if (event.kind != Event::Kind::Help)
        QApplication::alert(&workspace().window);
    if (event.kind == Event::Kind::Accept) // a rematch swaps the colours, and help goes by colour
        QMetaObject::invokeMethod(this, &SharedGameActions::tellHelp, Qt::QueuedConnection);
}

void SharedGameActions::tellHelp() {
    if (!shared_ || shared_->contact() != SharedGame::Contact::Connected)
        return toldHelp_.reset();
    const Ledger& ledger = shared_->ledger();
    const Help most = ledger.terms().mostHelp;
    const std::pair help(std::max(most, workspace().settings->help[ledger.sideOf(shared_->seat())]),
                         workspace().settings->threatMap && most == Help::Full);
    if (std::exchange(toldHelp_, help) != help)
        shared_->request({.kind = Event::Kind::Help, .help = help.first, .threatMap = help.second});
}

void SharedGameActions::leave() {
    if (shared_)
        shared_->leave();
    withdrawQuestions();
    close();
    page().handlers().refresh();
}

void SharedGameActions::close() {
    if (shared_ && (shared_->ledger().outcome() || shared_->contact() == SharedGame::Contact::Ended))
        shared_->leave();
    delete panel_;
    sharedMatch_.reset();
    shared_.reset();
    journalLock_.reset();
    toldHelp_.reset();
}

} // namespace sightline
