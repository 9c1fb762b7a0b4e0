// bench-make-games MASTERS.pgn COUNT: prints games that follow a real one for 4 to 20 moves and then go their
// own seeded way, to the real one's length, under many more names.
#include "chess/notation/MoveWriter.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/rules/MoveGen.h"
#include "data/storage/Files.h"

#include <iostream>
#include <random>

using namespace sightline;

namespace {

struct Model {
    Tags tags;
    Result result;
    std::vector<Move> moves;
};

std::vector<Model> modelsIn(const std::string& text) {
    std::vector<Model> models;
    PgnReader reader(text);
    while (const auto game = readRecord(reader)) {
        const GameTree& tree = game->record.tree;
        if (tree.start() != Position::initial())
            continue;
        Model& model = models.emplace_back(Model{game->record.tags, game->record.result});
        for (const NodeId id : tree.mainLine())
            model.moves.push_back(tree[id].move);
    }
    return models;
}

/// A second draw, taken if it captures, thins the board about as real play does.
Move randomMoveFrom(const Position& position, const MoveList& legal, std::mt19937& random) {
    const Move second = legal[random() % legal.size()];
    return position.captured(second) ? second : legal[random() % legal.size()];
}

std::string gameAfter(const Model& model, std::mt19937& random) {
    std::string text;
    std::string result(pgnOf(model.result));
    Position position = Position::initial();
    const std::size_t kept = 8 + random() % 33;
    for (std::size_t ply = 0; ply < model.moves.size(); ++ply) {
        const MoveList legal = legalMoves(position);
        if (legal.empty())
            break;
        const Move move = ply < kept ? model.moves[ply] : randomMoveFrom(position, legal, random);
        text += (ply % 2 == 0 ? std::to_string(ply / 2 + 1) + '.' : "") + sanOf(position, move) +
                (ply % 14 == 13 ? '\n' : ' ');
        position.play(move);
    }
    if (countLegalMoves(position) == 0)
        result = pgnOf(position.inCheck() ? winFor(!position.sideToMove()) : Result::Draw);
    std::string tags;
    for (const Tag& tag : model.tags.all()) {
        const bool varied = tag.name == "White" || tag.name == "Black" || tag.name == "Event";
        tags += '[' + tag.name + " \"" + tag.value + (varied ? ' ' + std::to_string(random() % 50) : "") +
                "\"]\n";
    }
    return tags + "[Result \"" + result + "\"]\n\n" + text + result + "\n\n";
}

} // namespace

int main(int argc, char** argv) {
    Progress unwatched;
    const auto text = readFile(argc == 3 ? argv[1] : "", unwatched);
    if (!text)
        return 2;
    const std::vector<Model> models = modelsIn(*text);
    std::mt19937 random(1);
    for (long left = std::stol(argv[2]); left > 0; --left)
        std::cout << gameAfter(models[random() % models.size()], random);
}
