#include "character_support.hpp"

#include <limits>
#include <string_view>

namespace sinew::test {
namespace {

using enum ErrorCode;

constexpr float nan = std::numeric_limits<float>::quiet_NaN();

struct Character : testing::Test, Walker {
    BodyId floor = add_floor(world);
};

TEST_F(Character, KnowsItsGroundAfterOneTick) {
    const MaterialRef ice = Material{.name = "ice"};
    ok(world.set_material(floor, ice));
    EXPECT_EQ(state().ground, GroundState::Airborne);
    run(tick);
    EXPECT_TRUE(grounded());
    EXPECT_EQ(state().ground_body, floor);
    EXPECT_EQ(state().ground_material, ice);
    EXPECT_TRUE(near(state().ground_normal, {0, 1, 0}, 1e-5F));
}

TEST_F(Character, ComesToAFullRest) {
    walk({1, 0, 1}, 0.5);
    walk({0, 0, 0}, 1);
    const glm::vec3 rest = feet();
    run(2);
    EXPECT_EQ(feet(), rest);
    EXPECT_EQ(world.statistics().awake_bodies, 0U);
}

TEST_F(Character, MovesInTheTickWhoseCallbackSteersIt) {
    world.set_tick_callback([&](World& inner, double /*dt*/) { ok(inner.set_walk_velocity(id, {6, 0, 0})); });
    run(tick);
    EXPECT_NEAR(feet().x, 0.1F, 1e-5F);
}

TEST_F(Character, CrouchesUnderACeilingAndStandsUpOnlyBeyondIt) {
    add_block(world, {1, 1.2F, -2}, {3, 1.4F, 2});
    walk({2, 0, 0}, 1);
    EXPECT_NEAR(feet().x, 0.7F, 0.005F);
    EXPECT_TRUE(ok(world.set_crouching(id, true)));
    walk_grounded({2, 0, 0}, 0.65);
    EXPECT_TRUE(near(feet(), {2, 0, 0}, 0.01F));
    EXPECT_FALSE(ok(world.set_crouching(id, false)));
    EXPECT_TRUE(state().crouching);
    run(0.7);
    EXPECT_TRUE(ok(world.set_crouching(id, false)));
    EXPECT_FALSE(state().crouching);
}

TEST(Crouching, EndsOnlyWithRoomForTheWholeHeight) {
    for (const bool mesh : {false, true}) {
        for (const float ceiling : {1.02F, 1.3F, 1.7F, 1.79F, 1.8F, 1.81F, 3.0F}) {
            Walker hero;
            add_floor(hero.world);
            ok(hero.world.set_crouching(hero.id, true));
            const Shape slab = mesh ? Shape(box_mesh({4, 2, 4})) : Shape(Box{{4, 2, 4}});
            ok(hero.world.create_body({.shape = slab, .motion = fixed, .position = {0, ceiling + 1, 0}}));
            hero.run(0.1);
            EXPECT_EQ(ok(hero.world.set_crouching(hero.id, false)), ceiling >= 1.8F) << ceiling;
            hero.run(0.1);
            EXPECT_TRUE(near(hero.feet(), {0, 0, 0}, 0.002F));
        }
    }
}

TEST_F(Character, StandsUpBesideAWallAndInsideATrigger) {
    add_block(world, {0.5F, 0, -2}, {1, 3, 2});
    ok(world.create_body({.shape = Box{{4, 4, 4}}, .motion = fixed, .trigger = true}));
    ok(world.set_crouching(id, true));
    walk({2, 0, 0}, 0.5);
    EXPECT_TRUE(ok(world.set_crouching(id, false)));
}

TEST_F(Character, StaysDownUnderTheVeryEdgeOfACeilingAndUnderACrate) {
    ok(world.set_crouching(id, true));
    const BodyId ledge = add_block(world, {0.28F, 1.2F, -2}, {2, 1.4F, 2});
    EXPECT_FALSE(ok(world.set_crouching(id, false)));
    ok(world.destroy_body(ledge));
    add_block(world, {-1, 1.2F, -1}, {1, 1.4F, 1}, MotionType::Dynamic);
    EXPECT_FALSE(ok(world.set_crouching(id, false)));
}

TEST_F(Character, StaysDownUnderTheSolidPartOfAFilteredBodyAlone) {
    const CollisionFilter nothing{.collide_with = std::vector<std::string>{}};
    const Shape awning = Compound{{{.shape = Box{{2, 0.2F, 2}}, .position = {0, 1.4F, 0}},
                                   {.shape = Box{{2, 0.2F, 2}}, .position = {2, 1.4F, 0}, .filter = nothing}}};
    ok(world.set_crouching(id, true));
    ok(world.create_body({.shape = awning, .motion = fixed}));
    EXPECT_FALSE(ok(world.set_crouching(id, false)));
    ok(world.teleport(id, {2, 0, 0}));
    EXPECT_TRUE(ok(world.set_crouching(id, false)));
}

TEST_F(Character, IsTeleportedAtOnceWithNothingBetween) {
    const BodyId crate = ok(world.create_body({.shape = Box{}, .position = {5, 0.5F, 0}}));
    ok(world.launch(id, {0, 9, 0}));
    ok(world.update(2.5 * tick));
    ok(world.teleport(id, {10, 0, 0}));
    EXPECT_EQ(feet(), glm::vec3(10, 0, 0));
    EXPECT_EQ(ok(world.interpolated_pose(id)).position, glm::vec3(10, 0, 0));
    EXPECT_EQ(ok(world.overlap_point({10, 1, 0})), std::vector{body});
    walk_grounded({0, 0, 0}, 0.5);
    EXPECT_TRUE(near(feet(), {10, 0, 0}, 1e-3F));
    EXPECT_NEAR(position(world, crate).x, 5, 1e-3F);
}

TEST_F(Character, ComesOutOfWhatItIsPutIntoWithoutBeingThrown) {
    add_block(world, {1, 0, -2}, {3, 3, 2});
    for (const float depth : {0.02F, 0.2F, 0.5F}) {
        ok(world.teleport(id, {0, -depth, 0}));
        run(0.5, [&] { ASSERT_LT(feet().y, 0.005F) << depth; });
        EXPECT_TRUE(near(feet(), {0, 0, 0}, 0.005F)) << depth;
        ok(world.teleport(id, {0.7F + depth, 0, 0}));
        run(0.5);
        EXPECT_TRUE(near(feet(), {0.7F, 0, 0}, 0.005F)) << depth;
    }
}

TEST_F(Character, IsRetunedLive) {
    add_block(world, {1, 0, -2}, {9, 0.45F, 2});
    walk({2, 0, 0}, 1);
    CharacterDesc desc = ok(world.character_desc(id));
    EXPECT_TRUE(near(desc.position, {0.7F, 0, 0}, 0.005F));
    desc.step_height = 0.5F;
    desc.height = 2.5F;
    desc.user_data = 9;
    ok(world.set_character(id, desc));
    EXPECT_TRUE(grounded());
    run(1);
    EXPECT_NEAR(feet().y, 0.45F, 0.005F);
    const Hit head = ok(world.cast_ray({.origin = feet() + glm::vec3(0, 3, 0)})).value();
    EXPECT_NEAR(head.distance, 0.5F, 0.03F);
    EXPECT_EQ(head.user_data, 9U);
}

TEST_F(Character, TakesItsBodyAndContactsWithIt) {
    run(tick);
    ok(world.destroy_character(id));
    run(tick);
    EXPECT_EQ(events_with(floor, EventType::ContactEnd).at(0).reason, EndReason::Destroyed);
    EXPECT_FALSE(world.contains(body));
    const CharacterId next = ok(world.create_character());
    EXPECT_EQ(world.characters(), std::vector{next});

    Walker stranger;
    for (const CharacterId gone : {id, CharacterId(), stranger.id}) {
        EXPECT_FALSE(world.contains(gone));
        EXPECT_TRUE(fails(world.character_state(gone), InvalidHandle));
        EXPECT_TRUE(fails(world.interpolated_pose(gone), InvalidHandle));
        EXPECT_TRUE(fails(world.set_walk_velocity(gone, {1, 0, 0}), InvalidHandle));
        EXPECT_TRUE(fails(world.jump(gone, 1), InvalidHandle));
        EXPECT_TRUE(fails(world.set_crouching(gone, true), InvalidHandle));
        EXPECT_TRUE(fails(world.destroy_character(gone), InvalidHandle));
    }
}

TEST_F(Character, BadDescriptionsAreNamedAndChangeNothing) {
    const std::vector<std::pair<CharacterDesc, std::string_view>> bad{
        {{.position = {nan, 0, 0}}, "position"},
        {{.facing = infinity}, "facing"},
        {{.radius = 0}, "radius"},
        {{.height = 0.6F}, "twice the radius"},
        {{.crouch_height = 2}, "crouch_height"},
        {{.crouch_height = 0.5F}, "crouch_height"},
        {{.max_slope = 45}, "radians"},
        {{.step_height = -1}, "step_height"},
        {{.snap_distance = nan}, "snap_distance"},
        {{.mass = 0}, "mass"},
        {{.strength = -1}, "strength"},
        {{.gravity_factor = nan}, "gravity_factor"},
        {{.material = Material{.restitution = 2}}, "restitution"},
        {{.layer = Layer{40}}, "layer"}};
    const std::uint64_t before = world.hash();
    for (const auto& [desc, words] : bad) {
        EXPECT_TRUE(fails(world.create_character(desc), InvalidArgument, words));
        EXPECT_TRUE(fails(world.set_character(id, desc), InvalidArgument, words));
    }
    EXPECT_EQ(world.hash(), before);
}

TEST_F(Character, BadCommandsAreNamedAndChangeNothing) {
    run(tick);
    const std::uint64_t before = world.hash();
    EXPECT_TRUE(fails(world.set_walk_velocity(id, {nan, 0, 0}), InvalidArgument, "walk velocity"));
    EXPECT_TRUE(fails(world.set_walk_velocity(id, {1, 1, 0}), InvalidArgument, "jump or launch"));
    EXPECT_TRUE(fails(world.set_walk_velocity(id, {600, 0, 0}), InvalidArgument, "max_linear_speed"));
    EXPECT_TRUE(fails(world.set_facing(id, nan), InvalidArgument, "facing"));
    EXPECT_TRUE(fails(world.jump(id, -1), InvalidArgument, "speed"));
    EXPECT_TRUE(fails(world.launch(id, {0, infinity, 0}), InvalidArgument, "velocity"));
    EXPECT_TRUE(fails(world.teleport(id, {0, nan, 0}), InvalidArgument, "position"));

    EXPECT_TRUE(fails(world.destroy_body(body), InvalidState, "destroy_character"));
    EXPECT_TRUE(fails(world.set_pose(body, {}), InvalidState, "teleport"));
    EXPECT_TRUE(fails(world.move_kinematic(body, {}), InvalidState, "set_walk_velocity"));
    EXPECT_TRUE(fails(world.set_linear_velocity(body, {1, 0, 0}), InvalidState, "launch"));
    EXPECT_TRUE(fails(world.set_shape(body, Box{}), InvalidState, "set_character"));
    EXPECT_TRUE(fails(world.set_motion(body, MotionType::Dynamic), InvalidState, "set_character"));
    EXPECT_TRUE(fails(world.set_trigger(body, true), InvalidState, "set_character"));
    EXPECT_TRUE(fails(world.set_mass(body, std::nullopt), InvalidState, "set_character"));
    EXPECT_EQ(world.hash(), before);
}

TEST(Sizes, FromAMouseToAGiantWalk) {
    for (const auto& [radius, height] : {std::pair{0.05F, 0.11F}, {0.5F, 2.0F}, {0.6F, 1.8F}, {5.0F, 30.0F}}) {
        Walker hero({.position = {0, 1, 0}, .radius = radius, .height = height, .crouch_height = height});
        add_floor(hero.world);
        hero.walk({4, 0, 0}, 2);
        EXPECT_TRUE(near(hero.feet(), {8, 0, 0}, 0.005F)) << radius;
        ok(hero.world.set_crouching(hero.id, true));
        EXPECT_TRUE(ok(hero.world.set_crouching(hero.id, false)));
    }
}

TEST(NullBackend, KeepsCharactersAndMovesNone) {
    World world = make_world({.backend = "null", .threads = 1});
    add_floor(world);
    const CharacterId id = ok(world.create_character({.position = {1, 2, 3}}));
    ok(world.set_walk_velocity(id, {4, 0, 0}));
    run_for(world, 0.5);
    EXPECT_EQ(ok(world.character_state(id)).position, glm::vec3(1, 2, 3));
    EXPECT_FALSE(ok(world.jump(id, 5)));
    EXPECT_TRUE(ok(world.set_crouching(id, true)));
    EXPECT_TRUE(ok(world.set_crouching(id, false)));
    ok(world.teleport(id, {4, 5, 6}));
    EXPECT_EQ(ok(world.character_state(id)).position, glm::vec3(4, 5, 6));
    ok(world.destroy_character(id));
}

} // namespace
} // namespace sinew::test
