#include "animation_support.hpp"

namespace sinew::test {
namespace {

/// Node 0 is the anchor. The bones, from node 1 on, point along +X.
SceneDesc tail(NodeIndex bones, float length, SpringBone settings) {
    SceneDesc desc = chain_of(bones + 2, length * right);
    desc.nodes[1].local = {};
    desc.spring_chains.emplace_back();
    for (settings.node = 1; settings.node <= bones; ++settings.node) desc.spring_chains[0].bones.push_back(settings);
    return desc;
}

TEST(SpringBones, FollowTheEquationOfTheSpecification) {
    const SpringBone settings{.stiffness = 0.7F, .drag = 0.2F, .gravity = -0.5F * up};
    SceneDesc desc = tail(1, 0.3F, settings);
    desc.clips = {{.tracks = {slide(0, {}, ahead)}}};
    Scene scene = make_scene(desc);
    ok(scene.step());
    glm::vec3 last = 0.3F * right;
    glm::vec3 tip = position(scene, 2);
    EXPECT_TRUE(near(tip, 0.3F * glm::normalize(last + dt * (0.7F * right + settings.gravity)), 1e-6F));
    ok(scene.play({.loop = false}));
    for (int tick = 0; tick < 120; ++tick) {
        ok(scene.step());
        const glm::vec3 next = tip + (tip - last) * (1 - settings.drag) + dt * (0.7F * right + settings.gravity);
        last = std::exchange(tip, position(scene, 1) + 0.3F * glm::normalize(next - position(scene, 1)));
        ASSERT_TRUE(near(position(scene, 2), tip, 2e-5F)) << tick;
    }
}

TEST(SpringBones, ComeToRestWhereStiffnessBalancesGravity) {
    Scene scene = make_scene(tail(1, 0.5F, {.stiffness = 4, .gravity = -3.0F * up}));
    run_ticks(scene, 300);
    EXPECT_TRUE(near(position(scene, 2), {0.4F, -0.3F, 0}, 1e-4F));
    EXPECT_TRUE(changed(scene).empty());
    ok(scene.set_spring_weight(0));
    ok(scene.step());
    EXPECT_EQ(position(scene, 2), 0.5F * right);
}

TEST(SpringBones, DoNotDependOnTheFrameRateAndLittleOnTheTickRate) {
    SceneDesc desc = tail(4, 0.1F, {.stiffness = 0.5F, .drag = 0.3F, .gravity = -0.3F * up});
    desc.clips = {{.tracks = {spin(0, no_rotation, turn(1, up))}}};
    const auto tip_after_a_second = [&](int ticks, int frames) {
        Scene scene = ok(Scene::create(desc, {.threads = 1, .clock = {.fixed_dt = 1.0 / ticks}}));
        ok(scene.play({.loop = false}));
        while (scene.world().tick_count() < static_cast<std::uint64_t>(ticks)) ok(scene.update(1.0 / frames));
        return position(scene, 5);
    };
    const glm::vec3 usual = tip_after_a_second(60, 60);
    for (const int frames : {30, 144}) EXPECT_EQ(tip_after_a_second(60, frames), usual);
    for (const int ticks : {30, 120, 240}) EXPECT_TRUE(near(tip_after_a_second(ticks, ticks), usual, 0.01F)) << ticks;
}

TEST(SpringBones, AreNotWhippedByATeleport) {
    Scene scene = make_scene(tail(4, 0.1F, {.gravity = -0.5F * up}));
    run_ticks(scene, 300);
    const glm::vec3 hanging = position(scene, 5);
    const Pose pose{{0.3F, 0, 0.5F}, turn(2, up)};
    const std::function<void()> jumps[] = {[&] { ok(scene.set_placement(pose)); },
                                           [&] { ok(scene.set_local_transform(0, {40.0F * right})); },
                                           [&] { ok(scene.shift_origin(100.0F * ahead)); }};
    for (const auto& jump : jumps) {
        jump();
        run_ticks(scene, 3);
        EXPECT_TRUE(near(position(scene, 5) - position(scene, 0), pose.rotation * hanging, 1e-3F));
    }
}

TEST(SpringBones, DoNotSwingWithTheirCentre) {
    SceneDesc desc = tail(2, 0.2F, {});
    desc.clips = {{.tracks = {slide(0, {}, 3.0F * ahead)}}};
    desc.spring_chains[0].center = 0;
    Scene scene = make_scene(desc);
    ok(scene.play({}));
    run_ticks(scene, 20);
    EXPECT_TRUE(near(position(scene, 3), ahead + 0.4F * right, 1e-4F));
}

TEST(SpringBones, StayOutOfSpheresCapsulesAndTheWorld) {
    const SceneDesc free = tail(1, 1, {.stiffness = 0, .gravity = -2.0F * up, .radius = 0.1F});
    for (const SpringCollider& collider :
         {SpringCollider{0, 0.9F, -up}, SpringCollider{0, 0.9F, -up - ahead, -up + ahead}}) {
        SceneDesc desc = free;
        desc.spring_chains[0].colliders = {collider};
        Scene scene = make_scene(desc);
        run_ticks(scene, 200);
        EXPECT_TRUE(near(position(scene, 2), {std::sqrt(0.75F), -0.5F, 0}, 0.02F));
    }
    SceneDesc desc = free;
    desc.spring_chains[0].layers = LayerMask::all();
    Scene scene = make_scene(desc);
    add_block(scene, {0, -0.71F, 0}, {4, 0.02F, 4});
    run_ticks(scene, 200);
    EXPECT_TRUE(near(position(scene, 2), {0.8F, -0.6F, 0}, 2e-3F));
}

TEST(SpringBones, ABadOneIsNamed) {
    EXPECT_TRUE(fails(Scene::create(tail(1, 1, {.drag = 2})), ErrorCode::InvalidArgument, R"("link 1": drag)"));
    SceneDesc desc = tail(1, 1, {});
    desc.spring_chains.push_back(desc.spring_chains[0]);
    EXPECT_TRUE(fails(Scene::create(desc), ErrorCode::InvalidArgument, "twice"));
}

} // namespace
} // namespace sinew::test
