#include "panels.hpp"

#include <fmt/format.h>

namespace sinew::play {
namespace {

bool fields_of(DirectionalField& it) {
    return field("Pull, m/s2", it.acceleration);
}

bool fields_of(ConstantForce& it) {
    return any({field("Force, N", it.force), field("Torque, N m", it.torque)});
}

bool fields_of(PointGravity& it) {
    return any(
        {field("Centre, m", it.center), field("Radius, m", it.radius, 1e-3F), field("Pull, m/s2", it.acceleration)});
}

bool fields_of(Drag& it) {
    return any({field("Linear", it.linear, 0), field("Quadratic", it.quadratic, 0), field("Angular", it.angular, 0)});
}

bool fields_of(Wind& it) {
    return any({field("Velocity, m/s", it.velocity), field("Gusts, m/s", it.turbulence, 0),
                field("Density, kg/m3", it.density, 0)});
}

bool fields_of(Buoyancy& it) {
    return any({field("Level, m", it.level), field("Density, kg/m3", it.density, 0), field("Current, m/s", it.current),
                field("Drag, 1/s", it.linear_drag, 0)});
}

bool fields_of(Spring& it) {
    return any({field("Rest length, m", it.rest_length, 0), field("Stiffness, N/m", it.stiffness, 0),
                field("Damping, N s/m", it.damping, 0), field("Only pulls", it.bungee)});
}

bool fields_of(AngularSpring& it) {
    return any(
        {field("Rest, deg", it.rest_rotation), field("Stiffness", it.stiffness, 0), field("Damping", it.damping, 0)});
}

bool fields_of(Explosion& it) {
    return any(
        {field("Centre, m", it.center), field("Radius, m", it.radius, 1e-3F), field("Impulse, N s", it.impulse)});
}

bool fields_of(Vortex& it) {
    return any({field("Centre, m", it.center), field("Radius, m", it.radius, 1e-3F), field("Swirl, m/s2", it.swirl),
                field("Pull, m/s2", it.pull), field("Lift, m/s2", it.lift)});
}

bool fields_of(CustomForce& it) {
    bool changed = false;
    for (std::size_t i = 0; i < it.parameters.size(); ++i)
        changed |= field(fmt::format("Parameter {}", i).c_str(), it.parameters[i]);
    return changed;
}

bool fields_of(GravityZone& it) {
    return any({field("Pull, m/s2", it.acceleration), field("Centre, m", it.center),
                field("Has that at, m", it.unit_distance, 0), field("Stops other gravity", it.stop)});
}

} // namespace

std::string name_of(const Session& session, ForceId force) {
    constexpr std::array kinds{"Field",  "Constant force", "Point gravity", "Drag",   "Wind",         "Buoyancy",
                               "Spring", "Angular spring", "Explosion",     "Vortex", "Custom force", "Gravity zone"};
    static_assert(kinds.size() == std::variant_size_v<Generator>);
    return fmt::format("{} {}", kinds[session.world().force_desc(force).value().generator.index()], force.index());
}

void inspect_force(Session& session, ForceId force) {
    ForceDesc desc = session.world().force_desc(force).value();
    show_text(name_of(session, force));
    if (any({field("Enabled", desc.enabled), field("Strength", desc.strength),
             std::visit([](auto& generator) { return fields_of(generator); }, desc.generator),
             desc.volume && field("Volume at, m", desc.volume->pose.position)})) {
        edit_world(session, &World::set_force, force, desc);
    }
}

} // namespace sinew::play
