#include "ui/board/SightHelp.h"

#include "chess/rules/MoveGen.h"
#include "chess/sight/NoWayOut.h"
#include "chess/sight/ThreatMap.h"
#include "chess/tactics/Captures.h"
#include "data/text/QtText.h"

#include <algorithm>

namespace sightline {
namespace {

/// One line from each piece, where several of its squares lie in a row.
void dropLinesWithinOthers(std::vector<Mark>& lines) {
    const std::vector<Mark> all = lines;
    std::erase_if(lines, [&all](const Mark& line) {
        return std::ranges::any_of(all, [&line](const Mark& longer) {
            return longer.from == line.from && between(longer.from, longer.to).has(line.to);
        });
    });
}

EndPicture pictureOf(const NoWayOut& end) {
    using enum Obstacle::Kind;
    EndPicture picture;
    for (const Obstacle& obstacle : end.obstacles) {
        if (obstacle.kind == OwnPiece || obstacle.kind == Stuck) {
            picture.blocked |= obstacle.square;
        } else if (obstacle.isNextToKing()) {
            picture.covered |= obstacle.square;
            // One piece is reason enough, and the one that gives check is already in the story.
            const Bitboard known = obstacle.culprits & end.checkers;
            picture.lines.push_back({(known ? known : obstacle.culprits).first(), obstacle.square, Ink::Red});
        } else if (obstacle.kind == Pinned) {
            picture.pinned |= obstacle.square;
            picture.lines.push_back({obstacle.culprits.first(), obstacle.square, Ink::Red});
        }
    }
    dropLinesWithinOthers(picture.lines);
    return picture;
}

void presentCover(Presentation& shown, const Position& position, Square square) {
    for (const Color side : bothColors)
        for (const Square from : position.attackersOf(square, side))
            shown.board.explanation.push_back(
                {from, square, side == position.at(square).color() ? Ink::Green : Ink::Red});
    shown.text = qt(describeContest(position, square));
}

/// The reply, with a ring round what suffers by it.
std::vector<Mark> marksOfReply(const Position& after, Move reply) {
    std::vector<Mark> marks{{reply.from(), reply.destination(), Ink::Red}};
    const Square king = after.king(!after.sideToMove());
    if (after.captured(reply))
        marks.push_back({reply.captureSquare(), reply.captureSquare(), Ink::Red});
    if (isCheckmate(after.after(reply)) || (!after.captured(reply) && after.after(reply).inCheck()))
        marks.push_back({king, king, Ink::Red});
    return marks;
}

void presentCommonDanger(Presentation& shown, const Position& position) {
    BoardViewState& board = shown.board;
    if (!board.sight.commonReply)
        return;
    const Move move = moveInReach(position, *board.selected, board.sight.losing.first()).value();
    board.explanation = marksOfReply(position.after(move), *board.sight.commonReply);
    shown.text = qt(describeCommonDanger(position, move, *board.sight.commonReply));
}

} // namespace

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

void presentHoveredMove(Presentation& shown, const Position& position, MoveAim aim) {
    BoardViewState& board = shown.board;
    const Bitboard endings = board.sight.mates | board.sight.stalemates;
    if (!board.selected)
        return;
    if (!shown.hovered || !(board.sight.threatened | board.sight.safe | endings).has(*shown.hovered))
        return presentCommonDanger(shown, position);
    const Verdict verdict = judge(position, *board.selected, *shown.hovered);
    if (!verdict.legal()) {
        board.explanation = marksOf(verdict);
        shown.text = qt(verdict.text);
    } else if (endings.has(*shown.hovered)) {
        shown.text = qt(describeEnding(position, *verdict.move));
    } else if (const auto danger = Dangers(position).of(*verdict.move)) {
        board.explanation = marksOf(*danger, position, *verdict.move);
        shown.text = qt(describe(*danger, position, *verdict.move, aim));
    }
}

MoveAim aimOf(const GameRecord& record, NodeId node, Move move) {
    const auto played = record.tree.childWith(node, move);
    if (!played)
        return MoveAim::Unknown;
    const bool praised = std::ranges::any_of(record.tree[*played].annotation.nags, [](Nag nag) {
        return nag == Nag::Good || nag == Nag::Brilliant || nag == Nag::Interesting;
    });
    const bool byFamousWinner = !record.tags.value("KeyPly").empty() && played == record.tree.next(node) &&
                                winnerOf(record.result) == record.tree[node].position.sideToMove();
    return praised || byFamousWinner ? MoveAim::Sacrifice : MoveAim::Unknown;
}

std::vector<Mark> marksOf(const Verdict& verdict) {
    std::vector<Mark> marks;
    for (const Square culprit : verdict.culprits)
        marks.push_back({culprit, culprit, Ink::Red});
    for (const SightLine& line : verdict.lines)
        marks.push_back({line.from, line.to, Ink::Red});
    return marks;
}

std::vector<Mark> marksOf(const Danger& danger, const Position& position, Move move) {
    const Position after = position.after(move);
    const Move reply = danger.reply();
    const Position replied = after.after(reply);
    const bool takesMover = after.captured(reply) && reply.captureSquare() == move.destination();
    std::vector<Mark> marks;
    if (takesMover && !danger.mates()) {
        for (const Square defender : legalCaptors(replied, reply.to()))
            marks.push_back({defender, reply.to(), Ink::Green});
        for (const Square captor : legalCaptors(after, move.destination())) {
            marks.push_back({captor, captor, Ink::Red});
            marks.push_back({captor, captureFrom(after, captor, move.destination()).to(), Ink::Red});
        }
    } else {
        marks = marksOfReply(after, reply);
    }
    const bool answersElsewhere = danger.shade != Danger::Shade::StrongRed && danger.line.size() > 1 &&
                                  replied.captured(danger.line[1]) && danger.line[1].to() != reply.to();
    if (answersElsewhere)
        marks.push_back({danger.line[1].from(), danger.line[1].to(), Ink::Green});
    return marks;
}

void presentThreatMap(Presentation& shown, const Position& position) {
    const ThreatMap map = threatMapOf(position);
    ThreatPicture picture{.waiting = !position.sideToMove(), .hanging = map.hanging, .pins = map.pins};
    bool hoversOverContest = false;
    for (const Square square : Bitboard::all()) {
        // That a side covers its own half is no news, and marking it would bury what is.
        if (map.control[picture.waiting][square] > 0 && rankFrom(position.sideToMove(), square.rank()) < 4)
            picture.shadow |= square;
        const Piece piece = position.at(square);
        if (!piece || piece.is(PieceType::King))
            continue;
        const Contest contest{square, map.control[!piece.color()][square],
                              map.control[piece.color()][square]};
        const bool isQuietPawn = piece.is(PieceType::Pawn) && contest.attackers == 1 && contest.defenders > 0;
        if (contest.attackers == 0 || isQuietPawn)
            continue;
        picture.contests.push_back(contest);
        hoversOverContest = hoversOverContest || shown.hovered == square;
    }
    BoardViewState& board = shown.board;
    board.threats = std::move(picture);
    // The pointer rests on the piece that has just moved, and must not hide what that move threatens.
    if (hoversOverContest && !board.lastMove.has(*shown.hovered))
        return presentCover(shown, position, *shown.hovered);

    constexpr std::size_t threatsDrawn = 2; // as many as the sentence names
    for (std::size_t index = 0; index < std::min(threatsDrawn, map.threats.size()); ++index) {
        const Threat& threat = map.threats[index];
        board.explanation.push_back({threat.move.from(), threat.move.destination(), Ink::Red});
        for (const Square target : threat.targets)
            board.explanation.push_back({threat.move.destination(), target, Ink::Red});
    }
    shown.text = qt(describeThreats(position, map.threats));
}

void presentNoWayOut(Presentation& shown, const Position& position) {
    const auto end = explainNoWayOut(position);
    if (!end)
        return;
    BoardViewState& board = shown.board;
    board.end = pictureOf(*end);
    std::string text;
    // The pointer rests on the piece that has just moved, and must not hide the whole story.
    if (shown.hovered && shown.hovered != end->king && !board.lastMove.has(*shown.hovered)) {
        for (const Obstacle& obstacle : end->obstacles) {
            if (obstacle.square != shown.hovered)
                continue;
            text += (text.empty() ? "" : " ") + obstacle.text;
            for (const Square culprit : obstacle.culprits)
                board.explanation.push_back({culprit, obstacle.square, Ink::Red});
        }
    }
    if (!text.empty()) {
        board.end->lines.clear();
        shown.text = qt(text);
        return;
    }
    for (const Square checker : end->checkers)
        board.explanation.push_back({checker, end->king, Ink::Red});
    shown.text = qt(end->summary);
}

} // namespace sightline
