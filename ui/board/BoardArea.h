#pragma once

#include "ui/board/BoardView.h"
#include "ui/board/MessageLine.h"
#include "ui/board/MoveInput.h"
#include "ui/board/Presentation.h"
#include "ui/kit/Settings.h"

namespace sightline {

/// A match's board with the legend and the message line under it. It reports the moves that the user
/// chooses; its owner decides what becomes of them.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    BoardArea(const Match& match, const Settings& settings, PieceSet& art, QWidget* parent);

    BoardView& view() const { return *view_; }
    MessageLine& messages() const { return *messages_; }
    MoveInput& input() { return input_; }

    Color bottom() const { return bottom_; }
    void setBottom(Color side);

    /// For lessons: full help whatever the settings say, and no threat map or "are you sure?".
    void teach();
    /// The limit that the host of a shared game has set. Below full help there is no threat map.
    void setMostHelp(Help most);

    /// An overlay adds to what is shown. Its owner calls refresh() when it has something new to add.
    using Overlay = std::function<void(Presentation&)>;
    void addOverlay(Overlay overlay) { overlays_.push_back(std::move(overlay)); }
    void refresh();

    /// The height of all that lies under the board.
    int footerHeight() const;

signals:
    void moveChosen(sightline::Move move);
    void flipped();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Help help() const;
    void confirm(Move move);
    void explainRefusal(const Verdict& verdict);

    const Match& match_;
    const Settings& settings_;
    MoveInput input_;
    BoardView* view_;
    Legend* legend_;
    MessageLine* messages_;
    Color bottom_ = Color::White;
    bool teaching_ = false;
    bool hadCursor_ = false;
    Help mostHelp_ = Help::Full;
    std::optional<Square> hovered_;
    std::optional<Move> doubted_; // playing it a second time confirms it
    std::vector<Mark> refusalMarks_;
    std::vector<Overlay> overlays_;
};

} // namespace sightline
