#include "app/cli/Command.h"

#include "chess/notation/Fen.h"
#include "chess/notation/Text.h"
#include "chess/rules/Perft.h"
#include "chess/rules/Repetition.h"
#include "chess/rules/Status.h"
#include "chess/sight/Sight.h"
#include "chess/sight/Verdict.h"
#include "data/text/QtText.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sightline::cli {
namespace {

Verdict verdictOn(const Position& position, const QString& move) {
    const auto verdict = judge(position, move.toStdString());
    if (!verdict)
        throw Failure{Exit::BadInput, qt(describe(verdict.error(), position, move.toStdString()))};
    return *verdict;
}

QJsonArray namesOf(Bitboard squares) {
    QStringList names;
    for (const Square square : squares)
        names << qt(square.name());
    names.sort();
    return QJsonArray::fromStringList(names);
}

Exit runPerft(const Invocation& invocation) {
    const int depth = numberOf(invocation.operand(1), "DEPTH", 0, 20);
    const int threads = invocation.threadsOption(1);
    printLine(std::to_string(perft(positionOf(invocation.operand(0)), depth, threads)));
    return Exit::Fine;
}

Exit runStatus(const Invocation& invocation) {
    Position position = positionOf(invocation.operand(0));
    Repetition repetition(position);
    for (const QString& text : invocation.operands().mid(1)) {
        const Verdict verdict = verdictOn(position, text);
        if (!verdict.legal())
            throw Failure{Exit::BadInput, qt(describe(MoveError::Illegal, position, text.toStdString()) +
                                             ": " + verdict.text)};
        position.play(*verdict.move);
        repetition.record(position);
    }
    constexpr Table<Status, std::string_view, 9> names{{"checkmate", "stalemate", "insufficient-material",
                                                        "seventy-five", "fivefold", "threefold-claimable",
                                                        "fifty-claimable", "check", "playing"}};
    printLine(names[statusOf(position, repetition.count())]);
    return Exit::Fine;
}

Exit runSight(const Invocation& invocation) {
    const Position position = positionOf(invocation.operand(0));
    const std::string name = invocation.operand(1).toStdString();
    const auto square = Square::named(lowered(name));
    if (!square)
        throw Failure{Exit::BadInput, qt(inQuotes(name) + " is not a square from a1 to h8")};
    if (!position.at(*square))
        throw Failure{Exit::BadInput, qt("the square " + inQuotes(name) + " is empty")};
    const Sight sight = sightOf(position, *square);
    printJson(
        {{"blue", namesOf(sight.legal)}, {"green", namesOf(sight.safe)}, {"red", namesOf(sight.threatened)}});
    return Exit::Fine;
}

Exit runWhy(const Invocation& invocation) {
    const Verdict verdict = verdictOn(positionOf(invocation.operand(0)), invocation.operand(1));
    printJson({{"legal", verdict.legal()},
               {"reason", qt(idOf(verdict.reason))},
               {"culprits", namesOf(verdict.culprits)},
               {"text", qt(verdict.text)}});
    return Exit::Fine;
}

} // namespace

Position positionOf(const QString& fen) {
    if (fen == "startpos")
        return Position::initial();
    const auto position = readFen(fen.toStdString());
    if (!position)
        throw Failure{Exit::BadInput, qt(position.error().message)};
    return *position;
}

std::vector<Command> positionCommands() {
    return {
        {"perft",
         "FEN DEPTH",
         "Count the sequences of DEPTH legal moves.",
         {{"threads", "Use N threads; 1 unless given.", "N"}},
         runPerft},
        {"status", "FEN [MOVE...]", "Say how the game stands after the moves.", {}, runStatus},
        {"sight", "FEN SQUARE", "List a piece's legal, safe and threatened squares, as JSON.", {}, runSight},
        {"why", "FEN MOVE", "Say whether a move is legal, and if not why, as JSON.", {}, runWhy},
    };
}

} // namespace sightline::cli
