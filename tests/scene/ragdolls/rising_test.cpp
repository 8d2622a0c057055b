#include "actor.hpp"

#include <functional>

// Getting up, judged by the skin.

namespace sinew::test {
namespace {

/// Metres, as a share of the person's height.
constexpr float allowed_depth = 0.03F * 1.8F;

using Depth = std::function<float(glm::vec3)>;
const Depth below_floor = [](glm::vec3 point) { return -point.y; };

/// Of every seventh vertex.
float deepest_skin(const Actor& actor, const Depth& depth_of, const std::string& figure = "riser") {
    const SkinDesc& skin = fitted(figure).skins[0];
    std::vector<glm::mat4> matrices(skin.joints.size());
    ok(actor.scene.joint_matrices(0, matrices));
    float deepest = -infinity;
    for (const SkinMesh& mesh : skin.meshes) {
        for (std::size_t i = 0; i < mesh.vertices.size(); i += 7) {
            const auto& [joints, weights] = mesh.weights[i];
            glm::vec4 point(0);
            for (std::size_t k = 0; k < 2; ++k)
                point += matrices[joints[k]] * glm::vec4(mesh.vertices[i], 1) * weights[k];
            deepest = std::max(deepest, depth_of(point));
        }
    }
    return deepest;
}

std::array<ClipIndex, 2> rising_clips(const Actor& actor) {
    return {ok(actor.scene.find_clip("rise_from_front")), ok(actor.scene.find_clip("rise_from_back"))};
}

/// Returns the deepest that the skin goes, until the figure is up.
float rise(Actor& actor, bool by_clip, const Depth& depth_of, const std::string& figure = "riser") {
    by_clip ? void(ok(actor.scene.get_up_with(actor.ragdoll, rising_clips(actor))))
            : ok(actor.scene.get_up(actor.ragdoll));
    float deepest = -infinity;
    for (int tick = 0; tick < 150 && actor.events.empty(); tick += 3) {
        actor.run(3);
        deepest = std::max(deepest, deepest_skin(actor, depth_of, figure));
    }
    EXPECT_EQ(actor.events, std::vector{RagdollEventType::Up});
    return deepest;
}

/// Tries each way to fall, with and without clips. `build` adds to the floor, and says where the figure stands.
void rise_on(const std::function<glm::vec3(World&)>& build, const Depth& depth_of) {
    for (const glm::vec3 way : {glm::vec3(0, 0, 1), glm::vec3(0, 0, -1), glm::vec3(1, 0, 0)}) {
        Actor actor("idle", fitted("riser"));
        ok(actor.scene.set_placement({build(actor.world())}));
        actor.topple(way);
        const Snapshot lying = ok(actor.world().snapshot());
        for (const bool by_clip : {false, true}) {
            SCOPED_TRACE(testing::Message() << way.x << " " << way.z << (by_clip ? " by clip" : ""));
            ok(actor.world().restore(lying));
            actor.events.clear();
            EXPECT_LT(rise(actor, by_clip, depth_of), allowed_depth);
            EXPECT_GT(deepest_skin(actor, depth_of), -allowed_depth);
            EXPECT_TRUE(near(actor.at("Head") - actor.at("Root"), up * 1.58F, 0.03F));
        }
    }
}

TEST(Rising, TheSkinStaysOutOfTheFloor) {
    rise_on([](World&) { return glm::vec3(0); }, below_floor);
}

TEST(Rising, OtherCreaturesStayOutOfItToo) {
    for (const auto& [figure, clip, size] :
         {std::tuple{"quadruped", "trot", 1.5F}, {"spider", "crawl", 1.5F}, {"snake", "rear", 2.4F}}) {
        Actor actor(clip, fitted(figure));
        actor.topple({2, 0, 0});
        EXPECT_LT(rise(actor, false, below_floor, figure), 0.03F * size) << figure;
    }
}

TEST(Rising, OnASlope) {
    const glm::quat tilt = turn(20 * degree, {1, 0, 0});
    const auto build = [&](World& world) {
        ok(world.create_body({.shape = Box{{40, 2, 40}},
                              .motion = MotionType::Static,
                              .position = up * 10.0F - tilt * up,
                              .rotation = tilt}));
        return up * 10.03F;
    };
    rise_on(build, [&](glm::vec3 point) { return glm::dot(up * 10.0F - point, tilt * up); });
}

TEST(Rising, OnStairs) {
    constexpr float tread = 0.3F;
    constexpr float riser = 0.15F;
    const auto build = [](World& world) {
        for (int step = 1; step < 40; ++step) {
            const glm::vec3 top = glm::vec3(0, riser, tread) * static_cast<float>(step);
            ok(world.create_body(
                {.shape = Box{{12, 1, 1}}, .motion = MotionType::Static, .position = top + glm::vec3(0, -0.5F, 0.5F)}));
        }
        return glm::vec3(0, 25 * riser, 25 * tread + 0.07F);
    };
    // To the nearest way out, which is over its own tread or in front of a riser.
    rise_on(build, [](glm::vec3 point) {
        const float step = std::max(std::floor(point.z / tread), 0.0F);
        return std::min(step * riser - point.y,
                        glm::length(glm::vec2(point.z - step * tread, std::max((step - 1) * riser - point.y, 0.0F))));
    });
}

TEST(Rising, BesideAWall) {
    const auto build = [](World& world) {
        for (const glm::vec3 place : {glm::vec3(0, 2, 5.5F), glm::vec3(5.5F, 2, 0)})
            ok(world.create_body({.shape = Box{{10, 4, 10}}, .motion = MotionType::Static, .position = place}));
        return glm::vec3(0);
    };
    rise_on(build, [](glm::vec3 point) { return std::max({-point.y, point.z - 0.5F, point.x - 0.5F}); });
}

TEST(Rising, OnAMovingPlatformItRidesAlong) {
    for (const bool by_clip : {false, true}) {
        Actor actor("idle", fitted("riser"));
        const BodyId lift = ok(actor.world().create_body(
            {.shape = Box{{12, 1, 12}}, .motion = MotionType::Kinematic, .position = up * 0.5F}));
        ok(actor.scene.set_placement({up}));
        ok(actor.world().set_linear_velocity(lift, {1, 0.5F, 0}));
        actor.topple({0, 0, 1});
        const auto top = [&] { return position(actor.world(), lift) + up * 0.5F; };
        const glm::vec3 lay = (actor.at("Hips") - top()) * glm::vec3(1, 0, 1);
        // The skin is drawn a tick behind the simulation.
        const Depth depth_of = [&](glm::vec3 point) {
            return ok(actor.world().interpolated_pose(lift)).position.y + 0.5F - point.y;
        };
        EXPECT_LT(rise(actor, by_clip, depth_of), allowed_depth);
        const glm::vec3 stood = actor.at("Root") - top();
        EXPECT_TRUE(near(stood, lay, by_clip ? 0.3F : 0.02F));
        actor.run(60);
        EXPECT_TRUE(near(actor.at("Root") - top(), stood, 0.01F));
    }
}

TEST(Rising, ItChoosesTheClipThatStartsAsItLiesAndLinesUpWithIt) {
    for (const float way : {1.0F, -1.0F}) {
        Actor actor("idle", fitted("riser"));
        const glm::quat facing = turn(2, up);
        ok(actor.scene.set_placement({{3, 0, 0}, facing}));
        actor.topple(facing * glm::vec3(0, 0, way));
        const std::array trunk{actor.at("Hips"), actor.at("Neck")};
        const std::array clips = rising_clips(actor);
        EXPECT_EQ(ok(actor.scene.get_up_with(actor.ragdoll, clips, 0)), clips[way > 0 ? 0 : 1]);
        EXPECT_LT(largest_gap(std::array{actor.at("Hips"), actor.at("Neck")}, trunk), 0.15);
        actor.run(136);
        EXPECT_EQ(actor.state().posture, Posture::Upright);
        EXPECT_EQ(ok(actor.scene.clip_state())->clip, ok(actor.scene.find_clip("idle")));
    }
}

TEST(Rising, AHardHitKnocksABalancedFigureDownAgain) {
    Actor actor("idle", fitted("riser"));
    actor.set(balanced);
    actor.hit("Chest", {0, 0, 300});
    actor.run(120);
    ok(actor.scene.get_up_with(actor.ragdoll, rising_clips(actor)));
    actor.run(80);
    actor.hit("Chest", {300, 0, 0});
    actor.run(120);
    EXPECT_EQ(actor.state().posture, Posture::Down);
    EXPECT_LT(actor.at("Head").y, 0.5);
}

} // namespace
} // namespace sinew::test
