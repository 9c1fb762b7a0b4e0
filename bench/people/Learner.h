#pragma once

#include "Examples.h"
#include "engine/search/people/Network.h"

#include <memory>
#include <random>

namespace sightline::bench {

/// The network in full precision, fitted by AdamW to the cross-entropy of the moves that people played.
class Learner {
public:
    struct Tally {
        double loss = 0;
        double matched = 0;
    };

    Learner();

    /// Adds the example's gradient to the batch.
    void study(const Example& example);
    /// Ends the batch.
    void step(float rate);

    /// The means over these examples.
    Tally examine(const std::vector<Example>& examples);

    /// Rounds each row to bytes.
    void pack(people::Network& network) const;

private:
    struct alignas(64) Weights {
        std::array<people::Sum, people::rowCapacity> rows;
        people::Head head;
    };
    struct Pass {
        people::Sum sum;
        people::HeadSum hidden;
        float chance;
    };

    void forward(const Example& example);
    people::Sum backward(const Pass& pass, float error);

    std::unique_ptr<Weights> weights_, gradient_, mean_, square_;
    std::vector<Pass> passes_;
    std::minstd_rand random_{1};
    int steps_ = 0;
};

} // namespace sightline::bench
