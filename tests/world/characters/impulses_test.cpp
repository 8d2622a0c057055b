#include "character_support.hpp"

namespace sinew::test {
namespace {

CharacterDesc with_friction(CharacterDesc desc, float friction) {
    desc.material = dull(friction);
    return desc;
}

/// A character of 70 kg that stands on a floor, with that friction between the two.
struct Stander : Walker {
    explicit Stander(float friction, const CharacterDesc& desc = {}, int rate = 60)
        : Walker(with_friction(desc, friction), rate) {
        add_floor(world, dull(friction));
        run(0.1);
    }
};

TEST(CharacterImpulses, ASkidIsAsLongAsFrictionAllowsAtAnyRate) {
    for (const int rate : {30, 60, 144}) {
        for (const float friction : {0.2F, 0.8F}) {
            Stander hero(friction, {}, rate);
            ok(hero.world.add_character_impulse(hero.id, heading(1) * 420.0F));
            hero.walk_grounded({0, 0, 0}, 4);
            EXPECT_LT(glm::distance(hero.feet(), heading(1) * (36 / (2 * friction * g))), 0.005F) << rate;
            EXPECT_EQ(hero.state().velocity, glm::vec3(0));
        }
    }
}

TEST(CharacterImpulses, FrictionIsThatOfThePartUnderIt) {
    Walker hero({.material = Material{.dynamic_friction = 1, .friction_combine = CombineMode::Multiply}});
    const Shape slab = Box{{4, 1, 4}};
    ok(hero.world.create_body({.shape = Compound{{{.shape = slab, .position = {0, -0.5F, 0}, .material = dull(0)},
                                                  {.shape = slab, .position = {4, -0.5F, 0}, .material = dull(0.5F)}}},
                               .motion = fixed}));
    hero.run(0.1);
    ok(hero.world.add_character_impulse(hero.id, {70 * 4, 0, 0}));
    hero.run(3);
    EXPECT_NEAR(hero.feet().x, 2 + 16 / (2 * 0.5F * g), 0.1F);
}

TEST(CharacterImpulses, MomentumOutlastsALandingAndAJump) {
    Stander thrown(0.5F);
    ok(thrown.world.add_character_impulse(thrown.id, glm::vec3(3, g / 2, 0) * 70.0F));
    thrown.run(3);
    EXPECT_NEAR(thrown.feet().x, 3 + 9 / g, 0.06F);

    Stander jumper(0.5F);
    ok(jumper.world.add_character_impulse(jumper.id, {3 * 70, 0, 0}));
    EXPECT_TRUE(ok(jumper.world.jump(jumper.id, g / 2)));
    jumper.run(3);
    EXPECT_NEAR(jumper.feet().x, 3 + 9 / g, 0.06F);
}

TEST(CharacterImpulses, TheyAddUpOnTopOfTheWalk) {
    Stander hero(0.5F);
    for (int i = 0; i < 2; ++i) ok(hero.world.add_character_impulse(hero.id, {140, -100, 0}));
    hero.walk_grounded({0, 0, 1}, 2);
    EXPECT_LT(glm::distance(hero.feet(), glm::vec3(16 / g, 0, 2)), 0.005F);
}

TEST(CharacterImpulses, AWallTakesWhatLeadsIntoIt) {
    Stander hero(0);
    const BodyId wall = add_block(hero.world, {1, 0, -20}, {2, 3, 20});
    ok(hero.world.add_character_impulse(hero.id, {350, 0, 70}));
    hero.run(1);
    ok(hero.world.destroy_body(wall));
    hero.run(1);
    EXPECT_LT(glm::distance(hero.feet(), glm::vec3(0.7F, 0, 2)), 0.01F);
}

TEST(CharacterImpulses, ASkidSharesItsMomentumWithACrate) {
    Stander hero(0, {.strength = 1e5F});
    const BodyId crate = ok(
        hero.world.create_body({.shape = Box{{2, 1, 2}}, .position = {2, 0.5F, 0}, .material = dull(0), .mass = 30}));
    ok(hero.world.add_character_impulse(hero.id, {280, 0, 0}));
    hero.run(1.5);
    EXPECT_NEAR(velocity(hero.world, crate).x, 2.8F, 0.1F);
    EXPECT_NEAR(hero.state().velocity.x, 2.8F, 0.1F);
}

TEST(CharacterImpulses, ASkidEndsAtThePaceOfAMovingGround) {
    Walker hero({.material = dull(0.5F)});
    ok(hero.world.create_body({.shape = Box{{20, 1, 20}},
                               .motion = kinematic,
                               .position = {0, -0.5F, 0},
                               .linear_velocity = {0, 0, 2},
                               .material = dull(0.5F)}));
    hero.run(0.5);
    const glm::vec3 start = hero.feet();
    ok(hero.world.add_character_impulse(hero.id, {210, 0, 0}));
    hero.run(2);
    EXPECT_LT(glm::distance(hero.feet() - start, glm::vec3(9 / g, 0, 4)), 0.01F);
}

TEST(CharacterImpulses, ALevelLaunchSkids) {
    Stander hero(0.5F);
    ok(hero.world.launch(hero.id, {4, 0, 0}));
    hero.run(2);
    EXPECT_NEAR(hero.feet().x, 16 / g, 0.005F);
}

TEST(CharacterImpulses, AVelocityThatIsSetIncludesTheWalk) {
    Stander hero(0.5F);
    hero.walk({2, 0, 0}, 0.5);
    ok(hero.world.set_character_velocity(hero.id, {2, 5, 0}));
    EXPECT_EQ(hero.state().velocity, glm::vec3(2, 5, 0));
    hero.run(0.5);
    EXPECT_LT(glm::distance(hero.feet(), glm::vec3(2, 2.5F - g / 8, 0)), 0.005F);
}

TEST(CharacterImpulses, BadInputIsRefusedAndAHugeOneIsHeldToTheSpeedLimit) {
    using enum ErrorCode;
    Stander hero(0.5F);
    EXPECT_TRUE(fails(hero.world.add_character_impulse(hero.id, {infinity, 0, 0}), InvalidArgument, "impulse"));
    EXPECT_TRUE(fails(hero.world.set_character_velocity(hero.id, {1e6F, 0, 0}), InvalidArgument, "max_linear_speed"));
    ok(hero.world.add_character_impulse(hero.id, {0, 1e15F, 0}));
    hero.run(tick);
    EXPECT_NEAR(hero.state().velocity.y, PhysicsSettings().max_linear_speed, 0.5F);
}

TEST(CharacterForces, OnlyThoseThatAskFeelThem) {
    for (const bool feels : {false, true}) {
        Stander hero(0.5F, {.feels_forces = feels});
        hero.run(2);
        ok(hero.world.create_force({Explosion{.center = {-2, 0.9F, 0}, .radius = 4, .impulse = 560}}));
        hero.run(2);
        EXPECT_NEAR(hero.feet().x, feels ? 16 / g : 0, 0.04F);
    }
}

TEST(CharacterForces, AForceMustBeatStaticFriction) {
    for (const float share : {0.9F, 1.5F}) {
        Stander hero(0.5F, {.feels_forces = true});
        ok(hero.world.create_force({ConstantForce{.force = {share * 0.5F * 70 * g, 0, 0}}}));
        hero.run(1);
        EXPECT_NEAR(hero.feet().x, std::max(0.0F, share - 1) * 0.5F * g / 2, 0.005F);
    }
}

TEST(CharacterForces, AVolumeReachesOneThatHasLongStoodStill) {
    Stander hero(0.5F, {.feels_forces = true});
    hero.run(2);
    const DirectionalField draught{{0, g + 2, 0}};
    ok(hero.world.create_force({.generator = draught, .volume = Volume{Box{{2, 9, 2}}, {{5, 0, 0}}}}));
    ok(hero.world.create_force({.generator = draught, .layers = LayerMask::all().without(Layer::Character)}));
    ok(hero.world.create_force({.generator = draught, .volume = Volume{Box{{2, 9, 2}}}}));
    hero.run(1);
    EXPECT_NEAR(hero.feet().y, 1, 0.005F);
}

TEST(CharacterForces, ItFloatsByItsDensityAndSwimsByItsWalk) {
    Walker hero({.position = {0, -2, 0}, .material = Material{.density = 500}, .feels_forces = true});
    ok(hero.world.create_force({Buoyancy{.current = {0, 0, 1}}}));
    hero.walk({2, 0, 0}, 10);
    EXPECT_NEAR(hero.feet().y, -0.9F, 0.01F);
    EXPECT_LT(glm::distance(hero.state().velocity, glm::vec3(2, 0, 1)), 0.01F);
}

TEST(CharacterForces, ItHangsOnASpringByItsWeight) {
    Walker hero({.position = {0, -1, 0}, .feels_forces = true});
    ok(hero.world.create_force({Spring{.a = the_world, .b = hero.body, .stiffness = 700, .damping = 300}}));
    hero.run(6);
    EXPECT_NEAR(hero.feet().y, -70 * g / 700, 0.002F);
}

} // namespace
} // namespace sinew::test
