#include "ui/board/SightHelp.h"

#include "library/QtText.h"
#include "sight/ThreatMap.h"

namespace sightline {
namespace {

std::vector<Legend::Entry> legendFor(Help help) {
    using enum Legend::Entry;
    switch (help) {
    case Help::Full: return {Legal, Safe, Threatened, Losing, Forbidden};
    case Help::KingSafety: return {Legal, Forbidden};
    case Help::LegalMoves: return {Legal};
    case Help::Off: break;
    }
    return {};
}

Sight limitedTo(Help help, const Sight& sight) {
    switch (help) {
    case Help::Full: return sight;
    case Help::KingSafety:
        return {
            .legal = sight.legal, .threatened = sight.threatened - sight.legal, .captures = sight.captures};
    case Help::LegalMoves: return {.legal = sight.legal, .captures = sight.captures};
    case Help::Off: break;
    }
    return {};
}

} // namespace

void presentSight(Presentation& shown, const Position& position, Help help) {
    BoardViewState& board = shown.board;
    shown.legend = legendFor(help);
    if (!board.selected)
        return;
    board.sight = limitedTo(help, sightOf(position, *board.selected));
    if (!shown.hovered || !board.sight.threatened.has(*shown.hovered))
        return;
    const Verdict verdict = judge(position, *board.selected, *shown.hovered);
    if (!verdict.legal()) {
        board.explanation = marksOf(verdict);
        shown.text = qt(verdict.text);
    } else if (const auto exchange = exchangeAfter(position, *verdict.move)) {
        board.explanation = marksOf(*exchange, *verdict.move);
        shown.text = qt(describe(*exchange, position, *verdict.move));
    }
}

std::vector<Mark> marksOf(const Verdict& verdict) {
    std::vector<Mark> marks;
    for (const Square culprit : verdict.culprits)
        marks.push_back({culprit, culprit, Ink::Red});
    for (const SightLine& line : verdict.lines)
        marks.push_back({line.from, line.to, Ink::Red});
    return marks;
}

std::vector<Mark> marksOf(const Exchange& exchange, Move move) {
    std::vector<Mark> marks;
    const Square contested = exchange.likeliestCapture.to();
    for (const Square defender : exchange.recaptors)
        marks.push_back({defender, contested, Ink::Green});
    for (const Square captor : exchange.captors) {
        marks.push_back({captor, captor, Ink::Red});
        marks.push_back(
            {captor, captor == exchange.likeliestCapture.from() ? contested : move.to(), Ink::Red});
    }
    return marks;
}

void presentThreatMap(Presentation& shown, const Position& position) {
    const ThreatMap map = threatMapOf(position);
    BoardViewState& board = shown.board;
    for (const Square square : Bitboard::all()) {
        // A piece that nobody attacks needs no count of its defenders: leaving it out keeps the map calm.
        const Piece piece = position.at(square);
        if (!piece || map.control[!piece.color()][square] > 0)
            for (const Color side : bothColors)
                board.control[side][square] = map.control[side][square];
    }
    board.hanging = map.hanging;
    board.pins = map.pins;
    constexpr std::size_t threatsDrawn = 2; // as many as the sentence names
    for (std::size_t index = 0; index < std::min(threatsDrawn, map.threats.size()); ++index) {
        const Threat& threat = map.threats[index];
        board.explanation.push_back({threat.move.from(), threat.move.destination(), Ink::Red});
        for (const Square target : threat.targets)
            board.explanation.push_back({threat.move.destination(), target, Ink::Red});
    }
    using enum Legend::Entry;
    shown.legend = {WhiteCovers, BlackCovers, Hanging, Pinned};
    shown.text = qt(describeThreats(position, map.threats));
}

} // namespace sightline
