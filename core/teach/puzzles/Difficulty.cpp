#include "teach/puzzles/Difficulty.h"

#include <QResource>

#include <algorithm>
#include <sstream>

namespace sightline {

std::size_t DifficultyModel::Tree::leafOf(const Traits& traits) const {
    std::size_t leaf = 0;
    for (const Question& question : questions)
        leaf = 2 * leaf + (traits.at(question.trait) > question.threshold ? 1 : 0);
    return leaf;
}

int DifficultyModel::ratingOf(const Traits& traits) const {
    int hundredths = 0;
    for (const Tree& tree : trees)
        hundredths += tree.leaves[tree.leafOf(traits)];
    return std::clamp(hundredths / 100, 400, 3000);
}

std::string DifficultyModel::text() const {
    std::ostringstream out;
    for (const Tree& tree : trees) {
        for (const Question& question : tree.questions)
            out << question.trait << ' ' << question.threshold << ' ';
        for (const int leaf : tree.leaves)
            out << ' ' << leaf;
        out << '\n';
    }
    return out.str();
}

DifficultyModel DifficultyModel::read(const std::string& text) {
    std::istringstream in(text);
    DifficultyModel model;
    for (;;) {
        Tree tree;
        for (Question& question : tree.questions)
            in >> question.trait >> question.threshold;
        for (int& leaf : tree.leaves)
            in >> leaf;
        if (!in)
            return model;
        model.trees.push_back(tree);
    }
}

int difficultyOf(const Puzzle& puzzle) {
    static const DifficultyModel model = DifficultyModel::read(
        QResource(QStringLiteral(":/puzzles/difficulty.txt")).uncompressedData().toStdString());
    return model.ratingOf(traitsOf(puzzle));
}

} // namespace sightline
