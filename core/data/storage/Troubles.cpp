#include "data/storage/Troubles.h"

#include <QCoreApplication>
#include <QPointer>

#include <algorithm>

namespace sightline {

Troubles& Troubles::ofProgram() {
    static QPointer<Troubles> troubles;
    if (troubles == nullptr)
        troubles = new Troubles(QCoreApplication::instance());
    return *troubles;
}

void Troubles::note(const QObject& owner, std::optional<Trouble> trouble) {
    const auto known = std::ranges::find(entries_, &owner, &Entry::owner);
    if (known == entries_.end()) {
        if (!trouble)
            return;
        const auto end = connect(&owner, &QObject::destroyed, this, [this, &owner] { note(owner, {}); });
        entries_.push_back({&owner, std::move(*trouble), end});
    } else if (trouble) {
        known->trouble = std::move(*trouble);
    } else {
        disconnect(known->end);
        entries_.erase(known);
    }
    emit changed();
}

std::vector<Trouble> Troubles::all() const {
    std::vector<Trouble> troubles;
    std::ranges::transform(entries_, std::back_inserter(troubles), &Entry::trouble);
    return troubles;
}

bool Troubles::settle() {
    emit settling();
    return std::ranges::none_of(all(), &Trouble::holdsUpWork);
}

} // namespace sightline
