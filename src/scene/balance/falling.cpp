#include "maths.hpp"
#include "ragdolls/reaching.hpp"
#include "stages.hpp"

#include <algorithm>

// A figure that has lost its balance gets no more help. Its knees give, its arms reach for where it will land, and it
// holds its head away from there, until it lies.

namespace sinew::balancing {
namespace {

// In the figure's natural time.
constexpr float reflex_time = 0.5F;
constexpr float shortest_fall = 1;
constexpr float longest_effort = 5; ///< By then it has no strength left, so that nothing stays propped up.
// Shares of the motors' stiffness.
constexpr float bracing_tone = 0.2F;
constexpr float falling_tone = 0.02F;
/// Radians by which the head is raised.
constexpr float furthest_tuck = 0.6F;

struct Flight {
    glm::vec3 center{0};
    glm::vec3 velocity{0};
};

Flight flight_of(const RagdollView& ragdoll) {
    Flight sum;
    float mass = 0;
    for (std::uint32_t part = 0; part < ragdoll.model.part_count(); ++part) {
        if (!ragdoll.pose.bones[part].simulated) continue;
        const PartShape& shape = ragdoll.model.physique.parts[part];
        const BodyState state = ragdoll.core.world_core.body_state(ragdoll.body(part).index());
        mass += shape.mass;
        sum.center += shape.mass * to_world(state.pose, shape.center);
        sum.velocity += shape.mass * state.linear_velocity;
    }
    return mass > 0 ? Flight{sum.center / mass, sum.velocity / mass} : sum;
}

/// The goal is a pose of the standing figure. This turns a direction in the world to the one that it is there, for
/// what hangs from the part's parent.
glm::vec3 as_animated(const RagdollView& ragdoll, std::uint32_t part, glm::vec3 direction) {
    const std::uint32_t parent = ragdoll.model.bones[part].parent;
    const BonePose& bone = ragdoll.pose.bones[parent];
    if (bone.lost) return direction;
    return bone.animated.rotation * (glm::conjugate(ragdoll.core.body_pose(ragdoll.body(parent)).rotation) * direction);
}

void brace(const RagdollView& ragdoll, float share, float tone) {
    const RagdollModel& model = ragdoll.model;
    const Physique& physique = model.physique;
    RagdollScratch& scratch = ragdoll.scratch();
    const auto tense = [&](std::uint32_t top) {
        for (std::uint32_t part = top; part < model.part_count(); ++part) {
            if (model.hangs_from(part, top)) scratch.tone[part] = tone;
        }
    };
    const glm::vec3 up = ragdoll.up();
    const glm::vec3 ahead = capped(square_to(flight_of(ragdoll).velocity, up) * (2 / physique.speed()), 0.8F);
    for (const Limb& arm : physique.arms) {
        const std::uint32_t trunk = model.bones[arm.upper].parent;
        const glm::vec3 shoulder = pivot_of(model, arm.upper, scratch.goal);
        const glm::vec3 out = shoulder - to_world(scratch.goal[trunk], physique.parts[trunk].center);
        glm::vec3 way = as_animated(ragdoll, arm.upper, ahead - up);
        if (out != glm::vec3(0)) way += 0.5F * unit_vector(out);
        const glm::vec3 target = shoulder + unit_vector(way) * (0.85F * arm.length);
        reach(model, arm, mixed(tip_of(arm, scratch.goal), target, share), scratch.goal);
        tense(arm.upper);
    }
    if (physique.head == no_index) return;
    const glm::vec3 neck = to_world(scratch.goal[physique.head], physique.parts[physique.head].center) -
                           pivot_of(model, physique.head, scratch.goal);
    if (neck == glm::vec3(0)) return;
    const glm::vec3 away = unit_vector(as_animated(ragdoll, physique.head, up - 0.5F * ahead));
    const glm::vec3 tuck = capped(rotation_vector(rotation_between(unit_vector(neck), away)), furthest_tuck);
    turn_part(model, physique.head, from_rotation_vector(tuck * share), scratch.goal);
    tense(physique.head);
    // A neck is only as firm as what it stands on.
    for (std::uint32_t part = model.bones[physique.head].parent; part != 0; part = model.bones[part].parent)
        scratch.tone[part] = tone / 4;
}

bool touches_anything(const RagdollView& ragdoll) {
    const WorldCore& world = ragdoll.core.world_core;
    bool touches = false;
    for (std::uint32_t part = 0; part < ragdoll.model.part_count(); ++part) {
        if (ragdoll.pose.bones[part].lost) continue;
        const std::uint32_t body = ragdoll.body(part).index();
        world.state.touches.for_each_of(body, [&](std::uint32_t edge) {
            const auto& touch = world.state.touches[edge];
            touches |= !touch.value.is_trigger && !ragdoll.owns(world.body_id(touch.other(body)));
        });
    }
    return touches;
}

} // namespace

void fall(const RagdollView& ragdoll, float dt) {
    const RagdollModel& model = ragdoll.model;
    RagdollScratch& scratch = ragdoll.scratch();
    const float time = (ragdoll.state.balance->seconds += dt) * model.physique.rate();
    const float effort = 1 - eased(time / longest_effort);
    const float share = eased(time / reflex_time);
    scratch.goal.clear();
    for (std::uint32_t part = 0; part < model.part_count(); ++part)
        scratch.goal.push_back(pose_of(ragdoll.pose.bones[part].animated));
    scratch.tone.assign(model.part_count(), falling_tone * effort * effort);
    for (const Limb& leg : model.physique.legs) {
        const glm::vec3 hip = pivot_of(model, leg.upper, scratch.goal);
        reach(model, leg, mixed(tip_of(leg, scratch.goal), hip, 0.15F * share), scratch.goal);
    }
    if (ragdoll.state.brace) brace(ragdoll, share, bracing_tone * effort);
}

} // namespace sinew::balancing

namespace sinew {

bool has_landed(const RagdollView& ragdoll) {
    using namespace balancing;
    const Physique& physique = ragdoll.model.physique;
    const float time = ragdoll.state.balance->seconds * physique.rate();
    if (time < shortest_fall || !touches_anything(ragdoll)) return false;
    const Flight flight = flight_of(ragdoll);
    const bool is_spent = time > longest_effort;
    const auto ground = ragdoll.cast({flight.center, -ragdoll.up(), (is_spent ? 1.5F : 0.45F) * physique.size});
    if (!ground) return is_spent && glm::length(flight.velocity) < 0.1F * physique.speed();
    const glm::vec3 carried = ragdoll.core.world.point_velocity(ground->body, ground->position).value_or(glm::vec3(0));
    return glm::dot(flight.velocity - carried, ground->normal) > -0.02F * physique.speed();
}

} // namespace sinew
