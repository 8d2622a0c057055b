#pragma once

#include <functional>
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

std::vector<Benchmark> stepping_benchmarks();
std::vector<Benchmark> batch_benchmarks();
std::vector<Benchmark> rollback_benchmarks();
std::vector<Benchmark> animation_benchmarks();
std::vector<Benchmark> ragdoll_benchmarks();
// These are there only if Bullet, and the Python package, are part of the build.
std::vector<Benchmark> bullet_benchmarks();
std::vector<Benchmark> python_benchmarks();

} // namespace sinew::bench
