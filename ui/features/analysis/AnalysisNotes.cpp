#include "ui/features/analysis/AnalysisNotes.h"

#include "chess/pgn/Comment.h"
#include "chess/pgn/Merge.h"
#include "play/match/AddedLines.h"
#include "play/match/Match.h"
#include "ui/features/analysis/AnalysisLine.h"

#include <span>

namespace sightline {
namespace {

/// "Stockfish: +0.35"
std::string noteOfEngine(const AnalysisLine& row, const QString& engine) {
    return tidyComment((engine + ": " + row.text().section(u' ', 0, 0)).toStdString());
}

} // namespace

bool writeEngineLine(Match& match, const AnalysisLine& row, bool threat, const QString& engine) {
    GameTree line(match.game().position());
    NodeId end = threat ? line.add(NodeId::Root, Move()) : NodeId::Root;
    for (const Move move : std::span(row.line()->moves).first(row.movePlaces().size()))
        end = line.add(end, move);
    return addLinesAtCursor(match, line, NodeId::Root, noteOfEngine(row, engine));
}

void writeEngineScore(Game& game, const AnalysisLine& row, const QString& engine) {
    const EngineScore own = row.line()->score;
    const EngineScore score = game.position().sideToMove() == Color::White ? own : -own;
    const std::string eval = score.isMate() ? '#' + std::to_string(score.value)
                                            : QByteArray::number(score.value / 100.0, 'f', 2).toStdString();
    Annotation annotation = game.tree()[game.cursor()].annotation;
    annotation.comment =
        mergedComment(withCommand(annotation.comment, "eval", eval), noteOfEngine(row, engine));
    game.edit(Game::Edit::Note, [&] { game.annotate(game.cursor(), annotation); });
}

} // namespace sightline
