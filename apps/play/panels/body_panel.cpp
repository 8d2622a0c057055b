#include "panels.hpp"

#include <fmt/format.h>

namespace sinew::play {
namespace {

void edit_body(Session& session, BodyId body, BodyDesc desc) {
    const auto property = [&](bool changed, auto setter, const auto& value) {
        if (changed) edit_world(session, setter, body, value);
    };
    property(choice("Motion", desc.motion, {"Static", "Kinematic", "Dynamic"}), &World::set_motion, desc.motion);
    Pose pose{desc.position, desc.rotation};
    property(any({field("Position, m", pose.position), field("Rotation, deg", pose.rotation)}), &World::set_pose, pose);
    if (desc.motion != MotionType::Static) {
        property(field("Velocity, m/s", desc.linear_velocity), &World::set_linear_velocity, desc.linear_velocity);
        property(field("Spin, rad/s", desc.angular_velocity), &World::set_angular_velocity, desc.angular_velocity);
    }
    if (desc.motion == MotionType::Dynamic) {
        float mass = session.world().mass_properties(body).value().mass;
        property(field("Mass, kg", mass, 1e-3F), &World::set_mass, mass);
        property(field("Damping, 1/s", desc.linear_damping, 0), &World::set_linear_damping, desc.linear_damping);
        property(field("Spin damping", desc.angular_damping, 0), &World::set_angular_damping, desc.angular_damping);
        property(field("Gravity factor", desc.gravity_factor), &World::set_gravity_factor, desc.gravity_factor);
        property(field("Continuous", desc.continuous), &World::set_continuous, desc.continuous);
        ImGui::SameLine();
        property(field(desc.asleep ? "Can sleep (asleep)###sleep" : "Can sleep###sleep", desc.can_sleep),
                 &World::set_can_sleep, desc.can_sleep);
    }
    property(field("Enabled", desc.enabled), &World::set_enabled, desc.enabled);
    ImGui::SameLine();
    property(field("Trigger", desc.trigger), &World::set_trigger, desc.trigger);
}

/// A collider of a file has a material of its own, which the body's would not replace.
bool has_own_material(const Shape& shape) {
    const auto* compound = shape.empty() ? nullptr : std::get_if<Compound>(shape.geometry());
    return compound != nullptr &&
           std::ranges::any_of(compound->children, [](const CompoundChild& child) { return !child.material.empty(); });
}

MaterialRef first_material(const BodyDesc& desc) {
    if (!has_own_material(desc.shape)) return desc.material;
    const MaterialRef& first = std::get<Compound>(*desc.shape.geometry()).children.front().material;
    return first.empty() ? desc.material : first;
}

void set_material(World& world, BodyId body, const MaterialRef& material) {
    if (const Shape shape = world.body_desc(body).value().shape; has_own_material(shape)) {
        Compound plain = std::get<Compound>(*shape.geometry());
        for (CompoundChild& child : plain.children) child.material = {};
        world.set_shape(body, std::move(plain)).value();
    }
    world.set_material(body, material).value();
}

void edit_material(Session& session, BodyId body, const BodyDesc& desc) {
    static const MaterialLibrary presets;
    Material material = *first_material(desc);
    bool changed = false;
    if (ImGui::BeginCombo("Preset", material.name.c_str())) {
        for (const MaterialRef& preset : presets.all()) {
            if (!ImGui::Selectable(preset->name.c_str(), *preset == material)) continue;
            material = *preset;
            changed = true;
        }
        ImGui::EndCombo();
    }
    if (any({field("Static friction", material.static_friction, 0),
             field("Sliding friction", material.dynamic_friction, 0),
             field("Rolling friction", material.rolling_friction, 0, 1000), field("Bounce", material.restitution, 0, 1),
             field("Density, kg/m3", material.density, 1e-3F)})) {
        material.name.clear();
        changed = true;
    }
    if (changed)
        session.edit(
            [body, shared = MaterialRef(material)](Scene& scene) { set_material(scene.world(), body, shared); });
}

void edit_character(Session& session, CharacterId character) {
    CharacterDesc desc = session.world().character_desc(character).value();
    if (any({field("Position, m", desc.position), field("Radius, m", desc.radius, 0.05F),
             field("Height, m", desc.height, 0.1F), field("Step height, m", desc.step_height, 0),
             angle_field("Steepest slope", desc.max_slope), field("Mass, kg", desc.mass, 1e-3F),
             field("Strength, N", desc.strength, 0)})) {
        edit_world(session, &World::set_character, character, desc);
    }
}

void edit_vehicle(Session& session, VehicleId vehicle) {
    const VehicleState state = session.world().vehicle_state(vehicle).value();
    show_text(fmt::format("{:.0f} km/h in gear {}", 3.6F * state.speed, state.gear));
    VehicleDesc desc = session.world().vehicle_desc(vehicle).value();
    bool changed = desc.engine && field("Torque, N m", desc.engine->max_torque, 0);
    const auto of_all_wheels = [&](const char* label, float WheelDesc::* value) {
        if (desc.wheels.empty() || !field(label, desc.wheels.front().*value, 0)) return;
        for (WheelDesc& wheel : desc.wheels) wheel.*value = desc.wheels.front().*value;
        changed = true;
    };
    of_all_wheels("Grip", &WheelDesc::grip);
    of_all_wheels("Springs, N/m", &WheelDesc::stiffness);
    if (changed) edit_world(session, &World::set_vehicle, vehicle, desc);
}

void list_joints(Session& session, BodyId body) {
    for (const JointId joint : session.world().joints()) {
        const JointDesc desc = session.world().joint_desc(joint).value();
        const bool is_its = desc.a == BodyOrWorld(body) || desc.b == BodyOrWorld(body);
        if (is_its && text_row(name_of(session, joint), false, static_cast<int>(joint.index())))
            session.selection = joint;
    }
}

} // namespace

void inspect_body(Session& session, BodyId body) {
    const World& world = session.world();
    if (const CharacterId character = world.character_of(body).value()) return edit_character(session, character);
    if (const VehicleId vehicle = world.vehicle_of(body).value(); vehicle && section("Vehicle"))
        edit_vehicle(session, vehicle);
    const BodyDesc desc = world.body_desc(body).value();
    if (section("Body")) edit_body(session, body, desc);
    if (section("Material")) edit_material(session, body, desc);
    if (section("Joints")) list_joints(session, body);
}

} // namespace sinew::play
