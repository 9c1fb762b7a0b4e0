#include "ui/features/files/Autosaver.h"

#include <QLocale>
#include <QMenu>

namespace sightline {

using namespace std::chrono_literals;

Autosaver::Autosaver(Workspace& workspace, Document& document, const QString& folder, QMenu& menu)
    : workspace_(workspace), document_(document), store_(folder) {
    // Long enough for the move to be painted first, and for a burst of keys to be one write.
    timer_.setInterval(30ms);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosaver::write);
    const auto schedule = [this] {
        if (running_ && !timer_.isActive())
            timer_.start();
    };
    connect(&workspace.game(), &Game::recordChanged, this, [this] { record_.reset(); });
    connect(&workspace.match(), &Match::changed, this, schedule);
    connect(&workspace.match().clock(), &Clock::ticked, this, [this, schedule] {
        if (std::chrono::abs(workspace_.match().clock().spent() - savedSpent_) > 5s)
            schedule();
    });
    connect(&workspace.area(), &BoardArea::flipped, this, schedule);
    connect(&document, &Document::sourceChanged, this, schedule);
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] { listLeftovers(menu); });
}

void Autosaver::start(Start with) {
    const std::vector<AutosaveStore::Entry> entries = store_.survey();
    const bool restored = with == Start::LastGame && !entries.empty() && restore(entries.front());
    running_ = true;
    if (with == Start::ThisGame)
        timer_.start();
    if (const QStringList notices = store_.takeNotices(); !notices.empty())
        workspace_.report(notices.join(' '));
    else if (restored && entries.size() > 1)
        workspace_.messages().say({tr("Another game was left unsaved. It is under File ▸ Unsaved Games.")});
}

bool Autosaver::restore(const AutosaveStore::Entry& entry) {
    if (!store_.adopt(entry.name))
        return false;
    document_.restore(entry.session);
    return true;
}

void Autosaver::listLeftovers(QMenu& menu) {
    menu.clear();
    for (const AutosaveStore::Entry& entry : store_.survey()) {
        if (!entry.session.modified)
            continue;
        const QString text = tr("%1 (%2)").arg(entry.session.title.left(60).replace('&', "&&"),
                                               QLocale().toString(entry.savedAt, QLocale::ShortFormat));
        menu.addAction(text, this, [this, name = entry.name] {
            // The game on the board stays in its own autosave, and takes this one's place in the menu.
            const auto swap = [this, name] {
                const auto entries = store_.survey();
                const auto found = std::find_if(entries.begin(), entries.end(),
                                                [&](const auto& each) { return each.name == name; });
                if (found == entries.end() || !restore(*found))
                    workspace_.report(tr("Another window has opened that game."));
            };
            flush() ? swap() : document_.whenSafeToLeave(swap);
        });
    }
    if (menu.isEmpty())
        menu.addAction(tr("None"))->setEnabled(false);
}

Session Autosaver::snapshot() {
    const Game& game = workspace_.game();
    savedSpent_ = workspace_.match().clock().spent();
    if (!record_)
        record_ = std::make_shared<const GameRecord>(game.record());
    return {record_,
            game.cursor(),
            game.endOfCurrentLine(),
            workspace_.match().stateToSave(),
            workspace_.area().bottom(),
            document_.isModified(),
            document_.title(),
            document_.origin()};
}

void Autosaver::write() {
    if (writing_.valid() && writing_.wait_for(0s) != std::future_status::ready)
        return timer_.start();
    reportOutcome();
    writing_ = std::async(std::launch::async, [this, path = store_.ownPath(), session = snapshot()] {
        auto error = path ? writeFile(*path, encodeSession(session).toStdString()) : path.error();
        if (error)
            QMetaObject::invokeMethod(this, &Autosaver::reportOutcome, Qt::QueuedConnection);
        return error;
    });
}

void Autosaver::reportOutcome() {
    if (!writing_.valid())
        return;
    const auto error = writing_.get();
    if (!std::exchange(failing_, error.has_value()) && error)
        workspace_.messages().sayProblem(
            tr("Autosave is not working: %1. Your game is still open; save it yourself.")
                .arg(error->message));
}

bool Autosaver::flush() {
    reportOutcome();
    if (running_ && (timer_.isActive() || failing_ || workspace_.match().clock().runningSide())) {
        timer_.stop();
        write();
        reportOutcome();
    }
    return running_ && !failing_;
}

void Autosaver::discard() {
    running_ = false;
    reportOutcome();
    timer_.stop();
    store_.removeOwn();
}

} // namespace sightline
