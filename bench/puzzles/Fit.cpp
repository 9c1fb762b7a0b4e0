#include "bench/puzzles/Jobs.h"
#include "teach/puzzles/Difficulty.h"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>
#include <random>

namespace sightline::bench {
namespace {

constexpr int treeCount = 400;
constexpr double learningRate = 0.08;
/// Each leaf is fitted as if it also held this many puzzles that need no correction.
constexpr double leafPrior = 30;
constexpr std::size_t mostBins = 32;
constexpr std::size_t leafCount = std::size_t{1} << DifficultyModel::depth;

/// One trait of every puzzle, as the number of thresholds that it exceeds.
struct BinnedTrait {
    std::vector<int> thresholds;
    std::vector<std::uint8_t> bins;
};

BinnedTrait binned(const std::vector<Traits>& samples, std::size_t trait) {
    std::vector<int> sorted;
    sorted.reserve(samples.size());
    for (const Traits& sample : samples)
        sorted.push_back(sample[trait]);
    std::ranges::sort(sorted);
    BinnedTrait result;
    for (std::size_t bin = 1; bin + 1 < mostBins; ++bin)
        result.thresholds.push_back(sorted[bin * sorted.size() / (mostBins - 1)]);
    result.thresholds.insert(result.thresholds.begin(), sorted.front());
    result.thresholds.erase(std::unique(result.thresholds.begin(), result.thresholds.end()),
                            result.thresholds.end());
    for (const Traits& sample : samples)
        result.bins.push_back(static_cast<std::uint8_t>(
            std::ranges::lower_bound(result.thresholds, sample[trait]) - result.thresholds.begin()));
    return result;
}

struct Mass {
    double sum = 0;
    double count = 0;

    void add(Mass other) {
        sum += other.sum;
        count += other.count;
    }
    double mean() const { return sum / (count + leafPrior); }
    double gain() const { return sum * mean(); }
};

/// Gradient boosting on the squared error.
class Booster {
public:
    Booster(const std::vector<Traits>& samples, std::vector<double> ratings) : errors_(std::move(ratings)) {
        for (std::size_t trait = 0; trait < samples.front().size(); ++trait)
            traits_.push_back(binned(samples, trait));
    }

    DifficultyModel::Tree nextTree(double rate) {
        DifficultyModel::Tree tree;
        leaves_.assign(errors_.size(), 0);
        for (DifficultyModel::Question& question : tree.questions) {
            const Split split = bestSplit();
            const BinnedTrait& trait = traits_[split.trait];
            question = {split.trait, trait.thresholds[split.bin]};
            for (std::size_t index = 0; index < leaves_.size(); ++index)
                leaves_[index] = 2 * leaves_[index] + (trait.bins[index] > split.bin ? 1 : 0);
        }
        std::array<Mass, leafCount> masses{};
        for (std::size_t index = 0; index < leaves_.size(); ++index)
            masses[leaves_[index]].add({errors_[index], 1});
        for (std::size_t leaf = 0; leaf < leafCount; ++leaf)
            tree.leaves[leaf] = static_cast<int>(std::lround(100 * rate * masses[leaf].mean()));
        for (std::size_t index = 0; index < leaves_.size(); ++index)
            errors_[index] -= tree.leaves[leaves_[index]] / 100.0;
        return tree;
    }

private:
    struct Split {
        double gain = -1;
        std::size_t trait = 0;
        std::size_t bin = 0;
    };

    /// Among a random third of the traits.
    Split bestSplit() {
        Split best;
        for (std::size_t trait = 0; trait < traits_.size(); ++trait)
            if (random_() % 3 == 0)
                best = std::max(best, bestSplitOf(trait), [](Split a, Split b) { return a.gain < b.gain; });
        return best;
    }

    Split bestSplitOf(std::size_t trait) const {
        std::array<std::array<Mass, mostBins>, leafCount / 2> masses{};
        const std::uint8_t* bins = traits_[trait].bins.data();
        for (std::size_t index = 0; index < errors_.size(); ++index)
            masses[leaves_[index]][bins[index]].add({errors_[index], 1});
        for (auto& leaf : masses)
            for (std::size_t bin = 1; bin < mostBins; ++bin)
                leaf[bin].add(leaf[bin - 1]);
        Split best;
        for (std::size_t bin = 0; bin < traits_[trait].thresholds.size(); ++bin) {
            double gain = 0;
            for (const auto& leaf : masses)
                gain += leaf[bin].gain() +
                        Mass{leaf.back().sum - leaf[bin].sum, leaf.back().count - leaf[bin].count}.gain();
            if (gain > best.gain)
                best = {gain, trait, bin};
        }
        return best;
    }

    std::vector<BinnedTrait> traits_;
    std::vector<double> errors_;
    std::vector<std::size_t> leaves_;
    std::mt19937 random_{1};
};

/// Equal values share their mean rank.
std::vector<double> ranksOf(const std::vector<double>& values) {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const double value : values) {
        const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), value);
        ranks.push_back(static_cast<double>((first - sorted.begin()) + (last - sorted.begin()) - 1) / 2);
    }
    return ranks;
}

double rankCorrelation(const std::vector<double>& first, const std::vector<double>& second) {
    const std::vector<double> a = ranksOf(first);
    const std::vector<double> b = ranksOf(second);
    const double middle = static_cast<double>(a.size() - 1) / 2;
    const auto covariance = [middle](const std::vector<double>& x, const std::vector<double>& y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0, std::plus(),
                                  [middle](double u, double v) { return (u - middle) * (v - middle); });
    };
    return covariance(a, b) / std::sqrt(covariance(a, a) * covariance(b, b));
}

} // namespace

void fitDifficulty(const std::vector<Puzzle>& rated) {
    std::vector<Traits> samples;
    std::vector<double> ratings;
    std::vector<const Puzzle*> leftOut;
    for (const Puzzle& puzzle : rated) {
        if (static_cast<std::uint32_t>(puzzle.key()) % 5 == 0) {
            leftOut.push_back(&puzzle);
        } else {
            samples.push_back(traitsOf(puzzle));
            ratings.push_back(puzzle.rating);
        }
    }

    const double mean = std::reduce(ratings.begin(), ratings.end()) / static_cast<double>(ratings.size());
    for (double& rating : ratings)
        rating -= mean;
    DifficultyModel model;
    model.trees.emplace_back().leaves.fill(static_cast<int>(100 * mean));
    Booster booster(samples, ratings);
    for (int tree = 0; tree < treeCount; ++tree)
        model.trees.push_back(booster.nextTree(learningRate));
    std::cout << model.text();

    std::vector<double> theirs;
    std::vector<double> fitted;
    std::vector<double> bundled;
    std::vector<double> lengths;
    double error = 0;
    for (const Puzzle* puzzle : leftOut) {
        theirs.push_back(puzzle->rating);
        fitted.push_back(model.ratingOf(traitsOf(*puzzle)));
        bundled.push_back(difficultyOf(*puzzle));
        lengths.push_back(puzzle->movesToFind());
        error += std::abs(fitted.back() - theirs.back()) / static_cast<double>(leftOut.size());
    }
    std::cerr << "fitted to " << samples.size() << " puzzles; on " << leftOut.size()
              << " others, the mean error is " << std::lround(error) << " and the rank correlation "
              << rankCorrelation(fitted, theirs) << " (the bundled model " << rankCorrelation(bundled, theirs)
              << ", the length alone " << rankCorrelation(lengths, theirs) << ")\n";
}

} // namespace sightline::bench
