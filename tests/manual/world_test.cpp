#include "manual.hpp"

#include <sinew/cooking.hpp>
#include <sinew/debug_draw.hpp>

#include <glm/common.hpp>

#include <array>

namespace sinew::test {
namespace {

TEST(Manual, World) {
    Pose drawn;
    const auto draw = [&](const Pose& pose) { drawn = pose; };
    // BEGIN docs/world.md
    World world = World::create({.clock = {.fixed_dt = 1.0 / 120}}).value();
    const BodyId ball = world.create_body({.shape = Sphere{0.5F}}).value();

    // Each frame:
    world.update(frame_seconds);
    draw(world.interpolated_pose(ball).value());
    // END
    EXPECT_EQ(world.tick_count(), 2);
    EXPECT_LT(drawn.position.y, 0);

    std::string logged;
    const auto log = [&](const std::string& operation, const std::string&) { logged = operation; };
    // BEGIN docs/world.md
    world.set_error_sink([&](const Error& error) { log(error.operation, error.message); });
    // END
    world.set_mass(ball, -1);
    EXPECT_EQ(logged, "set_mass");
}

TEST(Manual, LargeWorlds) {
    World world = strict_world();
    const CharacterId hero = ok(world.create_character({.position = {1200, 0, 0}}));
    glm::vec3 camera{1195, 2, 0};
    // BEGIN docs/large-worlds.md
    const glm::vec3 offset = glm::round(world.character_state(hero)->position);
    if (glm::length(offset) > 1000) {
        world.shift_origin(offset);
        camera -= offset;
    }
    // END
    EXPECT_TRUE(near(camera - world.character_state(hero)->position, {-5, 2, 0}, 0));
    EXPECT_EQ(world.origin()[0], 1200);
}

TEST(Manual, Bodies) {
    World world = strict_world();
    // BEGIN docs/bodies.md
    const BodyId crate =
        world.create_body({.shape = Box{{1, 1, 1}}, .position = {0, 2, 0}, .mass = 20}).value();
    world.add_impulse_at(crate, {40, 0, 0}, {0, 2.4F, 0}); // N s, at a point in the world.
    world.set_shape(crate, Sphere{0.5F});
    // END
    EXPECT_TRUE(near(velocity(world, crate), {2, 0, 0}, 1e-5F));
}

TEST(Manual, Pooling) {
    World world = strict_world();
    const Shape bullet = Sphere{0.01F};
    const Pose muzzle{{0, 1, 0}};
    const glm::vec3 aim{1, 0, 0};
    // BEGIN docs/pooling.md
    const BodyId shot =
        world.create_body({.shape = bullet, .continuous = true, .enabled = false}).value();

    // To fire:
    world.set_pose(shot, muzzle);
    world.set_linear_velocity(shot, aim * 80.0F);
    world.set_enabled(shot, true);

    // On a hit, even from the event listener:
    world.set_enabled(shot, false);
    // END
    run_for(world, 0.1);
    EXPECT_TRUE(near(position(world, shot), muzzle.position, 0));
}

TEST(Manual, HitBoxes) {
    Scene scene = strict_scene({.nodes = {{.name = "Helmet"}}});
    const NodeIndex helmet_node = 0;
    // BEGIN docs/pooling.md
    const BodyDesc hit_box{.shape = Sphere{0.12F}, .motion = MotionType::Kinematic, .query_only = true};
    scene.bind(helmet_node, scene.world().create_body(hit_box).value());
    // END
    EXPECT_EQ(ok(scene.world().cast_ray({.origin = {0, 1, 0}})).value().body,
              scene.body_of(helmet_node));
}

TEST(Manual, Shapes) {
    World world = strict_world();
    const std::vector<glm::vec3> points{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    // BEGIN docs/shapes.md
    const Shape rock = ConvexHull{points};
    world.create_body({.shape = rock});
    world.create_body({.shape = rock.scaled({2, 1, -1}), .position = {5, 0, 0}});
    // END
    EXPECT_NEAR(ok(world.mass_properties(world.bodies().at(1))).mass, 2000.0 / 6, 0.01);
}

// Only compiled: a cut takes seconds, and tests/gltf makes several.
[[maybe_unused]] std::size_t cooked_size(const TriangleMesh& mesh) {
    // BEGIN docs/concave-props.md
    const Shape cup = decompose_mesh(mesh, {.concavity = 0.03F}).value();
    const std::vector<std::byte> bytes = cup.to_bytes().value(); // For Shape::from_bytes in the game.
    // END
    return bytes.size();
}

TEST(Manual, Materials) {
    World world = strict_world();
    // BEGIN docs/materials.md
    MaterialLibrary library;
    const MaterialRef wood = library.find("Wood").value();
    const MaterialRef felt = library.add({.name = "Felt", .density = 200, .restitution = 0}).value();
    const BodyId crate = world.create_body({.shape = Box{}, .material = wood}).value();
    world.set_material(crate, felt); // This body alone.
    // END
    EXPECT_NEAR(ok(world.mass_properties(crate)).mass, 200, 0.01);
}

TEST(Manual, Terrain) {
    World world = strict_world();
    const std::vector<float> heights(std::size_t{33} * 33, 0.5F);
    // BEGIN docs/terrain.md
    const TerrainDesc hills{
        .columns = 33, .rows = 33, .heights = heights, .size = {500, 500}, .height_scale = 40};
    const BodyId ground = world.create_body(terrain_body(hills).value()).value();
    world.set_material(ground, terrain_material({.wetness = 1, .snow = 0.5F}).value());
    // END
    const Hit hit = ok(world.cast_ray({.origin = {0, 50, 0}})).value();
    EXPECT_NEAR(hit.position.y, 20, 1e-3);
    EXPECT_NEAR(hit.material->static_friction, 0.4, 1e-6);
}

TEST(Manual, Layers) {
    World world = strict_world();
    // BEGIN docs/layers.md
    world.set_layers_collide(Layer::Projectile, Layer::Projectile, false);
    // END
    EXPECT_FALSE(ok(world.layers_collide(Layer::Projectile, Layer::Projectile)));

    // BEGIN docs/layers.md
    const LayerMask ground{Layer::Static, Layer::Terrain};
    const LayerMask solid = LayerMask::all().without(Layer::Water);
    // END
    const BodyId shooter = ok(world.create_body({.shape = Box{}, .position = {9, 0, 0}}));
    EXPECT_FALSE(ok(world.cast_ray_any({.origin = {9, 2, 0}}, {.layers = ground})));
    EXPECT_TRUE(ok(world.cast_ray_any({.origin = {9, 2, 0}}, {.layers = solid})));

    const BodyId bullet = ok(world.create_body({}));
    // BEGIN docs/layers.md
    world.set_pair_ignored(shooter, bullet, true);
    // END
    EXPECT_TRUE(ok(world.is_pair_ignored(bullet, shooter)));

    // BEGIN docs/layers.md
    const CollisionFilter is_player{.systems = {"player"}};
    const CollisionFilter lets_players_through{.not_collide_with = {"player"}};
    const Shape player = Compound{{{.shape = Capsule{}, .filter = is_player}}};
    const Shape gate = Compound{{
        {.shape = Box{{0.2F, 2, 0.2F}}},
        {.shape = Box{{2, 2, 0.1F}}, .position = {1, 0, 0}, .filter = lets_players_through},
    }};
    // END
    const BodyId post = ok(world.create_body({.shape = gate, .motion = MotionType::Static}));
    const BodyId inside = ok(world.create_body({.shape = player, .position = {1.5F, 0, 0}}));
    ok(world.step());
    EXPECT_FALSE(ok(world.is_touching(post, inside)));
}

TEST(Manual, Contacts) {
    World world = strict_world();
    // BEGIN docs/contacts.md
    const BodyDesc conveyor{
        .shape = Box{{8, 0.2F, 1}}, .motion = MotionType::Static, .surface_velocity = {2, 0, 0}};
    const BodyId belt = world.create_body(conveyor).value();
    world.set_surface_velocity(belt, {0, 0, 0}); // Stops it, and lets its load sleep.
    // END
    // BEGIN docs/contacts.md
    world.create_body({.shape = Box{{4, 0.2F, 2}},
                       .motion = MotionType::Static,
                       .position = {0, 2, 0},
                       .one_way = {0, 1, 0}});
    // END
    const BodyId thrown = ok(world.create_body(
        {.shape = Sphere{0.2F}, .position = {1, 1, 0}, .linear_velocity = {0, 6, 0}}));
    const BodyId ghost = ok(world.create_body({.shape = Sphere{0.2F}, .position = {0, 0.4F, 0}}));
    ok(world.set_material(belt, ok(MaterialLibrary().find("Glass"))));
    // BEGIN docs/contacts.md
    world.set_modify_contacts(ghost, true);
    world.set_contact_callback([](const Event& contact, ContactResponse& response) {
        if (contact.material_a->name == "Glass" || contact.material_b->name == "Glass") {
            response.enabled = false;
        }
    });
    // END
    run_for(world, 2);
    EXPECT_NEAR(position(world, thrown).y, 2.3, 0.01);
    EXPECT_LT(position(world, ghost).y, -10);
}

TEST(Manual, Events) {
    World world = strict_world();
    const BodyId plate = add_floor(world);
    const BodyId crate = ok(world.create_body(
        {.shape = Box{}, .position = {0, 0.52F, 0}, .linear_velocity = {0, -3, 0}, .mass = 20}));
    int sounds = 0;
    const auto play_impact = [&](const std::string&, const std::string&, glm::vec3) { ++sounds; };
    // BEGIN docs/events.md
    world.set_impact_threshold(crate, 1); // m/s. Contacts and triggers need no asking, but impacts do.

    // Each frame:
    world.update(frame_seconds);
    for (const Event& event : world.events()) {
        if (event.type == EventType::Impact) {
            play_impact(event.material_a->name, event.material_b->name, event.contact.point);
        }
    }
    // END
    EXPECT_EQ(sounds, 1);

    run_for(world, 2);
    const float dt = 1.0F / 60;
    // BEGIN docs/events.md
    const float kilograms = -world.contact_impulse(plate, crate)->y / (9.81F * dt);
    // END
    EXPECT_NEAR(kilograms, 20, 0.1);

    // BEGIN docs/events.md
    const BodyId zone =
        world.create_body({.shape = Box{{4, 2, 4}}, .motion = MotionType::Static, .trigger = true})
            .value();
    world.step();
    const std::vector<BodyId> inside = world.touching(zone).value();
    // END
    EXPECT_EQ(inside, std::vector{crate});
}

TEST(Manual, Queries) {
    World world = strict_world();
    add_floor(world);
    const glm::vec3 eye{0, 2, 0};
    const glm::vec3 target{1, 1, 0};
    glm::vec3 mark{0};
    const auto leave_mark = [&](glm::vec3 point, glm::vec3, const std::string&) { mark = point; };
    // BEGIN docs/queries.md
    const Ray sight{.origin = eye, .direction = target - eye, .max_distance = 100};
    if (const auto hit = world.cast_ray(sight, {.layers = {Layer::Static, Layer::Terrain}}).value()) {
        leave_mark(hit->position, hit->normal, hit->material->name);
    }
    // END
    EXPECT_TRUE(near(mark, {2, 0, 0}, 1e-3F));
}

TEST(Manual, LagCompensation) {
    World world = strict_world();
    const BodyId shooter =
        ok(world.create_body({.shape = Sphere{}, .motion = MotionType::Static, .position = {0, 0, 5}}));
    const BodyId hit_box = ok(world.create_body(
        {.shape = Sphere{0.1F}, .motion = MotionType::Kinematic, .linear_velocity = {60, 0, 0}}));
    // The box goes 1 m in a tick, so the shooter saw it at 2.5 m.
    const std::uint64_t seen_tick = 3;
    const float seen_fraction = 0.5F;
    const Ray shot{{0, 0, 5}, {2.5F, 0, -5}};
    // BEGIN docs/queries.md
    world.set_history_ticks(hit_box, 30); // For a character, give its character_body.
    // END
    run_for(world, 0.2);
    // BEGIN docs/queries.md
    const float ticks_ago = static_cast<float>(world.tick_count() - seen_tick) + 1 - seen_fraction;
    const std::array ignored{shooter};
    const auto hit = world.cast_ray(shot, {.ignore = ignored, .ticks_ago = ticks_ago}).value();
    // END
    EXPECT_EQ(hit.value().body, hit_box);

    const glm::vec3 center{0, 0, 1};
    // BEGIN docs/queries.md
    std::array<BodyId, 32> nearby;
    const std::size_t count =
        world.overlap_sphere_into(5, center, nearby).value(); // It may be over 32.
    // END
    EXPECT_EQ(count, 1);
}

TEST(Manual, Joints) {
    World world = strict_world();
    const BodyId door = ok(world.create_body({.shape = Box{{1, 2, 0.05F}}, .position = {0.5F, 1, 0}}));
    // BEGIN docs/joints.md
    const JointDesc desc{.type = JointType::Hinge,
                         .a = the_world,
                         .b = door,
                         .placement = Anchor{.point = {0, 1, 0}, .axis = {0, 1, 0}},
                         .controls = {{.limit = Limit{0, 1.57F}}}};
    const JointId hinge = world.create_joint(desc).value();
    world.set_joint_motor(hinge, Motor::to_position(1.2F));
    for (int tick = 0; tick < 60; ++tick) world.step();
    const float angle = world.joint_position(hinge).value(); // 1.2
    // END
    EXPECT_NEAR(angle, 1.2, 0.01);
}

TEST(Manual, Forces) {
    World world = strict_world();
    // BEGIN docs/forces.md
    const ForceId sea = world.create_force({.generator = Buoyancy{.level = 0}}).value();
    world.create_force({.generator = Wind{.velocity = {8, 0, 0}}, .layers = {Layer::Debris}});
    world.set_force_strength(sea, 1.1F);
    world.set_force_enabled(sea, false);
    // END
    const BodyId lamp = ok(world.create_body({.position = {0, 2, 0}}));
    const BodyId bridge = ok(world.create_body({.motion = MotionType::Static, .position = {0, 30, 0}}));
    const BodyId jumper = ok(world.create_body({.position = {0, 29, 0}}));
    const Pose fan_pose{{20, 5, 0}};
    // BEGIN docs/forces.md
    world.create_force({Spring{.a = the_world, .b = lamp, .point_a = {0, 3, 0}, .rest_length = 1}});
    world.create_force({Spring{.a = bridge, .b = jumper, .rest_length = 20, .bungee = true}});
    world.create_force({Explosion{.center = {0, 1, 0}, .radius = 8, .impulse = -500}});
    world.create_force({.generator = ConstantForce{.force = {0, 900, 0}},
                        .volume = Volume{Cylinder{1, 10}, fan_pose}});
    // END
    const glm::vec3 grenade{50, 0, 0};
    const BodyId crate = ok(world.create_body({.shape = Box{}, .position = {52, 0, 0}}));
    // BEGIN docs/forces.md
    world.create_force({Explosion{.center = grenade,
                                  .radius = 8,
                                  .impulse_per_area = 600,
                                  .shielded_by = {Layer::Static, Layer::Terrain}}});
    // END
    const BodyId drone = ok(world.create_body({.position = {-50, 0, 0}, .gravity_factor = 0}));
    // BEGIN docs/forces.md
    world.define_force("hover", [](const ForceInput& in) {
        return Wrench{.force = {0, in.mass * (in.parameters[0] - in.center_of_mass.y), 0}};
    });
    world.create_force({.generator = CustomForce{"hover", {2.5F}}, .bodies = std::vector{drone}});
    // END
    ok(world.step());
    EXPECT_NEAR(velocity(world, crate).x, 600 * 0.75 / 1000, 0.01);
    EXPECT_NEAR(velocity(world, drone).y, 2.5 / 60, 1e-5);
}

TEST(Manual, Gravity) {
    World world = strict_world();
    // BEGIN docs/gravity.md
    world.create_body({.shape = Sphere{8}, .motion = MotionType::Static});
    const GravityZone planet{.type = GravityType::Point, .acceleration = 5, .stop = true};
    world.create_force({.generator = planet, .volume = Volume{Sphere{16}}});
    const auto hero =
        world.create_character({.position = {0, 8, 0}, .aligns_to_gravity = true}).value();
    world.set_walk_velocity(hero, {4, 0, 0}); // Round the planet, and round again.
    // END
    run_for(world, 2 * pi);
    EXPECT_TRUE(near(ok(world.character_state(hero)).position, {0, -8, 0}, 0.5F));
}

TEST(Manual, Characters) {
    World world = strict_world();
    add_floor(world);
    const glm::vec3 stick{1, 0, 0};
    const bool jump_pressed = true;
    const bool crouch_held = true;
    const auto draw = [](const Pose&) {};
    // BEGIN docs/characters.md
    const CharacterId hero = world.create_character({.position = {0, 1, 0}}).value();

    // Each frame:
    world.set_walk_velocity(hero, stick * 4.0F);
    if (jump_pressed) world.jump(hero, 5);
    world.set_crouching(hero, crouch_held);
    world.update(frame_seconds);
    draw(world.interpolated_pose(hero).value());
    // END
    run_for(world, 1);
    const glm::vec3 away{0, 0, 1};
    // BEGIN docs/characters.md
    world.add_character_impulse(hero, away * 420.0F); // 6 m/s for 70 kg.
    // END
    const BodyId shield = ok(world.create_body({}));
    // BEGIN docs/characters.md
    world.set_pair_ignored(world.character_body(hero).value(), shield, true);
    // END
    ok(world.step());
    EXPECT_TRUE(near(ok(world.character_state(hero)).velocity, {4, 0, 6}, 0.1F));
}

TEST(Manual, Vehicles) {
    World world = strict_world();
    add_floor(world);
    int drawn = 0;
    const auto draw_wheel = [&](const Pose&) { ++drawn; };
    // BEGIN docs/vehicles.md
    const BodyDesc chassis{.shape = Box{{1.8F, 0.6F, 4.2F}}, .position = {0, 0.7F, 0}, .mass = 1400};
    const BodyId body = world.create_body(chassis).value();
    const VehicleId car = world.create_vehicle(body, world.fit_vehicle(body).value()).value();

    // Each frame:
    world.set_vehicle_input(car, {.throttle = 1, .steer = 0.2F});
    world.update(frame_seconds);
    const std::vector<Pose> wheels = world.interpolated_wheel_poses(car).value();
    for (const Pose& wheel : wheels) draw_wheel(wheel);
    // END
    run_for(world, 2);
    EXPECT_EQ(drawn, 4);
    EXPECT_GT(position(world, body).z, 2);
    EXPECT_GT(position(world, body).x, 0);
}

TEST(Manual, Cloth) {
    World world = strict_world();
    const std::vector<glm::vec3> vertices = square_mesh().vertices;
    const std::vector<std::uint32_t> indices = square_mesh().indices;
    // BEGIN docs/cloth.md
    const ClothId flag =
        world.create_cloth({.vertices = vertices, .triangles = indices, .pinned = {0, 1}}).value();
    world.create_force({Wind{.velocity = {6, 0, 0}, .turbulence = 2}});
    std::vector<glm::vec3> positions(vertices.size());
    std::vector<glm::vec3> normals(vertices.size());

    // Each frame:
    world.update(frame_seconds);
    world.interpolated_cloth_into(flag, positions, normals); // For your vertex buffer.
    // END
    EXPECT_TRUE(near(positions[1], vertices[1], 1e-5F));
}

TEST(Manual, CosmeticBodies) {
    World world = strict_world();
    add_floor(world);
    const glm::vec3 at{0, 1, 0};
    const glm::vec3 away{1, 2, 0};
    const auto draw = [](const Pose&) {};
    // BEGIN docs/cosmetic-bodies.md
    const BodyDesc desc{.shape = Box{{0.1F, 0.1F, 0.1F}}, .position = at, .linear_velocity = away};
    const CosmeticBodyId chip = world.create_cosmetic_body(desc).value();

    // Each frame:
    world.update(frame_seconds);
    draw(world.interpolated_pose(chip).value());
    // END
    int sparks = 0;
    const auto throw_sparks = [&](glm::vec3) { ++sparks; };
    // BEGIN docs/cosmetic-bodies.md
    world.set_event_listener([&](World&, const Event& event) {
        if (event.type == EventType::ContactBegin && !world.is_resimulating()) {
            throw_sparks(event.contact.point);
        }
    });
    // END
    ok(world.create_body({.shape = Box{}, .position = {5, 0.5F, 0}}));
    const Snapshot before = ok(world.snapshot());
    run_for(world, 0.1);
    ok(world.restore(before));
    run_for(world, 0.1);
    EXPECT_EQ(sparks, 1);
}

TEST(Manual, DebugDrawing) {
    World world = strict_world();
    ok(world.create_body({.shape = Box{}}));
    std::size_t edges = 0;
    const auto draw_lines = [&](const auto& vertices) { edges = vertices.size() / 2; };
    const auto draw_triangles = [](const auto&) {};
    // BEGIN docs/debug-drawing.md
    DebugLists lists; // Keep it, and its memory is reused.

    // Each frame:
    lists.clear();
    debug_draw(world, {.colliders = true, .contacts = true, .joints = true}, lists);
    draw_lines(lists.lines);         // Two vertices for each line.
    draw_triangles(lists.triangles); // Three, counter-clockwise from outside.
    // END
    EXPECT_EQ(edges, 12);
}

} // namespace
} // namespace sinew::test
