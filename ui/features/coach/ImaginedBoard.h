#pragma once

#include "teach/coach/Argument.h"
#include "ui/board/MoveRules.h"
#include "ui/shell/Handlers.h"

namespace sightline {

class GamePage;
struct Presentation;

/// Puts an argument on a tab's board, in a frame, and plays its steps. Moves made there are objections. The
/// game is not touched, and any step in it ends the argument.
class ImaginedBoard : public QObject, private MoveRules {
    Q_OBJECT

public:
    enum class Opening : std::uint8_t { ShowMe, WhatIf };

    ImaginedBoard(GamePage& page, EngineCatalog& engines, QObject* parent);

    /// Supersedes any other.
    void open(const MoveReview& verdict, Opening opening);
    void close();
    /// Null while it is closed.
    Argument* argument() const { return argument_; }
    /// These stop the steps from playing by themselves.
    void goOn();
    void goBack();
    void invite();

signals:
    void changed();
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Placement& placement() const override { return position_.placement(); }
    Color mover() const override { return position_.sideToMove(); }
    Bitboard reach(Square from) const override;
    Verdict judge(Square from, Square to) const override;

    void borrowKeys();
    void playOn();
    void follow();
    QString words() const;
    void present(Presentation& shown) const;

    GamePage& page_;
    EngineCatalog& engines_;
    Argument* argument_ = nullptr;
    Position position_ = Position::initial();
    QWidget* frame_;
    QTimer nextStep_;
    std::map<ActionId, Handler> borrowed_;
};

} // namespace sightline
