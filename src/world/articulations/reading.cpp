#include "array_checks.hpp"
#include "joints/joint_gauge.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

Result<> read_actuators(const WorldCore& core, std::span<const Actuator> actuators, const ArticulationArrays& arrays) {
    std::optional<JointGauge> gauge;
    const auto read_one = [&](std::size_t i) -> Result<> {
        SINEW_LET(joint, core.find(actuators[i].joint));
        SINEW_LET(axis, resolve_axis(core.state.joints[joint].value.type, actuators[i].axis));
        if (i == 0 || actuators[i].joint != actuators[i - 1].joint) gauge.emplace(core, joint);
        if (!arrays.positions.empty()) arrays.positions[i] = gauge->position(axis);
        if (!arrays.velocities.empty()) arrays.velocities[i] = gauge->velocity(axis);
        if (!arrays.loads.empty()) arrays.loads[i] = gauge->load(axis);
        return {};
    };
    for (std::size_t i = 0; i < actuators.size(); ++i) {
        if (const Result<> read = read_one(i); !read) return within(text("actuators[{}]", i), read.error());
    }
    return {};
}

std::array<float, body_row_size> row_of(const BodyState& state) {
    const glm::vec3 p = state.pose.position;
    const glm::quat q = state.pose.rotation;
    const glm::vec3 v = state.linear_velocity;
    const glm::vec3 w = state.angular_velocity;
    return {p.x, p.y, p.z, q.x, q.y, q.z, q.w, v.x, v.y, v.z, w.x, w.y, w.z};
}

bool touches_any_on(const WorldCore& core, std::uint32_t body, LayerMask layers) {
    const PairGraph<Touch>& touches = core.state.touches;
    bool found = false;
    touches.for_each_of(body, [&](std::uint32_t edge) {
        found |= !touches[edge].value.is_trigger && layers.contains(core.layer_of(touches[edge].other(body)));
    });
    return found;
}

Result<> read_all(const WorldCore& core, const ArticulationDesc& articulation, const ArticulationArrays& arrays) {
    SINEW_TRY(check_arrays(articulation, arrays, 1));
    if (!articulation.contact_layers.valid()) return bad_argument("contact_layers has a layer that is out of range");
    SINEW_TRY(read_actuators(core, articulation.actuators, arrays));
    for (std::size_t i = 0; i < articulation.bodies.size(); ++i) {
        const Result<std::uint32_t> body = core.find(articulation.bodies[i]);
        if (!body) return within(text("bodies[{}]", i), body.error());
        if (!arrays.bodies.empty())
            std::ranges::copy(row_of(core.body_state(*body)), arrays.bodies.subspan(i * body_row_size).begin());
        if (!arrays.contacts.empty())
            arrays.contacts[i] = touches_any_on(core, *body, articulation.contact_layers) ? 1 : 0;
    }
    return {};
}

} // namespace

Result<> read_articulation(const World& world, const ArticulationDesc& articulation, const ArticulationArrays& arrays) {
    const WorldCore& core = WorldCore::of(world);
    return core.report(__func__, read_all(core, articulation, arrays));
}

} // namespace sinew
