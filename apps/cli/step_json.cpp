#include "step_json.hpp"

#include "json_line.hpp"

#include <fmt/format.h>

#include <ranges>

namespace sinew::cli {
namespace {

/// Empty for the events that are not reported.
std::string_view event_word(const Event& event) {
    switch (event.type) {
    case EventType::ContactBegin:
        return "contact_begin";
    case EventType::ContactEnd:
        return "contact_end";
    case EventType::TriggerEnter:
        return "trigger_enter";
    case EventType::TriggerExit:
        return "trigger_exit";
    case EventType::JointBroken:
        return "joint_broken";
    case EventType::ContactPersist:
    case EventType::Sleep:
    case EventType::Wake:
    case EventType::OutOfBounds:
    case EventType::NotFinite:
    case EventType::Impact:
    case EventType::ClothContactBegin:
    case EventType::ClothContactEnd:
    case EventType::ClothSleep:
    case EventType::ClothWake:
    case EventType::ClothStopped:
        break;
    }
    return {};
}

void write_body(JsonLine& line, const BodyRow& row, const BodyState& state) {
    line.raw(R"({"node": )").node(row.node).raw(R"(, "name": )").string(row.name);
    line.raw(R"(, "motion": )").string(row.motion).raw(R"(, "trigger": )").boolean(row.trigger);
    line.raw(R"(, "mass": )").number(row.mass).raw(R"(, "asleep": )").boolean(state.asleep);
    line.raw(R"(, "position": )").vector(state.pose.position).raw(R"(, "rotation": )").rotation(state.pose.rotation);
    line.raw(R"(, "linear_velocity": )").vector(state.linear_velocity);
    line.raw(R"(, "angular_velocity": )").vector(state.angular_velocity).raw("}");
}

void write_event(JsonLine& line, const Scene& scene, const Event& event) {
    line.raw(R"({"type": )").string(event_word(event));
    line.raw(R"(, "a": )").node(scene.node_of(event.a)).raw(R"(, "b": )").node(scene.node_of(event.b)).raw("}");
}

void write_node(JsonLine& line, NodeIndex node, const Transform& transform) {
    line.raw(R"({"node": )").node(node).raw(R"(, "position": )").vector(transform.translation);
    line.raw(R"(, "rotation": )").rotation(transform.rotation).raw(R"(, "scale": )").vector(transform.scale).raw("}");
}

} // namespace

std::string step_json(const Scene& scene, std::span<const BodyRow> rows, bool with_nodes,
                      std::optional<std::span<const std::string>> warnings) {
    const World& world = scene.world();
    JsonLine line;
    line.raw(R"({"step": )").number(world.tick_count()).raw(R"(, "time": )").number(world.time());
    line.raw(R"(, "hash": )").string(fmt::format("{:016x}", scene.hash()));
    line.raw(R"(, "world_hash": )").string(fmt::format("{:016x}", world.hash()));

    line.raw(R"(, "bodies": )");
    line.array(rows, [&](const BodyRow& row) { write_body(line, row, world.body_state(row.id).value()); });

    auto reported = world.events() | std::views::filter([](const Event& event) { return !event_word(event).empty(); });
    line.raw(R"(, "events": )").array(reported, [&](const Event& event) { write_event(line, scene, event); });

    if (with_nodes) {
        const auto nodes = std::views::iota(NodeIndex{0}, static_cast<NodeIndex>(scene.nodes().size()));
        line.raw(R"(, "nodes": )");
        line.array(nodes, [&](NodeIndex node) { write_node(line, node, scene.world_transform(node).value()); });
    }
    if (warnings) {
        line.raw(R"(, "warnings": )").array(*warnings, [&](const std::string& warning) { line.string(warning); });
    }
    return line.raw("}\n").take();
}

std::string json_string(std::string_view text) {
    return JsonLine().string(text).take();
}

} // namespace sinew::cli
