#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace sinew::c {
namespace {

static_assert(sizeof(sinew_generator) == sizeof(sinew_generator::reserved), "a generator has outgrown the union");
static_assert(std::variant_size_v<Generator> == SINEW_FORCE_GRAVITY_ZONE + 1);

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
    case SINEW_FORCE_GRAVITY_ZONE:
        return visit(GravityZone{}, members.gravity_zone);
    default:
        fail_enum("force type", type, SINEW_FORCE_GRAVITY_ZONE);
    }
}

} // namespace

void assign_rest(ForceDesc& to, const sinew_force_desc& from) {
    visit_generator(from.type, from.generator, [&](auto generator, const auto& member) {
        assign(generator, member);
        to.generator = std::move(generator);
    });
    if (from.bodies != nullptr || from.body_count != 0)
        to.bodies = list_of<BodyId>(from.bodies, from.body_count, "bodies");
    if (from.volume != nullptr) to.volume = Volume{*share(from.volume), converted<Pose>(from.volume_pose)};
}

void assign_rest(sinew_force_desc& to, const ForceDesc& from) {
    to.type = static_cast<std::int32_t>(from.generator.index());
    std::memset(&to.generator, 0, sizeof to.generator);
    visit_generator(to.type, to.generator,
                    [&]<class Type>(const Type&, auto& member) { assign(member, std::get<Type>(from.generator)); });
    if (from.bodies) {
        auto bodies = list_of<sinew_body>(from.bodies->data(), from.bodies->size(), "bodies");
        bodies.push_back(0); // So that an empty list is not NULL, which means all.
        to.bodies = lend_items<&sinew_force_desc::bodies>(std::move(bodies));
        to.body_count = static_cast<std::uint32_t>(from.bodies->size());
    }
    // The usual loan may hold a gravity zone's own shape.
    thread_local Loans volume_loan;
    if (from.volume) to.volume = volume_loan.lend(from.volume->shape);
    assign(to.volume_pose, from.volume ? from.volume->pose : Pose{});
}

/// The caller adds the state, which must outlive the struct.
void assign_rest(sinew_force_input& to, const ForceInput& from) {
    to.parameters = from.parameters.data();
    to.parameter_count = static_cast<std::uint32_t>(from.parameters.size());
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

int sinew_world_define_force(sinew_world* world, const char* name, sinew_force_function function, void* user) {
    return with(__func__, world, [&](HostWorld& host) {
        if (function == nullptr) fail(ErrorCode::InvalidArgument, "the function is NULL");
        return host.world().define_force(converted<std::string>(name), [=](const ForceInput& from) {
            const auto state = converted<sinew_body_state>(from.state);
            auto to = converted<sinew_force_input>(from);
            to.state = &state;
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
