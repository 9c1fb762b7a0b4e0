#include "ui/window/SharedClocks.h"

#include "play/document/DocumentManager.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/ClockFace.h"
#include "ui/shell/Tabs.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace sightline {

SharedClocks::SharedClocks(DocumentManager& documents, Tabs& tabs, Pages& pages)
    : documents_(documents), tabs_(tabs), pages_(pages) {
    setObjectName("sharedClocks");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setAlignment(Qt::AlignCenter);
    for (int index = 0; index < documents.count(); ++index)
        watch(&documents.at(index));
    connect(&documents, &DocumentManager::added, this, &SharedClocks::watch);
    connect(&documents, &DocumentManager::aboutToRemove, this, [this](Document* document) {
        document->match().disconnect(this);
        document->match().clock().disconnect(this);
        if (const auto entry = buttons_.extract(document))
            delete entry.mapped();
    });
    connect(&pages, &Pages::frontChanged, this, &SharedClocks::refreshAll);
}

void SharedClocks::watch(Document* document) {
    const auto refreshIt = [this, document] { refresh(document); };
    connect(&document->match(), &Match::changed, this, refreshIt);
    connect(&document->match().clock(), &Clock::ticked, this, refreshIt);
}

void SharedClocks::refreshAll() {
    for (int index = 0; index < documents_.count(); ++index)
        refresh(&documents_.at(index));
}

void SharedClocks::refresh(Document* document) {
    const Match& match = document->match();
    const bool inView = pages_.showsTabs() && documents_.current() == document;
    const bool wanted = match.isRefereed() && match.clock().controls() && !inView;
    if (!wanted && !buttons_.contains(document))
        return;
    QPushButton*& button = buttons_[document];
    if (button == nullptr) {
        button = pushButton(this, {}, "network", [this, document] { tabs_.showTab(*document); });
        button->setToolTip(tr("Back to the game with your friend"));
        layout()->addWidget(button);
    }
    button->setVisible(wanted);
    if (!wanted)
        return;
    const Color own = *match.ownSide();
    const Clock& clock = match.clock();
    button->setText(
        tr("You %1 · Friend %2")
            .arg(ClockFace::textOf(clock.timeLeft(own)), ClockFace::textOf(clock.timeLeft(!own))));
    setPrimary(button, clock.runningSide() == own);
}

} // namespace sightline
