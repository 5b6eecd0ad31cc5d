// Sums up the errors of estimated times.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <boost/math/statistics/univariate_statistics.hpp>
#include <fmt/format.h>

namespace warpscope {

class TimeScore {
public:
    explicit TimeScore(bool names_each) : names_each_(names_each) {}

    void add(const std::string& name, double estimated, double measured, const std::string& remark) {
        const double percent = 100 * (estimated / measured - 1);
        errors_.push_back(std::abs(percent));
        if (names_each_) {
            fmt::print("{:<64}{:>10.1f} for{:>10.1f} µs {:>+6.0f}%  {}\n", name, estimated, measured, percent,
                       remark);
        }
    }

    void print(const std::string& title) {
        const auto close = std::ranges::count_if(errors_, [](double error) { return error <= 20; });
        fmt::print("{}: {} times, mean error {:.1f}%, median {:.1f}%, {:.1f}% within 20%\n", title,
                   errors_.size(), boost::math::statistics::mean(errors_),
                   boost::math::statistics::median(errors_),
                   100.0 * static_cast<double>(close) / static_cast<double>(errors_.size()));
    }

private:
    bool names_each_;
    std::vector<double> errors_;
};

}  // namespace warpscope
