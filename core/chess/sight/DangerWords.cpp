#include "chess/sight/DangerWords.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/MateSearch.h"
#include "chess/tactics/MoveLine.h"

namespace sightline {
namespace {

/// "the bishop"
std::string theMover(const Position& position, Move move) {
    return phrase("the %1", nameOf(position.at(move.from()).type()));
}

/// "the bishop takes your queen"
std::string replyInWords(const Position& after, Move reply) {
    if (isCheckmate(after.after(reply)))
        return phrase("%1 gives checkmate on %2", theMover(after, reply), reply.destination().name());
    if (const Piece victim = after.captured(reply))
        return phrase("%1 takes %2", theMover(after, reply), phrase("your %1", nameOf(victim.type())));
    if (reply.isPromotion())
        return phrase("the pawn becomes a queen");
    if (after.after(reply).inCheck())
        return phrase("%1 gives check", theMover(after, reply));
    return phrase("%1 goes to %2", theMover(after, reply), reply.destination().name());
}

std::string threatOfCapture(const Position& after, Bitboard captors, Move capture) {
    const std::string names = thePiecesOn(after, captors);
    if (capture.isEnPassant())
        return phrase("%1 could take your pawn en passant", names);
    return phrase("%1 could take your %2 on %3", names, nameOf(after.captured(capture).type()),
                  capture.to().name());
}

/// Whether the line is just the captures on the square where the piece was put down.
bool isOwnExchange(const Danger& danger, Move move) {
    const Move first = danger.reply();
    return first.captureSquare() == move.destination() &&
           std::ranges::all_of(danger.line, [first](Move each) { return each.to() == first.to(); });
}

/// One clause for each capture and promotion that the loss counts.
std::vector<std::string> clausesOf(const Danger& danger, const Position& start, Move move) {
    std::vector<std::string> clauses;
    if (start.captured(move))
        clauses.push_back(phrase("you take %1", thePieceOn(start, move.captureSquare())));
    if (move.isPromotion())
        clauses.push_back(phrase("your pawn is promoted"));
    Position position = start.after(move);
    for (const Move capture : danger.line) {
        const std::string captor = thePieceOn(position, capture.from());
        std::string clause;
        if (capture == danger.reply())
            clause = threatOfCapture(position, capture.from(), capture);
        else if (position.sideToMove() == start.sideToMove())
            clause = phrase("%1 could take back", captor);
        else
            clause = phrase("%1 could then take your %2", captor, nameOf(position.captured(capture).type()));
        clauses.push_back(capture.isPromotion() ? phrase("%1 (with promotion)", clause) : clause);
        position.play(capture);
    }
    if (danger.line.size() == 1)
        clauses.push_back(legalCaptors(position, danger.reply().to())
                              ? phrase("taking back would cost you more")
                              : phrase("nothing could take back"));
    return clauses;
}

std::string exchangeInWords(const Danger& danger, const Position& position, Move move) {
    const std::vector<std::string> clauses = clausesOf(danger, position, move);
    std::string start = clauses.front();
    for (std::size_t index = 1; index + 1 < clauses.size(); ++index)
        start += ", " + clauses[index];
    const std::string& last = clauses.back();
    if (danger.loss == 0)
        return phrase("%1, and %2: an even trade.", start, last);
    if (danger.loss < 0)
        return phrase("%1, and %2: in all you win %3.", start, last, pointsInWords(-danger.loss));
    return phrase("%1, and %2: you lose %3.", start, last, pointsInWords(danger.loss));
}

/// The dearest piece that the side which answers the line's first move takes, if it takes one.
Piece dearestTakenBack(const MoveLine& line) {
    Piece dearest;
    for (int ply = 1; ply < line.size(); ply += 2) {
        const Piece victim = line.position(ply).captured(line.move(ply));
        if (victim && (!dearest || pointsOf(victim.type()) > pointsOf(dearest.type())))
            dearest = victim;
    }
    return dearest;
}

std::string lineInWords(const Danger& danger, const Position& after) {
    const std::string reply = replyInWords(after, danger.reply());
    const MoveLine line(after, danger.line);
    if (danger.mates())
        return line.size() == 1 ? phrase("Then %1.", reply)
                                : phrase("Then %1, and checkmate follows.", reply);
    const Piece amends = dearestTakenBack(line);
    if (danger.shade != Danger::Shade::StrongRed && danger.loss < seriousLoss && amends)
        return phrase("If %1, you can take %2 in return.", reply, phrase("the %1", nameOf(amends.type())));
    if (exchangeGain(after, danger.reply()) >= danger.loss)
        return phrase("Then %1.", reply);
    return phrase("Then %1, and in the end you lose %2.", reply, pointsInWords(danger.loss));
}

bool canForceMateAfterSacrifice(const Position& position) {
    // Up to ten checks, after at most one quiet move.
    constexpr int positions = 5000;
    return MateSearch(positions).mate(position, {10, 0}) || MateSearch(positions).mate(position, {10, 1});
}

} // namespace

std::string pointsInWords(Points points) {
    return counted("%1 point", "%1 points", points);
}

bool isMatingSacrifice(const Danger& danger, const Position& position, Move move) {
    const Position after = position.after(move);
    if (danger.mates() || !after.captured(danger.reply()))
        return false;
    const Square target = danger.reply().captureSquare();
    for (const Square captor : legalCaptors(after, target))
        if (!canForceMateAfterSacrifice(after.after(captureFrom(after, captor, target))))
            return false;
    return true;
}

std::string describe(const Danger& danger, const Position& position, Move move, MoveAim aim) {
    const Position after = position.after(move);
    const Move reply = danger.reply();
    if (const bool offers =
            !danger.mates() && after.captured(reply) && exchangeGain(after, reply) > gainOf(position, move);
        offers) {
        const std::string threat = threatOfCapture(after, legalCaptors(after, reply.captureSquare()), reply);
        if (isMatingSacrifice(danger, position, move))
            return capitalised(phrase("%1, but then you could force checkmate.", threat));
        if (aim == MoveAim::Sacrifice && danger.loss > 0)
            return capitalised(phrase("%1, but here that is a sacrifice: see what follows.", threat));
    }
    if (danger.shade == Danger::Shade::Green && danger.loss > 0) {
        const std::string verdict =
            danger.mates() ? phrase("No move stops checkmate.") : phrase("No move avoids a loss here.");
        return verdict + ' ' + lineInWords(danger, after);
    }
    const bool isCounted = !danger.mates() && isOwnExchange(danger, move);
    return capitalised(isCounted ? exchangeInWords(danger, position, move) : lineInWords(danger, after));
}

std::string describeCommonDanger(const Position& position, Move move, Move reply) {
    return phrase("Wherever this piece goes, %1.", replyInWords(position.after(move), reply));
}

} // namespace sightline
