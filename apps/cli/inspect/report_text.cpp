#include "../terminal.hpp"
#include "report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace sinew::cli {
namespace {

constexpr std::size_t most_entries = 100;

std::string_view name_of(const Material& material) {
    return material.name.empty() ? "unnamed" : std::string_view(material.name);
}

std::string line_of(const BodyEntry& body) {
    const BodyRow& row = body.row;
    const std::string_view kind = row.trigger ? "trigger" : body.in_ragdoll ? "ragdoll" : row.motion;
    const bool has_mass = !row.trigger && row.motion != "static";
    const std::string mass = !has_mass ? "" : row.mass == 0 ? "infinite" : fmt::format("{:.5g}", row.mass);
    std::string shape = body.shapes.size() > 1 ? fmt::format("{} parts", body.shapes.size())
                                               : std::string(body.shapes.empty() ? "none" : body.shapes[0]);
    if (body.size) shape += fmt::format(" {:.3g} x {:.3g} x {:.3g}", body.size->x, body.size->y, body.size->z);
    std::vector<std::string_view> materials(body.materials.size());
    std::ranges::transform(body.materials, materials.begin(), [](const MaterialRef& it) { return name_of(*it); });
    return fmt::format("{:>6}  {:<24.24} {:<9} {:>9}  {:<32} {}", row.node.value_or(0), printable(row.name), kind, mass,
                       shape, fmt::join(materials, ", "));
}

std::string line_of(const Material& material) {
    return fmt::format("  {:<24.24} {:>8.5g} {:>8.3g} {:>8.3g} {:>12.3g}", printable(name_of(material)),
                       material.density, material.static_friction, material.dynamic_friction, material.restitution);
}

std::string range_text(const Limit& limit, float unit) {
    // Adding 0 removes the sign of a zero.
    const std::string from = limit.min == -infinity ? "up" : fmt::format("{:.3g}", limit.min * unit + 0.0F);
    return fmt::format("{} to {:.3g}{}", from, limit.max * unit + 0.0F, limit.stiffness == infinity ? "" : ", soft");
}

std::string line_of(const JointEntry& joint) {
    std::vector<std::string> facts;
    std::vector<std::string_view> locked;
    if (joint.desc.type != JointType::SixDof) facts.emplace_back(joint_word(joint.desc.type));
    for (const AxisControl& control : joint.desc.controls) {
        const auto& [axis, limit, spring, motor] = control;
        const float unit = is_turn(axis) ? glm::degrees(1.0F) : 1;
        if (limit == Limit{0, 0}) {
            locked.push_back(axis_word(axis));
        } else if (limit) {
            facts.push_back(fmt::format("{} {}", axis_word(axis), range_text(*limit, unit)));
        }
        if (is_driven(joint, control)) facts.push_back(fmt::format("{} driven", axis_word(axis)));
    }
    if (!locked.empty()) facts.push_back(fmt::format("locks {}", fmt::join(locked, " ")));
    if (joint.desc.break_force != infinity) facts.push_back(fmt::format("breaks at {:g} N", joint.desc.break_force));
    if (joint.desc.break_torque != infinity)
        facts.push_back(fmt::format("breaks at {:g} N m", joint.desc.break_torque));
    const auto end = [](std::optional<NodeIndex> node) { return node ? fmt::to_string(*node) : "world"; };
    return fmt::format("{:>6}  {:<24.24} {:>5} {:>5}  {}", joint.node, printable(joint.name), end(joint.a),
                       end(joint.b), fmt::join(facts, "; "));
}

std::string line_of(const SkinEntry& skin) {
    return fmt::format("  {:?}: {} bones, {} vertices", skin.name, skin.bones, skin.vertices);
}

std::string line_of(const RagdollEntry& ragdoll) {
    return fmt::format("  {:?}: {} parts, {:.4g} kg", ragdoll.name, ragdoll.parts, ragdoll.mass);
}

std::string line_of(const ClipEntry& clip) {
    return fmt::format("  {:?}: {:.4g} s, {} tracks", clip.name, clip.seconds, clip.tracks);
}

std::string line_of(const Warning& warning) {
    return fmt::format("  {}: {}", warning.kind, warning.message);
}

template <class Entry>
std::string section(std::string_view title, const std::vector<Entry>& entries, std::string_view columns = "") {
    if (entries.empty()) return "";
    std::string text = fmt::format("\n{} ({})\n{}", title, entries.size(), columns);
    for (const Entry& entry : std::span(entries).first(std::min(entries.size(), most_entries)))
        text += printable(line_of(entry)) + '\n';
    if (entries.size() > most_entries)
        text += fmt::format("  and {} more; --json lists them all\n", entries.size() - most_entries);
    return text;
}

} // namespace

std::string report_text(std::string_view file, const Report& report) {
    return fmt::format("{}\nNodes: {}. Forces: {}. Cues: {}.\n", printable(file), report.node_count, report.force_count,
                       report.cue_count) +
           section(
               "Bodies", report.bodies,
               "  node  name                     kind             kg  shape, in m                      material\n") +
           section("Materials", report.materials,
                   "  name                       kg/m^3   static  dynamic  restitution\n") +
           section("Joints", report.joints, "  node  name                         a     b  axes, in m and degrees\n") +
           section("Skins", report.skins) + section("Ragdolls", report.ragdolls) + section("Clips", report.clips) +
           (report.warnings.empty() ? "\nNo warnings.\n" : section("Warnings", report.warnings));
}

} // namespace sinew::cli
