#include "animation_support.hpp"

namespace sinew::test {
namespace {

const FootPlantingDesc& both_feet() {
    static const FootPlantingDesc desc{.feet = {{bone("LeftFoot")}, {bone("RightFoot")}}};
    return desc;
}

/// The ankles of the figure at rest are this far over its soles.
constexpr float ankle_height = 0.09F;

TEST(FootPlanting, ChangesNothingOnAFlatFloor) {
    std::array scenes{make_scene(person()), make_scene(person())};
    add_floor(scenes[0].world());
    ok(scenes[0].set_foot_planting(both_feet()));
    for (Scene& scene : scenes) ok(scene.play({.clip = ok(scene.find_clip("walk"))}));
    for (int tick = 0; tick < 70; ++tick) {
        for (Scene& scene : scenes) ok(scene.step());
        for (const char* name : {"Hips", "LeftFoot", "RightToes"})
            ASSERT_TRUE(near(position(scenes[0], bone(name)), position(scenes[1], bone(name)), 1e-3F)) << name << tick;
    }
}

TEST(FootPlanting, LowersTheHipsForAFootOnALowerStair) {
    Scene scene = make_scene(person());
    add_block(scene, {1, -0.4F, 0}, {2, 1, 2});
    add_block(scene, {-1, -0.65F, 0}, {2, 1, 2});
    ok(scene.set_foot_planting(both_feet()));
    run_ticks(scene, 30);
    EXPECT_TRUE(near(position(scene, bone("LeftFoot")), {0.09F, 0.1F + ankle_height, 0}, 1e-3F));
    EXPECT_TRUE(near(position(scene, bone("RightFoot")), {-0.09F, -0.15F + ankle_height, 0}, 1e-3F));
    EXPECT_NEAR(position(scene, bone("Hips")).y, 0.96 - 0.15, 1e-3);
    EXPECT_GT(position(scene, bone("LeftShin")).z, 0.2) << "the knee bends forwards";

    ok(scene.set_foot_planting({}));
    ok(scene.step());
    EXPECT_NEAR(position(scene, bone("Hips")).y, 0.96, 1e-5);
}

TEST(FootPlanting, LeavesAStillFootOnTheFloorInFrontOfACrate) {
    Scene scene = make_scene(person());
    add_floor(scene.world());
    add_block(scene, {0, 0.15F, 0.65F}, {1, 0.3F, 1});
    ok(scene.set_foot_planting(both_feet()));
    run_ticks(scene, 30);
    EXPECT_NEAR(position(scene, bone("LeftFoot")).y, ankle_height, 1e-3);
}

TEST(FootPlanting, TiltsTheFeetOntoASlope) {
    for (const glm::quat slope : {turn(20 * degree, right), turn(-25 * degree, right), turn(20 * degree, ahead)}) {
        Scene scene = make_scene(person());
        const glm::vec3 normal = slope * up;
        const glm::quat flat = rotation(scene, bone("LeftFoot"));
        add_block(scene, normal * -0.5F, {4, 1, 4}, slope);
        ok(scene.set_foot_planting(both_feet()));
        run_ticks(scene, 60);
        EXPECT_LT(angle_between(rotation(scene, bone("LeftFoot")), slope * flat), 0.1F * degree);
        for (const char* name : {"LeftFoot", "RightFoot"})
            EXPECT_NEAR(glm::dot(position(scene, bone(name)), normal), ankle_height, 8e-3) << name;
    }
}

TEST(FootPlanting, RidesALiftWithNoLag) {
    Scene scene = make_scene(person());
    const BodyId lift = ok(scene.world().create_body({.shape = Box{{2, 1, 2}},
                                                      .motion = MotionType::Kinematic,
                                                      .position = {0, -0.7F, 0},
                                                      .linear_velocity = 0.5F * up}));
    ok(scene.set_foot_planting(both_feet()));
    run_ticks(scene, 40);
    EXPECT_NEAR(position(scene, bone("LeftFoot")).y, position(scene.world(), lift).y + 0.5 + ankle_height, 2e-3);
}

TEST(FootPlanting, KeepsAWalkersFeetOutOfStairsAndItsHipsSmooth) {
    constexpr float rise = 0.17F;
    constexpr float tread = 0.3F;
    Scene scene = make_scene(person());
    add_floor(scene.world());
    for (const float stair : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F, 5.0F, 6.0F, 7.0F})
        add_block(scene, {0, rise * (stair + 0.5F), 6 + tread * stair}, {2, rise, 10});
    const CharacterId character = ok(scene.world().create_character({.step_height = 0.3F}));
    ok(scene.bind(bone("Figure"), ok(scene.world().character_body(character))));
    ok(scene.world().set_walk_velocity(character, ahead));
    ok(scene.play({.clip = ok(scene.find_clip("walk"))}));
    ok(scene.set_foot_planting(both_feet()));
    ok(scene.step());
    float deepest = 0;
    float highest = 0;
    const float jolt = widest_step(scene, 240, [&] {
        float lower = infinity;
        for (const char* name : {"LeftFoot", "RightFoot", "LeftToes", "RightToes"}) {
            const glm::vec3 place = position(scene, bone(name));
            lower = std::min(lower, place.y - rise * std::clamp(std::ceil((place.z - 1) / tread), 0.0F, 8.0F));
        }
        deepest = std::min(deepest, lower);
        highest = std::max(highest, lower);
        return position(scene, bone("Hips")).y;
    });
    EXPECT_NEAR(position(scene, bone("Figure")).y, 8 * rise, 0.01);
    EXPECT_GT(deepest, -0.02);
    EXPECT_LT(highest, rise + ankle_height);
    EXPECT_LT(jolt, rise / 4);
}

TEST(FootPlanting, ABadLegNamesTheBones) {
    Scene scene = make_scene(person());
    EXPECT_TRUE(fails(scene.set_foot_planting({.feet = {{bone("LeftShin")}, {bone("RightShin")}}}),
                      ErrorCode::InvalidArgument, R"("LeftShin" starts at)"));
}

} // namespace
} // namespace sinew::test
