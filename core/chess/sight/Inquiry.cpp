#include "chess/sight/Inquiry.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/sight/DangerWords.h"
#include "chess/sight/KingSafety.h"
#include "chess/tactics/Captures.h"

#include <algorithm>

namespace sightline {
namespace {

Inquiry send(const Placement& board, Square origin, Color enemy, std::string question, std::string answer) {
    Inquiry inquiry{board, origin, {}, std::move(question), std::move(answer)};
    for (const Probe& probe : probesFrom(origin, enemy))
        inquiry.reports.push_back(probe.run(board));
    return inquiry;
}

} // namespace

std::size_t Inquiry::steps() const {
    std::size_t longest = 0;
    for (const ProbeReport& report : reports)
        longest = std::max(longest, report.trail().size());
    return longest;
}

Inquiry inquireAboutSquare(const Position& position, Square square) {
    const Color enemy = position.at(square) ? !position.at(square).color() : !position.sideToMove();
    const Bitboard attackers = probeForAttackers(position.placement(), square, enemy);
    return send(position.placement(), square, enemy,
                phrase("Does %1 attack %2?", nameOf(enemy), square.name()),
                attackers ? phrase("Yes, with %1.", thePiecesOn(position, attackers))
                          : phrase("No: every probe ends without finding an attacker."));
}

Inquiry inquireAboutMove(const Position& position, Move move) {
    const Color enemy = !position.sideToMove();
    for (const KingPost& post : kingPosts(position, move))
        if (probeForAttackers(post.board, post.square, enemy))
            return send(post.board, post.square, enemy,
                        phrase("Would your king be safe on %1?", post.square.name()),
                        phrase("No. %1", judgeKingSafety(position, move).text));

    const Position after = position.after(move);
    const Square to = move.destination();
    std::string answer = phrase("Yes: no probe finds an attacker.");
    const auto danger = Dangers(position).of(move);
    if (legalCaptors(after, to))
        answer = phrase("No. %1", describe(danger.value(), position, move));
    else if (danger)
        answer = phrase("Yes, but look further. %1", describe(*danger, position, move));
    else if (const Bitboard attackers = probeForAttackers(after.placement(), to, enemy))
        answer =
            phrase("Yes: the probes find %1, but taking would be illegal.", thePiecesOn(after, attackers));
    return send(after.placement(), to, enemy,
                phrase("Would your %1 be safe on %2?", nameOf(after.at(to).type()), to.name()), answer);
}

} // namespace sightline
