#include "scenery.hpp"

#include <ostream>

// The default material has the frictions 0.6 and 0.4.

namespace sinew::test {
namespace {

struct Setting {
    int hertz;
    float platform_speed; ///< 0 for static ground.
    int boxes;
};

void PrintTo(const Setting& setting, std::ostream* out) {
    *out << setting.hertz << " Hz, ground at " << setting.platform_speed << " m/s, " << setting.boxes << " boxes";
}

/// A stack of flat boxes, 10 kg in all, at rest on ground that falls towards +X.
struct Rig {
    Rig(Setting setting, float slope, MotionType motion = MotionType::Static)
        : world(make_world({.threads = 1, .clock = {.fixed_dt = 1.0 / setting.hertz}})), tilt(turn(-slope, {0, 0, 1})),
          downhill(tilt * glm::vec3(1, 0, 0)), drift(glm::vec3(0.6F, 0, 0.8F) * setting.platform_speed) {
        ground = ok(world.create_body({.shape = Box{{100, 1, 100}},
                                       .motion = setting.platform_speed > 0 ? MotionType::Kinematic : motion,
                                       .position = tilt * glm::vec3(0, -0.5F, 0),
                                       .rotation = tilt,
                                       .linear_velocity = drift}));
        for (int i = 0; i < setting.boxes; ++i) {
            boxes.push_back(
                ok(world.create_body({.shape = Box{{1, 0.2F, 1}},
                                      .position = tilt * glm::vec3(0, 0.1F + 0.2F * static_cast<float>(i), 0),
                                      .rotation = tilt,
                                      .linear_velocity = drift,
                                      .mass = 10.0F / static_cast<float>(setting.boxes),
                                      .can_sleep = false})));
        }
    }

    [[nodiscard]] glm::vec3 place(BodyId box) const { return position(world, box) - position(world, ground); }

    /// How far the box that slips most does so in that time.
    float slip_over(double seconds) {
        std::vector<glm::vec3> before;
        for (const BodyId box : boxes) before.push_back(place(box));
        run_for(world, seconds);
        float most = 0;
        for (std::size_t i = 0; i < boxes.size(); ++i) most = std::max(most, glm::distance(place(boxes[i]), before[i]));
        return most;
    }

    void keep_pushing(BodyId box, float newtons) {
        world.set_tick_callback([=](World& ticking, double) { ok(ticking.add_force(box, {newtons, 0, 0})); });
    }

    void keep_accelerating_ground(float rate) {
        world.set_tick_callback([rate, platform = ground](World& ticking, double dt) {
            const glm::vec3 gain(rate * dt, 0, 0);
            ok(ticking.set_linear_velocity(platform, velocity(ticking, platform) + gain));
        });
    }

    World world;
    glm::quat tilt;
    glm::vec3 downhill;
    glm::vec3 drift;
    BodyId ground;
    Bodies boxes;
};

class Friction : public testing::TestWithParam<Setting> {};

TEST_P(Friction, HoldsOn30Degrees) {
    Rig rig(GetParam(), 30 * degree);
    EXPECT_LT(rig.slip_over(2), 0.005F);
}

TEST_P(Friction, SlipsOn32Degrees) {
    Rig rig(GetParam(), 32 * degree);
    run_for(rig.world, 0.5);
    // The top box slides whichever of the faces under it gives way.
    const float sliding = g * (std::sin(32 * degree) - 0.4F * std::cos(32 * degree));
    EXPECT_TRUE(near(acceleration_over(rig.world, rig.boxes.back(), 0.1), rig.downhill * sliding, 0.03F));
}

TEST_P(Friction, GainsSpeedOn26DegreesOnceKicked) {
    Rig rig(GetParam(), 26 * degree);
    EXPECT_LT(rig.slip_over(0.5), 0.005F);
    for (const BodyId box : rig.boxes) ok(rig.world.set_linear_velocity(box, rig.drift + rig.downhill * 0.5F));
    for (const BodyId box : rig.boxes) {
        EXPECT_TRUE(near(acceleration_over(rig.world, box, 1), rig.downhill * 0.774F, 0.01F));
    }
}

TEST_P(Friction, HoldsAgainst55Newtons) {
    Rig rig(GetParam(), 0);
    run_for(rig.world, 0.2);
    rig.keep_pushing(rig.boxes[0], 55);
    EXPECT_LT(rig.slip_over(2), 0.002F);
}

TEST_P(Friction, BreaksAwayUnder62Newtons) {
    Rig rig(GetParam(), 0);
    run_for(rig.world, 0.2);
    rig.keep_pushing(rig.boxes[0], 62);
    run_for(rig.world, 0.2);
    for (const BodyId box : rig.boxes) EXPECT_TRUE(near(acceleration_over(rig.world, box, 1), {2.28F, 0, 0}, 0.02F));
}

INSTANTIATE_TEST_SUITE_P(Everywhere, Friction, testing::ValuesIn([] {
                             std::vector<Setting> settings;
                             for (const int hertz : {30, 60, 240}) {
                                 for (const float speed : {0.0F, 3.0F}) {
                                     for (const int boxes : {1, 3}) settings.push_back({hertz, speed, boxes});
                                 }
                             }
                             return settings;
                         }()));

class FrictionAtRate : public testing::TestWithParam<int> {};

TEST_P(FrictionAtRate, APlatformCarriesBoxesUpToTheStaticLimit) {
    for (const int boxes : {1, 3}) {
        Rig rig({GetParam(), 0, boxes}, 0, MotionType::Kinematic);
        run_for(rig.world, 0.2);
        rig.keep_accelerating_ground(5.5F);
        const float slip = rig.slip_over(1);
        for (const BodyId box : rig.boxes) EXPECT_TRUE(near(velocity(rig.world, box), {5.5F, 0, 0}, 0.02F)) << boxes;
        // At 30 Hz the platform gains a tick's speed at once, and a box takes both collision steps to match it.
        const float jolt_lag = GetParam() == 30 ? (5.5F / 30 - 0.6F * g / 60) / 2 : 0;
        // With substeps it takes most of each tick, and falls behind by up to half of that gain for that time.
        const float lag = on_jolt() ? jolt_lag : 5.5F / static_cast<float>(GetParam()) / 2;
        EXPECT_LT(slip, lag + 0.005F) << boxes;
    }
}

TEST_P(FrictionAtRate, APlatformLeavesABoxBehindPastTheStaticLimit) {
    Rig rig({GetParam(), 0, 1}, 0, MotionType::Kinematic);
    run_for(rig.world, 0.2);
    rig.keep_accelerating_ground(6.2F);
    run_for(rig.world, 0.5);
    EXPECT_NEAR(acceleration_over(rig.world, rig.boxes[0], 1).x, 0.4F * g, 0.02F);
}

TEST_P(FrictionAtRate, TheTopOfAStackHasItsOwnLimit) {
    Rig rig({GetParam(), 0, 2}, 0);
    run_for(rig.world, 0.2);
    rig.keep_pushing(rig.boxes[1], 55.0F / 2);
    EXPECT_LT(rig.slip_over(1), 0.002F);
    rig.keep_pushing(rig.boxes[1], 62.0F / 2);
    run_for(rig.world, 0.2);
    EXPECT_NEAR(acceleration_over(rig.world, rig.boxes[1], 0.2).x, 2.28F, 0.02F);
    EXPECT_TRUE(near(velocity(rig.world, rig.boxes[0]), glm::vec3(0), 0.005F));
}

TEST_P(FrictionAtRate, AStackOnASlopeStillHoldsAfterSleeping) {
    Rig rig({GetParam(), 0, 3}, 30 * degree);
    for (const BodyId box : rig.boxes) ok(rig.world.set_can_sleep(box, true));
    run_for(rig.world, 1);
    ASSERT_TRUE(asleep(rig.world, rig.boxes[0]));
    ok(rig.world.wake(rig.boxes[2]));
    EXPECT_LT(rig.slip_over(1), 0.005F);
}

TEST_P(FrictionAtRate, ASlidingBoxStopsAndThenHoldsAgain) {
    Rig rig({GetParam(), 0, 1}, 0);
    ok(rig.world.set_linear_velocity(rig.boxes[0], {4, 0, 0}));
    EXPECT_NEAR(rig.slip_over(1.5), 4 * 4 / (2 * 0.4F * g), 0.05F);
    rig.keep_pushing(rig.boxes[0], 55);
    EXPECT_LT(rig.slip_over(1), 0.002F);
}

TEST_P(FrictionAtRate, ABoxThatSpinsOnTheSpotMeetsDynamicFriction) {
    Rig rig({GetParam(), 0, 1}, 0);
    ok(rig.world.set_angular_velocity(rig.boxes[0], {0, 10, 0}));
    run_for(rig.world, 0.2);
    // Its weight rests on the corners, and a square plate has I = m / 6.
    const float braking = 0.4F * g * std::sqrt(0.5F) * 6;
    EXPECT_NEAR(ok(rig.world.body_state(rig.boxes[0])).angular_velocity.y, 10 - braking * 0.2F, 0.15F);
}

TEST_P(FrictionAtRate, ABallRollsOnStaticFriction) {
    // Rolling down 60 degrees needs 2/7 tan 60 = 0.49, which is more than the dynamic friction.
    Rig rig({GetParam(), 0, 0}, 60 * degree);
    const BodyId ball = add_dynamic(rig.world, Sphere{}, rig.tilt * glm::vec3(0, 0.5F, 0));
    EXPECT_TRUE(near(acceleration_over(rig.world, ball, 1), rig.downhill * (g * std::sin(60 * degree) * 5 / 7), 0.05F));
}

INSTANTIATE_TEST_SUITE_P(Hertz, FrictionAtRate, testing::Values(30, 60, 240));

} // namespace
} // namespace sinew::test
