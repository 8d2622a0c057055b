#include "netcode_support.hpp"

namespace sinew::test {
namespace {

std::vector<BodyState> states_of(const World& world, const std::vector<BodyId>& bodies) {
    std::vector<BodyState> states(bodies.size());
    ok(world.body_states(bodies, states));
    return states;
}

CharacterMotionState motion_of(const World& world, CharacterId character) {
    CharacterMotionState state;
    ok(world.character_motion_states({&character, 1}, {&state, 1}));
    return state;
}

Result<> set_state(World& world, BodyId body, const BodyState& state, float smoothing = 0) {
    return world.set_body_states({&body, 1}, {&state, 1}, smoothing);
}

glm::vec3 drawn(const World& world, BodyId body) {
    return ok(world.interpolated_pose(body)).position;
}

TEST(Corrections, ABodyGoesOnFromTheStateThatItIsGiven) {
    World world = make_weightless_world();
    const BodyId ball = ok(world.create_body({.shape = Sphere{0.5F}, .mass = 2}));
    ok(world.add_force(ball, {0, 999, 0}));
    ok(set_state(
        world, ball,
        {.pose = {{1, 2, 3}}, .linear_velocity = {6, 0, 0}, .angular_velocity = {0, 0, 1}, .force = {120, 0, 0}}));
    ok(world.step());
    // v = 6 + 120 / 2 / 60, and the force that was pending is gone.
    EXPECT_TRUE(near(velocity(world, ball), {7, 0, 0}, 1e-5F));
    EXPECT_TRUE(near(position(world, ball), {1 + (6.5 + 0.5 / substeps()) / 60, 2, 3}, 1e-5F));
    EXPECT_TRUE(near(ok(world.body_state(ball)).angular_velocity, {0, 0, 1}, 1e-5F));
}

TEST(Corrections, ARightPredictionIsNotDisturbed) {
    std::array peers{make_peer(), make_peer()};
    for (World& world : peers) {
        for (std::uint32_t id = 1; id <= 12; ++id) ok(world.create_body(heap_box(id)));
    }
    for (int round = 0; round < 20; ++round) {
        ASSERT_TRUE(stay_in_step(peers[0], peers[1], 9));
        ok(peers[1].set_body_states(peers[1].bodies(), states_of(peers[0], peers[0].bodies())));
    }
}

TEST(Corrections, SleepersStayAsleepUnlessTheyLoseTheirSupport) {
    World world = make_peer();
    const std::vector stack{ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}})),
                            ok(world.create_body({.shape = Box{}, .position = {0, 1.5F, 0}}))};
    run_for(world, 2);
    std::vector states = states_of(world, stack);
    ASSERT_TRUE(states[0].asleep && states[1].asleep);
    for (BodyState& state : states) state.pose.position.x += 0.1F;
    ok(world.set_body_states(stack, states));
    ok(world.step());
    EXPECT_TRUE(asleep(world, stack[0]) && asleep(world, stack[1]));
    EXPECT_TRUE(world.events().empty());

    states[0].pose.position.x = 5;
    ok(set_state(world, stack[0], states[0]));
    run_for(world, 1);
    EXPECT_NEAR(position(world, stack[1]).y, 0.5, 0.02);
}

TEST(Corrections, ADisabledBodyKeepsItsStateForLater) {
    World world = make_weightless_world();
    const BodyId ball = ok(world.create_body({.shape = Sphere{}, .enabled = false}));
    EXPECT_TRUE(fails(set_state(world, ball, {.asleep = true}), ErrorCode::InvalidState, "disabled"));
    ok(set_state(world, ball, {.pose = {{1, 0, 0}}, .linear_velocity = {6, 0, 0}}));
    ok(world.step());
    ok(world.set_enabled(ball, true));
    ok(world.step());
    EXPECT_TRUE(near(position(world, ball), {1.1F, 0, 0}, 1e-5F));
}

TEST(Corrections, OneBadRowChangesNothing) {
    using enum ErrorCode;
    World world = make_peer();
    const BodyId box = ok(world.create_body(heap_box(1)));
    const BodyId other = ok(world.create_body(heap_box(2)));
    const CharacterId hero = ok(world.create_character());
    const std::uint64_t hash = world.hash();
    const auto with = [&](BodyId second, const BodyState& state) {
        return world.set_body_states(std::array{box, second}, std::array{BodyState{{{9, 9, 9}}}, state});
    };
    EXPECT_TRUE(fails(with({}, {}), InvalidHandle, "row 1"));
    EXPECT_TRUE(fails(with(box, {}), InvalidArgument, "twice"));
    EXPECT_TRUE(fails(with(other, {.linear_velocity = {NAN, 0, 0}}), InvalidArgument, "row 1: linear_velocity"));
    EXPECT_TRUE(fails(with(other, {.linear_velocity = {1, 0, 0}, .asleep = true}), InvalidArgument, "asleep"));
    EXPECT_TRUE(fails(with(world.find_body(floor_id), {.force = {1, 0, 0}}), InvalidState, "dynamic"));
    EXPECT_TRUE(fails(with(ok(world.character_body(hero)), {}), InvalidState, "set_character_motion_states"));
    EXPECT_TRUE(fails(world.set_body_states({&box, 1}, {}), InvalidArgument, "1 objects, but 0"));
    EXPECT_TRUE(fails(set_state(world, box, {}, -1), InvalidArgument, "smoothing"));
    const CharacterMotionState no_normal{.ground = GroundState::Grounded};
    EXPECT_TRUE(fails(world.set_character_motion_states({&hero, 1}, {&no_normal, 1}), InvalidArgument, "normal"));
    EXPECT_EQ(world.hash(), hash);
}

TEST(Corrections, ACharacterTakesOverAJumpAndItsGround) {
    World server = make_peer();
    World client = make_peer();
    const CharacterId real = ok(server.create_character({.game_id = 1}));
    const CharacterId guess = ok(client.create_character({.position = {7, 3, 7}, .game_id = 1}));
    const auto send = [&] {
        const CharacterMotionState state = motion_of(server, real);
        ok(client.set_character_motion_states({&guess, 1}, {&state, 1}));
    };
    ok(server.set_walk_velocity(real, {2, 0, 0}));
    ok(server.set_crouching(real, true));
    run_for(server, 0.2);
    send();
    EXPECT_EQ(ok(client.character_state(guess)).ground_body, client.find_body(floor_id));
    EXPECT_TRUE(ok(client.character_state(guess)).crouching);
    EXPECT_TRUE(ok(client.jump(guess, 1)));

    ASSERT_TRUE(ok(server.jump(real, 5)));
    run_for(server, 0.2);
    send();
    for (World* world : {&server, &client}) run_for(*world, 0.3);
    const glm::vec3 reached = ok(client.character_state(guess)).position;
    EXPECT_TRUE(near(reached, ok(server.character_state(real)).position, 1e-4F));
    EXPECT_NEAR(reached.y, 5 * 0.5 - g * 0.25 / 2, 0.06);
}

TEST(Corrections, ACharacterTakesOverItsUpAndASkid) {
    std::array worlds{make_peer(), make_peer()};
    auto& [server, client] = worlds;
    for (World& world : worlds) {
        ok(world.set_physics_settings({.gravity = {-g, 0, 0}}));
        ok(world.create_body({.shape = Plane{.normal = {1, 0, 0}}, .motion = MotionType::Static, .game_id = 2}));
    }
    const CharacterId real = ok(server.create_character({.position = {0, 5, 0}, .game_id = 1, .up = {1, 0, 0}}));
    const CharacterId guess = ok(client.create_character({.position = {7, 3, 7}, .game_id = 1}));
    ok(server.step());
    ok(server.set_walk_velocity(real, {0, 1, 0}));
    ok(server.add_character_impulse(real, {0, 0, 420}));
    CharacterMotionState state = motion_of(server, real);
    ok(client.set_character_motion_states({&guess, 1}, {&state, 1}));
    EXPECT_EQ(ok(client.character_state(guess)).ground_body, client.find_body(2));
    run_for(client, 2);
    EXPECT_TRUE(
        near(ok(client.character_state(guess)).position, {0, 7, 36 / (2 * Material().dynamic_friction * g)}, 0.01F));

    state.up = {0, 0, 1};
    EXPECT_TRUE(
        fails(client.set_character_motion_states({&guess, 1}, {&state, 1}), ErrorCode::InvalidArgument, "upright"));
    state.up = {0, 0, 0};
    EXPECT_TRUE(fails(client.set_character_motion_states({&guess, 1}, {&state, 1}), ErrorCode::InvalidArgument, "up"));
}

TEST(Smoothing, TheDrawnErrorFadesAndNothingElseChanges) {
    std::array worlds{make_weightless_world(), make_weightless_world()};
    std::array<BodyId, 2> balls{};
    for (std::size_t i = 0; i < 2; ++i) {
        balls[i] = ok(worlds[i].create_body({.shape = Sphere{}, .linear_velocity = {0, 0, 6}}));
        ok(worlds[i].update(1.5 / 60));
        BodyState state = ok(worlds[i].body_state(balls[i]));
        state.pose = {state.pose.position + glm::vec3(1, 0, 0), turn(0.8F, {0, 1, 0})};
        ok(set_state(worlds[i], balls[i], state, i == 0 ? 0.2F : 0));
    }
    EXPECT_TRUE(near(drawn(worlds[0], balls[0]), {0, 0, 0.05F}, 1e-5F));
    EXPECT_TRUE(near(drawn(worlds[1], balls[1]), {1, 0, 0.05F}, 1e-5F));
    for (int frame = 1; frame <= 30; ++frame) {
        for (World& world : worlds) ok(world.update(0.01));
        const float time = 0.01F * static_cast<float>(frame);
        const float left = std::max(0.0F, 1 - time / 0.2F);
        EXPECT_TRUE(near(drawn(worlds[0], balls[0]), {1 - left * left, 0, 0.05F + 6 * time}, 1e-4F));
        EXPECT_NEAR(ok(worlds[0].interpolated_pose(balls[0])).rotation.y, std::sin(0.4F * (1 - left * left)), 1e-4);
        EXPECT_EQ(worlds[0].hash(), worlds[1].hash());
    }
}

TEST(Smoothing, OutlastsARollbackButNotATeleportOrItsBody) {
    World world = make_world({.threads = 1, .physics = {.gravity = {0, 0, 0}}, .max_game_id = 1});
    BodyId ball = ok(world.create_body({.game_id = 1}));
    const Snapshot before = ok(world.snapshot());
    const Pose shown{{1, 0, 0}};
    run_for(world, 0.1);
    ok(world.smooth_from({&ball, 1}, {&shown, 1}, 0.2F));
    ok(world.restore(before));
    run_for(world, 0.2);
    EXPECT_NEAR(drawn(world, ball).x, 0.25, 1e-5);
    ok(world.set_pose(ball, {}));
    EXPECT_EQ(drawn(world, ball).x, 0);

    ok(world.smooth_from({&ball, 1}, {&shown, 1}, 0.2F));
    ok(world.destroy_body(ball));
    ball = ok(world.create_body({.game_id = 1}));
    EXPECT_EQ(drawn(world, ball).x, 0);
}

} // namespace
} // namespace sinew::test
