#include "inspect_command.hpp"

#include "../failure.hpp"
#include "../terminal.hpp"
#include "report.hpp"

#include <sinew/gltf.hpp>

#include <fmt/format.h>

#include <limits>
#include <utility>

namespace sinew::cli {

void inspect(const InspectOptions& options) {
    Result<LoadedGltf> loaded =
        load_gltf(options.file, {.scale = options.scale, .allow_outside_files = options.allow_outside_files});
    if (!loaded) throw Failure{ExitStatus::BadInput, loaded.error().message};

    // Without cues or position iterations, the probing step leaves the bodies as the file has them.
    const std::size_t cue_count = std::exchange(loaded->scene.cues, {}).size();
    Result<Scene> scene =
        Scene::create(loaded->scene, {.require_backend = true,
                                      .threads = 1,
                                      .clock = {.fixed_dt = 1 / options.hz},
                                      .physics = {.position_iterations = 0},
                                      .events = {.max_events = std::numeric_limits<std::uint32_t>::max()}});
    if (!scene) {
        const bool backend_failed = scene.error().code == ErrorCode::BackendFailure;
        throw Failure{backend_failed ? ExitStatus::RunFailed : ExitStatus::BadInput,
                      fmt::format("{}: {}", options.file, scene.error().message)};
    }

    Report report = list_contents(loaded->scene, *scene);
    report.cue_count = cue_count;
    for (std::string& warning : loaded->warnings) report.warnings.push_back({"file", {}, std::move(warning)});
    find_problems(report, loaded->scene, *scene);
    print_result(options.json ? report_json(report) : report_text(options.file, report));
}

} // namespace sinew::cli
