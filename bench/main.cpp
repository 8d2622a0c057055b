#include "measure.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace {

using namespace sinew::bench;

void print_rows(const Benchmark& benchmark, const std::vector<Measurement>& measurements) {
    for (const Measurement& m : measurements) {
        fmt::print("{:<26}{:>8}{:>11.3f}{:>13.3f}{:>8.3f}  {:.3f}-{:.3f}{:>8.2f}{}{}{}\n", benchmark.name, m.threads,
                   m.sinew_ms, m.baseline_ms, m.ratio, m.lower_quartile, m.upper_quartile, benchmark.target,
                   m.ratio > benchmark.target ? "  missed" : "",
                   m.joint_gap_mm ? fmt::format("  joint gap {:.1f} mm", *m.joint_gap_mm) : "",
                   m.baseline_gap_mm ? fmt::format(" against {:.1f}", *m.baseline_gap_mm) : "");
    }
    std::fflush(stdout);
}

std::string as_json(const Benchmark& benchmark, const std::vector<Measurement>& measurements) {
    std::string runs;
    for (const Measurement& m : measurements) {
        runs += fmt::format(
            R"({}{{"threads": {}, "ratio": {:.4f}, "quartiles": [{:.4f}, {:.4f}], "sinew_ms": {:.4f}, "baseline_ms": {:.4f}{}{}}})",
            runs.empty() ? "" : ", ", m.threads, m.ratio, m.lower_quartile, m.upper_quartile, m.sinew_ms, m.baseline_ms,
            m.joint_gap_mm ? fmt::format(R"(, "joint_gap_mm": {:.2f})", *m.joint_gap_mm) : "",
            m.baseline_gap_mm ? fmt::format(R"(, "baseline_gap_mm": {:.2f})", *m.baseline_gap_mm) : "");
    }
    return fmt::format(R"({{"name": "{}", "ratio": {:.4f}, "target": {}, "runs": [{}]}})", benchmark.name,
                       std::ranges::max(measurements, {}, &Measurement::ratio).ratio, benchmark.target, runs);
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<Benchmark>& benchmarks = all_benchmarks();
    std::vector<std::string> names(benchmarks.size());
    std::ranges::transform(benchmarks, names.begin(), &Benchmark::name);

    CLI::App app(
        "Times Sinew beside a baseline, in turns within one run. A ratio is Sinew's time over the baseline's.");
    bool quick = false;
    bool json = false;
    std::vector<std::string> chosen;
    app.add_flag("--quick", quick, "Fewer rounds");
    app.add_flag("--json", json, "Print one JSON object; each ratio is the worst over the thread counts");
    app.add_option("NAME", chosen, "Benchmarks to run; by default all")->check(CLI::IsMember(names));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    if (!json) {
        fmt::print("{:<26}{:>8}{:>11}{:>13}{:>8}{:>13}{:>8}\n", "benchmark", "threads", "Sinew, ms", "baseline, ms",
                   "ratio", "quartiles", "target");
    }
    std::string results;
    for (const Benchmark& benchmark : benchmarks) {
        if (!chosen.empty() && std::ranges::find(chosen, benchmark.name) == chosen.end()) continue;
        const std::vector<Measurement> measurements = benchmark.run(quick);
        results += (results.empty() ? "" : ", ") + as_json(benchmark, measurements);
        if (!json) print_rows(benchmark, measurements);
    }
    if (json) fmt::print("{{\"results\": [{}]}}\n", results);
}
