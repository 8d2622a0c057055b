#include "values.hpp"

#include <fmt/format.h>

#include <set>

namespace sinew::frozen {
namespace {

class Lines {
public:
    std::string text;

    void line(std::string_view label, const auto&... values) {
        text += label;
        put_all(values...);
        text += '\n';
    }

private:
    void put_all(const auto&... values) { (put(values), ...); }
    void named(std::string_view kind, const auto&... values) {
        text += fmt::format(" {}(", kind);
        put_all(values...);
        text += " )";
    }

    template <class T>
        requires std::is_arithmetic_v<T>
    void put(T value) {
        text += fmt::format(" {}", value);
    }
    template <class T>
        requires std::is_enum_v<T>
    void put(T value) {
        put(static_cast<unsigned>(value));
    }
    template <class Kind>
    void put(Handle<Kind> handle) {
        text += fmt::format(" #{}", handle.value);
    }
    template <class T>
    void put(const std::optional<T>& value) {
        if (value) return put(*value);
        text += " none";
    }
    template <class T>
    void put(const std::vector<T>& values) {
        text += " [";
        for (const T& value : values) put(value);
        text += " ]";
    }
    /// Kinds that came after 0.1 are in no frozen file.
    template <class... Kinds>
    void put(const std::variant<Kinds...>& value) {
        std::visit(
            [this](const auto& kind) {
                if constexpr (requires { this->put_kind(kind); })
                    this->put_kind(kind);
                else
                    text += " unknown";
            },
            value);
    }

    void put(const std::string& value) { text += fmt::format(" {:?}", value); }
    void put(glm::vec2 v) { put_all(v.x, v.y); }
    void put(glm::vec3 v) { put_all(v.x, v.y, v.z); }
    void put(glm::quat q) { put_all(q.x, q.y, q.z, q.w); }
    void put(const Pose& v) { put_all(v.position, v.rotation); }
    void put(const Transform& v) { put_all(v.translation, v.rotation, v.scale); }
    void put(const Inertia& v) { named("inertia", v.moments, v.orientation); }
    void put(const Limit& v) { named("limit", v.min, v.max, v.stiffness, v.damping); }
    void put(const JointSpring& v) { named("spring", v.rest, v.stiffness, v.damping, v.mode); }
    void put(const Motor& v) {
        named("motor", v.target_position, v.target_velocity, v.stiffness, v.damping, v.max_force, v.mode);
    }
    void put(const AxisControl& v) { named("axis", v.axis, v.limit, v.spring, v.motor); }
    void put(const Volume& v) { named("volume", v.shape, v.pose); }
    void put(const CollisionFilter& v) { named("filter", v.systems, v.collide_with, v.not_collide_with); }
    void put(const CompoundChild& v) { named("child", v.shape, v.position, v.rotation, v.scale, v.material, v.filter); }
    void put(const ClipState& v) { put_all(v.clip, v.time, v.duration, v.finished); }
    void put(const Shape& shape) {
        if (shape.empty()) return named("no_shape");
        put(*shape.geometry());
    }
    void put(const MaterialRef& m) {
        if (m.empty()) return named("no_material");
        named("material", m->name, m->density, m->restitution, m->static_friction, m->dynamic_friction, m->roughness,
              m->friction_combine, m->restitution_combine);
    }

    void put_kind(BodyId body) { put(body); }
    void put_kind(TheWorld /*nothing*/) { named("the_world"); }
    void put_kind(const JointFrames& v) { named("frames", v.a, v.b); }

    void put_kind(const Box& v) { named("box", v.size); }
    void put_kind(const Sphere& v) { named("sphere", v.radius); }
    void put_kind(const Capsule& v) { named("capsule", v.radius, v.height, v.top_radius); }
    void put_kind(const Cylinder& v) { named("cylinder", v.radius, v.height, v.top_radius); }
    void put_kind(const ConvexHull& v) { named("hull", v.points); }
    void put_kind(const TriangleMesh& v) { named("mesh", v.vertices, v.indices, v.materials, v.triangle_materials); }
    void put_kind(const Plane& v) { named("plane", v.normal, v.offset, v.size, v.two_sided); }
    void put_kind(const HeightField& v) {
        named("height_field", v.columns, v.rows, v.heights, v.spacing, v.materials, v.cell_materials);
    }
    void put_kind(const Compound& v) { named("compound", v.children); }

    void put_kind(const DirectionalField& v) { named("directional", v.acceleration); }
    void put_kind(const ConstantForce& v) { named("constant", v.force, v.torque); }
    void put_kind(const PointGravity& v) { named("point_gravity", v.center, v.radius, v.acceleration); }
    void put_kind(const Drag& v) { named("drag", v.linear, v.quadratic, v.angular); }
    void put_kind(const Wind& v) {
        named("wind", v.velocity, v.turbulence, v.gust_size, v.gust_time, v.seed, v.density, v.drag_coefficient);
    }
    void put_kind(const Buoyancy& v) {
        named("buoyancy", v.level, v.up, v.density, v.current, v.linear_drag, v.angular_drag, v.drag_coefficient);
    }
    void put_kind(const Spring& v) {
        named("spring", v.a, v.b, v.point_a, v.point_b, v.rest_length, v.stiffness, v.damping, v.bungee);
    }
    void put_kind(const AngularSpring& v) {
        named("angular_spring", v.a, v.b, v.rest_rotation, v.stiffness, v.damping);
    }
    void put_kind(const Explosion& v) { named("explosion", v.center, v.radius, v.impulse, v.duration); }
    void put_kind(const Vortex& v) { named("vortex", v.center, v.axis, v.radius, v.swirl, v.pull, v.lift); }
    void put_kind(const CustomForce& v) { named("custom", v.name, v.parameters); }
};

void add_settings(Lines& out, const World& world) {
    const ClockSettings& clock = world.clock_settings();
    out.line("clock", clock.fixed_dt, clock.max_frame_time, clock.max_steps, clock.collision_steps);
    out.line("time", world.tick_count(), world.dropped_tick_count(), world.time(), world.interpolation_fraction());
    const PhysicsSettings& p = world.physics_settings();
    out.line("physics", p.gravity, p.velocity_iterations, p.position_iterations, p.penetration_slop, p.contact_margin,
             p.min_bounce_speed, p.slip_speed, p.max_linear_speed, p.max_angular_speed, p.allow_sleep, p.sleep_speed,
             p.sleep_delay, p.bounds_min, p.bounds_max);
    out.line("events", world.event_settings().persist, world.event_settings().max_events);
    std::vector<std::uint32_t> matrix(32);
    for (std::uint32_t a = 0; a < 32; ++a) {
        for (std::uint32_t b = 0; b < 32; ++b) {
            if (world.layers_collide(Layer{a}, Layer{b}).value()) matrix[a] |= 1U << b;
        }
    }
    out.line("layers", matrix);
}

void add_body(Lines& out, const World& world, BodyId body) {
    const BodyDesc d = world.body_desc(body).value();
    out.line("body", body, d.motion, d.material, d.mass, d.center_of_mass, d.inertia);
    out.line("  shape", d.shape);
    out.line("  options", d.linear_damping, d.angular_damping, d.gravity_factor, d.continuous, d.gyroscopic,
             d.can_sleep, d.trigger, d.persist_events, d.layer, d.user_data);
    out.line("  locks", d.locks.move_x, d.locks.move_y, d.locks.move_z, d.locks.turn_x, d.locks.turn_y, d.locks.turn_z);
    const BodyState s = world.body_state(body).value();
    out.line("~ state", s.pose, s.linear_velocity, s.angular_velocity, s.force, s.torque, s.asleep);
    out.line("~ previous_pose", world.previous_poses()[body.index()]);
    std::vector<BodyId> ignored;
    for (const BodyId other : world.bodies()) {
        if (other.index() < body.index() && world.is_pair_ignored(body, other).value()) ignored.push_back(other);
    }
    out.line("  touches", world.touching(body).value(), std::string("ignores"), ignored);
}

void add_character(Lines& out, const World& world, CharacterId character) {
    const CharacterDesc d = world.character_desc(character).value();
    out.line("character", character, world.character_body(character).value(), d.radius, d.height, d.crouch_height,
             d.max_slope, d.step_height, d.snap_distance, d.mass, d.strength, d.gravity_factor, d.material, d.layer,
             d.user_data);
    const CharacterState s = world.character_state(character).value();
    out.line("~ state", s.position, s.facing, s.velocity, s.walk_velocity, s.crouching, s.ground, s.ground_body,
             s.ground_normal, s.ground_velocity, s.ground_material);
}

void add_instance(Lines& out, const Scene& scene, InstanceId instance) {
    out.line("instance", instance, scene.first_node(instance).value());
    out.line("~ placement", scene.placement(instance).value());
    for (std::uint32_t layer = 0; layer < 4; ++layer) out.line("  clip", scene.clip_state(layer, instance).value());
    const std::vector<RagdollId> ragdolls = scene.ragdolls(instance).value();
    for (const RagdollId ragdoll : ragdolls) {
        const RagdollState s = scene.ragdoll_state(ragdoll).value();
        out.line("~ ragdoll", ragdoll, s.mode, s.blending, s.asleep, s.face_up, s.hips);
    }
}

} // namespace

std::string values_of(const World& world) {
    Lines out;
    out.line("hash", fmt::format("{:016x}", world.hash()));
    add_settings(out, world);
    for (const BodyId body : world.bodies()) add_body(out, world, body);
    for (const JointId joint : world.joints()) {
        const JointDesc d = world.joint_desc(joint).value();
        out.line("joint", joint, d.type, d.a, d.b, d.placement, d.controls, d.break_force, d.break_torque, d.collide,
                 d.enabled, d.user_data, world.is_broken(joint).value());
        out.line("~ turn", world.joint_position(joint, JointAxis::TurnX).value());
    }
    for (const ForceId force : world.forces()) {
        const ForceDesc d = world.force_desc(force).value();
        out.line("force", force, d.generator, d.bodies, d.layers.bits(), d.volume, d.strength, d.enabled,
                 d.keeps_awake);
    }
    for (const CharacterId character : world.characters()) add_character(out, world, character);
    return out.text;
}

std::string values_of(const Scene& scene) {
    Lines out;
    out.line("scene_hash", fmt::format("{:016x}", scene.hash()));
    std::set<InstanceId> seen;
    for (NodeIndex node = 0; node < scene.nodes().size(); ++node) {
        const Result<InstanceId> instance = scene.instance_of(node);
        if (!instance) {
            out.line("despawned_node", node);
            continue;
        }
        if (seen.insert(*instance).second) add_instance(out, scene, *instance);
        const BodyId body = scene.body_of(node);
        out.line("node", node, scene.nodes()[node].name, body, scene.trigger_of(node), scene.joint_of(node),
                 scene.force_of(node), scene.ragdoll_of(body));
        out.line("~ local", scene.local_transform(node).value());
        out.line("~ world", scene.world_transform(node).value());
    }
    return out.text + values_of(scene.world());
}

std::string pending_events(World& world, Scene* scene) {
    const std::uint64_t tick = world.tick_count();
    (scene != nullptr ? scene->step() : world.step()).value();
    Lines out;
    for (const Event& e : world.events()) {
        if (e.tick > tick) continue;
        out.line("event", e.type, e.reason, e.tick, e.a, e.b, e.user_data_a, e.user_data_b, e.material_a, e.material_b);
    }
    return out.text;
}

std::string positions_of(const World& world) {
    Lines out;
    for (const BodyId body : world.bodies()) out.line("~ position", body, world.pose(body)->position);
    return out.text;
}

} // namespace sinew::frozen
