#include "pushing.hpp"

#include "reaching.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Ticks between looks at the pairs that pass through each other. Each is a shape query, and a late one does no harm.
constexpr std::uint64_t passing_interval = 4;
/// Seconds for which a figure looks ahead for heavy bodies.
constexpr float look_ahead = 0.05F;

bool is_loose(const RagdollView& ragdoll, BodyId body) {
    return ragdoll.core.motion(body) == MotionType::Dynamic && !ragdoll.owns(body);
}

bool is_too_heavy(const RagdollView& ragdoll, BodyId body) {
    const float most = ragdoll.state.settings.max_pushed_mass;
    return most != infinity && is_loose(ragdoll, body) &&
           ragdoll.core.world_core.backend->read_mass(body.index()).inverse_mass < 1 / most;
}

bool is_pusher(const RagdollView& ragdoll, BodyId own) {
    return ragdoll.core.world.contains(own) && ragdoll.core.motion(own) == MotionType::Kinematic &&
           !(ragdoll.state.pairing && ragdoll.state.pairing->body == own);
}

/// All that its parts may meet in this tick.
std::span<const BodyId> bodies_around(const RagdollView& ragdoll) {
    const SceneCore& core = ragdoll.core;
    const auto place = [&](std::uint32_t part) { return core.graph.world(ragdoll.slot_of(part)).position(); };
    float radius = 0;
    for (std::uint32_t part = 0; part < ragdoll.model.part_count(); ++part) {
        const PartShape& shape = ragdoll.model.physique.parts[part];
        radius = std::max(radius, glm::distance(place(part), place(0)) + glm::length(shape.center) + shape.radius);
    }
    return ragdoll.bodies_within(radius + 3 * look_ahead * ragdoll.model.physique.speed(), place(0));
}

void pass(const RagdollView& ragdoll, BodyId own, BodyId other) {
    if (ragdoll.set_ignored(own, other, true)) ragdoll.state.passed.push_back({own, other});
}

/// Whether an animated trunk holds simulated parts, which nothing can then stop.
bool is_pinned(const RagdollView& ragdoll) {
    return ragdoll.pose.engaged && !ragdoll.pose.bones[0].simulated && !ragdoll.pose.bones[0].lost &&
           std::ranges::any_of(ragdoll.pose.bones, &BonePose::simulated);
}

/// Calls visit(body) for what cannot give way, and is where the animation puts the first two parts.
void for_each_in_trunk(const RagdollView& ragdoll, auto visit) {
    const SceneCore& core = ragdoll.core;
    for (std::uint32_t part = 0; part < std::min<std::size_t>(2, ragdoll.model.part_count()); ++part) {
        const BodyId own = ragdoll.state.parts[part].body;
        if (!core.world.contains(own)) continue;
        const Shape& shape = core.world_core.state.bodies[own.index()].config.shape;
        const Pose pose = to_world(pose_of(ragdoll.pose.bones[part].animated), core.bonds[own.index()].offset);
        for (const BodyId other : ragdoll.overlapping(shape, pose)) {
            if (core.motion(other) != MotionType::Dynamic && !ragdoll.owns(other)) visit(other);
        }
    }
}

/// Whether a part at or next to the trunk touches what cannot give way. It spares most ticks the shape queries.
bool is_pressed(const RagdollView& ragdoll) {
    const WorldState& world = ragdoll.core.world_core.state;
    bool pressed = false;
    for (std::uint32_t part = 1; part < ragdoll.model.part_count(); ++part) {
        if (ragdoll.model.bones[part].parent > 1 || !ragdoll.pose.bones[part].simulated) continue;
        const std::uint32_t own = ragdoll.state.parts[part].body.index();
        world.touches.for_each_of(own, [&](std::uint32_t edge) {
            const BodyConfig& other = world.bodies[world.touches[edge].other(own)].config;
            pressed |= other.motion != MotionType::Dynamic && !other.trigger;
        });
    }
    return pressed;
}

bool is_in_trunk(const RagdollView& ragdoll, BodyId body) {
    bool found = false;
    for_each_in_trunk(ragdoll, [&](BodyId other) { found |= other == body; });
    return found;
}

void meet_again(const RagdollView& ragdoll) {
    const SceneCore& core = ragdoll.core;
    std::erase_if(ragdoll.state.passed, [&](std::array<BodyId, 2> pair) {
        const auto [own, other] = pair;
        if (!core.world.contains(own) || !core.world.contains(other)) return true;
        if (is_pusher(ragdoll, own) && is_too_heavy(ragdoll, other) &&
            std::ranges::contains(bodies_around(ragdoll), other))
            return false;
        if (is_pinned(ragdoll) && core.motion(other) != MotionType::Dynamic && is_in_trunk(ragdoll, other))
            return false;
        const Shape& shape = core.world_core.state.bodies[own.index()].config.shape;
        if (std::ranges::contains(ragdoll.overlapping(shape, core.body_pose(own)), other)) return false;
        ragdoll.set_ignored(own, other, false);
        return true;
    });
}

} // namespace

void pass_heavy_bodies(const RagdollView& ragdoll) {
    if (!ragdoll.state.passed.empty() && ragdoll.core.world.tick_count() % passing_interval == 0) meet_again(ragdoll);
    if (ragdoll.state.settings.max_pushed_mass == infinity || ragdoll.state.settings.query_only) return;
    for (const BodyId other : bodies_around(ragdoll)) {
        if (!is_too_heavy(ragdoll, other)) continue;
        for (const PartState& part : ragdoll.state.parts) {
            if (is_pusher(ragdoll, part.body)) pass(ragdoll, part.body, other);
        }
    }
}

void pass_what_holds_the_trunk(const RagdollView& ragdoll) {
    if (is_pinned(ragdoll)) {
        if (!is_pressed(ragdoll)) return;
        return for_each_in_trunk(ragdoll, [&](BodyId other) {
            for (std::uint32_t part = 1; part < ragdoll.model.part_count(); ++part) {
                if (ragdoll.pose.bones[part].simulated) pass(ragdoll, ragdoll.state.parts[part].body, other);
            }
        });
    }
    // A figure that is let go must land, also on a floor that its trunk was in.
    const SceneCore& core = ragdoll.core;
    std::erase_if(ragdoll.state.passed, [&](std::array<BodyId, 2> pair) {
        const auto [own, other] = pair;
        return core.world.contains(own) && core.world.contains(other) && core.motion(own) == MotionType::Dynamic &&
               core.motion(other) != MotionType::Dynamic && ragdoll.set_ignored(own, other, false);
    });
}

void pass_bodies_in_capsule(const RagdollView& ragdoll) {
    const BodyId capsule = ragdoll.state.pairing->body;
    const Shape& shape = ragdoll.core.world_core.state.bodies[capsule.index()].config.shape;
    for (const BodyId other : ragdoll.overlapping(shape, ragdoll.core.body_pose(capsule))) {
        if (is_loose(ragdoll, other)) pass(ragdoll, capsule, other);
    }
}

void calm_pushed_bodies(const RagdollView& ragdoll) {
    SceneCore& core = ragdoll.core;
    const Physique& physique = ragdoll.model.physique;
    const std::optional<Ride>& ride = ragdoll.state.ride;
    for (const BodyId other : bodies_around(ragdoll)) {
        const auto touches = [&](const PartState& part) {
            return core.world.is_touching(part.body, other).value_or(false);
        };
        if (!is_loose(ragdoll, other) || std::ranges::none_of(ragdoll.state.parts, touches)) continue;
        const BodyState state = core.world_core.body_state(other.index());
        glm::vec3 carried(0);
        if (ride) carried = core.world.point_velocity(ride->platform, state.pose.position).value_or(carried);
        if (ragdoll.is_paired()) carried = core.world.character_state(ragdoll.state.pairing->character)->velocity;
        const glm::vec3 relative = state.linear_velocity - carried;
        if (glm::length(relative) <= physique.speed() && glm::length(state.angular_velocity) <= 3 * physique.rate())
            continue;
        // A velocity that is at the world's limit may be refused, and then stays as it is.
        (void)core.world_core.run("get_up", call::SetVelocity{other, carried + capped(relative, physique.speed()),
                                                              capped(state.angular_velocity, 3 * physique.rate())});
    }
}

} // namespace sinew
