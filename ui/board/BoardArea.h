#pragma once

#include "chess/sight/Allowance.h"
#include "chess/sight/DangerWords.h"
#include "ui/board/BoardView.h"
#include "ui/board/MessageLine.h"
#include "ui/board/MoveInput.h"
#include "ui/board/Presentation.h"
#include "ui/kit/Settings.h"

#include <map>

namespace sightline {

class Legend;
class ProbeRun;

/// A match's board with the legend and the message line under it. It reports the moves that the user
/// chooses; its owner decides what becomes of them.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    BoardArea(const Match& match, const Settings& settings, PieceSet& art, QWidget* parent);

    BoardView& view() const { return *view_; }
    /// The page may move it elsewhere, before it asks for footerHeight().
    MessageLine& messages() const { return *messages_; }
    MoveInput& input() { return input_; }
    ProbeRun& probes() const { return *probes_; }

    Color bottom() const { return bottom_; }
    void setBottom(Color side);

    const Allowance& allowance() const { return allowance_; }
    void setAllowance(const Allowance& allowance);

    /// Shows and moves the pieces of `rules` in place of the match's; null goes back to the match. The owner
    /// keeps them alive meanwhile, and calls refresh() when they have changed.
    void setRules(const MoveRules* rules) { input_.setRules(rules); }
    /// While locked nothing can be moved, and a press is reported as clicked().
    void setLocked(bool locked) { input_.setLocked(locked); }

    /// Its owner calls refresh() when it has something new to add. It is removed when `owner` is destroyed.
    OverlayId addOverlay(Overlay overlay, OverlayRank rank = OverlayRank::Task,
                         const QObject* owner = nullptr);
    void removeOverlay(OverlayId id);
    void refresh();

    /// The height of all that lies under the board.
    int footerHeight() const;

signals:
    void moveChosen(sightline::Move move);
    void clicked(sightline::Square square);
    void flipped();
    void allowanceChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Help help() const;
    MoveAim aimOfMove(std::optional<Move> move) const;
    void presentMatch(Presentation& shown) const;
    void presentRules(Presentation& shown, const MoveRules& rules) const;
    void presentPremove(Presentation& shown) const;
    void followPointer(std::optional<Square> square);
    void confirm(Move move);
    void explainRefusal(const Verdict& verdict);

    const Match& match_;
    const Settings& settings_;
    MoveInput input_;
    BoardView* view_;
    Legend* legend_;
    MessageLine* messages_;
    ProbeRun* probes_;
    Color bottom_ = Color::White;
    Allowance allowance_;
    bool hadCursor_ = false;
    std::optional<Square> hovered_;
    std::optional<Move> doubted_; // playing it a second time confirms it
    std::vector<Mark> refusalMarks_;
    std::map<std::pair<OverlayRank, OverlayId>, Overlay> overlays_;
    std::uint32_t overlaysAdded_ = 0;
};

} // namespace sightline
