#include "chess/pgn/Merge.h"
#include "chess/pgn/Comment.h"
#include "tests/support/Chess.h"

#include <span>

namespace {

QString mergedMoves(const QString& ours, const QString& theirs, MainLineMay mainLine = MainLineMay::Grow) {
    GameRecord game = record(ours);
    const GameTree other = record(theirs).tree;
    mergeInto(game.tree, nodeWith(game.tree, other.start().key()).value(), other, NodeId::Root, mainLine);
    return moveText(game);
}

/// With so few moves and notes to choose from, two of these share many.
GameTree narrowTree(Random& random) {
    constexpr std::array notes{"Good",  "Not Good",          "Good\n\nPlan",
                               "[sic]", "Plan [%cal Ga1a2]", "[%cal Rb1b2] [%clk 0:01]"};
    GameTree tree;
    for (NodeId at = NodeId::Root; tree.size() < 30;) {
        if (random() % 4 == 0)
            at = static_cast<NodeId>(random() % tree.size());
        at = tree.add(at, legalMoves(tree[at].position)[random() % 2]);
        if (random() % 2 == 0)
            tree.annotation(at).comment = notes[random() % notes.size()];
        if (random() % 4 == 0)
            tree.annotation(at).nags = {static_cast<Nag>(1 + random() % 3)};
    }
    return tree;
}

/// Whether some line of the tree plays these moves, and has all of this annotation after them.
bool holdsLine(const GameTree& tree, NodeId at, std::span<const Move> moves, const Annotation& wanted) {
    const Annotation& own = tree[at].annotation;
    if (!moves.empty())
        return std::ranges::any_of(tree[at].children, [&](NodeId child) {
            return tree[child].move == moves.front() && holdsLine(tree, child, moves.subspan(1), wanted);
        });
    const auto within = [](const auto& part, const auto& whole) {
        return std::ranges::all_of(
            part, [&whole](const auto& each) { return std::ranges::count(whole, each) > 0; });
    };
    const auto paragraphs = [](const std::string& comment) {
        return q(proseOf(comment)).replace(" [", "\n\n[").split("\n\n", Qt::SkipEmptyParts);
    };
    return within(wanted.nags, own.nags) && within(marksOf(wanted.comment), marksOf(own.comment)) &&
           within(paragraphs(wanted.comment), paragraphs(own.comment));
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSharedStandsOnce() {
        QCOMPARE(
            mergedMoves("1. d4 {Solid [%clk 0:05]} d5", "1. d4! {Solid [%clk 0:09] [%eval 0.2]} Nf6 2. c4"),
            "1. d4 $1 {Solid [%clk 0:05] [%eval 0.2]} 1... d5 (1... Nf6 2. c4) *");
    }

    void aFinishedGameDoesNotGrow() {
        QCOMPARE(mergedMoves("1. d4 d5 1-0", "1. d4 d5 2. c4", MainLineMay::NotGrow),
                 "1. d4 d5 (1... d5 2. c4) 1-0");
    }

    void aLineFromALaterPositionJoinsThere() {
        QCOMPARE(mergedMoves("1. d4 d5 2. c4", q(fenOf(position({}, "d4 d5"))) + "\nBf4"),
                 "1. d4 d5 2. c4 (2. Bf4) *");
    }

    void nothingIsLostAndASecondMergeChangesNothing() {
        Random random(19);
        for (int round = 0; round < 400; ++round) {
            const MainLineMay mainLine = round % 2 == 0 ? MainLineMay::Grow : MainLineMay::NotGrow;
            const GameTree ours = narrowTree(random);
            const GameTree theirs = narrowTree(random);
            GameTree merged = ours;
            mergeInto(merged, NodeId::Root, theirs, NodeId::Root, mainLine);
            for (const GameTree* part : {&ours, &theirs}) {
                for (std::size_t index = 0; index < part->size(); ++index) {
                    std::vector<Move> moves;
                    for (const NodeId step : part->pathTo(static_cast<NodeId>(index)))
                        moves.push_back((*part)[step].move);
                    QVERIFY(holdsLine(merged, NodeId::Root, moves,
                                      (*part)[static_cast<NodeId>(index)].annotation));
                }
            }
            if (mainLine == MainLineMay::NotGrow)
                QVERIFY(merged.mainLine() == ours.mainLine());
            GameTree again = merged;
            mergeInto(again, NodeId::Root, theirs, NodeId::Root, mainLine);
            QVERIFY(again == merged);
        }
    }
};

SIGHTLINE_SUITE(MergeTest)
#include "MergeTest.moc"
