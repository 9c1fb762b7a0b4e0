#pragma once

#include "ui/shell/TabFeature.h"

namespace sightline {

/// Copying a game from its score sheet: mending a wrong move, and filling in the opening's code.
class EntryActions : public TabFeature {
    Q_OBJECT

public:
    EntryActions(Workspace& shared, GamePage& tab);

private:
    bool canReplace() const;
    void askForReplacement();
    void stopAsking();
    void replace(NodeId old, Move move);
    void fillInOpening();
    QString labelOf(NodeId move) const;

    std::optional<QuestionId> question_;
    /// The code that was last filled in. Any other is the user's own.
    std::string openingCode_;
};

} // namespace sightline
