#include "force_placing.hpp"

#include "forces/force_checks.hpp"
#include "gravity/gravity_zone.hpp"
#include "maths.hpp"

namespace sinew {

Result<> check_described_force(const ForceDesc& force) {
    if (force.bodies || spring_ends(force.generator)) {
        return bad_argument("a description has no handles, so it cannot be a spring or list bodies; create it on the "
                            "scene's world");
    }
    if (zone_carrier(force.generator)) return bad_argument("a description has no handles, so it cannot name a carrier");
    return check_force(force);
}

ForceDesc placed_force(ForceDesc force, const Pose& frame) {
    const auto turn = [&](glm::vec3& direction) { direction = frame.rotation * direction; };
    const auto move = [&](glm::vec3& point) { point = frame.position + frame.rotation * point; };
    std::visit(Overloaded{[&](DirectionalField& field) { turn(field.acceleration); },
                          [&](ConstantForce& constant) {
                              turn(constant.force);
                              turn(constant.torque);
                          },
                          [&](PointGravity& gravity) { move(gravity.center); },
                          [&](Wind& wind) { turn(wind.velocity); },
                          [&](Buoyancy& fluid) {
                              turn(fluid.up);
                              turn(fluid.current);
                              fluid.level += glm::dot(glm::normalize(fluid.up), frame.position);
                          },
                          [&](Explosion& explosion) { move(explosion.center); },
                          [&](Vortex& vortex) {
                              move(vortex.center);
                              turn(vortex.axis);
                          },
                          [&](GravityZone& zone) { place_zone(zone, frame); }, [](auto& /*placeless*/) {}},
               force.generator);
    if (force.volume) {
        Pose& pose = force.volume->pose;
        pose = to_world(frame, Pose{pose.position, normalized(pose.rotation)});
    }
    return force;
}

} // namespace sinew
