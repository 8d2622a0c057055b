#include "summary.hpp"

#include "terminal.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace sinew::cli {
namespace {

constexpr std::size_t most_rows = 12;

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string body_counts(std::span<const BodyRow> rows) {
    std::string kinds;
    for (const std::string_view kind : {"dynamic", "kinematic", "static", "trigger"}) {
        const auto count =
            std::ranges::count(rows, kind, [](const BodyRow& row) { return row.trigger ? "trigger" : row.motion; });
        if (count > 0) kinds += fmt::format("{}{} {}", kinds.empty() ? " (" : ", ", count, kind);
    }
    return counted(rows.size(), "body", "bodies") + kinds + (kinds.empty() ? "" : ")");
}

std::string table_row(const BodyRow& row, const BodyState& state) {
    const auto shown = [](float metres) { return std::abs(metres) < 0.0005F ? 0.0F : metres; };
    const glm::vec3 position = state.pose.position;
    const std::string mass = row.mass == 0 ? "infinite" : fmt::format("{:.5g}", row.mass);
    const std::string speed = state.asleep ? "asleep" : fmt::format("{:.3f}", glm::length(state.linear_velocity));
    return fmt::format("{:>6}  {:<20.20} {:>9} {:>9.3f} {:>9.3f} {:>9.3f} {:>9}\n", row.node.value_or(0),
                       printable(row.name), mass, shown(position.x), shown(position.y), shown(position.z), speed);
}

std::string moving_bodies(const World& world, std::span<const BodyRow> rows) {
    std::string table;
    std::size_t count = 0;
    for (const BodyRow& row : rows) {
        if (row.trigger || row.motion == "static") continue;
        if (++count <= most_rows) table += table_row(row, world.body_state(row.id).value());
    }
    if (count == 0) return table;
    if (count > most_rows) table += fmt::format("        and {} more; --json lists them all\n", count - most_rows);
    return fmt::format("\n{:>6}  {:<20} {:>9} {:>9} {:>9} {:>9} {:>9}\n{}\n", "node", "name", "kg", "x", "y", "z",
                       "m/s", table);
}

} // namespace

std::string summary(std::string_view file, const Scene& scene, std::span<const BodyRow> rows, double wall_seconds) {
    const World& world = scene.world();
    return fmt::format("{}: {}\nSimulated {:.6g} s in {} on {}, which took {:.3f} s.\n{}"
                       "State hash {:016x} (the scene's), {:016x} (the world's, as in sinew replay)\n",
                       printable(file), body_counts(rows), world.time(), counted(world.tick_count(), "step", "steps"),
                       world.backend_name(), wall_seconds, moving_bodies(world, rows), scene.hash(), world.hash());
}

} // namespace sinew::cli
