#include "diff_command.hpp"

#include "step_json.hpp"
#include "terminal.hpp"

#include <sinew/scene.hpp>

#include <fmt/format.h>

namespace sinew::cli {
namespace {

template <class T>
T input_or_failure(Result<T> result) {
    if (!result) throw Failure{ExitStatus::BadInput, result.error().message};
    return std::move(*result);
}

std::string difference_json(const SnapshotDifference& found) {
    return fmt::format(R"({{"kind": {}, "index": {}, "game_id": {}, "field": {}, "first": {}, "second": {}}})",
                       json_string(found.kind), found.index, found.game_id, json_string(found.field),
                       json_string(found.first), json_string(found.second));
}

} // namespace

ExitStatus diff(const DiffOptions& options) {
    const Snapshot first = input_or_failure(Snapshot::load(options.first));
    const Snapshot second = input_or_failure(Snapshot::load(options.second));
    const std::optional found = input_or_failure(first_scene_difference(first, second));
    if (options.json) {
        print_result(
            fmt::format("{{\"match\": {}, \"difference\": {}}}\n", !found, found ? difference_json(*found) : "null"));
    } else {
        print_result(found ? printable(found->message) + "\n" : fmt::format("both match at tick {}\n", first.tick()));
    }
    return found ? ExitStatus::RunFailed : ExitStatus::Success;
}

} // namespace sinew::cli
