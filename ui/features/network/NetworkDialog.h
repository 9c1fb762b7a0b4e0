#pragma once

#include "play/net/Discovery.h"
#include "play/net/Journal.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QTabWidget;

namespace sightline {

class ClockChooser;
class HelpChooser;
struct Preferences;

/// "192.168.1.20:47475", or the same without the port. The host's part may be a name, or IPv6 in brackets.
std::optional<Seating> seatingAt(const QString& address);

/// Hosts a game, or joins one. It listens for announcements only while Join is shown.
class NetworkDialog : public QDialog {
    Q_OBJECT

public:
    /// `local` is this computer's address to use; empty for all.
    NetworkDialog(Seat seat, const QString& name, const Preferences& preferences, QString local,
                  QWidget* parent);

    /// For a host, it has no code or port yet.
    Seating seating() const;
    Terms terms() const;

    /// Stays open, and says why, while the address or the code cannot be right.
    void accept() override;

private:
    QWidget* buildHosting(const Preferences& preferences);
    QWidget* buildJoining();
    Seat seat() const;
    void showSeat();
    void listGames();

    QString local_;
    std::unique_ptr<GameFinder> finder_;
    QTabWidget* tabs_;
    QLineEdit* name_;
    QLabel* problem_;
    QPushButton* go_ = nullptr;
    QComboBox* colour_ = nullptr;
    ClockChooser* clock_ = nullptr;
    HelpChooser* help_ = nullptr;
    QListWidget* games_ = nullptr;
    QLineEdit* address_ = nullptr;
    QLineEdit* code_ = nullptr;
};

} // namespace sightline
