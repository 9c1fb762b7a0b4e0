#include "play/match/ResultText.h"

#include "play/match/NewGame.h"
#include "play/match/SideNames.h"

#include <QCoreApplication>

#include <cassert>

namespace sightline {
namespace {

class ResultTextWriter {
    Q_DECLARE_TR_FUNCTIONS(ResultText)

public:
    explicit ResultTextWriter(const Match& match)
        : match_(match), outcome_(*match.outcomeAtHead()), own_(match.onlyPerson()) {
        if (const auto remote = match.state().lineup.remote)
            own_ = !*remote;
    }

    ResultText write() const {
        const auto winner = winnerOf(outcome_.result);
        if (!winner)
            return {tr("It's a draw!"), drawDetail(), score()};
        const bool wonHere = !match_.isExhibition() && own_.value_or(*winner) == *winner;
        const QString detail = winDetail(*winner) + u' ' + kindWord(*winner);
        return {headline(*winner, wonHere), detail.trimmed(), score(), winner,
                wonHere && !match_.state().aids.swappedSides()};
    }

private:
    bool isNamed(Color side) const { return !match_.game().record().playerName(side).empty(); }
    QString name(Color side) const { return nameAt(match_, side).left(60); }

    QString headline(Color winner, bool wonHere) const {
        if (!wonHere || match_.state().aids.swappedSides())
            return tr("%1 has won").arg(name(winner));
        return own_ && !isNamed(winner) ? tr("You win!") : tr("%1 wins!").arg(name(winner));
    }

    QString winDetail(Color winner) const {
        if (outcome_.cause == Cause::Resignation)
            return tr("%1 resigned.").arg(name(!winner));
        if (outcome_.cause == Cause::Time)
            return tr("%1 ran out of time.").arg(name(!winner));
        const GameTree& tree = match_.game().tree();
        return tr("Checkmate on move %1.").arg(tree.positionBefore(match_.state().head).moveNumber());
    }

    QString kindWord(Color winner) const {
        if (match_.isExhibition())
            return {};
        if (match_.state().aids.swappedSides())
            return tr("Sides were swapped, so this one does not count.");
        if (own_ == winner)
            return tr("Well played!");
        return own_ ? tr("Every game teaches something.") : tr("Well played, both of you!");
    }

    QString drawDetail() const {
        const Color mover = match_.game().tree()[match_.state().head].position.sideToMove();
        switch (outcome_.cause) {
        case Cause::Stalemate: return tr("Stalemate: %1 cannot move, and is not in check.").arg(name(mover));
        case Cause::InsufficientMaterial: return tr("Too few pieces are left for a checkmate.");
        case Cause::Threefold:
        case Cause::Fivefold: return tr("The same position came up again and again.");
        case Cause::FiftyMoves:
        case Cause::SeventyFiveMoves: return tr("Too long without a capture or a pawn move.");
        case Cause::Time: return tr("%1 ran out of time, but could not have been mated.").arg(name(mover));
        case Cause::Resignation: return tr("A player who cannot be mated does not lose by resigning.");
        default: return tr("You agreed to share the point.");
        }
    }

    QString score() const {
        if (match_.state().lineup.halfPoints == ByColor<int>())
            return {};
        const ByColor<int> halves = halfPointsAfter(match_);
        const Color first = halves[Color::Black] > halves[Color::White] ? Color::Black : Color::White;
        return QStringLiteral("%1  %2 – %3  %4")
            .arg(name(first), pointsText(halves[first]), pointsText(halves[!first]), name(!first));
    }

    const Match& match_;
    Outcome outcome_;
    std::optional<Color> own_;
};

} // namespace

QString pointsText(int halfPoints) {
    const QString whole = halfPoints == 1 ? QString() : QString::number(halfPoints / 2);
    return halfPoints % 2 == 0 ? whole : whole + u'½';
}

ResultText resultTextOf(const Match& match) {
    assert(match.isOverAtHead());
    return ResultTextWriter(match).write();
}

} // namespace sightline
