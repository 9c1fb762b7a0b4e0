#include "Tuner.h"

#include "chess/notation/Fen.h"
#include "engine/search/Endgames.h"
#include "engine/search/Evaluation.h"
#include "engine/search/Features.h"
#include "engine/search/Weights.h"

#include <cmath>
#include <iostream>
#include <random>
#include <span>
#include <vector>

namespace sightline::bench {
namespace {

using namespace engine;

/// The score at which the odds of winning are e to 1. It fixes the evaluation's unit.
constexpr double scorePerLogit = 160;
/// The rest of a sample's target is the search's score, which is less noisy but knows only the old weights.
constexpr double shareOfResult = 0.4;
/// Pulls the weights of rare features towards 0.
constexpr double ridge = 1.2e-9;
constexpr std::size_t batchSize = 4096;

/// The middlegame and endgame halves of each weight, in turn.
using Vector = std::array<double, 2 * static_cast<std::size_t>(weightCount)>;

struct Feature {
    std::int16_t index, count;
};

struct Example {
    std::vector<Feature> features;
    double middlegameShare = 0;
    ByColor<double> winnable;
    double target = 0;
};

double expectedPoints(double score) {
    return 1 / (1 + std::exp(-score / scorePerLogit));
}

Example exampleOf(const Position& position, double target) {
    std::array<int, weightCount> counts{};
    auto tally = [&counts](int index, int count) { counts[index] += count; };
    FeatureFinder(position, tally).run();
    Example example{{}, static_cast<double>(phaseOf(position)) / openingPhase, {}, target};
    for (int index = 0; index < weightCount; ++index)
        if (counts[index] != 0)
            example.features.push_back(
                {static_cast<std::int16_t>(index), static_cast<std::int16_t>(counts[index])});
    example.features.shrink_to_fit();
    for (const Color side : bothColors)
        example.winnable[side] = static_cast<double>(winnability(position, side)) / fullyWinnable;
    return example;
}

std::vector<Example> readExamples(std::istream& samples) {
    std::vector<Example> examples;
    double result = 0;
    double score = 0;
    for (std::string fen; samples >> result >> score && std::getline(samples, fen);)
        if (const auto position = readFen(fen); position && !hasBareKing(*position))
            examples.push_back(exampleOf(*position, std::lerp(expectedPoints(score), result, shareOfResult)));
    return examples;
}

/// Returns the mean squared error, and sets its gradient.
double measure(std::span<const Example> examples, const Vector& values, Vector& gradient) {
    const auto size = static_cast<double>(examples.size());
    double loss = 0;
    gradient.fill(0);
    for (const Example& example : examples) {
        double middlegame = 0;
        double endgame = 0;
        for (const auto [index, count] : example.features) {
            middlegame += values[2 * index] * count;
            endgame += values[2 * index + 1] * count;
        }
        const double blend = std::lerp(endgame, middlegame, example.middlegameShare);
        const double scale = example.winnable[blend > 0 ? Color::White : Color::Black];
        const double predicted = expectedPoints(blend * scale);
        const double error = predicted - example.target;
        const double slope = 2 * error * predicted * (1 - predicted) * scale / scorePerLogit / size;
        loss += error * error / size;
        for (const auto [index, count] : example.features) {
            gradient[2 * index] += slope * example.middlegameShare * count;
            gradient[2 * index + 1] += slope * (1 - example.middlegameShare) * count;
        }
    }
    return loss;
}

/// Kingma and Ba's optimiser.
class Adam {
public:
    void step(Vector& values, const Vector& gradient, double rate) {
        constexpr std::size_t firstPulled = 2 * static_cast<std::size_t>(weightIndex(Term::Placement, 0));
        for (std::size_t i = 0; i < values.size(); ++i) {
            const double slope = gradient[i] + (i >= firstPulled ? ridge * values[i] : 0);
            mean_[i] = std::lerp(mean_[i], slope, 0.1);
            square_[i] = std::lerp(square_[i], slope * slope, 0.005);
            values[i] -= rate * mean_[i] / (std::sqrt(square_[i]) + 1e-12);
        }
    }

private:
    Vector mean_{}, square_{};
};

void writeHeader(const Vector& values, std::ostream& header) {
    header << "#pragma once\n\n#include \"engine/Terms.h\"\n\nnamespace sightline::engine {\n\n"
              "// Written by `bench/engine/run tune`.\n// clang-format off\n"
              "inline constexpr std::array<Weight, weightCount> weights{{";
    std::size_t next = 0;
    for (const TermShape& shape : termShapes) {
        header << "\n    // " << shape.description;
        for (int i = 0; i < shape.size; ++i, next += 2)
            header << (i % 8 == 0 ? "\n    {" : " {") << std::lround(values[next]) << ", "
                   << std::lround(values[next + 1]) << "},";
    }
    header << "\n}};\n// clang-format on\n\n} // namespace sightline::engine\n";
}

} // namespace

void tune(std::istream& samples, int epochs, std::ostream& header) {
    std::vector<Example> examples = readExamples(samples);
    if (examples.size() < 2 * batchSize)
        throw std::runtime_error("too few samples");
    Vector values{};
    for (std::size_t i = 0; i < weights.size(); ++i) {
        values[2 * i] = weights[i].middlegame;
        values[2 * i + 1] = weights[i].endgame;
    }

    Vector gradient{};
    std::cerr << examples.size() << " positions; loss before " << measure(examples, values, gradient);
    std::mt19937 random(1);
    Adam adam;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        std::shuffle(examples.begin(), examples.end(), random);
        const double rate = std::lerp(1.0, 0.02, static_cast<double>(epoch + 1) / epochs);
        for (std::size_t first = 0; first + batchSize <= examples.size(); first += batchSize) {
            measure(std::span(examples).subspan(first, batchSize), values, gradient);
            adam.step(values, gradient, rate);
        }
    }
    std::cerr << ", after " << measure(examples, values, gradient) << '\n';
    writeHeader(values, header);
}

} // namespace sightline::bench
