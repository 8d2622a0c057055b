#include "scene_gravity.hpp"

#include "checks.hpp"
#include "force_placing.hpp"

namespace sinew {
namespace {

Result<> check_scene_zone(const SceneForceDesc& zone, std::size_t node_count) {
    if (zone.node && *zone.node >= node_count)
        return bad_argument("its node is {}, but there are {} nodes", *zone.node, node_count);
    if (!std::holds_alternative<GravityZone>(zone.force.generator))
        return bad_argument("its generator is no GravityZone; put it among the forces");
    return check_described_force(zone.force);
}

} // namespace

Result<> check_scene_gravity(const SceneDesc& desc) {
    if (desc.gravity.world) SINEW_TRY(check_vector("gravity.world", *desc.gravity.world, largest_length));
    for (std::size_t i = 0; i < desc.gravity.zones.size(); ++i) {
        if (const Result<> usable = check_scene_zone(desc.gravity.zones[i], desc.nodes.size()); !usable)
            return within(text("gravity.zones[{}]", i), usable.error());
    }
    return {};
}

Result<> adopt_gravity(World& world, const std::optional<glm::vec3>& gravity) {
    PhysicsSettings physics = world.physics_settings();
    if (!gravity || *gravity == physics.gravity) return {};
    physics.gravity = *gravity;
    return world.set_physics_settings(physics);
}

} // namespace sinew
