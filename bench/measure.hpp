#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace sinew::bench {

/// Sinew beside its baseline, under one set of conditions.
struct Measurement {
    int threads = 1;
    double ratio = 0; ///< The median over rounds of Sinew's time divided by the baseline's.
    double lower_quartile = 0;
    double upper_quartile = 0;
    double sinew_ms = 0; ///< Medians.
    double baseline_ms = 0;
    std::optional<double> joint_gap_mm{}; ///< The widest in Sinew, for a scene with joints.
    std::optional<double> baseline_gap_mm{};
};

struct Benchmark {
    std::string name;
    double target; ///< The ratio not to exceed.
    std::function<std::vector<Measurement>(bool quick)> run;
};

/// Times the two in turn, `rounds` times, so that a change in the machine's speed hits both alike.
/// `between` runs untimed before each round.
Measurement interleave(int rounds, const std::function<void()>& sinew, const std::function<void()>& baseline,
                       const std::function<void()>& between = {});

/// Times part of a round.
double milliseconds(const std::function<void()>& work);
/// From the times of each round.
Measurement summarise(const std::vector<double>& sinew_ms, const std::vector<double>& baseline_ms);

/// Each file adds its rows as the program starts, by keeping the result in a constant.
bool add_benchmarks(const std::vector<Benchmark>& rows);
/// In order of name.
const std::vector<Benchmark>& all_benchmarks();

} // namespace sinew::bench
