#include "Console.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace sightline::test {
namespace {

constexpr int patienceMilliseconds = 60'000;

} // namespace

Console::Console(const QString& greeting, const QStringList& arguments) {
    process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process_.start(qEnvironmentVariable("SIGHTLINE_BIN") + "/sightline-engine", arguments);
    if (!process_.waitForStarted())
        throw std::runtime_error("cannot start sightline-engine");
    if (!greeting.isEmpty())
        send(greeting);
}

Console::~Console() {
    process_.closeWriteChannel();
    QVERIFY(endsByItself());
}

bool Console::endsByItself() {
    process_.waitForFinished(patienceMilliseconds);
    return process_.state() == QProcess::NotRunning && process_.exitStatus() == QProcess::NormalExit &&
           process_.exitCode() == 0;
}

void Console::send(const QString& commands) {
    process_.write(QString(commands).replace("; ", "\n").toUtf8() + '\n');
}

QStringList Console::ask(const QString& commands, const QString& pattern) {
    send(commands);
    const QRegularExpression wanted(pattern);
    const QDeadlineTimer deadline(patienceMilliseconds);
    QStringList lines;
    while (lines.isEmpty() || !wanted.match(lines.last()).hasMatch()) {
        if (process_.canReadLine())
            lines << QString::fromUtf8(process_.readLine().chopped(1));
        else if (!process_.waitForReadyRead(static_cast<int>(deadline.remainingTime())))
            throw std::runtime_error(
                ("no line like " + pattern + " in: " + lines.join('\n').right(500)).toStdString());
    }
    return lines;
}

QStringList Console::finish() {
    process_.closeWriteChannel();
    process_.waitForFinished(patienceMilliseconds);
    return QString::fromUtf8(process_.readAll()).split('\n', Qt::SkipEmptyParts);
}

Move Console::bestMove(const engine::GameLine& game, const QString& limits) {
    QString command = "position fen " + q(fenOf(game.steps().front().reached)) + " moves";
    for (int ply = 1; ply <= game.plies(); ++ply)
        command += " " + q(uciOf(game.steps()[ply].move, game.position().variant()));
    return move(game.position(), answer(command + "; go " + limits, "^bestmove").section(' ', 1, 1));
}

Status playOut(engine::GameLine& game, const std::function<Move()>& choose) {
    for (;; game.play(choose()))
        if (const Status status = statusOf(game.position(), game.occurrences());
            endsGame(status) || allowsDrawClaim(status))
            return status;
}

} // namespace sightline::test
