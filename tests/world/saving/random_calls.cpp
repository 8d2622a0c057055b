#include "random_calls.hpp"

#include "support.hpp"

#include <random>

namespace sinew::test {
namespace {

/// Many of its calls are refused, such as a force on a static body. That too must be the same on every run.
class Caller {
public:
    Caller(World& world, std::uint64_t seed) : world_(world), random_(seed) {}

    void any() {
        const int kind = below(100);
        if (kind < 8) return create_body();
        if (kind < 40) return move_body(pick(world_.bodies()));
        if (kind < 60) return change_body(pick(world_.bodies()));
        if (kind < 75) return joint();
        if (kind < 85) return force();
        if (kind < 97) return character();
        settings();
    }

    void create_body() {
        const MotionType motion = below(4) > 0 ? MotionType::Dynamic : any_motion();
        (void)world_.create_body({.shape = shape(),
                                  .motion = motion,
                                  .position = place(),
                                  .linear_velocity = motion == MotionType::Dynamic ? vector(2) : glm::vec3(0),
                                  .material = material(),
                                  .continuous = below(6) == 0,
                                  .trigger = below(8) == 0,
                                  .user_data = random_()});
    }

    int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }

private:
    bool coin() { return below(2) == 0; }
    float between(float low, float high) { return low + (high - low) * static_cast<float>(below(1000)) / 1000; }
    glm::vec3 vector(float most) { return {between(-most, most), between(-most, most), between(-most, most)}; }
    glm::vec3 place() { return {between(-2, 2), between(0.2F, 2), between(-2, 2)}; }
    Pose pose() { return {place(), glm::normalize(glm::quat(1, vector(1)))}; }
    MotionType any_motion() { return static_cast<MotionType>(below(3)); }
    Layer layer() { return static_cast<Layer>(below(8)); }

    /// Spares the first body, which is the floor.
    template <class Id>
    Id pick(const std::vector<Id>& all) {
        const int first = std::is_same_v<Id, BodyId> ? 1 : 0;
        const int count = static_cast<int>(all.size()) - first;
        return count > 0 ? all[first + below(count)] : Id();
    }

    MaterialRef material() {
        if (coin()) return {};
        return Material{.name = std::to_string(below(9)),
                        .restitution = between(0, 0.5F),
                        .static_friction = between(0.4F, 1),
                        .dynamic_friction = between(0, 0.4F)};
    }

    Shape shape() {
        const std::vector<glm::vec3> corners{{0, 0, 0}, {0.8F, 0, 0}, {0, 0.8F, 0}, {0, 0, 0.8F}};
        switch (below(9)) {
        case 0:
            return Sphere{between(0.2F, 0.5F)};
        case 1:
            return Capsule{};
        case 2:
            return Shape(Cylinder{}).scaled({1, 1, between(0.6F, 1.5F)});
        case 3:
            return ConvexHull{corners};
        case 4:
            return TriangleMesh{corners, {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}};
        case 5:
            return Compound{{{.shape = Box{glm::vec3(0.4F)}, .material = material()}, {Sphere{0.25F}, vector(0.4F)}}};
        default:
            return Box{vector(0.3F) + 0.7F};
        }
    }

    void move_body(BodyId body) {
        switch (below(14)) {
        case 0:
            return (void)world_.set_pose(body, pose());
        case 1:
            return (void)world_.set_linear_velocity(body, vector(4));
        case 2:
            return (void)world_.set_angular_velocity(body, vector(4));
        case 3:
            return (void)world_.wake(body);
        case 4:
            return (void)world_.put_to_sleep(body);
        case 5:
            return (void)world_.add_force(body, vector(3000));
        case 6:
            return (void)world_.add_force_at(body, vector(3000), {0, 1, 0});
        case 7:
            return (void)world_.add_torque(body, vector(300));
        case 8:
            return (void)world_.add_impulse(body, vector(300));
        case 9:
            return (void)world_.add_impulse_at(body, vector(100), {0, 1, 0});
        case 10:
            return (void)world_.add_angular_impulse(body, vector(20));
        case 11:
            return (void)world_.destroy_body(body);
        default:
            Pose target = world_.pose(body).value_or(Pose());
            target.position += vector(0.05F);
            (void)world_.move_kinematic(body, target);
        }
    }

    void change_body(BodyId body) {
        switch (below(18)) {
        case 0:
            return (void)world_.set_shape(body, below(6) == 0 ? Shape() : shape());
        case 1:
            return (void)world_.set_motion(body, any_motion());
        case 2:
            return (void)world_.set_material(body, material());
        case 3:
            return (void)world_.set_mass(body, between(20, 400));
        case 4:
            return (void)world_.set_center_of_mass(body, vector(0.1F));
        case 5:
            return (void)world_.set_inertia(body, Inertia{vector(5) + 20.0F});
        case 6:
            return (void)world_.set_linear_damping(body, between(0, 2));
        case 7:
            return (void)world_.set_angular_damping(body, between(0, 2));
        case 8:
            return (void)world_.set_gravity_factor(body, between(0, 2));
        case 9:
            return (void)world_.set_locks(body, {coin(), coin(), coin(), coin(), coin(), coin()});
        case 10:
            return (void)world_.set_continuous(body, coin());
        case 11:
            return (void)world_.set_gyroscopic(body, coin());
        case 12:
            return (void)world_.set_can_sleep(body, coin());
        case 13:
            return (void)world_.set_trigger(body, below(3) == 0);
        case 14:
            return (void)world_.set_layer(body, layer());
        case 15:
            return (void)world_.set_persist_events(body, coin());
        case 16:
            return (void)world_.set_user_data(body, random_());
        default:
            const BodyId other = pick(world_.touching(body).value_or(world_.bodies()));
            (void)world_.set_pair_ignored(body, other, below(3) > 0);
        }
    }

    BodyOrWorld end() { return below(4) == 0 ? BodyOrWorld(the_world) : pick(world_.bodies()); }

    void joint() {
        const JointId joint = pick(world_.joints());
        switch (below(12)) {
        case 0:
            return (void)world_.destroy_joint(joint);
        case 1:
            return (void)world_.set_joint_enabled(joint, below(3) > 0);
        case 2:
            return (void)world_.set_joint_limit(joint, Limit{between(-1, 0), between(0, 1)});
        case 3:
            return (void)world_.set_joint_spring(joint, JointSpring{0, between(10, 1000), 10});
        case 4:
            return (void)world_.set_joint_motor(joint, Motor::at_velocity(between(-2, 2), 500));
        case 5:
            return (void)world_.set_joint_motor(joint, Motor::to_position(between(0, 1), 2000));
        case 6:
            return (void)world_.set_joint_break_limits(joint, between(100, 9000), 5000);
        case 7:
            return (void)world_.set_joint_collide(joint, coin());
        case 8:
            return (void)world_.set_joint_user_data(joint, random_());
        default:
            (void)world_.create_joint({.type = static_cast<JointType>(below(7)),
                                       .a = end(),
                                       .b = pick(world_.bodies()),
                                       .placement = Anchor{place()},
                                       .break_force = between(1000, 100000)});
        }
    }

    ForceDesc force_desc() {
        const std::array<Generator, 9> fields{DirectionalField{vector(2)},
                                              ConstantForce{vector(200)},
                                              PointGravity{place(), 1, 2},
                                              Drag{50, 5, 5},
                                              Wind{vector(9), 3},
                                              Buoyancy{between(0, 1)},
                                              Explosion{place(), 2, 200, between(0, 0.1F)},
                                              Vortex{place(), {0, 1, 0}, 2, 3},
                                              CustomForce{"test", {between(0, 90)}}};
        switch (below(8)) {
        case 0:
            return {Spring{.a = end(), .b = pick(world_.bodies()), .rest_length = 1, .bungee = coin()}};
        case 1:
            return {AngularSpring{.a = end(), .b = pick(world_.bodies())}};
        case 2:
            return {.generator = fields[below(9)], .bodies = std::vector{pick(world_.bodies())}};
        case 3:
            return {.generator = fields[below(9)]};
        default:
            return {.generator = fields[below(9)], .volume = Volume{Box{glm::vec3(2)}, pose()}};
        }
    }

    void force() {
        const ForceId force = pick(world_.forces());
        switch (below(9)) {
        case 0:
        case 1:
            return (void)world_.destroy_force(force);
        case 2:
            return (void)world_.set_force(force, force_desc());
        case 3:
            return (void)world_.set_force_enabled(force, coin());
        case 4:
            return (void)world_.set_force_strength(force, between(0, 2));
        case 5:
            return (void)world_.set_environment(below(3) == 0 ? static_cast<Environment>(below(5))
                                                              : Environment::Earth);
        default:
            (void)world_.create_force(force_desc());
        }
    }

    void character() {
        const CharacterId who = pick(world_.characters());
        switch (below(11)) {
        case 0:
            return (void)world_.destroy_character(who);
        case 1:
            return (void)world_.set_character(who, {.position = place(), .radius = between(0.2F, 0.4F)});
        case 2:
            return (void)world_.set_facing(who, between(-3, 3));
        case 3:
            return (void)world_.jump(who, 3);
        case 4:
            return (void)world_.launch(who, vector(3));
        case 5:
            return (void)world_.set_crouching(who, coin());
        case 6:
            return (void)world_.teleport(who, place());
        case 7:
        case 8:
            return (void)world_.set_walk_velocity(who, {between(-2, 2), 0, between(-2, 2)});
        default:
            (void)world_.create_character({.position = place(), .material = material()});
        }
    }

    void settings() {
        switch (below(5)) {
        case 0:
            return (void)world_.set_clock_settings({.fixed_dt = 1.0 / (45 + 15 * below(3))});
        case 1:
            return world_.set_event_settings({.persist = below(4) == 0});
        case 2:
            return (void)Profiles().reset(world_);
        case 3:
            return (void)world_.set_physics_settings({.velocity_iterations = 6 + below(6),
                                                      .contact_margin = between(0.01F, 0.02F),
                                                      .sleep_speed = 0.2F,
                                                      .sleep_delay = 0.1F});
        default:
            const std::array pair{layer(), layer()};
            (void)world_.set_layers_collide(pair[0], pair[1], below(3) > 0);
        }
    }

    World& world_;
    std::mt19937_64 random_;
};

} // namespace

void define_test_force(World& world) {
    ok(world.define_force("test", [](const ForceInput& input) {
        return Wrench{.force = -input.parameters[0] * input.state.linear_velocity};
    }));
}

void make_random_calls(World& world, std::uint64_t seed) {
    Caller caller(world, seed);
    for (int left = caller.below(4); left > 0; --left) caller.any();
}

void populate(World& world, std::uint64_t seed) {
    // Quick to sleep, so that a short run has many changes of sleep.
    ok(world.set_physics_settings({.sleep_speed = 0.2F, .sleep_delay = 0.1F}));
    add_floor(world);
    Caller caller(world, seed);
    for (int body = 0; body < 25; ++body) caller.create_body();
}

} // namespace sinew::test
