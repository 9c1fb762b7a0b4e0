#include "ui/features/network/NetworkActions.h"

#include "library/QtText.h"
#include "net/Code.h"
#include "net/Guest.h"
#include "net/Host.h"
#include "ui/features/files/Document.h"
#include "ui/features/network/NetworkDialog.h"
#include "ui/features/network/NetworkPanel.h"

#include <QApplication>
#include <QFileInfo>
#include <QMenu>
#include <QUuid>

namespace sightline {
namespace {

QString newJournalName() {
    return QUuid::createUuid().toString(QUuid::Id128).left(12);
}

} // namespace

NetworkActions::NetworkActions(Workspace& shared, Document& document, QMenu& menu)
    : ActionGroup(shared), document_(document) {
    menu.addSeparator();
    add(menu, {"host", tr("H&ost a Game…")}, [this] { ask(Seat::Host); });
    add(menu, {"join", tr("&Join a Game…")}, [this] { ask(Seat::Guest); });
    connect(&game(), &Game::loaded, this, &NetworkActions::followMatch);
    connect(&shared.settings, &Settings::changed, this, &NetworkActions::tellHelp);
    connect(&match(), &Match::changed, this, [this] {
        const bool limited = match().isRefereed() && shared_ && shared_->ledger().hasStarted();
        workspace().area().setMostHelp(limited ? shared_->ledger().terms().mostHelp : Help::Full);
    });
}

QString NetworkActions::journalOf(const QString& name) const {
    return folder_.isEmpty() ? QString() : folder_ + u'/' + QFileInfo(name).fileName() + ".jsonl";
}

void NetworkActions::ask(Seat seat) {
    NetworkDialog dialog(seat, *workspace().settings, local_, &workspace().window);
    if (!workspace().prompts.run(dialog))
        return;
    const Seating seating = dialog.seating();
    workspace().settings.change([&](Preferences& preferences) { preferences.playerName = seating.name; });
    document_.whenSafeToLeave([this, seating, terms = dialog.terms()] {
        if (const auto problem = seating.seat == Seat::Host ? host(terms, std::nullopt) : join(seating))
            workspace().report(*problem);
    });
}

std::optional<QString> NetworkActions::host(const Terms& terms, std::optional<quint16> port) {
    const QString name = newJournalName();
    const Seating seating{Seat::Host, local_, port.value_or(usualGamePort), makeCode(),
                          workspace().settings->playerName};
    const auto problem = adopt(std::make_unique<Host>(seating, terms, journalOf(name)), name);
    if (!problem)
        workspace().area().setBottom(terms.hostSide);
    return problem && !port ? host(terms, 0) : problem;
}

std::optional<QString> NetworkActions::join(Seating seating) {
    const QString name = newJournalName();
    seating.name = workspace().settings->playerName;
    return adopt(std::make_unique<Guest>(seating, journalOf(name)), name);
}

std::optional<QString> NetworkActions::adopt(std::unique_ptr<SharedGame> game, const QString& name) {
    if (!Channel::isAvailable())
        return tr("Network play needs OpenSSL, which is not installed.");
    if (auto problem = game->begin())
        return problem;
    leave();
    shared_ = std::move(game);
    mirror_ =
        std::make_unique<Mirror>(*shared_, match(), name.toStdString(), [this](GameRecord record, Color own) {
            document_.replaceWithoutAsking(std::move(record), own);
        });
    panel_ = new NetworkPanel(*shared_, &workspace().gamePage);
    workspace().gamePage.addPanel(panel_, GamePage::Place::UnderSheet);
    connect(panel_, &NetworkPanel::chatLeft, this, [this] { workspace().gamePage.setFocus(); });
    connect(
        panel_, &NetworkPanel::leaveRequested, this,
        [this] {
            if (!match().isRefereed() || shared_->ledger().plies() == 0 ||
                workspace().ask(tr("Leave this game? It cannot be taken up again."), {tr("Leave")}))
                leave();
        },
        Qt::QueuedConnection);
    connect(shared_.get(), &SharedGame::happened, this, &NetworkActions::hear);
    connect(shared_.get(), &SharedGame::contactChanged, this, &NetworkActions::tellHelp,
            Qt::QueuedConnection);
    connect(shared_.get(), &SharedGame::problem, this,
            [this](const QString& sentence) { workspace().messages().sayProblem(sentence); });
    return std::nullopt;
}

/// Any other game on the board ends the shared one. An autosaved game may be a shared one to take up again.
void NetworkActions::followMatch() {
    if (!mirror_ || mirror_->isStarting()) {
        if (const QString name = qt(match().state().sharedGame); !name.isEmpty())
            QMetaObject::invokeMethod(
                this, [this, name] { resume(name); }, Qt::QueuedConnection);
        return;
    }
    leave();
}

void NetworkActions::resume(const QString& name) {
    if (shared_ || qt(match().state().sharedGame) != name)
        return;
    // Nobody is still waiting after a day, and nothing should listen that the user has forgotten.
    const bool recent =
        QFileInfo(journalOf(name)).lastModified().secsTo(QDateTime::currentDateTime()) < 24 * 3600;
    auto game = recent ? SharedGame::resume(journalOf(name)) : nullptr;
    if (!game) {
        Journal(journalOf(name)).remove();
        return match().unshare();
    }
    if (const auto problem = adopt(std::move(game), name))
        workspace().messages().say(
            {*problem, Message::Tone::Problem, tr("Try again"), [this, name] { resume(name); }});
}

void NetworkActions::hear(const Event& event) {
    if (event.by == shared_->seat())
        return;
    if (event.kind == Event::Kind::Decline)
        workspace().messages().say({tr("Your friend said no.")});
    if (event.kind != Event::Kind::Help)
        QApplication::alert(&workspace().window);
    if (event.kind == Event::Kind::Accept) // a rematch swaps the colours, and help goes by colour
        QMetaObject::invokeMethod(this, &NetworkActions::tellHelp, Qt::QueuedConnection);
}

void NetworkActions::tellHelp() {
    if (!shared_ || shared_->contact() != SharedGame::Contact::Connected)
        return toldHelp_.reset();
    const Ledger& ledger = shared_->ledger();
    const Help most = ledger.terms().mostHelp;
    const std::pair help(std::max(most, workspace().settings->help[ledger.sideOf(shared_->seat())]),
                         workspace().settings->threatMap && most == Help::Full);
    if (std::exchange(toldHelp_, help) != help)
        shared_->request({.kind = Event::Kind::Help, .help = help.first, .threatMap = help.second});
}

void NetworkActions::leave() {
    if (shared_)
        shared_->leave();
    close();
}

/// Closing the window in the middle of a game is not leaving it.
void NetworkActions::close() {
    if (shared_ && (shared_->ledger().outcome() || shared_->contact() == SharedGame::Contact::Ended))
        shared_->leave();
    delete panel_;
    mirror_.reset();
    shared_.reset();
    toldHelp_.reset();
}

} // namespace sightline
