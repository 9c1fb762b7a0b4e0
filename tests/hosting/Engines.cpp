#include "tests/hosting/Engines.h"

#include "tests/support/System.h"

#include <QFileInfo>
#include <QTimer>

namespace sightline::test {
namespace {

QStringList linesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text)
               ? QString(file.readAll()).split('\n', Qt::SkipEmptyParts)
               : QStringList();
}

} // namespace

EngineSpec FakeEngine::spec(const QString& quirks) const {
    return {.name = "Fake",
            .program = QFileInfo(FAKE_ENGINE).absoluteFilePath(),
            .arguments = quirks.split(' '),
            .workingDirectory = folder.path()};
}

QStringList FakeEngine::heard() const {
    return linesOf(folder.filePath("heard"));
}

int FakeEngine::timesStarted() const {
    return static_cast<int>(linesOf(folder.filePath("pids")).size());
}

int FakeEngine::stillRunning() const {
    const QStringList started = linesOf(folder.filePath("pids"));
    return static_cast<int>(
        std::ranges::count_if(started, [](const QString& pid) { return isRunning(pid.toLongLong()); }));
}

Deadlines testDeadlines() {
    return {.detection = 15s, .features = 15s, .interruption = 5s, .exit = 50ms};
}

SearchRequest request(const QString& fen, const QString& moves, const SearchLimits& limits) {
    SearchRequest search{position(fen), {}, limits};
    for (const QString& word : moves.split(' ', Qt::SkipEmptyParts))
        search.moves.push_back(word == "--" ? Move() : move(search.position(), word));
    return search;
}

QString sanLine(Position from, const std::vector<Move>& moves) {
    QStringList words;
    for (const Move each : moves) {
        words << q(sanOf(from, each));
        from.play(each);
    }
    return words.join(' ');
}

Hosted::Hosted(const EngineSpec& spec, const Deadlines& deadlines) : engine(spec, nullptr, deadlines) {
    QObject::connect(&engine, &EngineProcess::ready, [this](const EngineIdentity& said) { identity = said; });
    QObject::connect(&engine, &EngineProcess::linesChanged, [this](const EngineLines& latest) {
        lines = latest;
        ++updates;
    });
    QObject::connect(&engine, &EngineProcess::bestMove, [this](Move best) { moves.push_back(best); });
    QObject::connect(&engine, &EngineProcess::failed,
                     [this](const EngineFailure& failure) { failures.push_back(failure); });
}

QString Hosted::outcome(const SearchRequest& search) {
    engine.search(search);
    return outcomeOfRunning(search);
}

QString Hosted::outcomeOfRunning(const SearchRequest& search) {
    moves.clear();
    failures.clear();
    QEventLoop loop;
    QObject::connect(&engine, &EngineProcess::bestMove, &loop, &QEventLoop::quit);
    QObject::connect(&engine, &EngineProcess::failed, &loop, &QEventLoop::quit);
    QTimer::singleShot(20s, &loop, &QEventLoop::quit);
    loop.exec();
    if (moves.size() + failures.size() != 1)
        return QStringLiteral("%1 moves and %2 failures").arg(moves.size()).arg(failures.size());
    return moves.empty() ? failures.front().message : sanLine(search.position(), moves);
}

} // namespace sightline::test
