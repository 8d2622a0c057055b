// FOR RELEASE 0.1 ONLY: see make_fixtures.sh. It is no part of the build.

#include "../setups.hpp"
#include "../values.hpp"

#include <fmt/format.h>

#include <fstream>
#include <source_location>

namespace {

using namespace sinew;
using namespace sinew::frozen;
using enum MotionType;
using enum RagdollMode;

std::filesystem::path folder;

template <class T>
T ok(Result<T> result, std::source_location where = std::source_location::current()) {
    if (!result) throw std::runtime_error(fmt::format("line {}: {}", where.line(), result.error().message));
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

void run(auto& simulation, int ticks) {
    for (int i = 0; i < ticks; ++i) ok(simulation.step());
}

void write(const std::string& name, const std::string& text) {
    std::ofstream(folder / name, std::ios::binary) << text;
}

/// What the simulation is now, and how it goes on.
void write_values(const std::string& name, auto& simulation, World& world, Scene* scene) {
    write(name + ".values", values_of(simulation));
    std::string later = pending_events(world, scene);
    run(simulation, few_ticks - 1);
    later += positions_of(world);
    run(simulation, many_ticks - few_ticks);
    write(name + ".later", later + fmt::format("hash {:016x}\n", simulation.hash()));
}

void freeze(const std::string& name, World& world) {
    ok(ok(world.snapshot()).save(folder / (name + ".snapshot")));
    write_values(name, world, world, nullptr);
}

void freeze(const std::string& name, Scene& scene) {
    ok(ok(scene.world().snapshot()).save(folder / (name + ".snapshot")));
    write_values(name, scene, scene.world(), &scene);
}

const glm::quat tilt = glm::quat::wxyz(0.8F, 0, 0.6F, 0);

MaterialRef material(int i) {
    const auto step = static_cast<float>(i) / 16;
    return Material{fmt::format("Stoff \u00e9 {}", i),
                    500 + 100.0F * i,
                    step,
                    0.5F + step,
                    0.25F + step,
                    1 - step,
                    CombineMode(i % 6),
                    CombineMode((i + 2) % 6)};
}

void add_shapes(World& world) {
    const std::vector<glm::vec3> corners{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const TriangleMesh mesh{corners, {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}, {material(1), material(2)}, {0, 1, 1, 0}};
    const Shape shared = Box{{0.5F, 0.25F, 1}};
    const CollisionFilter filter{{"a", "b"}, std::vector<std::string>{"a"}, {"c"}};
    const Compound inner{{{shared, {0, 0.5F, 0}, tilt, {1, 2, 1}, material(3), filter}, {.shape = Sphere{0.2F}}}};
    const std::vector<Shape> moving{shared,
                                    shared,
                                    Sphere{0.3F},
                                    Capsule{0.2F, 0.6F},
                                    Capsule{0.3F, 0.4F, 0.1F},
                                    Cylinder{0.3F, 0.7F},
                                    Cylinder{0.3F, 0.6F, 0.0F},
                                    ConvexHull{corners},
                                    mesh,
                                    Compound{{{inner, {0.5F, 0, 0}}, {.shape = shared, .filter = CollisionFilter{}}}},
                                    Shape(Sphere{0.25F}).scaled({1, 2, -1}),
                                    Shape()};
    for (int i = 0; const Shape& shape : moving) {
        ok(world.create_body(
            {.shape = shape, .position = {3 * i, 0.7F, 0}, .rotation = tilt, .material = material(i)}));
        ++i;
    }
    const HeightField field{
        3, 3, {0, 0.5F, 0, 0.25F, 1, 0, 0, 0, HeightField::hole}, {2, 1.5F}, {material(4), material(5)}, {0, 1, 1, 0}};
    ok(world.create_body({.shape = field, .motion = Static, .position = {-20, 0, 0}, .layer = Layer::Terrain}));
    ok(world.create_body(
        {.shape = Plane{{0, 0.6F, 0.8F}, 0.5F, {2, 3}, true}, .motion = Static, .position = {-30, 2, 0}}));
}

void add_body_options(World& world) {
    ok(world.create_body({.shape = Box{},
                          .position = {0, 5, 5},
                          .linear_velocity = {1, 2, 3},
                          .angular_velocity = {0.5F, 0.25F, 2},
                          .mass = 12.5F,
                          .center_of_mass = glm::vec3(0.1F, 0.2F, 0.3F),
                          .inertia = Inertia{{2, 3, 4}, tilt},
                          .linear_damping = 0.125F,
                          .angular_damping = 0.375F,
                          .gravity_factor = 0.5F,
                          .continuous = true,
                          .gyroscopic = false,
                          .can_sleep = false,
                          .persist_events = true,
                          .layer = Layer{21},
                          .user_data = 0xFEDCBA9876543210}));
    ok(world.create_body({.shape = Box{}, .position = {4, 3, 5}, .locks = {true, false, true, false, true, false}}));
    ok(world.create_body({.shape = Box{}, .position = {8, 3, 5}, .locks = {false, true, true, true, false, false}}));
    ok(world.create_body({.shape = Box{}, .position = {12, 3, 5}, .mass = infinity, .locks = {.turn_z = true}}));
    ok(world.create_body({.shape = Box{}, .position = {16, 0.5F, 5}, .asleep = true}));
    ok(world.create_body({.shape = Sphere{2}, .motion = Static, .trigger = true, .user_data = 7}));
}

void add_joints(World& world) {
    using enum JointAxis;
    const std::vector<std::pair<JointType, std::vector<AxisControl>>> kinds{
        {JointType::Fixed, {}},
        {JointType::Point, {}},
        {JointType::Hinge, {{.motor = Motor::at_velocity(25, 9000)}}},
        {JointType::Slider,
         {{Main, Limit{-0.5F, 0.25F, 4000, 30}, JointSpring{0.1F, 50, 2}, Motor::to_position(0.2F)}}},
        {JointType::ConeTwist, {{TurnX, Limit{-0.25F, 0.5F}}, {SwingOfX, Limit{0, 0.75F}}}},
        {JointType::Distance, {{Main, Limit{0.25F, 1}, JointSpring{0.5F, 20, 1, DriveMode::Acceleration}}}},
        {JointType::SixDof,
         {{MoveX, Limit{0, 0}},
          {MoveY, Limit{-1, 1}},
          {MoveZ, {}, JointSpring{0, 80, 4}},
          {TurnY, {}, {}, Motor{0.25F, 0.5F, 10, 2, 100}},
          {TurnZ, Limit{-0.5F, 0.5F}}}},
        {JointType::SixDof,
         {{DistanceFromX, Limit{0, 1}}, {DistanceFromY, Limit{0, 1.25F}}, {DistanceFromZ, Limit{0, 1.5F}}}},
        {JointType::SixDof,
         {{Distance, Limit{0, 1}}, {SwingOfY, Limit{0, 1}}, {SwingOfZ, Limit{0, 1.25F}}, {Angle, Limit{0, 2}}}}};
    float x = 0;
    for (const auto& [type, controls] : kinds) {
        const BodyId body = ok(world.create_body({.shape = Box{glm::vec3(0.4F)}, .position = {x, 3, 12}, .mass = 4}));
        Anchor anchor{{x - 0.5F, 3, 12}};
        if (type == JointType::Distance) anchor.point_b = glm::vec3(x, 3, 12);
        ok(world.create_joint({.type = type, .a = the_world, .b = body, .placement = anchor, .controls = controls}));
        x += 4;
    }
    const BodyId a = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 18}}));
    const BodyId b = ok(world.create_body({.shape = Box{}, .position = {2, 0.5F, 18}}));
    const JointFrames frames{{{1, 0, 0}, tilt}, {{-1, 0, 0}, tilt}};
    const JointId freed = ok(world.create_joint({.a = a, .b = b, .placement = frames}));
    ok(world.create_joint({JointType::Hinge, a, b, frames, {}, 1e6F, 2e6F, true, true, 99}));
    ok(world.create_joint({.a = a, .b = the_world, .enabled = false}));
    const BodyId heavy = ok(world.create_body({.shape = Box{}, .position = {8, 4, 18}}));
    ok(world.create_joint({.a = the_world, .b = heavy, .placement = Anchor{{8, 4, 18}}, .break_force = 10}));
    ok(world.destroy_joint(freed));
}

void add_forces(World& world) {
    const BodyId a = ok(world.create_body({.shape = Sphere{}, .position = {0, 4, 26}, .mass = 10}));
    const BodyId b = ok(world.create_body({.shape = Box{}, .position = {2, 4, 26}, .mass = 20}));
    const std::vector<BodyId> both{a, b};
    const ForceId freed = ok(world.create_force({.generator = Drag{}}));
    const std::vector<Generator> generators{DirectionalField{{0.5F, 1, 0}},
                                            ConstantForce{{1, 2, 3}, {0.25F, 0.5F, 0.75F}},
                                            PointGravity{{0, 9, 26}, 2, 3},
                                            Drag{0.5F, 0.25F, 0.125F},
                                            Wind{{3, 0, 1}, 2, 7, 0.75F, 42, 1.5F, 0.875F},
                                            Buoyancy{3.5F, {0, 1, 0}, 30, {0.5F, 0, 0}, 1.25F, 1.75F, 0.625F},
                                            Explosion{{1, 2, 26}, 6, 20, 3},
                                            Vortex{{1, 0, 26}, {0, 0.6F, 0.8F}, 8, 2, 1, 0.5F},
                                            CustomForce{"thruster", {30, 0.5F}}};
    for (const Generator& generator : generators) ok(world.create_force({.generator = generator, .bodies = both}));
    ok(world.create_force({.generator = Spring{a, b, {0.1F, 0, 0}, {0, 0.2F, 0}, 1.5F, 60, 3, true}}));
    ok(world.create_force({.generator = Spring{.a = the_world, .b = b, .point_a = {2, 6, 26}}}));
    ok(world.create_force({.generator = AngularSpring{a, b, tilt, 4, 0.5F}}));
    ok(world.create_force({ConstantForce{{0, 9, 0}},
                           {},
                           {Layer::Dynamic, Layer{21}},
                           Volume{Box{glm::vec3(6)}, {{0, 4, 26}, tilt}},
                           0.75F,
                           true,
                           true}));
    ok(world.create_force({.generator = Drag{5}, .enabled = false}));
    ok(world.destroy_force(freed));
}

void freeze_everything() {
    World world = empty_world({.threads = 1,
                               .clock = {1.0 / 90, 0.2, 3, 2},
                               .physics = {{0.125F, -9, 0},
                                           12,
                                           3,
                                           0.004F,
                                           0.015F,
                                           0.75F,
                                           0.02F,
                                           400,
                                           150,
                                           true,
                                           0.025F,
                                           0.625F,
                                           {-900, -800, -700},
                                           {600, 500, 400}},
                               .events = {true, 5000}});
    ok(world.create_body({.shape = Plane{}, .motion = Static, .material = material(0)}));
    add_shapes(world);
    add_body_options(world);
    add_joints(world);
    add_forces(world);
    ok(world.set_environment(Environment::Windy));
    ok(world.set_layers_collide(Layer{21}, Layer::Debris, false));
    const BodyId lift =
        ok(world.create_body({.shape = Box{{3, 0.5F, 3}}, .motion = Kinematic, .position = {0, 1, -10}}));
    const BodyId doomed = ok(world.create_body({.shape = Box{}, .position = {6, 0.5F, -10}, .user_data = 5}));
    const BodyId ghost = ok(world.create_body({.shape = Box{}, .position = {9, 0.5F, -10}}));
    const BodyId pushed = ok(world.create_body({.shape = Box{}, .position = {9.5F, 0.5F, -10}, .mass = 5}));
    ok(world.set_pair_ignored(ghost, pushed, true));

    const CharacterId freed = ok(world.create_character({.position = {0, 0, -30}}));
    const CharacterId rider = ok(world.create_character(
        {{0, 1.25F, -10}, 0.5F, 0.25F, 1.7F, 0.9F, 0.7F, 0.35F, 0.2F, 65, 450, 1.25F, material(6), Layer::User2, 11}));
    const CharacterId croucher = ok(world.create_character({.position = {5, 0, -20}}));
    const CharacterId jumper = ok(world.create_character({.position = {10, 0, -20}}));
    ok(world.set_walk_velocity(croucher, {1, 0, 0.5F}));
    ok(world.set_crouching(croucher, true));
    run(world, 25);
    ok(world.jump(jumper, 4));
    ok(world.update(0.1));
    ok(world.update(0.015));

    ok(world.destroy_character(freed));
    ok(world.destroy_body(doomed));
    ok(world.destroy_body(ok(world.create_body({.shape = Box{}, .position = {0, 50, 0}}))));
    ok(world.move_kinematic(lift, {{0.125F, 1, -10}}));
    ok(world.add_force_at(pushed, {90, 0, 0}, {9.5F, 0.75F, -10}));
    ok(world.set_facing(rider, -1));
    ok(world.launch(jumper, {2, 3, 0}));
    freeze("everything", world);
}

void write_recording(const std::string& name, World& world) {
    const Recording recording = ok(world.stop_recording());
    ok(recording.save(folder / (name + ".recording")));
    write(name + ".values", fmt::format("ticks {}\n", recording.tick_count()) + values_of(world));
}

/// Thirty of the 31 calls. Only a powered ragdoll makes the last, which aims a joint.
void freeze_calls() {
    World world = empty_world();
    ok(world.create_body({.shape = Plane{}, .motion = Static}));
    const BodyId old = ok(world.create_body({.shape = Sphere{}, .position = {-4, 0.5F, 0}}));
    run(world, 2);
    const Snapshot before = ok(world.snapshot());
    ok(world.start_recording());
    ok(world.set_clock_settings({.fixed_dt = 1.0 / 50, .collision_steps = 2}));
    ok(world.set_physics_settings({.gravity = {0, -8, 0}, .velocity_iterations = 8, .allow_sleep = false}));
    run(world, 1);
    ok(world.restore(before));
    world.set_event_settings({true, 100});
    add_shapes(world);
    add_body_options(world);
    add_joints(world);
    add_forces(world);
    const BodyId box = ok(world.create_body({.shape = Box{}, .position = {0, 2, -8}, .mass = 3}));
    const BodyId lift = ok(world.create_body({.shape = Box{}, .motion = Kinematic, .position = {4, 2, -8}}));
    const CharacterId walker = ok(world.create_character({.position = {0, 0, -16}, .material = material(2)}));
    run(world, 2);
    const Snapshot saved = ok(world.snapshot());
    ok(world.destroy_body(old));
    ok(world.set_shape(box, Capsule{}));
    ok(world.set_material(box, material(7)));
    ok(world.set_pose(box, {{0, 3, -8}, tilt}));
    ok(world.move_kinematic(lift, {{4.125F, 2, -8}, tilt}));
    ok(world.set_linear_velocity(box, {1, 0, 0}));
    ok(world.set_angular_velocity(box, {0, 1, 0}));
    ok(world.step(0.01, 3));
    ok(world.put_to_sleep(box));
    ok(world.wake(box));
    ok(world.add_force(box, {1, 2, 3}));
    ok(world.add_force_at(box, {3, 2, 1}, {0, 3.25F, -8}));
    ok(world.add_torque(box, {0, 0, 1}));
    ok(world.add_impulse(box, {0, 1, 0}));
    ok(world.add_impulse_at(box, {1, 0, 0}, {0, 3.25F, -8}));
    ok(world.add_angular_impulse(box, {0.125F, 0, 0}));
    run(world, 2);
    ok(world.restore(saved));
    ok(world.set_layers_collide(Layer::Dynamic, Layer::User1, false));
    ok(world.set_pair_ignored(box, lift, true));
    const JointId hinge = ok(world.create_joint({JointType::Hinge, lift, box, Anchor{{2, 2, -8}, {0, 0, 1}}}));
    ok(world.set_joint_motor(hinge, Motor::at_velocity(1, 50)));
    const ForceId drag = ok(world.create_force({.generator = Drag{1}}));
    ok(world.set_force(drag, {.generator = Drag{2, 1}, .strength = 0.5F}));
    ok(world.set_environment(Environment::Moon));
    ok(world.set_walk_velocity(walker, {1, 0, 0}));
    ok(world.set_facing(walker, 1));
    ok(world.jump(walker, 2));
    ok(world.update(0.04));
    ok(Profiles().reset(world));
    ok(world.destroy_joint(hinge));
    ok(world.destroy_force(drag));
    ok(world.set_character(walker, {.position = {1, 0, -16}, .mass = 80}));
    ok(world.launch(walker, {0, 2, 1}));
    ok(world.set_crouching(walker, true));
    run(world, 2);
    ok(world.teleport(walker, {3, 0, -16}));
    ok(world.destroy_character(ok(world.create_character({.position = {9, 0, -16}}))));
    world.set_tick_callback([&](World& it, double) { ok(it.move_kinematic(lift, {{4, 2.125F, -8}})); });
    run(world, 2);
    write_recording("calls", world);
}

void freeze_powered_recording() {
    Scene scene = scene_of(assets_of("authored", folder));
    ok(scene.world().start_recording());
    ok(scene.set_ragdoll(ok(scene.ragdolls())[0], {.mode = Powered}));
    run(scene, 3);
    const Snapshot saved = ok(scene.world().snapshot());
    run(scene, 1);
    ok(scene.world().restore(saved));
    run(scene, 2);
    write_recording("powered", scene.world());
}

void freeze_profiles() {
    World world = empty_world();
    Profiles profiles;
    ok(profiles.add("empty", world));
    ok(world.create_body({.shape = Plane{}, .motion = Static}));
    add_shapes(world);
    ok(profiles.add("d\u00e9part", world));
    ok(world.set_environment(Environment::Underwater));
    run(world, 10);
    ok(profiles.add("under water", world));
    ok(profiles.switch_to("d\u00e9part", world));
    ok(profiles.save(folder / "three.profiles"));
    std::string text = "active " + *profiles.active() + "\n";
    for (const std::string& name : profiles.names()) {
        ok(profiles.switch_to(name, world));
        text += "profile " + name + "\n" + values_of(world);
    }
    write("three.values", text);
}

void freeze_mid_fade() {
    Scene scene = scene_of(assets_of("mid_fade", folder));
    World& world = scene.world();
    const InstanceId gone = ok(scene.spawn(1, {{0, 0, 10}}));
    const InstanceId reused = ok(scene.spawn(1, {{0, 0, 13}}));
    const InstanceId second = ok(scene.spawn(0, {{20, 0, 0}, tilt}));
    ok(scene.despawn(reused));
    const InstanceId cart = ok(scene.spawn(1, {{0, 0, 16}, tilt}));
    ok(scene.despawn(gone));
    const NodeIndex first = ok(scene.first_node(second));
    ok(scene.play({.clip = 0, .speed = -0.5F, .time = 1.5}));
    ok(scene.play({.clip = 2, .loop = false, .layer = 2}));
    ok(scene.play({.clip = 1, .layer = 1, .weight = 0.75F, .mask = {{first + 1, 1}, {first + 6, 0.25F}}}, second));
    ok(scene.play({.clip = 0}, cart));
    run(scene, 20);
    ok(scene.play({.clip = 1, .fade = 0.5F, .mask = {{3, 0.5F}, {4, 1}}}));
    ok(scene.stop_clip(0, 0.4F, cart));
    ok(scene.set_local_transform(8, {{1, 2, 8}, tilt, {1, 2, 3}}));
    ok(scene.bind(8, ok(world.create_body({.shape = Sphere{}, .position = {0.75F, 1, 4}}))));
    ok(scene.bind(6, ok(world.create_body({.shape = Sphere{}, .motion = Kinematic, .trigger = true}))));
    const BodyId lamp =
        ok(world.create_body({.shape = Box{glm::vec3(0.1F)}, .motion = Kinematic, .position = {0, 2, 16}}));
    ok(scene.bind(ok(scene.first_node(cart)), lamp));
    ok(scene.unbind(scene.body_of(first + 2)));
    ok(world.destroy_body(scene.body_of(first + 9)));
    run(scene, 8);
    ok(scene.set_clip_weight(0.5F, 1, second));
    ok(scene.move_node(7, {{-6, 1, 0.125F}}));
    ok(scene.move_placement({{20, 0, 0.0625F}, tilt}, second));
    freeze("mid_fade", scene);
}

/// Two instances: one falls and then gets up with its character, and the other is powered, with a limp limb.
void freeze_ragdolls(const std::string& kind, const char* limb) {
    for (const std::string moment : {"falling", "rising"}) {
        Scene scene = scene_of(assets_of(kind, folder));
        const InstanceId other = ok(scene.spawn(0, {{4, 0, 0}, tilt}));
        const RagdollId ragdoll = ok(scene.ragdolls())[0];
        const CharacterId character = ok(scene.world().create_character());
        ok(scene.pair_with_character(ragdoll, character));
        ok(scene.world().set_walk_velocity(character, {0, 0, 1}));
        if (kind == "fitted") ok(scene.play({.clip = 1}));
        if (kind == "fitted") ok(scene.play({.clip = 2}, other));
        run(scene, 10);
        ok(scene.world().set_walk_velocity(character, {0, 0, 0}));
        ok(scene.set_ragdoll(ragdoll, {.mode = Limp, .blend = 0.5F}));
        ok(scene.set_ragdoll(ok(scene.ragdolls(other))[0], {.mode = Powered, .weight = 0.75F, .strength = 2}));
        ok(scene.set_ragdoll(ok(scene.ragdolls(other))[0], {.mode = Limp}, ok(scene.find_node(limb, other))));
        run(scene, 20);
        if (moment == "rising") {
            run(scene, 90);
            ok(scene.get_up(ragdoll, 1));
            run(scene, 20);
        }
        freeze(kind + "_" + moment, scene);
    }
}

void freeze_fitted_extremes() {
    Scene animated = scene_of(assets_of("fitted", folder));
    ok(animated.play({.clip = 2}));
    run(animated, 17);
    freeze("fitted_animated", animated);

    Scene severed = scene_of(assets_of("fitted", folder));
    ok(severed.set_ragdoll(ok(severed.ragdolls())[0], {.mode = Powered, .pin_hips = false}));
    ok(severed.world().destroy_joint(severed.joint_of(ok(severed.find_node("LeftUpperArm")))));
    ok(severed.world().destroy_body(severed.body_of(ok(severed.find_node("RightHand")))));
    run(severed, 25);
    freeze("fitted_severed", severed);
}

/// Each figure has a root of its own, which is no node, and getting up has moved one.
void freeze_two_figures() {
    Scene scene = scene_of(assets_of("two_figures", folder));
    const std::vector<RagdollId> ragdolls = ok(scene.ragdolls());
    ok(scene.play({.clip = 1, .mask = {{ok(scene.find_node("Spine")), 0.5F}}}));
    for (const RagdollId ragdoll : ragdolls) ok(scene.set_ragdoll(ragdoll, {.mode = Limp}));
    run(scene, 70);
    ok(scene.get_up(ragdolls.at(1), 1));
    run(scene, 15);
    freeze("two_figures", scene);
}

void describe_saved_run(const std::string& name) {
    Scene scene = scene_of(assets_of(name, folder));
    ok(scene.world().restore(ok(Snapshot::load(folder / (name + ".snapshot")))));
    write_values(name, scene, scene.world(), &scene);
}

} // namespace

int main(int /*count*/, char** arguments) {
    folder = arguments[1];
    freeze_everything();
    freeze_calls();
    freeze_powered_recording();
    freeze_profiles();
    freeze_mid_fade();
    freeze_ragdolls("authored", "LeftForeUpper");
    freeze_ragdolls("fitted", "LeftUpperArm");
    freeze_fitted_extremes();
    freeze_two_figures();
    describe_saved_run("run_falling");
    describe_saved_run("run_showcase");
}
