#pragma once

#include "ui/board/BoardView.h"
#include "ui/features/play/EditorDraft.h"
#include "ui/shell/BoardPage.h"
#include "ui/shell/Requests.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLayout;
class QLineEdit;
class QPushButton;

namespace sightline {

class MessageLine;

/// Sets up a position. It says what is wrong with one, and offers only the rights that the board allows.
class EditorPage : public BoardPage {
    Q_OBJECT

public:
    EditorPage(PieceSet& art, const QString& playerFolder, QWidget* parent);

    /// A position that was left unfinished comes first, with an offer of the one that is asked for.
    void edit(const EditPosition& request, Color bottom);
    /// The position has been used, or is not wanted.
    void discardDraft() { draft_.discard(); }
    MessageLine* messageLine() const override { return verdict_; }
    WayBack wayBack() override { return byRequesting(EditPosition{setup_}); }

signals:
    void playRequested(const sightline::Position& position);
    void done(const sightline::Position& position, sightline::Color bottom);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* buildPalette();
    QLayout* buildRights();
    void connectBoard();
    void finish();
    void press(Square square);
    void release(std::optional<Square> square);
    void load(const Setup& setup);
    void readTypedFen();
    std::optional<Square> rookFor(Color side, Wing wing) const;
    void refresh();
    void allowLeaving(bool allowed);
    void showRights(const std::optional<Position>& position);

    EditorDraft draft_;
    /// As it was asked for, and as it is now.
    Setup given_, setup_;
    std::function<void(const Position&)> take_;
    Color bottom_ = Color::White;
    std::optional<Square> held_;
    BoardView* view_ = nullptr;
    MessageLine* verdict_ = nullptr;
    QButtonGroup* tools_;
    QComboBox* sideToMove_;
    QComboBox* enPassant_;
    QCheckBox* chess960_;
    ByColor<Table<Wing, QCheckBox*, 2>> castling_;
    QLineEdit* fen_;
    QPushButton* play_;
    QPushButton* done_;
};

} // namespace sightline
