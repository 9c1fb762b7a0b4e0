#include "ui/features/analysis/AnalysisOverlays.h"

#include "chess/notation/Names.h"
#include "data/text/QtText.h"

namespace sightline {

void addLineArrows(Presentation& shown, AnalysisRows rows, const Position& searched, bool threat,
                   Notation notation) {
    if (shown.board.selected)
        return;
    const auto pointed = std::ranges::find_if(
        rows, [](const AnalysisLine* row) { return row->underMouse() && row->firstMove(); });
    const AnalysisLine* bold = pointed == rows.end() ? rows.front() : *pointed;
    for (const AnalysisLine* row : rows) {
        if (const auto move = row->firstMove()) {
            const Square to = searched.variant() == Variant::Chess960 ? move->to() : move->destination();
            (row == bold ? shown.board.marks : shown.board.explanation)
                .push_back({move->from(), to, threat ? Ink::Red : Ink::Blue});
        }
    }
    if (const auto move = bold->firstMove(); move && threat)
        shown.text = QObject::tr("If %1 could move again, it would be %2.")
                         .arg(qt(nameOf(searched.sideToMove())), qt(notate(searched, *move, notation)));
}

void addLinePreview(Presentation& shown, AnalysisRows rows, const Position& searched, Notation notation) {
    for (const AnalysisLine* row : rows) {
        if (!row->pointed())
            continue;
        const std::vector<Move>& moves = row->line()->moves;
        Position before = searched;
        for (std::size_t played = 0; played < *row->pointed(); ++played)
            before.play(moves[played]);
        const Move last = moves[*row->pointed()];
        const Color bottom = shown.board.bottom;
        shown.board = BoardViewState::of(before.after(last), last);
        shown.board.bottom = bottom;
        shown.text = QObject::tr("Only a look ahead: the line after %1.")
                         .arg(qt(moveNumberOf(before) + ' ' + notate(before, last, notation)));
    }
}

} // namespace sightline
