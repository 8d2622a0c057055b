#include "measure.hpp"

#include <algorithm>
#include <chrono>

namespace sinew::bench {
namespace {

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    const double above = values[std::min(below + 1, values.size() - 1)];
    return values[below] + (above - values[below]) * (place - static_cast<double>(below));
}

std::vector<Benchmark>& registry() {
    static std::vector<Benchmark> rows;
    return rows;
}

} // namespace

double milliseconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

Measurement summarise(const std::vector<double>& sinew_ms, const std::vector<double>& baseline_ms) {
    std::vector<double> ratios(sinew_ms.size());
    std::ranges::transform(sinew_ms, baseline_ms, ratios.begin(), std::divides());
    return {.ratio = quantile(ratios, 0.5),
            .lower_quartile = quantile(ratios, 0.25),
            .upper_quartile = quantile(ratios, 0.75),
            .sinew_ms = quantile(sinew_ms, 0.5),
            .baseline_ms = quantile(baseline_ms, 0.5)};
}

Measurement interleave(int rounds, const std::function<void()>& sinew, const std::function<void()>& baseline,
                       const std::function<void()>& between) {
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = 0; round < rounds; ++round) {
        if (between) between();
        // Strict turns, so that each always finds the caches as the other left them.
        ours.push_back(milliseconds(sinew));
        theirs.push_back(milliseconds(baseline));
    }
    return summarise(ours, theirs);
}

bool add_benchmarks(const std::vector<Benchmark>& rows) {
    registry().insert(registry().end(), rows.begin(), rows.end());
    std::ranges::sort(registry(), {}, &Benchmark::name);
    return true;
}

const std::vector<Benchmark>& all_benchmarks() {
    return registry();
}

} // namespace sinew::bench
