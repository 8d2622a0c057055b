#include "body_rows.hpp"

namespace sinew::cli {
namespace {

std::string_view motion_word(MotionType motion) {
    if (motion == MotionType::Static) return "static";
    return motion == MotionType::Kinematic ? "kinematic" : "dynamic";
}

} // namespace

std::vector<BodyRow> body_rows(const Scene& scene) {
    const World& world = scene.world();
    std::vector<BodyRow> rows;
    for (const BodyId body : world.bodies()) {
        const BodyDesc desc = world.body_desc(body).value();
        const float mass = desc.motion == MotionType::Static ? infinity : world.mass_properties(body).value().mass;
        const std::optional<NodeIndex> node = scene.node_of(body);
        rows.push_back({.id = body,
                        .node = node,
                        .name = node ? std::string_view(scene.nodes()[*node].name) : "floor",
                        .motion = motion_word(desc.motion),
                        .mass = mass == infinity ? 0 : mass,
                        .trigger = desc.trigger});
    }
    return rows;
}

} // namespace sinew::cli
