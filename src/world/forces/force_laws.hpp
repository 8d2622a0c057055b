#pragma once

#include "shapes/shape_data.hpp"

#include <sinew/backend.hpp>
#include <sinew/force.hpp>

// What each built-in generator does to a body, as pure functions. Forces are explicit, so drag, damping and stiffness
// are each clamped to the stability limit of a tick: at most, they bring the body to rest within it.

namespace sinew {

/// One body. The defaults describe the_world.
struct ForceSample {
    BodyState state{};
    backend::MassState mass{};
    const ShapeData* shape = nullptr;
    float gravity_factor = 0;
    float springs = 1; ///< How many end on it. They share its stability limit.
};

/// What is the same for all the bodies of one generator in one tick.
struct ForceContext {
    glm::vec3 gravity{0};
    double time = 0;
    float dt = 0;
    float strength = 1;
    float share = 1;      ///< Of an explosion's impulse, in this tick.
    glm::dvec3 origin{0}; ///< World::origin, so that a shift leaves each gust where it is.
};

/// In m/s at that point, gusts included.
glm::vec3 air_velocity(const Wind& wind, glm::vec3 point, const ForceContext& context);

/// Forces are in N, and torques in N m about the centre of mass, along the world's axes.
Wrench force_of(const DirectionalField& field, const ForceSample& body, const ForceContext& context);
Wrench force_of(const ConstantForce& constant, const ForceSample& body, const ForceContext& context);
Wrench force_of(const PointGravity& gravity, const ForceSample& body, const ForceContext& context);
Wrench force_of(const Drag& drag, const ForceSample& body, const ForceContext& context);
Wrench force_of(const Wind& wind, const ForceSample& body, const ForceContext& context);
Wrench force_of(const Buoyancy& fluid, const ForceSample& body, const ForceContext& context);
Wrench force_of(const Explosion& explosion, const ForceSample& body, const ForceContext& context);
Wrench force_of(const Vortex& vortex, const ForceSample& body, const ForceContext& context);

/// On a, and on b.
using WrenchPair = std::array<Wrench, 2>;
WrenchPair force_of(const Spring& spring, const ForceSample& a, const ForceSample& b, const ForceContext& context);
WrenchPair force_of(const AngularSpring& spring, const ForceSample& a, const ForceSample& b,
                    const ForceContext& context);

} // namespace sinew
