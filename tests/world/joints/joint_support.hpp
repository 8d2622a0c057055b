#pragma once

#include "support.hpp"

#include <algorithm>
#include <array>

namespace sinew::test {

using enum JointAxis;

inline constexpr std::array all_joint_types{JointType::Fixed,  JointType::Point,     JointType::Hinge,
                                            JointType::Slider, JointType::ConeTwist, JointType::Distance,
                                            JointType::SixDof};

/// A 1 m cube, so its inertia about every axis is mass / 6.
inline BodyId add_cube(World& world, glm::vec3 at = {}, float mass = 6) {
    return ok(world.create_body({.shape = Box{}, .position = at, .mass = mass}));
}

/// Joins the body to the world.
inline JointId pin(World& world, JointType type, BodyId body, Anchor anchor = {},
                   std::vector<AxisControl> controls = {}) {
    return ok(world.create_joint(
        {.type = type, .a = the_world, .b = body, .placement = anchor, .controls = std::move(controls)}));
}

/// The distance between the joint's two frames.
inline float gap(const World& world, JointId joint) {
    return ok(world.joint_position(joint, Distance));
}

/// Runs the world, and returns the events of that type.
inline std::vector<Event> run_and_collect(World& world, double seconds, EventType type) {
    std::vector<Event> found;
    for (long tick = std::lround(seconds / world.clock_settings().fixed_dt); tick > 0; --tick) {
        ok(world.step());
        for (const Event& event : world.events()) {
            if (event.type == type) found.push_back(event);
        }
    }
    return found;
}

struct Chain {
    std::vector<BodyId> links;
    std::vector<JointId> joints; ///< The first holds the chain to the world.
};

/// 1 kg links, each 0.5 m long, that run from `top` in the direction given.
inline Chain add_chain(World& world, int count, glm::vec3 direction = {0, -1, 0}, glm::vec3 top = {}) {
    Chain chain;
    BodyOrWorld above = the_world;
    for (int i = 0; i < count; ++i) {
        const glm::vec3 anchor = top + direction * (0.5F * static_cast<float>(i));
        const BodyId link = ok(world.create_body(
            {.shape = Box{glm::abs(direction) * 0.35F + 0.1F}, .position = anchor + direction * 0.25F, .mass = 1}));
        chain.links.push_back(link);
        chain.joints.push_back(
            ok(world.create_joint({.type = JointType::Point, .a = above, .b = link, .placement = Anchor{anchor}})));
        above = link;
    }
    return chain;
}

inline float widest_gap(const World& world, const std::vector<JointId>& joints) {
    float widest = 0;
    for (const JointId joint : joints) widest = std::max(widest, gap(world, joint));
    return widest;
}

} // namespace sinew::test
