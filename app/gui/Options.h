#pragma once

#include "data/players/Experience.h"

#include <QCommandLineParser>

#include <optional>

namespace sightline {

class MainWindow;
class Players;
class Settings;

/// --help and --version must work where there is no display.
void answerWithoutWindow(int argc, char** argv);

/// The window's command line. Where a function gives an exit status, it has printed why.
class Options {
public:
    std::optional<int> parse(const QStringList& arguments);

    std::optional<int> choosePlayer(Players& players, Settings& settings) const;
    std::optional<int> openGame(MainWindow& window) const;
    QString localAddress() const { return parser_.value("bind"); }

private:
    qsizetype starts() const;
    Experience experience() const;

    QCommandLineParser parser_;
};

} // namespace sightline
