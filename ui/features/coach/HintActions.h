#pragma once

#include "hosting/EngineProcess.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

/// Hint: the first press marks the piece to move, and the second shows its move.
class HintActions : public TabFeature {
    Q_OBJECT

public:
    HintActions(Workspace& shared, GamePage& tab);

private:
    enum class Stage : std::uint8_t { None, Piece, Move };

    void ask();
    bool startEngine();
    void show();
    void forget();

    EngineProcess* engine_ = nullptr;
    Stage stage_ = Stage::None;
    std::optional<Move> move_;
};

} // namespace sightline
