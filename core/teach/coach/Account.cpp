#include "teach/coach/Account.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "teach/coach/Narrator.h"
#include "teach/coach/Patterns.h"

#include <algorithm>

namespace sightline {

bool isNamed(const std::optional<Account>& account) {
    return account && account->explanation.motif != Motif::None;
}

std::optional<Explanation> tellMate(const PlayedLine& line, int first, EngineScore score, Color listener) {
    const int moves = (line.size() - first + 1) / 2;
    if (!score.isMate() || score.value <= 0 || !line.endsInMate() || (line.size() - first) % 2 == 0)
        return std::nullopt;
    const Narrator narrator(line, first, listener);
    const Color loser = line.position(line.size()).sideToMove();
    const bool backRank = isBackRankCheck(line.position(line.size()));
    const std::string count = std::to_string(moves);
    std::string text;
    if (moves == 1)
        text =
            narrator.sentence({Motif::Mate, backRank ? Tactic::Form::BackRank : Tactic::Form::Plain, first});
    else if (loser == listener)
        text = backRank
                   ? phrase("%1 can force checkmate on your back rank in %2 moves.", nameOf(!loser), count)
                   : phrase("%1 can force checkmate in %2 moves.", nameOf(!loser), count);
    else
        text = phrase("You can force checkmate in %1 moves.", count);
    return Explanation{Motif::Mate,
                       narrator.withMoves(text, line.size()),
                       {arrowOf(line.move(first), loser == listener ? Ink::Red : Ink::Green),
                        ringOn(line.position(first).king(loser), Ink::Yellow)},
                       line.moves(first, line.size())};
}

std::optional<Explanation> tellOpeningAttack(const Account& account, const PlayedLine& line, int first,
                                             Color listener) {
    constexpr int mostPliesToSee = 7;
    Explanation told = account.explanation;
    const auto plies = static_cast<int>(told.line.size());
    const auto target = newTargetOf(line.position(first), line.move(first));
    if (!target || plies > mostPliesToSee || plies < 3)
        return std::nullopt;
    const bool falls = line.fallOf(*target, first + 1, first + plies).has_value();
    told.motif = falls ? Motif::Siege : Motif::Tempo;
    const std::string link = falls ? ' ' + phrase("There is no good way to save it.") : std::string();
    told.text = Narrator(line, first, listener).arrival(first) + link + ' ' + told.text;
    told.marks.push_back(ringOn(*target, Ink::Yellow));
    return told;
}

std::optional<Account> tellHarvest(const PlayedLine& line, int from, int first,
                                   std::optional<Square> lastCapture, Telling telling) {
    const auto [listener, defence, decisive, stake] = telling;
    const Color winner = line.position(first).sideToMove();
    const std::vector<PlayedLine::Harvest> harvests = line.harvestsOf(winner, from, stake);
    if (harvests.empty())
        return std::nullopt;
    PlayedLine::Harvest harvest = harvests.front();
    std::vector<Tactic> tactics;
    for (const PlayedLine::Harvest each : harvests) {
        std::vector<Tactic> found = tacticsIn({line, first, each, lastCapture, decisive});
        std::erase_if(found, [](const Tactic& tactic) { return tactic.motif == Motif::Mate; });
        const bool classic = !found.empty() && isClassic(found.front().motif);
        if (classic || (tactics.empty() && !found.empty())) {
            harvest = each;
            tactics = std::move(found);
        }
        if (classic)
            break;
    }

    // A pawn that drops off some moves later, for no reason that we can name, teaches nothing.
    if (tactics.empty() && harvest.gain < leastPiece && harvest.plies > first + 3)
        return std::nullopt;

    const Narrator narrator(line, first, listener);
    const Ink ink = winner == listener ? Ink::Green : Ink::Red;
    const std::string spoils = line.spoilsOf(winner, from, harvest);
    // Far down a line, another defence may lose something else.
    const bool isCertain = defence == Defence::Best && harvest.plies <= first + 6;
    std::string result = phrase("That wins %1.", spoils);
    if (winner != listener)
        result = isCertain ? phrase("You lose %1.", spoils) : phrase("That can cost you %1.", spoils);
    Account account{{Motif::None, result, {arrowOf(line.move(first), ink)}, line.moves(first, harvest.plies)},
                    harvest.gain};
    Explanation& told = account.explanation;
    if (!tactics.empty()) {
        const Tactic& tactic = tactics.front();
        account.classic = isClassic(tactic.motif);
        told.motif = tactic.motif;
        told.marks = narrator.marks(tactic, ink);
        told.text = narrator.sentences(tactic);
        const bool saysAll = tactic.motif == Motif::Hanging && harvest.plies == first + 1 &&
                             (from == first || !line.captures(0));
        const auto sequel = std::ranges::find(tactics, tactic.ply + 2, &Tactic::ply);
        if (tactic.motif == Motif::Attraction && sequel != tactics.end() && isClassic(sequel->motif))
            told.text += ' ' + narrator.sentence(*sequel);
        const auto alongside = std::find_if(tactics.begin() + 1, tactics.end(), [&](const Tactic& other) {
            return other.ply == tactic.ply && other.motif == Motif::Fork;
        });
        if (tactic.form == Tactic::Form::PinnedGuard && alongside != tactics.end())
            told.text = narrator.sentences(*alongside) + ' ' + narrator.sentence(tactic);
        // What happens long after a simple capture is another story.
        const bool pauses = tactic.motif == Motif::Hanging && harvest.plies > first + 1 &&
                            !line.captures(first + 1) && !line.checks(first) && !line.checks(first + 1);
        if (isPlainCapture(tactic.motif) && tactic.ply == first && (pauses || harvest.plies > first + 4)) {
            told.line.resize(1);
            told.text = narrator.withMoves(told.text, first + 1);
            return account;
        }
        const bool queens = tactic.motif == Motif::Promotion && line.promotionBy(winner, harvest.plies);
        // What is taken after the move in between only pays for the player's own capture.
        const bool takesBack = tactic.motif == Motif::InBetween && from > 0 && line.captures(0);
        if (!saysAll && !queens && !takesBack)
            told.text += ' ' + result;
    }
    told.text = narrator.withMoves(told.text, harvest.plies);
    return account;
}

} // namespace sightline
