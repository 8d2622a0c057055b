// The C++ API of release 0.1, as a program of that time uses it. Once that is released, only append to this file.
// It shares nothing with the other tests, so that no change there can hide a break.

#include <sinew/backend.hpp>
#include <sinew/debug_draw.hpp>
#include <sinew/gltf.hpp>
#include <sinew/replay_page.hpp>
#include <sinew/sinew.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <numbers>

namespace release_0_1 {

using namespace sinew;

constexpr double tick = 1.0 / 60;

template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().operation + ": " + result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

void run(auto& simulation, int ticks) {
    for (int i = 0; i < ticks; ++i) must(simulation.step());
}

class Release01 : public testing::Test {
protected:
    BodyId cube(glm::vec3 position, MotionType motion = MotionType::Dynamic) {
        return must(world.create_body({.shape = Box{}, .motion = motion, .position = position, .mass = 10}));
    }
    BodyId floor() { return must(world.create_body({.shape = Plane{}, .motion = MotionType::Static})); }

    World world = must(World::create({.threads = 1}));
};

TEST_F(Release01, Clock) {
    EXPECT_EQ(world.backend_name(), "jolt");
    EXPECT_FALSE(world.fallback_reason());
    must(world.set_clock_settings({.fixed_dt = 0.01, .max_frame_time = 1, .max_steps = 2, .collision_steps = 1}));
    must(world.set_physics_settings({.gravity = {0, -1, 0}}));
    world.set_event_settings({.persist = true, .max_events = 9});
    EXPECT_TRUE(world.clock_settings().max_steps == 2 && world.physics_settings().gravity.y == -1);
    EXPECT_EQ(world.event_settings().max_events, 9U);

    double seconds = 0;
    world.set_tick_callback([&](World&, double dt) { seconds += dt; });
    EXPECT_EQ(world.update(0.055), 2);
    EXPECT_EQ(world.dropped_tick_count(), 3U);
    EXPECT_NEAR(world.interpolation_fraction(), 0.5, 1e-4);
    world.pause();
    EXPECT_EQ(world.update(1), 0);
    must(world.step(0.08, 2));
    EXPECT_TRUE(world.tick_count() == 3 && world.statistics().ticks == 3);
    EXPECT_NEAR(world.time(), 0.1, 1e-9);
    EXPECT_NEAR(seconds, 0.1, 1e-9);

    Error heard;
    world.set_error_sink([&](const Error& error) { heard = error; });
    world.stop();
    EXPECT_FALSE(world.step());
    EXPECT_TRUE(heard.code == ErrorCode::InvalidState && heard.operation == "step");
    world.resume();
    EXPECT_EQ(world.run_state(), RunState::Running);
}

TEST_F(Release01, MaterialsLayersAndShapes) {
    MaterialLibrary library;
    const MaterialRef felt = must(library.add({.name = "Felt", .density = 200}));
    EXPECT_TRUE(library.find("Felt") == felt && library.all().back() == felt && MaterialRef().empty());
    EXPECT_FLOAT_EQ(must(terrain_material({.wetness = 0, .snow = 0, .frost = 1})).static_friction, 0.05F);
    EXPECT_EQ(must(terrain_body({.columns = 2, .rows = 2, .heights = {0, 0, 0, 0}})).layer, Layer::Terrain);

    const LayerMask mask = LayerMask::from_bits(1).with(Layer::Dynamic).without(Layer::Default);
    EXPECT_TRUE(mask.valid() && mask.contains(Layer::Dynamic) && mask.bits() == 4 && LayerMask::all() != mask);
    must(world.set_layers_collide(Layer::Water, Layer{layer_count - 1}, false));
    EXPECT_EQ(world.layers_collide(Layer{31}, Layer::Water), false);

    constexpr float pi = std::numbers::pi_v<float>;
    const std::vector<glm::vec3> corners{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const std::vector<std::pair<Shape, float>> volumes{
        {Shape(Box{.size = {1, 2, 3}}).scaled({-2, 1, 1}), 12},
        {Sphere{.radius = 1}, 4 * pi / 3},
        {Capsule{.radius = 1, .height = 2}, 10 * pi / 3},
        {Cylinder{.radius = 1, .height = 3, .top_radius = 0}, pi},
        {ConvexHull{.points = corners}, 1 / 6.0F},
        {TriangleMesh{.vertices = corners, .indices = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}}, 1 / 6.0F},
        {Plane{.normal = {0, 1, 0}, .offset = 1, .size = {1, infinity}, .two_sided = true}, 0},
        {HeightField{.columns = 2, .rows = 2, .heights = {0, 0, 1, 1}, .spacing = {1, 2}}, 0},
        {Compound{{{.shape = Box{}, .material = felt, .filter = CollisionFilter{.systems = {"props"}}}}}, 1},
    };
    for (const auto& [shape, volume] : volumes) {
        EXPECT_TRUE(shape.check() && !shape.empty() && shape.geometry() != nullptr);
        EXPECT_NEAR(shape.volume(), volume, 1e-4);
    }
}

TEST_F(Release01, BodyProperties) {
    const BodyId body = must(world.create_body({.motion = MotionType::Kinematic}));
    must(world.set_shape(body, Sphere{}));
    must(world.set_motion(body, MotionType::Dynamic));
    must(world.set_material(body, Material{.name = "Own"}));
    must(world.set_mass(body, 3));
    must(world.set_center_of_mass(body, glm::vec3{0, 0.25F, 0}));
    must(world.set_inertia(body, Inertia{.moments = {2, 2, 2}, .orientation = no_rotation}));
    must(world.set_linear_damping(body, 1));
    must(world.set_angular_damping(body, 2));
    must(world.set_gravity_factor(body, 3));
    must(world.set_locks(body, {.move_x = true}));
    must(world.set_continuous(body, true));
    must(world.set_gyroscopic(body, false));
    must(world.set_can_sleep(body, false));
    must(world.set_trigger(body, true));
    must(world.set_layer(body, Layer::User1));
    must(world.set_persist_events(body, true));
    must(world.set_user_data(body, 7));

    const BodyDesc desc = must(world.body_desc(body));
    EXPECT_TRUE(std::holds_alternative<Sphere>(*desc.shape.geometry()) && desc.motion == MotionType::Dynamic);
    EXPECT_TRUE(desc.material->name == "Own" && desc.locks.move_x && desc.gravity_factor == 3);
    EXPECT_TRUE(desc.linear_damping == 1 && desc.angular_damping == 2 && desc.continuous && !desc.gyroscopic);
    EXPECT_TRUE(!desc.can_sleep && desc.trigger && desc.persist_events);
    const MassProperties mass = must(world.mass_properties(body));
    EXPECT_TRUE(mass.mass == 3 && mass.center_of_mass.y == 0.25F && mass.inertia.moments.x == 2);
    EXPECT_TRUE(world.layer(body) == Layer::User1 && world.user_data(body) == 7U && world.bodies().at(0) == body);
    must(world.destroy_body(body));
    EXPECT_FALSE(world.contains(body));
}

TEST_F(Release01, Motion) {
    const BodyId body = cube({0, 0, 0});
    must(world.set_linear_velocity(body, {1, 0, 0}));
    must(world.set_angular_velocity(body, {0, 1, 0}));
    must(world.add_impulse(body, {10, 0, 0}));
    must(world.add_impulse_at(body, {10, 0, 0}, {0, 0, 0.5F}));
    must(world.add_angular_impulse(body, {0, 5, 0}));
    must(world.add_force(body, {1, 0, 0}));
    must(world.add_force_at(body, {2, 0, 0}, {0, 0, 1}));
    must(world.add_torque(body, {0, 3, 0}));
    const BodyState state = must(world.body_state(body));
    EXPECT_NEAR(state.linear_velocity.x, 3, 1e-5);
    EXPECT_NEAR(state.angular_velocity.y, 1 + 10 / (10.0 / 6), 1e-4);
    EXPECT_TRUE(state.force.x == 3 && state.torque.y == 5);
    must(world.put_to_sleep(body));
    EXPECT_TRUE(world.body_state(body)->asleep);
    must(world.wake(body));
    EXPECT_FALSE(world.body_state(body)->asleep);

    const BodyId lift = cube({5, 0, 0}, MotionType::Kinematic);
    must(world.set_pose(lift, {.position = {5, 1, 0}, .rotation = no_rotation}));
    must(world.move_kinematic(lift, {{5, 2, 0}}));
    must(world.update(1.5 * tick));
    EXPECT_NEAR(world.pose(lift)->position.y, 2, 1e-5);
    EXPECT_NEAR(world.interpolated_pose(lift)->position.y, 1.5, 1e-4);
    EXPECT_EQ(world.previous_poses()[lift.index()].position.y, 1);
    const auto pin = world.pin_poses();
    const auto poses = world.poses();
    world = must(World::create());
    EXPECT_NEAR(poses[lift.index()].position.y, 2, 1e-5);
}

TEST_F(Release01, Contacts) {
    const BodyId ground = floor();
    const BodyId body = cube({0, 0.5F, 0});
    std::vector<Event> heard;
    world.set_event_listener([&](World&, const Event& event) { heard.push_back(event); });
    run(world, 1);
    ASSERT_TRUE(heard.size() == 1 && world.events().size() == 1 && world.dropped_event_count() == 0);
    EXPECT_TRUE(heard[0].type == EventType::ContactBegin && heard[0].a == ground && heard[0].contact.normal.y > 0.99);
    EXPECT_EQ(must(world.events(body)).at(0).a, body);
    EXPECT_TRUE(must(world.is_touching(body, ground)) && must(world.touching(body)).at(0) == ground);
    EXPECT_EQ(must(world.contact_points(ground, body)).size(), 4U);
    must(world.set_pair_ignored(body, ground, true));
    run(world, 1);
    EXPECT_TRUE(must(world.is_pair_ignored(ground, body)) && heard.back().reason == EndReason::Filtered);
}

TEST_F(Release01, Queries) {
    const BodyId ground = floor();
    const std::vector<BodyId> body{cube({0, 2, 0}, MotionType::Static)};
    const Ray down{.origin = {0, 5, 0}, .direction = {0, -1, 0}, .max_distance = 10};
    const QueryFilter past{.layers = {Layer::Static}, .ignore = body, .triggers = true};
    EXPECT_NEAR(must(world.cast_ray(down)).value().distance, 2.5, 1e-3);
    EXPECT_TRUE(must(world.cast_ray_any(down)) && must(world.cast_ray_all(down)).at(1).body == ground);
    std::optional<Hit> hit;
    must(world.cast_rays({&down, 1}, {&hit, 1}, past));
    EXPECT_EQ(hit.value().body, ground);
    EXPECT_NEAR(must(world.cast_sphere(1, down, past)).value().distance, 4, 2e-3);
    EXPECT_NEAR(must(world.cast_box({1, 4, 1}, no_rotation, down, past)).value().distance, 3, 2e-3);
    EXPECT_NEAR(must(world.cast_shape(Capsule{}, no_rotation, down, past)).value().distance, 4.5, 2e-3);
    EXPECT_TRUE(world.overlap_point({0, 2, 0}) == body && world.overlap_sphere(1, {0, 3, 0}) == body);
    EXPECT_TRUE(world.overlap_box({1, 2, 1}, {{0, 3, 0}}) == body && world.overlap_shape(Box{}, {{0, 2, 0}}) == body);
}

TEST_F(Release01, Joints) {
    const JointId joint = must(world.create_joint({.type = JointType::Hinge,
                                                   .a = the_world,
                                                   .b = cube({0, 0, 0}),
                                                   .placement = Anchor{.point = {0, 0, 0}, .axis = {1, 0, 0}},
                                                   .controls = {{.limit = Limit{.min = -1, .max = 1}}}}));
    must(world.set_joint_motor(joint, Motor::at_velocity(2)));
    run(world, 5);
    EXPECT_NEAR(must(world.joint_velocity(joint)), 2, 0.01);
    must(world.set_joint_motor(joint, Motor::to_position(0.5F)));
    run(world, 30);
    EXPECT_NEAR(must(world.joint_position(joint, JointAxis::TurnX)), 0.5, 0.01);
    EXPECT_NEAR(must(world.joint_load(joint)).force.y, 98.1, 0.1);
    DebugLists lists;
    must(debug_draw_limits(must(world.joint_desc(joint)), {}, lists));
    EXPECT_FALSE(lists.lines.empty());

    must(world.set_joint_limit(joint, std::nullopt));
    must(world.set_joint_spring(joint, JointSpring{.stiffness = 5, .mode = DriveMode::Force}));
    must(world.set_joint_collide(joint, true));
    must(world.set_joint_user_data(joint, 7));
    const JointDesc desc = must(world.joint_desc(joint));
    EXPECT_TRUE(desc.collide && desc.user_data == 7 && !desc.controls.at(0).limit && desc.controls[0].spring);
    must(world.set_joint_break_limits(joint, 50, infinity));
    run(world, 1);
    EXPECT_EQ(world.is_broken(joint), true);
    must(world.set_joint_enabled(joint, true));
    EXPECT_EQ(world.is_broken(joint), false);
    must(world.destroy_joint(world.joints().at(0)));
    EXPECT_FALSE(world.contains(joint));
}

TEST_F(Release01, Forces) {
    const BodyId body = cube({0, 0, 0});
    EXPECT_FALSE(must(world.set_environment(Environment::Space)));
    must(world.define_force("push", [](const ForceInput& in) { return Wrench{{in.mass * in.parameters[0], 0, 0}}; }));
    const ForceId force = must(world.create_force({.generator = CustomForce{.name = "push", .parameters = {3}}}));
    must(world.set_force_strength(force, 2));
    world.set_force_inspection(true);
    run(world, 60);
    EXPECT_NEAR(world.body_state(body)->linear_velocity.x, 6, 1e-3);
    EXPECT_TRUE(world.force_inspection() && must(world.applied_forces(body)).at(0).wrench.force.x == 60);
    must(world.set_force(force, {.generator = Drag{}, .bodies = std::vector{body}, .volume = Volume{Box{}, {}}}));
    must(world.set_force_enabled(force, false));
    EXPECT_TRUE(world.force_desc(force)->volume && !world.force_desc(force)->enabled);
    must(world.destroy_force(force));
    EXPECT_FALSE(world.contains(force));

    for (const Generator& generator : std::vector<Generator>{
             DirectionalField{.acceleration = {1, 0, 0}}, ConstantForce{.force = {1, 0, 0}}, PointGravity{.radius = 2},
             Wind{.turbulence = 1}, Buoyancy{.level = 1}, Spring{.a = the_world, .b = body, .bungee = true},
             AngularSpring{.a = body, .b = the_world}, Explosion{.impulse = -1}, Vortex{.swirl = 1}}) {
        must(world.create_force({.generator = generator}));
    }
    EXPECT_EQ(world.forces().size(), 9U);
}

TEST_F(Release01, Characters) {
    const BodyId ground = floor();
    const CharacterId hero = must(world.create_character({.position = {0, 0, 0}, .radius = 0.3F, .height = 1.8F}));
    EXPECT_EQ(world.character_of(must(world.character_body(hero))), world.characters().at(0));
    EXPECT_EQ(world.jump(hero, 5), false);
    run(world, 1);
    must(world.set_walk_velocity(hero, {2, 0, 0}));
    must(world.set_facing(hero, 1));
    EXPECT_EQ(world.set_crouching(hero, true), true);
    run(world, 30);
    const CharacterState state = must(world.character_state(hero));
    EXPECT_TRUE(state.ground == GroundState::Grounded && state.ground_body == ground && state.crouching);
    EXPECT_NEAR(state.position.x, 1, 0.01);
    EXPECT_NEAR(state.facing, 1, 1e-5);

    CharacterDesc desc = must(world.character_desc(hero));
    desc.gravity_factor = 0;
    must(world.set_character(hero, desc));
    must(world.teleport(hero, {0, 5, 0}));
    must(world.launch(hero, {0, 6, 0}));
    run(world, 10);
    EXPECT_NEAR(world.interpolated_pose(hero)->position.y, 6, 0.01);
    must(world.destroy_character(hero));
    EXPECT_FALSE(world.contains(hero));
}

TEST_F(Release01, Snapshots) {
    const std::filesystem::path file = "cpp.saved";
    cube({0, 0, 0});
    run(world, 6);
    const std::uint64_t before = world.hash();
    const Snapshot first = must(world.snapshot());
    EXPECT_TRUE(!first.empty() && first.tick() == 6 && first.time() == world.time());
    must(must(Snapshot::from_bytes(must(first.to_bytes()))).save(file));
    run(world, 1);
    EXPECT_TRUE(must(world.restore(must(Snapshot::load(file)))).exact && world.hash() == before);

    SnapshotRing ring(4);
    must(ring.save(world));
    run(world, 1);
    must(ring.restore(world, 6));
    EXPECT_TRUE(ring.size() == 1 && world.hash() == before && must(compare(first, must(ring.at(6)))).empty());

    Profiles profiles;
    must(profiles.add("early", world));
    must(profiles.add("second", world));
    run(world, 6);
    must(profiles.update("second", world));
    must(profiles.rename("second", "late"));
    EXPECT_EQ(must(profiles.find("late")).tick(), 12U);
    EXPECT_NEAR(must(profiles.compare("early", "late")).at(0).linear_velocity_change, 0.981, 1e-4);
    must(profiles.switch_to("early", world));
    must(profiles.remove("late"));
    must(profiles.save(file));
    profiles = must(Profiles::load(file));
    run(world, 1);
    must(profiles.reset(world));
    EXPECT_TRUE(profiles.names().size() == 1 && profiles.active() == "early" && world.hash() == before);

    must(world.start_recording());
    run(world, 3);
    must(must(Recording::from_bytes(must(must(world.stop_recording()).to_bytes()))).save(file));
    const Recording recording = must(Recording::load(file));
    const ReplayReport report = must(replay(recording));
    EXPECT_TRUE(recording.tick_count() == 3 && !report.divergence && report.hash == world.hash());
    std::filesystem::remove(file);
}

TEST_F(Release01, Drawing) {
    const BodyId body = cube({0, 0, 0});
    DebugLists lists;
    must(debug_draw(world, {.colliders = true}, lists));
    EXPECT_EQ(lists.lines.size(), 2U * 12);
    lists.clear();
    must(debug_draw_shape(Box{}, {.solid_colliders = true}, lists));
    EXPECT_TRUE(lists.lines.empty() && lists.triangles.size() / 3 == 12);

    ReplayPage page({.title = "One cube"});
    page.set_name(body, "Cube");
    page.add_warning("It falls");
    page.capture(world);
    EXPECT_TRUE(must(page.html()).contains("<script"));
}

TEST_F(Release01, NodesAndClips) {
    const TrackDesc rise{.node = 0,
                         .property = TrackProperty::Translation,
                         .interpolation = Interpolation::Linear,
                         .times = {0, 1},
                         .values = {0, 0, 0, 0, 1, 0}};
    const SceneDesc desc{
        .nodes = {{.name = "Arm"}, {.name = "Hand", .parent = 0, .local = {.translation = {1, 0, 0}}}},
        .bodies = {{.node = 0, .body = {.shape = Box{}, .motion = MotionType::Kinematic}}},
        .clips = {{.name = "Rise", .tracks = {rise}}},
        .skins = {{.joints = {1}, .inverse_bind_matrices = {glm::mat4(1)}}},
        .forces = {{.node = 1, .force = {.generator = Drag{}}}},
        .cues = {{.time = 0, .action = ForceCue{.force = 0, .enabled = false}}},
    };
    Scene scene = must(Scene::create(desc));
    const std::uint64_t start = scene.hash();
    must(scene.play({.clip = must(scene.find_clip("Rise")), .loop = false, .mask = {{.node = 0, .weight = 1}}}));
    must(scene.set_clip_speed(2));
    must(scene.set_clip_weight(0.5F));
    run(scene, 15);
    EXPECT_NEAR(must(scene.clip_state()).value().time, 0.5, 1e-6);
    EXPECT_NEAR(scene.world().pose(scene.body_of(0))->position.y, 0.25, 1e-4);
    EXPECT_TRUE(scene.hash() != start && !must(scene.world().force_desc(scene.force_of(1))).enabled);
    must(scene.stop_clip());

    must(scene.set_local_transform(0, {{0, 2, 0}}));
    EXPECT_EQ(scene.world_transform(1)->translation.y, 2);
    std::array<Transform, 1> pose{{{{0, 3, 0}}}};
    must(scene.move_nodes(0, pose));
    must(scene.move_node(1, {{2, 0, 0}}));
    EXPECT_EQ(scene.update(1.5 * tick), 1);
    must(scene.local_transforms(1, pose));
    EXPECT_TRUE(pose[0].translation.x == 2 && scene.local_transform(0)->translation.y == 3);
    EXPECT_NEAR(scene.interpolated_transform(1)->translation.y, 2.5, 1e-4);
    EXPECT_NEAR(must(scene.interpolated_matrix(1))[3].y, 2.5, 1e-4);
    EXPECT_EQ(scene.changed_nodes().size(), 2U);
    const BodyId zone =
        must(scene.world().create_body({.shape = Box{}, .motion = MotionType::Static, .trigger = true}));
    must(scene.bind(1, zone));
    EXPECT_TRUE(scene.trigger_of(1) == zone && scene.node_of(zone) == 1U);
    must(scene.unbind(zone));
    EXPECT_FALSE(scene.trigger_of(1));

    const InstanceId second = must(scene.spawn(must(scene.add_asset(desc)), {{0, 0, 5}}));
    EXPECT_TRUE(scene.nodes().size() == 4 && scene.first_node(second) == 2U && scene.find_node("Hand", second) == 3U);
    EXPECT_TRUE(scene.instance_of(3) == second && scene.instance_of(0) == first_instance);
    must(scene.set_placement({{0, 0, 6}}, second));
    std::vector<glm::mat4> matrices(must(scene.joint_matrix_count(0, second)));
    must(scene.joint_matrices(0, matrices, second));
    EXPECT_EQ(matrices.at(0)[3].z, 6);
    must(scene.move_placement({{0, 0, 7}}, second));
    must(scene.step(tick, 1));
    EXPECT_EQ(scene.placement(second)->position.z, 7);
    must(scene.despawn(second));
    EXPECT_FALSE(scene.contains(second));
}

TEST_F(Release01, Figures) {
    const auto path = std::filesystem::path(SINEW_FIGURES) / "humanoid.glb";
    SceneDesc desc = must(load_gltf(path, {.scale = 1, .allow_outside_files = false})).scene;
    desc.ragdolls = must(fit_ragdolls(desc, {.mass = 80, .self_collision = SelfCollision::Distant, .props = true}));
    EXPECT_TRUE(must(pack_glb(path, {.ragdolls = desc.ragdolls})).bytes.contains("KHR_physics_rigid_bodies"));
    desc.bodies.push_back({.body = {.shape = Plane{}, .motion = MotionType::Static}});
    Scene scene = must(Scene::create(desc, {.threads = 1}));
    const RagdollId ragdoll = must(scene.ragdolls()).at(0);
    const NodeIndex head = must(scene.find_node("Head"));
    EXPECT_EQ(scene.ragdoll_of(scene.body_of(head)), ragdoll);
    must(scene.pair_with_character(ragdoll, must(scene.world().create_character())));
    must(scene.set_ragdoll(ragdoll, {.mode = RagdollMode::Limp}));
    run(scene, 150);
    EXPECT_TRUE(scene.world().contains(scene.joint_of(head)));
    EXPECT_LT(must(scene.ragdoll_state(ragdoll)).hips.position.y, 0.5);
    must(scene.get_up(ragdoll, 0.1F));
    run(scene, 10);
    EXPECT_NEAR(must(scene.ragdoll_state(ragdoll)).hips.position.y, 0.96, 0.05);
}

class OwnPool final : public WorkerPool {
public:
    [[nodiscard]] int thread_count() const override { return inner_->thread_count(); }
    void submit(Task task, void* context) override { inner_->submit(task, context); }

private:
    std::shared_ptr<WorkerPool> inner_ = must(make_worker_pool(2));
};

using namespace backend;
using Index = std::uint32_t;

// Overrides a function with a call to the same one of the inner backend.
#define PASS_ON(Returned, signature, call)                                                                             \
    Returned signature override {                                                                                      \
        return inner_->call;                                                                                           \
    }

/// A backend of that release still compiles only if each later virtual function has a default.
class OwnBackend final : public Backend {
public:
    explicit OwnBackend(const backend::Setup& setup) : inner_(must(start("jolt", setup))) {}

    // clang-format off
    PASS_ON(void, configure(const Config& c), configure(c))
    PASS_ON(Result<>, add_body(Index i, Index g, const BodyDesc& b, const MassProperties& m), add_body(i, g, b, m))
    PASS_ON(Result<>, change_body(Index i, const BodyDesc& b, const MassProperties& m), change_body(i, b, m))
    PASS_ON(void, remove_body(Index i), remove_body(i))
    PASS_ON(void, command(Index i, const BodyCommand& c), command(i, c))
    PASS_ON(BodyState, read_body(Index i) const, read_body(i))
    PASS_ON(MassState, read_mass(Index i) const, read_mass(i))
    PASS_ON(void, set_pair_ignored(BodyPair p, bool ignored), set_pair_ignored(p, ignored))
    PASS_ON(void, set_joint(Index i, const Joint& j), set_joint(i, j))
    PASS_ON(void, remove_joint(Index i), remove_joint(i))
    PASS_ON(JointState, read_joint(Index i) const, read_joint(i))
    PASS_ON(void, move_characters(std::span<Character> c, double dt, std::vector<FoundContact>& f),
            move_characters(c, dt, f))
    PASS_ON(StepReport, step(double dt, int steps), step(dt, steps))
    PASS_ON(PairStatus, pair_status(BodyPair p) const, pair_status(p))
    PASS_ON(void, contact_points(BodyPair p, float m, std::vector<ContactPoint>& c) const, contact_points(p, m, c))
    PASS_ON(Result<>, cast(const Query& q, HitMode m, std::vector<BodyHit>& h) const, cast(q, m, h))
    PASS_ON(Result<>, overlap(const Query& q, std::vector<Index>& b) const, overlap(q, b))
    PASS_ON(void, awake_bodies(std::vector<Index>& b) const, awake_bodies(b))
    PASS_ON(std::string_view, state_version() const, state_version())
    PASS_ON(void, save_body(Index i, PrivateBytes& b), save_body(i, b))
    PASS_ON(void, save_joint(Index i, PrivateBytes& b), save_joint(i, b))
    PASS_ON(void, save_shared(std::vector<std::byte>& b), save_shared(b))
    PASS_ON(void, restore_body(Index i, const BodyState& s, const PrivateBytes* b), restore_body(i, s, b))
    PASS_ON(void, restore_joint(Index i, const JointState& s, const PrivateBytes* b), restore_joint(i, s, b))
    PASS_ON(Result<>, restore_shared(std::span<const std::byte> b), restore_shared(b))
    // clang-format on

private:
    std::unique_ptr<Backend> inner_;
};

TEST_F(Release01, OwnPoolAndBackend) {
    must(backend::add("own", [](const backend::Setup& setup) { return std::make_unique<OwnBackend>(setup); }));
    EXPECT_EQ(std::ranges::count(backend::names(), "own"), 1);
    world = must(World::create({.backend = "own", .require_backend = true, .pool = std::make_shared<OwnPool>()}));
    const BodyId body = cube({0, 0, 0});
    run(world, 6);
    EXPECT_NEAR(world.body_state(body)->linear_velocity.y, -0.981, 1e-4);
}

} // namespace release_0_1
