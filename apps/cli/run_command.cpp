#include "run_command.hpp"

#include "output_file.hpp"
#include "progress.hpp"
#include "step_json.hpp"
#include "summary.hpp"

#include <sinew/gltf.hpp>

#include <fmt/format.h>

#include <cerrno>
#include <cmath>
#include <limits>

namespace sinew::cli {
namespace {

constexpr std::size_t most_printed_warnings = 20;

void check_outputs(const RunOptions& options) {
    if (options.trace_nodes && !options.json && !options.trace) {
        throw Failure{ExitStatus::BadInput, "--trace-nodes needs --json or --trace"};
    }
    std::error_code either_is_missing;
    if (options.trace && std::filesystem::equivalent(*options.trace, options.file, either_is_missing)) {
        throw Failure{ExitStatus::BadInput, fmt::format("--trace {}: that is the scene itself", *options.trace)};
    }
}

LoadedGltf load(const RunOptions& options) {
    Result<LoadedGltf> loaded =
        load_gltf(options.file, {.scale = options.scale, .allow_outside_files = options.allow_outside_files});
    if (!loaded) throw Failure{ExitStatus::BadInput, loaded.error().message};
    if (loaded->scene.bodies.empty()) {
        loaded->warnings.emplace_back("the scene has no bodies: no node has a motion, a collider or a trigger");
    }
    if (options.floor) {
        // The same as a glTF collider that names no material.
        const Material material{.restitution = 0, .static_friction = 0.6F, .dynamic_friction = 0.6F};
        loaded->scene.bodies.push_back(
            {.body = {.shape = Plane{}, .motion = MotionType::Static, .material = material}});
    }
    return std::move(*loaded);
}

void print_warnings(std::string_view file, std::span<const std::string> warnings) {
    const std::size_t printed = std::min(warnings.size(), most_printed_warnings);
    for (const std::string& warning : warnings.first(printed)) {
        fmt::print(stderr, "sinew: warning: {}: {}\n", file, warning);
    }
    if (printed < warnings.size()) {
        fmt::print(stderr, "sinew: and {} more warnings; --json lists them all\n", warnings.size() - printed);
    }
}

Scene create_scene(const SceneDesc& desc, const RunOptions& options) {
    const auto [x, y, z] = options.gravity;
    Result<Scene> scene = Scene::create(desc, {.backend = options.backend,
                                               .require_backend = true,
                                               .threads = options.threads,
                                               .clock = {.fixed_dt = 1 / options.hz},
                                               .physics = {.gravity = {x, y, z}},
                                               .events = {.max_events = std::numeric_limits<std::uint32_t>::max()}});
    if (scene) return std::move(*scene);
    const bool backend_failed = scene.error().code == ErrorCode::BackendFailure;
    throw Failure{backend_failed ? ExitStatus::RunFailed : ExitStatus::BadInput,
                  fmt::format("{}: {}", options.file, scene.error().message)};
}

/// Calls `record` at the start and after each step, and returns the wall-clock seconds that it all took.
template <class Record>
double simulate(Scene& scene, const RunOptions& options, Record record) {
    const auto steps = options.steps.value_or(static_cast<std::uint64_t>(std::round(options.seconds * options.hz)));
    Progress progress(steps);
    record();
    for (std::uint64_t step = 1; step <= steps; ++step) {
        if (const Result<> stepped = scene.step(); !stepped) {
            throw Failure{ExitStatus::RunFailed,
                          fmt::format("{}: step {}: {}", options.file, step, stepped.error().message)};
        }
        record();
        progress.reached(step);
    }
    return progress.elapsed_seconds();
}

void print_result(std::string_view result) {
    if (std::fwrite(result.data(), 1, result.size(), stdout) == result.size() && std::fflush(stdout) == 0) return;
    throw Failure{ExitStatus::RunFailed,
                  fmt::format("standard output cannot be written: {}", std::generic_category().message(errno))};
}

} // namespace

void run(const RunOptions& options) {
    check_outputs(options);
    const LoadedGltf loaded = load(options);
    print_warnings(options.file, loaded.warnings);
    Scene scene = create_scene(loaded.scene, options);
    const std::vector<BodyRow> rows = body_rows(scene);

    std::optional<OutputFile> trace;
    if (options.trace) trace.emplace("--trace", *options.trace);
    const double wall_seconds = simulate(scene, options, [&] {
        if (trace) trace->write(step_json(scene, rows, options.trace_nodes));
    });

    const std::string result = options.json ? step_json(scene, rows, options.trace_nodes, loaded.warnings)
                                            : summary(options.file, scene, rows, wall_seconds);
    if (trace) trace->commit();
    print_result(result);
}

} // namespace sinew::cli
