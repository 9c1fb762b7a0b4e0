#include "play/match/EditHistory.h"

#include <cassert>

namespace sightline {

void EditHistory::remember(Game::Edit edit) {
    // Each holds a copy of the record.
    constexpr std::size_t mostEdits = 20;
    if (done_.size() == mostEdits)
        done_.erase(done_.begin());
    done_.push_back({edit, game_.snapshot(), state_});
    undone_.clear();
}

void EditHistory::forgetUnlessEditing() {
    if (game_.isEditing())
        return;
    done_.clear();
    undone_.clear();
}

std::optional<Game::Edit> EditHistory::lastOf(const std::vector<Moment>& moments) {
    return moments.empty() ? std::nullopt : std::optional(moments.back().edit);
}

EditHistory::Moment EditHistory::step(std::vector<Moment>& from, std::vector<Moment>& to) {
    assert(!from.empty());
    Moment wanted = std::move(from.back());
    from.pop_back();
    to.push_back({wanted.edit, game_.snapshot(), state_});
    return wanted;
}

} // namespace sightline
