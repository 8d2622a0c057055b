#include "solids.hpp"

namespace sinew::test {
namespace {

enum class When : std::uint8_t { AtCreation, BeforeAnyTick, WhileAsleep };

/// Each test gives a field its value in one of three ways, and must see the same effect.
class BodyField : public testing::TestWithParam<When> {
protected:
    template <class Field, class Argument>
    BodyId add(BodyDesc desc, Field BodyDesc::* field, Result<> (World::*set)(BodyId, Argument),
               const std::type_identity_t<Field>& value) {
        if (GetParam() == When::AtCreation) desc.*field = value;
        const BodyId body = ok(world.create_body(desc));
        if (GetParam() == When::AtCreation) return body;
        if (GetParam() == When::WhileAsleep) {
            if (desc.motion != fixed) ok(world.put_to_sleep(body));
            ok(world.step());
        }
        ok((world.*set)(body, value));
        return body;
    }

    BodyId add_ball(glm::vec3 at) { return ok(world.create_body({.shape = Sphere{}, .position = at})); }

    World world = make_world();
};

INSTANTIATE_TEST_SUITE_P(, BodyField, testing::Values(When::AtCreation, When::BeforeAnyTick, When::WhileAsleep));

TEST_P(BodyField, Shape) {
    add_floor(world);
    const BodyId body =
        add({.position = {0, 3, 0}}, &BodyDesc::shape, &World::set_shape, moved(Box{{2, 2, 2}}, {0, -1, 0}));
    EXPECT_TRUE(near(position(world, body), {0, 3, 0}, 0));
    run_for(world, 2);
    EXPECT_TRUE(near(position(world, body), {0, 2, 0}, 0.02F));
    ok(world.add_impulse(body, {0, 8000, 0}));
    EXPECT_NEAR(velocity(world, body).y, 1, 1e-3);
}

TEST_P(BodyField, Motion) {
    float x = 0;
    for (const MotionType from : {fixed, kinematic, MotionType::Dynamic}) {
        for (const MotionType to : {fixed, kinematic, MotionType::Dynamic}) {
            if (from == to) continue;
            x += 5;
            const BodyId body =
                add({.shape = Box{}, .motion = from, .position = {x, 0, 0}}, &BodyDesc::motion, &World::set_motion, to);
            const BodyId rider = add_ball({x, 1, 0});
            run_for(world, 1);
            const float fall = to == MotionType::Dynamic ? fall_from_rest(1) : 0;
            EXPECT_NEAR(position(world, body).y, -fall, 1e-3);
            EXPECT_NEAR(position(world, rider).y, 1 - fall, 0.01);
            EXPECT_EQ(world.set_linear_velocity(body, {0, -1, 0}).has_value(), to != fixed);
            ok(world.step());
            EXPECT_EQ(position(world, body).y < -fall - 0.01F, to != fixed);
        }
    }
}

TEST_P(BodyField, Velocities) {
    const BodyDesc desc{.gravity_factor = 0};
    const BodyId moving = add(desc, &BodyDesc::linear_velocity, &World::set_linear_velocity, {1, 2, 3});
    run_for(world, 1);
    EXPECT_TRUE(near(position(world, moving), {1, 2, 3}, 1e-4F));
    const BodyId turning = add(desc, &BodyDesc::angular_velocity, &World::set_angular_velocity, {0, 0, pi / 2});
    run_for(world, 1);
    EXPECT_TRUE(near(rotation(world, turning) * glm::vec3(1, 0, 0), {0, 1, 0}, 1e-4F));
}

TEST_P(BodyField, MaterialGivesMassAndFriction) {
    add_floor(world, dull(0));
    const BodyId body = add({.shape = Box{}, .position = {0, 0.5F, 0}}, &BodyDesc::material, &World::set_material,
                            Material{.density = 10, .static_friction = 0, .dynamic_friction = 0});
    ok(world.add_impulse(body, {20, 0, 0}));
    run_for(world, 1);
    EXPECT_NEAR(velocity(world, body).x, 2, 1e-3);
}

TEST_P(BodyField, Mass) {
    const BodyId body = add({.shape = Box{}}, &BodyDesc::mass, &World::set_mass, 6);
    ok(world.add_impulse_at(body, {12, 0, 0}, {0, 0, 0.5F}));
    EXPECT_TRUE(near(velocity(world, body), {2, 0, 0}, 1e-5F));
    EXPECT_TRUE(near(spin(world, body), {0, 6, 0}, 1e-4F));
    ok(world.set_mass(body, {}));
    ok(world.add_impulse(body, {1000, 0, 0}));
    EXPECT_NEAR(velocity(world, body).x, 3, 1e-5);
}

TEST_P(BodyField, InfiniteMassOnlyTurns) {
    const BodyId body = add({.shape = Box{}}, &BodyDesc::mass, &World::set_mass, infinity);
    ok(world.add_impulse_at(body, {1000, 0, 0}, {0, 0, 0.5F}));
    run_for(world, 1);
    EXPECT_TRUE(near(position(world, body), {0, 0, 0}, 0));
    EXPECT_TRUE(near(spin(world, body), {0, 3, 0}, 1e-4F));
}

TEST_P(BodyField, CenterOfMass) {
    const BodyId body = add({.shape = Box{}, .gravity_factor = 0}, &BodyDesc::center_of_mass,
                            &World::set_center_of_mass, glm::vec3(1, 0, 0));
    ok(world.set_angular_velocity(body, {0, pi, 0}));
    run_for(world, 1);
    EXPECT_TRUE(near(position(world, body), {2, 0, 0}, 1e-3F));
    EXPECT_TRUE(ok(world.overlap_point({2.4F, 0, 0})) == std::vector{body});
}

TEST_P(BodyField, Inertia) {
    const BodyId body = add({.shape = Box{}}, &BodyDesc::inertia, &World::set_inertia,
                            Inertia{{2, 4, infinity}, turn(pi / 2, {0, 0, 1})});
    ok(world.add_angular_impulse(body, {8, 8, 8}));
    EXPECT_TRUE(near(spin(world, body), {2, 4, 0}, 1e-4F));
}

TEST_P(BodyField, LinearDamping) {
    const BodyId body = add({.gravity_factor = 0}, &BodyDesc::linear_damping, &World::set_linear_damping, 0.5F);
    ok(world.set_linear_velocity(body, {1, 0, 0}));
    run_for(world, 2);
    EXPECT_NEAR(velocity(world, body).x, std::exp(-1), 0.002);
}

TEST_P(BodyField, AngularDamping) {
    const BodyId body = add({}, &BodyDesc::angular_damping, &World::set_angular_damping, 0.5F);
    ok(world.set_angular_velocity(body, {1, 0, 0}));
    run_for(world, 2);
    EXPECT_NEAR(spin(world, body).x, std::exp(-1), 0.002);
}

TEST_P(BodyField, GravityFactor) {
    const BodyId body = add({}, &BodyDesc::gravity_factor, &World::set_gravity_factor, -0.5F);
    run_for(world, 1);
    EXPECT_NEAR(velocity(world, body).y, g / 2, 1e-4);
}

TEST_P(BodyField, Locks) {
    const BodyId body =
        add({.inertia = Inertia{}}, &BodyDesc::locks, &World::set_locks, {.move_y = true, .turn_x = true});
    ok(world.add_impulse(body, {1, 1, 1}));
    ok(world.add_angular_impulse(body, {1, 1, 1}));
    run_for(world, 1);
    EXPECT_TRUE(near(position(world, body), {1, 0, 1}, 1e-5F));
    EXPECT_TRUE(near(spin(world, body), {0, 1, 1}, 1e-5F));
}

TEST_P(BodyField, Continuous) {
    ok(world.create_body({.shape = Box{{0.02F, 50, 50}}, .motion = fixed, .position = {7, 0, 0}}));
    for (const bool on : {true, false}) {
        const BodyId bullet = add({.shape = Sphere{0.05F}, .position = {0, 0, on ? 1 : 2}, .continuous = !on},
                                  &BodyDesc::continuous, &World::set_continuous, on);
        ok(world.set_linear_velocity(bullet, {300, 0, 0}));
        run_for(world, 0.2);
        EXPECT_EQ(position(world, bullet).x < 7, on);
    }
}

TEST_P(BodyField, Gyroscopic) {
    for (const bool on : {true, false}) {
        const BodyId top =
            add({.inertia = Inertia{{1, 2, 1}}, .gyroscopic = !on}, &BodyDesc::gyroscopic, &World::set_gyroscopic, on);
        ok(world.set_angular_velocity(top, {0.1F, pi / 2, 0}));
        run_for(world, 1);
        // In its own frame the spin of this top circles at (I_axis / I_across - 1) times its rate.
        const glm::vec3 seen = on ? glm::conjugate(rotation(world, top)) * spin(world, top) : spin(world, top);
        EXPECT_TRUE(near(seen, on ? glm::vec3(0, pi / 2, -0.1F) : glm::vec3(0.1F, pi / 2, 0), 0.005F));
    }
}

TEST_P(BodyField, CanSleep) {
    const BodyId body = add({.gravity_factor = 0}, &BodyDesc::can_sleep, &World::set_can_sleep, false);
    run_for(world, 1);
    EXPECT_FALSE(asleep(world, body));
    EXPECT_TRUE(fails(world.put_to_sleep(body), ErrorCode::InvalidState, "can_sleep"));
    ok(world.set_can_sleep(body, true));
    run_for(world, 1);
    EXPECT_TRUE(asleep(world, body));
}

TEST_P(BodyField, Trigger) {
    add({.shape = Box{}, .motion = fixed}, &BodyDesc::trigger, &World::set_trigger, true);
    const BodyId ball = add_ball({0, 1, 0});
    run_for(world, 1);
    EXPECT_NEAR(velocity(world, ball).y, -g, 1e-3);
}

TEST_P(BodyField, Layer) {
    ok(world.set_layers_collide(Layer::User1, Layer::Dynamic, false));
    add({.shape = Box{}, .motion = fixed}, &BodyDesc::layer, &World::set_layer, Layer::User1);
    const BodyId ball = add_ball({0, 1, 0});
    run_for(world, 1);
    EXPECT_NEAR(velocity(world, ball).y, -g, 1e-3);
}

TEST_P(BodyField, PersistEvents) {
    add_floor(world);
    add_ball({5, 0.5F, 0});
    add({.shape = Sphere{}, .position = {0, 0.5F, 0}}, &BodyDesc::persist_events, &World::set_persist_events, true);
    run_for(world, 0.1);
    EXPECT_EQ(std::ranges::count(world.events(), EventType::ContactPersist, &Event::type), 1);
}

TEST_P(BodyField, UserData) {
    const BodyId body = add({.shape = Box{}}, &BodyDesc::user_data, &World::set_user_data, ~0ULL);
    EXPECT_EQ(ok(world.user_data(body)), ~0ULL);
    EXPECT_EQ(ok(world.cast_ray({.origin = {0, 5, 0}})).value().user_data, ~0ULL);
    EXPECT_EQ(asleep(world, body), GetParam() == When::WhileAsleep);
}

TEST_P(BodyField, Pose) {
    add_floor(world);
    const Pose lying{{3, 2, 1}, turn(pi / 2, {0, 0, 1})};
    BodyDesc desc{.shape = Box{{1, 3, 1}}, .asleep = GetParam() == When::WhileAsleep};
    if (GetParam() == When::AtCreation)
        std::tie(desc.position, desc.rotation) = std::tie(lying.position, lying.rotation);
    const BodyId body = ok(world.create_body(desc));
    if (desc.asleep) ok(world.step());
    if (GetParam() != When::AtCreation) ok(world.set_pose(body, lying));
    run_for(world, 2);
    EXPECT_TRUE(near(position(world, body), {3, 0.5F, 1}, 0.02F));
}

TEST(Body, StaysAsleepUntilWoken) {
    World world = make_world();
    const BodyId body = ok(world.create_body({.shape = Box{}, .asleep = true}));
    run_for(world, 1);
    EXPECT_EQ(position(world, body).y, 0);
    ok(world.wake(body));
    run_for(world, 1);
    EXPECT_NEAR(velocity(world, body).y, -g, 1e-3);
    ok(world.add_force(body, {1e5F, 0, 0}));
    ok(world.put_to_sleep(body));
    ok(world.wake(body));
    ok(world.step());
    EXPECT_TRUE(near(velocity(world, body), {0, -g * tick, 0}, 1e-6F));
}

TEST(Body, KeepsItsVelocityThroughATeleportAndChanges) {
    World world = make_weightless_world();
    const BodyId body = ok(world.create_body({.shape = Box{}, .linear_velocity = {1, 0, 0}}));
    ok(world.step());
    ok(world.set_pose(body, {{0, 5, 0}}));
    ok(world.set_shape(body, Sphere{}));
    ok(world.set_motion(body, kinematic));
    ok(world.set_motion(body, MotionType::Dynamic));
    run_for(world, 1);
    EXPECT_TRUE(near(position(world, body), {1, 5, 0}, 1e-4F));
}

TEST(Body, ThousandsWithNoShapeInOnePlaceTakeNoRoomUntilTheyGetOne) {
    World world = make_world({.threads = 1, .capacity = {.bodies = 3000, .contacts = 10, .fixed = true}});
    add_floor(world);
    BodyId last;
    for (int i = 1; i < 3000; ++i) last = ok(world.create_body({.position = {0, 1, 0}}));
    ok(world.step());
    ok(world.set_shape(last, Box{}));
    run_for(world, 1.5);
    EXPECT_NEAR(position(world, last).y, 0.5, 0.01);
}

TEST(Body, WithNoShapeFallsThroughEverything) {
    World world = make_world();
    add_floor(world);
    const BodyId body = ok(world.create_body({.position = {0, 1, 0}, .continuous = true}));
    run_for(world, 1);
    EXPECT_NEAR(velocity(world, body).y, -g, 1e-3);
}

TEST(Body, RefusesBadFieldsByName) {
    const float nan = std::nanf("");
    const std::vector<std::pair<BodyDesc, const char*>> cases{
        {{.position = {nan, 0, 0}}, "position"},
        {{.rotation = {0, 0, 0, 0}}, "rotation"},
        {{.linear_velocity = {501, 0, 0}}, "max_linear_speed"},
        {{.angular_velocity = {0, nan, 0}}, "angular_velocity"},
        {{.linear_velocity = {1, 0, 0}, .asleep = true}, "asleep"},
        {{.mass = 0}, "mass"},
        {{.center_of_mass = glm::vec3(infinity)}, "center_of_mass"},
        {{.inertia = Inertia{{1, -1, 1}}}, "inertia"},
        {{.linear_damping = -1}, "linear_damping"},
        {{.angular_damping = nan}, "angular_damping"},
        {{.gravity_factor = nan}, "gravity_factor"},
    };
    World world = make_world();
    for (const auto& [desc, words] : cases)
        EXPECT_TRUE(fails(world.create_body(desc), ErrorCode::InvalidArgument, words));
    const BodyId body = ok(world.create_body({}));
    const std::uint64_t before = world.hash();
    EXPECT_TRUE(fails(world.set_mass(body, nan), ErrorCode::InvalidArgument, "body 0: mass"));
    EXPECT_TRUE(fails(world.set_pose(body, {{nan, 0, 0}}), ErrorCode::InvalidArgument, "body 0: position"));
    EXPECT_EQ(world.hash(), before);
}

} // namespace
} // namespace sinew::test
