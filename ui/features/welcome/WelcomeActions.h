#pragma once

#include "data/players/Experience.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

/// Beside a board that nobody has set up or moved on: the question to a new player, or the two other ways to
/// begin.
class WelcomeActions : public TabFeature {
    Q_OBJECT

public:
    WelcomeActions(Workspace& shared, GamePage& tab);

private:
    enum class Offer : std::uint8_t { Nothing, Question, Pictures, Buttons };

    bool isUntouched() const;
    Offer wantedOffer() const;
    void refresh();
    QWidget* makeQuestion();
    QWidget* makePictures();
    QWidget* makeButtons();
    void answer(Experience experience);

    /// The preference may change before the contents are made anew.
    bool simple_;
    Offer offer_ = Offer::Nothing;
    QWidget* panel_ = nullptr;
};

} // namespace sightline
