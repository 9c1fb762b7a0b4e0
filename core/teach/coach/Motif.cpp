#include "teach/coach/Motif.h"

#include "chess/notation/Phrase.h"

#include <algorithm>

namespace sightline {

Motif motifWithKey(std::string_view key) {
    const auto found = std::ranges::find(motifKeys.values, key);
    return found == motifKeys.values.end() ? Motif::None
                                           : static_cast<Motif>(found - motifKeys.values.begin());
}

std::string headingOf(Motif motif) {
    switch (motif) {
    case Motif::Mate: return phrase("Checkmates");
    case Motif::Stalemate: return phrase("Stalemates");
    case Motif::Hanging: return phrase("Hanging pieces");
    case Motif::Fork: return phrase("Forks");
    case Motif::Pin: return phrase("Pins");
    case Motif::Skewer: return phrase("Skewers");
    case Motif::Discovery: return phrase("Discovered attacks");
    case Motif::Trap: return phrase("Trapped pieces");
    case Motif::RemovedDefender: return phrase("Removed defenders");
    case Motif::MateThreat: return phrase("Threats of mate");
    case Motif::Promotion: return phrase("Promotions");
    case Motif::Deflection: return phrase("Deflections");
    case Motif::Attraction: return phrase("Attractions");
    case Motif::InBetween: return phrase("In-between moves");
    case Motif::CheaperAttacker: return phrase("Attacks by a cheaper piece");
    case Motif::Miscount: return phrase("Miscounted exchanges");
    case Motif::DoubleAttack: return phrase("Double attacks");
    case Motif::Siege: return phrase("Attacks that cannot be met");
    case Motif::Recapture: return phrase("Wrong recaptures");
    case Motif::PawnEnding: return phrase("Trades into a pawn ending");
    case Motif::PawnRace: return phrase("Pawn races");
    case Motif::Opposition: return phrase("The opposition");
    case Motif::OpenKing: return phrase("Opened kings");
    case Motif::Perpetual: return phrase("Perpetual checks");
    case Motif::PassedPawn: return phrase("Passed pawns");
    case Motif::KingAttack: return phrase("Attacks on the king");
    case Motif::Tempo: return phrase("Lost time");
    case Motif::WeakSquare: return phrase("Squares given up");
    case Motif::PawnStructure: return phrase("Weak pawns");
    case Motif::PassivePiece: return phrase("Pieces out of play");
    case Motif::KingActivity: return phrase("Idle kings");
    case Motif::Centre: return phrase("The centre");
    case Motif::Castling: return phrase("Late castling");
    case Motif::Development: return phrase("Slow development");
    case Motif::Trade: return phrase("Bad trades");
    case Motif::Forcing: return phrase("Forcing moves");
    case Motif::None: break;
    }
    return phrase("Other mistakes");
}

std::string nameOf(Motif motif) {
    switch (motif) {
    case Motif::Mate: return phrase("a checkmate");
    case Motif::Stalemate: return phrase("a stalemate");
    case Motif::Hanging: return phrase("a hanging piece");
    case Motif::Fork: return phrase("a fork");
    case Motif::Pin: return phrase("a pin");
    case Motif::Skewer: return phrase("a skewer");
    case Motif::Discovery: return phrase("a discovered attack");
    case Motif::Trap: return phrase("a trapped piece");
    case Motif::RemovedDefender: return phrase("the capture of a defender");
    case Motif::MateThreat: return phrase("a threat of mate");
    case Motif::Promotion: return phrase("a promotion");
    case Motif::Deflection: return phrase("a deflection");
    case Motif::Attraction: return phrase("an attraction");
    case Motif::InBetween: return phrase("an in-between move");
    case Motif::CheaperAttacker: return phrase("an attack by a cheaper piece");
    case Motif::Miscount: return phrase("a losing exchange");
    case Motif::DoubleAttack: return phrase("a double attack");
    case Motif::Siege: return phrase("an attack that cannot be met");
    case Motif::Recapture: return phrase("a better way to capture");
    case Motif::PawnEnding: return phrase("a bad pawn ending");
    case Motif::PawnRace: return phrase("a pawn race");
    case Motif::Opposition: return phrase("the opposition");
    case Motif::OpenKing: return phrase("the danger to the king");
    case Motif::Perpetual: return phrase("a perpetual check");
    case Motif::PassedPawn: return phrase("a passed pawn");
    case Motif::KingAttack: return phrase("an attack on the king");
    case Motif::Tempo: return phrase("a gain of time");
    case Motif::WeakSquare: return phrase("a weak square");
    case Motif::PawnStructure: return phrase("the damage to the pawns");
    case Motif::PassivePiece: return phrase("a piece that is out of play");
    case Motif::KingActivity: return phrase("the need to use the king");
    case Motif::Centre: return phrase("an advance in the centre");
    case Motif::Castling: return phrase("the need to castle");
    case Motif::Development: return phrase("the need to develop");
    case Motif::Trade: return phrase("the cost of a trade");
    case Motif::Forcing: return phrase("a forcing line");
    case Motif::None: break;
    }
    return phrase("a better move");
}

} // namespace sightline
