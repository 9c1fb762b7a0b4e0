#include "ui/window/TroubleBar.h"

#include "data/storage/Troubles.h"

#include <algorithm>

namespace sightline {

TroubleBar::TroubleBar(QWidget* parent) : MessageLine(parent) {
    connect(&Troubles::ofProgram(), &Troubles::changed, this, &TroubleBar::showTroubles,
            Qt::QueuedConnection);
    showTroubles();
}

void TroubleBar::showTroubles() {
    std::vector<Trouble> troubles = Troubles::ofProgram().all();
    setHidden(troubles.empty());
    if (troubles.empty())
        return say({});
    std::ranges::stable_sort(troubles, std::greater(), &Trouble::holdsUpWork);
    const Trouble& first = troubles.front();
    Message message{first.text, Message::Tone::Problem, tr("Try again"), [this] {
                        Troubles::ofProgram().settle();
                        showTroubles();
                    }};
    if (first.holdsUpWork)
        message.text = tr("Your latest work is not saved yet.") + u' ' + first.text;
    if (first.setAside) {
        message.offer = tr("Set it aside");
        message.accept = first.setAside;
    }
    QStringList all;
    for (const Trouble& trouble : troubles)
        all << trouble.text;
    all.removeDuplicates();
    message.details = all.join(u'\n');
    if (message.text != text()) // each is announced once
        say(message);
}

} // namespace sightline
