#include "Learner.h"

#include <algorithm>
#include <cmath>

namespace sightline::bench {
namespace {

using people::HeadSum;
using people::headWidth;
using people::Sum;
using people::width;

constexpr float weightDecay = 0.06F;
/// A move with a smaller error is learnt from only now and then, and as if its error were this large. That
/// keeps the gradient's mean, and saves two thirds of the backward passes.
constexpr float smallError = 0.08F;

template <std::size_t Size>
void add(std::array<float, Size>& total, const std::array<float, Size>& term, float times = 1) {
    float* __restrict to = total.data();
    const float* __restrict from = term.data();
    for (std::size_t i = 0; i < Size; ++i)
        to[i] += times * from[i];
}

struct AdamStep {
    float rate;
    /// Makes up for the mean square's start at zero.
    float correction;

    template <std::size_t Size>
    void operator()(std::array<float, Size>& weights, std::array<float, Size>& gradient,
                    std::array<float, Size>& mean, std::array<float, Size>& square) const {
        for (std::size_t i = 0; i < Size; ++i) {
            mean[i] += 0.1F * (gradient[i] - mean[i]);
            square[i] += 0.001F * (gradient[i] * gradient[i] - square[i]);
            weights[i] -=
                rate * (mean[i] / std::sqrt(square[i] * correction + 1e-4F) + weightDecay * weights[i]);
            gradient[i] = 0;
        }
    }
};

} // namespace

Learner::Learner()
    : weights_(std::make_unique<Weights>()), gradient_(std::make_unique<Weights>()),
      mean_(std::make_unique<Weights>()), square_(std::make_unique<Weights>()) {
    const auto scatter = [this](auto& values, float spread) {
        for (float& value : values)
            value = std::uniform_real_distribution(-spread, spread)(random_);
    };
    for (Sum& row : weights_->rows)
        scatter(row, 0.04F);
    for (HeadSum& row : weights_->head.weights)
        scatter(row, 0.2F);
    scatter(weights_->head.output, 0.3F);
}

void Learner::forward(const Example& example) {
    Sum shared{};
    for (const people::Row row : example.shared)
        add(shared, weights_->rows[row]);
    passes_.resize(example.moves.size());
    float best = -1e30F;
    for (std::size_t move = 0; move < passes_.size(); ++move) {
        Sum sum = shared;
        for (const people::Row row : example.moves[move])
            add(sum, weights_->rows[row]);
        Pass& pass = passes_[move];
        pass.sum = sum;
        pass.hidden = weights_->head.hidden(sum);
        pass.chance = weights_->head.score(pass.hidden);
        best = std::max(best, pass.chance);
    }
    float total = 0;
    for (Pass& pass : passes_) {
        pass.chance = std::exp(pass.chance - best);
        total += pass.chance;
    }
    for (Pass& pass : passes_)
        pass.chance /= total;
}

/// Adds to the head's gradient, and returns that of the sum.
Sum Learner::backward(const Pass& pass, float error) {
    const people::Head& head = weights_->head;
    HeadSum slopes;
    for (std::size_t j = 0; j < headWidth; ++j) {
        slopes[j] = pass.hidden[j] > 0 ? error * head.output[j] : 0;
        gradient_->head.output[j] += error * std::max(pass.hidden[j], 0.0F);
    }
    add(gradient_->head.bias, slopes);

    // Listed first, because a branch on each unit cannot be predicted.
    std::array<std::size_t, width> active;
    std::size_t activeCount = 0;
    for (std::size_t i = 0; i < width; ++i) {
        active[activeCount] = i;
        activeCount += pass.sum[i] > 0;
    }
    Sum result{};
    for (const std::size_t i : std::span(active).first(activeCount)) {
        add(gradient_->head.weights[i], slopes, pass.sum[i]);
        float slope = 0;
        for (std::size_t j = 0; j < headWidth; ++j)
            slope += slopes[j] * head.weights[i][j];
        result[i] = slope;
    }
    return result;
}

void Learner::study(const Example& example) {
    forward(example);
    Sum shared{};
    // One draw for all the small errors, so that those that are taken add up to nearly the true total.
    float owed = std::uniform_real_distribution(0.0F, smallError)(random_);
    for (std::size_t move = 0; move < passes_.size(); ++move) {
        float error = passes_[move].chance - (move == example.played ? 1.0F : 0.0F);
        if (error >= 0 && error < smallError) {
            owed += error;
            if (owed < smallError)
                continue;
            owed -= smallError;
            error = smallError;
        }
        const Sum slopes = backward(passes_[move], error);
        for (const people::Row row : example.moves[move])
            add(gradient_->rows[row], slopes);
        add(shared, slopes);
    }
    for (const people::Row row : example.shared)
        add(gradient_->rows[row], shared);
}

void Learner::step(float rate) {
    ++steps_;
    const AdamStep adam{rate, 1 / (1 - std::pow(0.999F, static_cast<float>(steps_)))};
    const auto update = [&](auto part) {
        adam(part(*weights_), part(*gradient_), part(*mean_), part(*square_));
    };
    for (std::size_t row = 0; row < people::rowCapacity; ++row)
        update([row](Weights& all) -> Sum& { return all.rows[row]; });
    for (std::size_t row = 0; row < width; ++row)
        update([row](Weights& all) -> HeadSum& { return all.head.weights[row]; });
    update([](Weights& all) -> HeadSum& { return all.head.bias; });
    update([](Weights& all) -> HeadSum& { return all.head.output; });
}

Learner::Tally Learner::examine(const std::vector<Example>& examples) {
    const double share = 1 / static_cast<double>(examples.size());
    Tally tally;
    for (const Example& example : examples) {
        forward(example);
        const Pass& played = passes_[example.played];
        tally.loss -= share * std::log(played.chance + 1e-9);
        if (&*std::ranges::max_element(passes_, {}, &Pass::chance) == &played)
            tally.matched += share;
    }
    return tally;
}

void Learner::pack(people::Network& network) const {
    network.head = weights_->head;
    for (std::size_t row = 0; row < people::rowCapacity; ++row) {
        const Sum& exact = weights_->rows[row];
        float largest = 1e-6F;
        for (const float weight : exact)
            largest = std::max(largest, std::abs(weight));
        people::Network::PackedRow& packed = network.rows[row];
        packed.scale = largest / 127;
        for (std::size_t i = 0; i < width; ++i)
            packed.steps[i] = static_cast<std::int8_t>(std::lround(exact[i] / packed.scale));
    }
}

} // namespace sightline::bench
