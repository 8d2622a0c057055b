#include "netcode_support.hpp"

#include <functional>

namespace sinew::test {
namespace {

World make_furnished_peer() {
    World world = make_peer();
    const BodyId box = ok(world.create_body({.shape = Box{}, .position = {0, 2, 0}, .game_id = 7}));
    ok(world.create_body({.shape = Box{}, .motion = MotionType::Kinematic, .position = {5, 2, 0}, .game_id = 8}));
    ok(world.create_joint({.a = the_world, .b = box, .game_id = 2}));
    ok(world.create_force({.generator = Wind{.velocity = {1, 0, 0}}, .game_id = 3}));
    ok(world.create_character({.position = {9, 0, 0}, .game_id = 9}));
    return world;
}

std::string after(const std::function<void(World&)>& change) {
    World a = make_furnished_peer();
    World b = make_furnished_peer();
    change(b);
    EXPECT_EQ(a.hash() == b.hash(), difference(a, b).empty());
    return difference(a, b);
}

TEST(FirstDifference, NamesTheObjectTheFieldAndBothValues) {
    EXPECT_EQ(after([](World& w) { ok(w.set_pose(w.find_body(7), {{0, std::nextafter(2.0F, 3.0F), 0}})); }),
              "body with game id 7: pose.position.y is 2 in the first, and 2.0000002 in the second");
    EXPECT_EQ(after([](World& w) { ok(w.set_motion(w.find_body(8), MotionType::Static)); }),
              "body with game id 8: motion is Kinematic in the first, and Static in the second");
    EXPECT_EQ(after([](World& w) { ok(w.create_body({})); }),
              "body 100: exists is false in the first, and true in the second");
    EXPECT_EQ(after([](World& w) { ok(w.set_force(w.find_force(3), {.generator = Wind{.velocity = {1, 0, 4}}})); }),
              "force generator with game id 3: desc.generator.velocity.z is 0 in the first, and 4 in the second");
    EXPECT_EQ(after([](World& w) { ok(w.step()); }), "world: tick_count is 0 in the first, and 1 in the second");
}

TEST(FirstDifference, FindsWhatTheHashFinds) {
    const auto starts = [](const std::string& message, std::string_view words) {
        EXPECT_TRUE(message.starts_with(words)) << message;
    };
    starts(after([](World& w) { ok(w.set_shape(w.find_body(7), Sphere{})); }), "body with game id 7: shape is hash");
    starts(after([](World& w) { ok(w.destroy_joint(w.find_joint(2))); }), "joint with game id 2: exists");
    starts(after([](World& w) { ok(w.set_facing(w.find_character(9), 1)); }),
           "character with game id 9: motion.facing");
    starts(after([](World& w) { ok(w.move_kinematic(w.find_body(8), {})); }),
           "body with game id 8: is kinematic target");
    starts(after([](World& w) { ok(w.set_pair_ignored(w.find_body(8), w.find_body(7), true)); }),
           "body with game id 7: ignored pair");
    starts(after([](World& w) { ok(w.set_layers_collide(Layer::Debris, Layer::Debris, true)); }), "world: layers[");
}

TEST(FirstDifference, LeavesOutWhatTheHashLeavesOut) {
    EXPECT_EQ(after([](World& w) { ok(w.update(0.001)); }), "");
    EXPECT_TRUE(fails(first_difference({}, {}), ErrorCode::InvalidArgument, "empty"));
}

TEST(FirstDifference, TakesHistoriesByBodyAndByAge) {
    std::array worlds{make_peer(), make_peer()};
    auto& [ours, theirs] = worlds;
    for (World& world : worlds) {
        for (const std::uint32_t id : {1U, 2U})
            ok(world.create_body({.shape = Box{}, .motion = MotionType::Static, .game_id = id}));
    }
    // In another order, and with a ring that starts elsewhere.
    for (const std::uint32_t id : {1U, 2U}) ok(ours.set_history_ticks(ours.find_body(id), 4));
    for (const std::uint32_t id : {2U, 1U}) ok(theirs.set_history_ticks(theirs.find_body(id), 20));
    for (World& world : worlds) run_for(world, 0.2);
    EXPECT_EQ(difference(ours, theirs), "body with game id 1: history_ticks is 4 in the first, and 20 in the second");
    for (const std::uint32_t id : {1U, 2U}) ok(theirs.set_history_ticks(theirs.find_body(id), 4));
    EXPECT_EQ(ours.hash(), theirs.hash());
    EXPECT_EQ(difference(ours, theirs), "");

    ok(theirs.set_pose(theirs.find_body(2), {{3, 0, 0}}));
    for (World& world : worlds) {
        ok(world.step());
        ok(world.set_pose(world.find_body(2), {}));
        ok(world.step());
    }
    EXPECT_NE(ours.hash(), theirs.hash());
    EXPECT_EQ(difference(ours, theirs),
              "body with game id 2: history[1].from.position.x is 0 in the first, and 3 in the second");
}

} // namespace
} // namespace sinew::test
