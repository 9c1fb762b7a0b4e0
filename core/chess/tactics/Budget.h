#pragma once

namespace sightline {

/// How many more positions a search may look at. A million take about half a second.
class Budget {
public:
    explicit Budget(int positions) : left_(positions) {}

    /// False once nothing is left.
    bool spend() {
        ranOut_ = ranOut_ || left_-- <= 0;
        return !ranOut_;
    }
    bool ranOut() const { return ranOut_; }

private:
    int left_;
    bool ranOut_ = false;
};

} // namespace sightline
