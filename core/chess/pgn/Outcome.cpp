#include "chess/pgn/Outcome.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"

namespace sightline {
namespace {

struct Termination {
    Cause cause;
    std::string_view tag;
    std::string_view keyword;
};

constexpr Termination terminations[] = {
    {Cause::Resignation, "resignation", "resign"},
    {Cause::Agreement, "agreement", "agree"},
    {Cause::Threefold, "threefold repetition", "repetition"},
    {Cause::FiftyMoves, "fifty-move rule", "-move rule"},
    {Cause::Time, "time forfeit", "time"},
};

} // namespace

std::string_view pgnOf(Result result) {
    return Table<Result, std::string_view, 4>{{"*", "1-0", "0-1", "1/2-1/2"}}[result];
}

std::optional<Result> parseResult(std::string_view text) {
    if (text == "1-0" || text == "1:0")
        return Result::WhiteWins;
    if (text == "0-1" || text == "0:1")
        return Result::BlackWins;
    if (text == "1/2-1/2" || text == "1/2:1/2" || text == "1/2" || text == "0.5-0.5" || text == "0,5-0,5")
        return Result::Draw;
    return text == "*" ? std::optional(Result::Unknown) : std::nullopt;
}

std::optional<Result> resultInTag(std::string_view value) {
    std::string plain = plainSpelling(value);
    std::erase_if(plain, isSpace);
    return plain.empty() || plain == "?" ? Result::Unknown : parseResult(plain);
}

std::optional<Outcome> automaticOutcome(Status status, Color sideToMove) {
    switch (status) {
    case Status::Checkmate: return Outcome{winFor(!sideToMove), Cause::Checkmate};
    case Status::Stalemate: return Outcome{Result::Draw, Cause::Stalemate};
    case Status::InsufficientMaterial: return Outcome{Result::Draw, Cause::InsufficientMaterial};
    case Status::SeventyFiveMoves: return Outcome{Result::Draw, Cause::SeventyFiveMoves};
    case Status::Fivefold: return Outcome{Result::Draw, Cause::Fivefold};
    default: return std::nullopt;
    }
}

Outcome outcomeOfFlag(const Position& position) {
    const Color other = !position.sideToMove();
    return {couldMate(position, other) ? winFor(other) : Result::Draw, Cause::Time};
}

std::string describe(Outcome outcome) {
    if (const auto winner = winnerOf(outcome.result)) {
        switch (outcome.cause) {
        case Cause::Checkmate: return phrase("%1 wins by checkmate", nameOf(*winner));
        case Cause::Resignation: return phrase("%1 wins: %2 resigned", nameOf(*winner), nameOf(!*winner));
        case Cause::Time: return phrase("%1 wins on time", nameOf(*winner));
        default: return phrase("%1 wins", nameOf(*winner));
        }
    }
    switch (outcome.cause) {
    case Cause::Stalemate: return phrase("Draw by stalemate");
    case Cause::InsufficientMaterial: return phrase("Draw: too few pieces to mate");
    case Cause::SeventyFiveMoves: return phrase("Draw by the 75-move rule");
    case Cause::Fivefold: return phrase("Draw by fivefold repetition");
    case Cause::Threefold: return phrase("Draw by threefold repetition");
    case Cause::FiftyMoves: return phrase("Draw by the 50-move rule");
    case Cause::Agreement: return phrase("Draw by agreement");
    case Cause::Time: return phrase("Draw: time ran out, but mate was impossible");
    case Cause::Resignation: return phrase("Draw: a player resigned, but could not have been mated");
    default: return phrase("Draw");
    }
}

std::string_view terminationOf(Cause cause) {
    for (const Termination& termination : terminations)
        if (termination.cause == cause)
            return termination.tag;
    return {};
}

Cause causeInTermination(std::string_view termination) {
    const std::string text = lowered(termination);
    for (const Termination& known : terminations)
        if (text.find(known.keyword) != std::string::npos)
            return known.cause;
    return Cause::Unrecorded;
}

} // namespace sightline
