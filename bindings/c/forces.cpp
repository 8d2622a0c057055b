#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace sinew::c {

SINEW_SAME_FIELDS(AppliedForce, sinew_applied_force, generator, wrench)
SINEW_SAME_FIELDS(DirectionalField, sinew_directional_field, acceleration)
SINEW_SAME_FIELDS(ConstantForce, sinew_wrench, force, torque)
SINEW_SAME_FIELDS(PointGravity, sinew_point_gravity, center, radius, acceleration)
SINEW_SAME_FIELDS(Drag, sinew_drag, linear, quadratic, angular)
SINEW_SAME_FIELDS(Wind, sinew_wind, velocity, turbulence, gust_size, gust_time, seed, density, drag_coefficient)
SINEW_SAME_FIELDS(Buoyancy, sinew_buoyancy, level, up, density, current, linear_drag, angular_drag, drag_coefficient)
SINEW_SAME_FIELDS(Spring, sinew_spring, a, b, point_a, point_b, rest_length, stiffness, damping, bungee)
SINEW_SAME_FIELDS(AngularSpring, sinew_angular_spring, a, b, rest_rotation, stiffness, damping)
SINEW_SAME_FIELDS(Explosion, sinew_explosion, center, radius, impulse, duration)
SINEW_SAME_FIELDS(Vortex, sinew_vortex, center, axis, radius, swirl, pull, lift)

void assign(CustomForce& to, const sinew_custom_force& from) {
    SINEW_ASSIGN(name)
    to.parameters = list_of<float>(from.parameters, from.parameter_count, "parameters");
}

void assign(sinew_custom_force& to, const CustomForce& from) {
    SINEW_ASSIGN(name)
    if (from.parameters.empty()) return;
    loans().parameters = from.parameters;
    to.parameters = loans().parameters.data();
    to.parameter_count = static_cast<std::uint32_t>(from.parameters.size());
}

namespace {

static_assert(std::variant_size_v<Generator> == SINEW_FORCE_CUSTOM + 1);

/// Calls visit(the C++ generator of that type with its defaults, its member of the union).
template <class Union, class Visit>
void visit_generator(std::int32_t type, Union& members, const Visit& visit) {
    switch (type) {
    case SINEW_FORCE_DIRECTIONAL_FIELD:
        return visit(DirectionalField{}, members.directional_field);
    case SINEW_FORCE_CONSTANT:
        return visit(ConstantForce{}, members.constant);
    case SINEW_FORCE_POINT_GRAVITY:
        return visit(PointGravity{}, members.point_gravity);
    case SINEW_FORCE_DRAG:
        return visit(Drag{}, members.drag);
    case SINEW_FORCE_WIND:
        return visit(Wind{}, members.wind);
    case SINEW_FORCE_BUOYANCY:
        return visit(Buoyancy{}, members.buoyancy);
    case SINEW_FORCE_SPRING:
        return visit(Spring{}, members.spring);
    case SINEW_FORCE_ANGULAR_SPRING:
        return visit(AngularSpring{}, members.angular_spring);
    case SINEW_FORCE_EXPLOSION:
        return visit(Explosion{}, members.explosion);
    case SINEW_FORCE_VORTEX:
        return visit(Vortex{}, members.vortex);
    case SINEW_FORCE_CUSTOM:
        return visit(CustomForce{}, members.custom);
    default:
        fail_enum("force type", type, SINEW_FORCE_CUSTOM);
    }
}

} // namespace

void assign(ForceDesc& to, const sinew_force_desc& from) {
    SINEW_ASSIGN(layers, strength, enabled, keeps_awake)
    visit_generator(from.type, from.generator, [&](auto generator, const auto& member) {
        assign(generator, member);
        to.generator = std::move(generator);
    });
    if (from.bodies != nullptr || from.body_count != 0)
        to.bodies = list_of<BodyId>(from.bodies, from.body_count, "bodies");
    if (from.volume != nullptr) to.volume = Volume{*share(from.volume), converted<Pose>(from.volume_pose)};
}

void assign(sinew_force_desc& to, const ForceDesc& from) {
    SINEW_ASSIGN(layers, strength, enabled, keeps_awake)
    to.type = static_cast<std::int32_t>(from.generator.index());
    std::memset(&to.generator, 0, sizeof to.generator);
    visit_generator(to.type, to.generator,
                    [&]<class Type>(const Type&, auto& member) { assign(member, std::get<Type>(from.generator)); });
    if (from.bodies) {
        loans().bodies = list_of<sinew_body>(from.bodies->data(), from.bodies->size(), "bodies");
        loans().bodies.push_back(0); // So that an empty list is not NULL, which means all.
        to.bodies = loans().bodies.data();
        to.body_count = static_cast<std::uint32_t>(from.bodies->size());
    }
    if (from.volume) to.volume = loans().lend(from.volume->shape);
    assign(to.volume_pose, from.volume ? from.volume->pose : Pose{});
}

} // namespace sinew::c

int sinew_force_desc_init(sinew_force_desc* desc, size_t size, int32_t type) {
    return guard(__func__, [&] {
        ForceDesc defaults;
        const sinew_generator unused{};
        visit_generator(type, unused, [&](const auto& generator, const auto&) { defaults.generator = generator; });
        Out(desc, size).write(defaults);
    });
}

sinew_force sinew_force_create(sinew_world* world, const sinew_force_desc* desc) {
    return call(__func__, world, &World::create_force, desc);
}

int sinew_force_destroy(sinew_world* world, sinew_force force) {
    return call(__func__, world, &World::destroy_force, force);
}

int sinew_force_exists(const sinew_world* world, sinew_force force) {
    return exists<ForceId>(__func__, world, force);
}

int sinew_world_get_forces(const sinew_world* world, sinew_force* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::forces);
}

int sinew_force_get_desc(const sinew_world* world, sinew_force force, sinew_force_desc* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::force_desc, force);
}

int sinew_force_set_desc(sinew_world* world, sinew_force force, const sinew_force_desc* desc) {
    return call(__func__, world, &World::set_force, force, desc);
}

int sinew_force_set_enabled(sinew_world* world, sinew_force force, bool enabled) {
    return call(__func__, world, &World::set_force_enabled, force, enabled);
}

int sinew_force_set_strength(sinew_world* world, sinew_force force, float strength) {
    return call(__func__, world, &World::set_force_strength, force, strength);
}

int sinew_world_define_force(sinew_world* world, const char* name, sinew_force_function function, void* user) {
    return with(__func__, world, [&](HostWorld& host) {
        if (function == nullptr) fail(ErrorCode::InvalidArgument, "the function is NULL");
        return host.world().define_force(converted<std::string>(name), [=](const ForceInput& from) {
            const auto state = converted<sinew_body_state>(from.state);
            sinew_force_input to{};
            SINEW_ASSIGN(generator, body, time, dt, mass, center_of_mass)
            to.state = &state;
            to.parameters = from.parameters.data();
            to.parameter_count = static_cast<std::uint32_t>(from.parameters.size());
            sinew_wrench wrench{};
            function(&to, &wrench, user);
            return converted<Wrench>(wrench);
        });
    });
}

int sinew_world_set_environment(sinew_world* world, int32_t environment, sinew_force* out) {
    return with(__func__, world, [&](HostWorld& host) {
        const ForceId force = take(host.world().set_environment(converted<Environment>(environment)));
        if (out != nullptr) assign(*out, force);
    });
}

int sinew_world_set_force_inspection(sinew_world* world, bool on) {
    return call(__func__, world, &World::set_force_inspection, on);
}

int sinew_world_get_force_inspection(const sinew_world* world) {
    return call(__func__, world, &World::force_inspection);
}

int sinew_body_get_applied_forces(const sinew_world* world, sinew_body body, sinew_applied_force* out,
                                  size_t capacity) {
    return list(__func__, world, out, capacity, &World::applied_forces, body);
}
