#pragma once

#include "ui/shell/TabFeature.h"

namespace sightline {

/// Ending a game other than by a move.
class EndingActions : public TabFeature {
    Q_OBJECT

public:
    EndingActions(Workspace& shared, GamePage& tab);

private:
    void ask(const QString& question, std::vector<Answer> answers);
    void withdrawQuestion();
    void resign();
    void offerDraw();
    QString reasonForClaim() const;
    void offerClaim();
    void askAboutClaim();

    std::optional<QuestionId> question_;
    std::optional<QuestionId> claimQuestion_;
    /// Who was asked, unless it was both.
    std::optional<Color> askedSide_;
};

} // namespace sightline
