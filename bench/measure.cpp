#include "measure.hpp"

#include <algorithm>
#include <chrono>

namespace sinew::bench {
namespace {

double milliseconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    const double above = values[std::min(below + 1, values.size() - 1)];
    return values[below] + (above - values[below]) * (place - static_cast<double>(below));
}

} // namespace

Measurement interleave(int rounds, const std::function<void()>& sinew, const std::function<void()>& baseline,
                       const std::function<void()>& between) {
    std::vector<double> ours;
    std::vector<double> theirs;
    std::vector<double> ratios;
    for (int round = 0; round < rounds; ++round) {
        if (between) between();
        // Strict turns, so that each always finds the caches as the other left them.
        ours.push_back(milliseconds(sinew));
        theirs.push_back(milliseconds(baseline));
        ratios.push_back(ours.back() / theirs.back());
    }
    return {.ratio = quantile(ratios, 0.5),
            .lower_quartile = quantile(ratios, 0.25),
            .upper_quartile = quantile(ratios, 0.75),
            .sinew_ms = quantile(ours, 0.5),
            .baseline_ms = quantile(theirs, 0.5)};
}

} // namespace sinew::bench
