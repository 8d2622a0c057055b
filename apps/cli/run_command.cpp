#include "run_command.hpp"

#include "baked_file.hpp"
#include "output_file.hpp"
#include "page_file.hpp"
#include "progress.hpp"
#include "root_motion.hpp"
#include "step_json.hpp"
#include "summary.hpp"
#include "terminal.hpp"

#include <sinew/gltf.hpp>

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <set>

namespace sinew::cli {
namespace {

constexpr std::size_t most_printed_warnings = 20;
constexpr double default_seconds = 5;

GltfOptions gltf_options(const RunOptions& options) {
    return {.scale = options.scale, .allow_outside_files = options.allow_outside_files};
}

LoadedGltf load(const RunOptions& options) {
    Result<LoadedGltf> loaded = load_gltf(options.file, gltf_options(options));
    if (!loaded) throw Failure{ExitStatus::BadInput, loaded.error().message};
    return std::move(*loaded);
}

void print_warnings(std::string_view file, std::span<const std::string> warnings) {
    const std::size_t printed = std::min(warnings.size(), most_printed_warnings);
    for (const std::string& warning : warnings.first(printed)) print_warning(file, warning);
    if (printed < warnings.size()) {
        fmt::print(stderr, "sinew: and {} more warnings; --json lists them all\n", warnings.size() - printed);
    }
}

void apply_flags(const RunOptions& options, ClockSettings& clock, PhysicsSettings& physics) {
    if (options.hz) clock.fixed_dt = 1 / *options.hz;
    if (const auto& gravity = options.gravity) physics.gravity = {(*gravity)[0], (*gravity)[1], (*gravity)[2]};
}

Scene create_scene(const SceneDesc& desc, const RunOptions& options) {
    WorldDesc world{.backend = options.backend,
                    .require_backend = true,
                    .threads = options.threads,
                    .events = {.max_events = std::numeric_limits<std::uint32_t>::max()}};
    apply_flags(options, world.clock, world.physics);
    Result<Scene> scene = Scene::create(desc, std::move(world));
    if (scene) return std::move(*scene);
    const bool backend_failed = scene.error().code == ErrorCode::BackendFailure;
    throw Failure{backend_failed ? ExitStatus::RunFailed : ExitStatus::BadInput,
                  fmt::format("{}: {}", options.file, scene.error().message)};
}

/// Warns once of each body that the world has had to stop.
void warn_of_runaways(const Scene& scene, std::string_view file, std::set<BodyId>& known,
                      std::vector<std::string>& warnings) {
    for (const Event& event : scene.world().events()) {
        if (event.type == EventType::ClothStopped) {
            warnings.push_back(fmt::format("cloth {} was stopped at step {}, as it left the world's bounds or its "
                                           "motion was no longer finite",
                                           event.cloth.index(), event.tick));
            if (warnings.size() <= most_printed_warnings) print_warnings(file, std::span(&warnings.back(), 1));
        }
        const bool left = event.type == EventType::OutOfBounds;
        if ((!left && event.type != EventType::NotFinite) || !known.insert(event.a).second) continue;
        warnings.push_back(fmt::format("node {}: its body was stopped at step {}, as {}",
                                       scene.node_of(event.a).value_or(0), event.tick,
                                       left ? "it is outside the world's bounds" : "its motion was no longer finite"));
        if (known.size() <= most_printed_warnings) print_warnings(file, std::span(&warnings.back(), 1));
    }
}

/// Calls `record` at the start and after each step, and returns the wall-clock seconds that it all took.
template <class Record>
double simulate(Scene& scene, const RunOptions& options, double seconds, Record record) {
    const double dt = scene.world().clock_settings().fixed_dt;
    const auto steps = options.steps.value_or(static_cast<std::uint64_t>(std::round(seconds / dt)));
    Progress progress(steps);
    record();
    for (std::uint64_t step = 1; step <= steps; ++step) {
        follow_cues(scene, options.cues);
        if (const Result<> stepped = scene.step(); !stepped) {
            throw Failure{ExitStatus::RunFailed,
                          fmt::format("{}: step {}: {}", options.file, step, stepped.error().message)};
        }
        record();
        progress.reached(step);
    }
    return progress.elapsed_seconds();
}

/// Settings that no flag gives come from the state.
void load_state(World& world, const RunOptions& options, std::vector<std::string>& warnings) {
    const Result<Snapshot> state = Snapshot::load(*options.load_state);
    if (!state) throw Failure{ExitStatus::BadInput, fmt::format("--load-state {}", state.error().message)};
    const auto checked = [&](auto result) {
        if (result) return result;
        throw Failure{ExitStatus::BadInput,
                      fmt::format("--load-state {}: {}", *options.load_state, result.error().message)};
    };
    const EventSettings events = world.event_settings();
    if (const Restored restored = *checked(world.restore(*state)); !restored.exact) {
        print_warnings(*options.load_state, std::span(&warnings.emplace_back(restored.reason), 1));
    }
    world.set_event_settings(events);
    ClockSettings clock = world.clock_settings();
    PhysicsSettings physics = world.physics_settings();
    apply_flags(options, clock, physics);
    checked(world.set_clock_settings(clock));
    if (physics != world.physics_settings()) checked(world.set_physics_settings(physics));
}

/// For a Snapshot or a Recording.
void write_whole(OutputFile& file, const auto& taken) {
    const auto bytes = taken.and_then([](const auto& contents) { return contents.to_bytes(); });
    if (!bytes) throw Failure{ExitStatus::RunFailed, bytes.error().message};
    file.write(*bytes);
}

} // namespace

void run(const RunOptions& options) {
    if (options.trace_nodes && !options.json && !options.trace) {
        throw Failure{ExitStatus::BadInput, "--trace-nodes needs --json or --trace"};
    }
    LoadedGltf loaded = load(options);
    if (options.gravity) loaded.scene.gravity.world.reset();
    Outputs outputs;
    AddedClips added = add_clips_from(loaded, options.clips_from, gltf_options(options), outputs);
    if (options.clips_from.print_map) {
        print_warnings(options.file, loaded.warnings);
        return print_result(added.map);
    }
    const Startup startup = prepare(loaded, options.cues, options.floor);
    print_warnings(options.file, loaded.warnings);
    Scene scene = create_scene(loaded.scene, options);
    if (options.load_state) load_state(scene.world(), options, loaded.warnings);
    if (options.root_motion && scene.root_motion_desc()->mode == RootMotionMode::Off) {
        if (const auto warning = start_root_motion(scene, loaded.scene, options.root_bone))
            print_warning(options.file, loaded.warnings.emplace_back(*warning));
    }
    start(scene, startup, options.cues, options.load_state.has_value());

    outputs.protect("the scene itself", options.file);
    outputs.protect_files_of(loaded);
    OutputFile* state = options.save_state ? &outputs.open("--save-state", *options.save_state) : nullptr;
    // Only now, as a run may continue its state in place.
    if (options.load_state) outputs.protect("the file of --load-state", *options.load_state);
    OutputFile* trace = options.trace ? &outputs.open("--trace", *options.trace) : nullptr;
    OutputFile* recording = options.record ? &outputs.open("--record", *options.record) : nullptr;
    if (recording != nullptr) scene.world().start_recording().value();
    std::optional<PageFile> html;
    if (options.html) {
        html.emplace(outputs, *options.html, options.file, gltf_options(options));
        for (const std::string& warning : loaded.warnings) html->page().add_warning(warning);
        scene.world().set_force_inspection(true);
        for (const BodyRow& row : body_rows(scene)) html->page().set_name(row.id, std::string(row.name));
    }

    std::optional<BakedFile> baked;
    if (options.bake)
        baked.emplace(outputs, *options.bake, options.file, gltf_options(options), scene, std::move(added.clips));

    const double seconds = options.seconds.value_or(loaded.seconds.value_or(default_seconds));
    std::set<BodyId> runaways;
    const double wall_seconds = simulate(scene, options, seconds, [&] {
        if (baked) baked->capture(scene);
        warn_of_runaways(scene, options.file, runaways, loaded.warnings);
        if (trace != nullptr) trace->write(step_json(scene, body_rows(scene), options.trace_nodes));
        if (html) html->page().capture(scene);
    });

    const std::vector<BodyRow> rows = body_rows(scene);
    const std::string result = options.json ? step_json(scene, rows, options.trace_nodes, loaded.warnings)
                                            : summary(options.file, scene, rows, wall_seconds);
    if (baked) baked->write();
    if (html) html->write();
    if (recording != nullptr) write_whole(*recording, scene.world().stop_recording());
    if (state != nullptr) write_whole(*state, scene.world().snapshot());
    outputs.commit();
    print_result(result);
}

} // namespace sinew::cli
