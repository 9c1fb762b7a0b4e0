#pragma once

#include "ui/shell/MatchPage.h"

#include <memory>

#include <QPointer>

namespace sightline {

class Document;
class GameColumns;
class MachinePlayer;
class MoveSheet;
class StoredDesk;
class ToolColumn;

/// A game's tab: the board, the players, the moves and the tools. All that belongs to the game dies with it.
class GamePage : public MatchPage {
    Q_OBJECT

public:
    GamePage(const Workspace& workspace, Document& document);
    ~GamePage() override;

    Document& document() const { return document_; }
    MachinePlayer& machine() const { return *machine_; }
    MoveSheet& sheet() const;
    ToolColumn& tools() const;
    StoredDesk& desk() const { return *desk_; }

    /// Says which side of a game was the player's. A game that is opened is turned to that side.
    using SideFinder = std::function<std::optional<Color>(const GameRecord&)>;
    void setSideFinder(SideFinder finder);
    std::optional<Color> namedSide() const override;

    enum class Place : std::uint8_t { AboveSheet, UnderSheet, BesideMoveField };
    /// For what is small and is no tool. It shows and hides itself, and takes its room from the moves.
    void addWidget(QWidget* widget, Place place);

    /// Stands in place of the board and the moves, until null is given.
    void setCover(QWidget* cover);
    bool isCovered() const { return !cover_.isNull(); }
    MessageLine* messageLine() const override { return cover_ ? nullptr : MatchPage::messageLine(); }

    /// Moves that the user chooses go to `taker` and are not played, until an empty one is given.
    void divertMoves(std::function<void(Move)> taker) { moveTaker_ = std::move(taker); }

    /// While the board shows another position than the game's, what stands beside it must not contradict
    /// that.
    void imagine(const std::optional<Position>& position);

    /// Features are destroyed before the rest, the last first.
    void keep(std::unique_ptr<QObject> feature) { features_.push_back(std::move(feature)); }

    /// The action opens and closes a tool.
    void rememberTool(ActionId id) { toolActions_.push_back(id); }
    /// Opens these, by their actions' names, and closes the rest.
    void setOpenTools(const QStringList& names);
    /// Once every feature is there: opens the tools that the tab last had.
    void restoreTools();
    void forgetSplitters();

signals:
    void playerClicked();

protected:
    void playTyped(const QString& text) override;
    Widths planSide(const Room& room) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void takeMove(Move move);
    void restoreBottom();
    void storeBottom();
    void storeTools();

    Document& document_;
    std::unique_ptr<StoredDesk> desk_;
    std::unique_ptr<MachinePlayer> machine_;
    std::unique_ptr<GameColumns> columns_;
    std::vector<std::unique_ptr<QObject>> features_;
    std::vector<ActionId> toolActions_;
    /// Until then, a tool that opens by itself must not overwrite the stored list.
    bool toolsRestored_ = false;
    std::function<void(Move)> moveTaker_;
    SideFinder findSide_;
    QPointer<QWidget> cover_;
};

} // namespace sightline
