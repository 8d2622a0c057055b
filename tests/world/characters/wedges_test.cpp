#include "character_support.hpp"

namespace sinew::test {
namespace {

enum class Made : std::uint8_t { OfBoxes, OfOneCompound, OfOneMesh, OfKinematicBoxes };

/// Slopes that meet at the origin: a groove along Z if there are two, and else a pit.
void add_hollow(World& world, int sides, float angle, Made made) {
    Compound compound;
    TriangleMesh mesh;
    for (int i = 0; i < sides; ++i) {
        const glm::quat about = turn(2 * pi * static_cast<float>(i) / static_cast<float>(sides), {0, 1, 0});
        const glm::quat tilt = about * turn(angle, {0, 0, 1});
        compound.children.push_back(
            {.shape = Box{{30, 1, 30}}, .position = tilt * glm::vec3(0, -0.5F, 0), .rotation = tilt});
        const float half = sides == 2 ? 30 : 15 * std::cos(angle) * std::tan(pi / static_cast<float>(sides));
        const float bottom = sides == 2 ? 30 : 0;
        for (const glm::vec3 corner : {glm::vec3(0, 0, bottom), {15, 0, half}, {15, 0, -half}}) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back(tilt * corner);
        }
        if (sides > 2) continue;
        const auto last = static_cast<std::uint32_t>(mesh.vertices.size());
        mesh.vertices.push_back(tilt * glm::vec3(0, 0, -bottom));
        mesh.indices.insert(mesh.indices.end(), {last - 3, last - 1, last});
    }
    if (made == Made::OfOneMesh || made == Made::OfOneCompound) {
        ok(world.create_body({.shape = made == Made::OfOneMesh ? Shape(mesh) : Shape(compound), .motion = fixed}));
        return;
    }
    for (const auto& child : compound.children)
        ok(world.create_body({.shape = Compound{{child}}, .motion = made == Made::OfBoxes ? fixed : kinematic}));
}

/// A jump at 3 m/s peaks after 3 / g seconds.
void expect_full_jump(Walker& hero) {
    const float rest = hero.feet().y;
    ASSERT_TRUE(ok(hero.world.jump(hero.id, 3)));
    hero.run(0.3);
    EXPECT_NEAR(hero.feet().y - rest, 9 / (2 * g), 0.01F);
}

TEST(Wedges, PutIntoAGrooveOrPitItRestsOnTheSidesAndJumps) {
    Dice dice(1);
    for (const Made made : {Made::OfBoxes, Made::OfOneCompound, Made::OfOneMesh, Made::OfKinematicBoxes}) {
        for (const int sides : {2, 3, 4, 7}) {
            for (const float degrees : {30.0F, 55.0F, 60.0F, 75.0F, 85.0F}) {
                const int rate = dice.one_of({30, 60, 240});
                const float angle = degrees * pi / 180;
                // The lower cap's centre rests at radius / cos(angle) above the crease.
                const float rest = 0.3F / std::cos(angle) - 0.3F;
                Walker hero({}, rate);
                add_hollow(hero.world, sides, angle, made);
                for (const float depth : {0.0002F, 0.002F, 0.02F, 0.1F}) {
                    SCOPED_TRACE(fmt::format("kind {}, {} sides at {} degrees, {} m deep, {} Hz",
                                             static_cast<int>(made), sides, degrees, depth, rate));
                    const glm::vec3 aside = heading(dice.between(-pi, pi)) * dice.between(0, depth / 4);
                    ok(hero.world.teleport(hero.id, aside + glm::vec3(0, rest - depth, 0)));
                    hero.run(0.1);
                    // It can stand on the side of a shallow one, where it came out.
                    const float up_the_side = degrees < 50 ? glm::length(aside) * std::tan(angle) : 0;
                    EXPECT_NEAR(hero.feet().y, rest, 0.01F + up_the_side);
                    expect_full_jump(hero);
                }
            }
        }
    }
}

TEST(Wedges, ItWalksAlongAGrooveThatItStartedIn) {
    for (const Made made : {Made::OfBoxes, Made::OfOneMesh}) {
        for (const int rate : {30, 60, 240}) {
            for (const float degrees : {40.0F, 60.0F, 80.0F}) {
                SCOPED_TRACE(fmt::format("kind {} at {} degrees, {} Hz", static_cast<int>(made), degrees, rate));
                const float rest = 0.3F / std::cos(degrees * pi / 180) - 0.3F;
                Walker hero({.position = {0.01F, rest - 0.02F, 0}}, rate);
                add_hollow(hero.world, 2, degrees * pi / 180, made);
                hero.walk_grounded({0, 0, 2}, 0.5);
                EXPECT_TRUE(near(hero.feet(), {0, rest, 1}, 0.01F));
            }
        }
    }
}

TEST(Wedges, ItBacksOutOfASharpCorner) {
    for (const float degrees : {4.0F, 15.0F, 40.0F}) {
        for (const float depth : {0.001F, 0.05F}) {
            SCOPED_TRACE(fmt::format("walls at {} degrees to X, {} m deep", degrees, depth));
            const float half = degrees * pi / 180;
            const float fits = 0.3F / std::sin(half);
            Walker hero({.position = {fits - depth, 0, 0}});
            add_floor(hero.world);
            for (const float side : {-1.0F, 1.0F}) {
                ok(hero.world.create_body({.shape = moved(Box{{20, 8, 1}}, {0, 0, side / 2}),
                                           .motion = fixed,
                                           .rotation = turn(-side * half, {0, 1, 0})}));
            }
            hero.run(0.1);
            EXPECT_TRUE(near(hero.feet(), {fits, 0, 0}, 0.005F));
            expect_full_jump(hero);
        }
    }
}

TEST(Wedges, ItJumpsAndWalksInASlotThatIsALittleTooNarrow) {
    for (const float lack : {0.0F, 0.0005F, 0.004F, 0.03F}) {
        SCOPED_TRACE(lack);
        Walker hero({.position = {0.01F, 0, 0}});
        add_floor(hero.world);
        add_block(hero.world, {-2, 0, -5}, {lack / 2 - 0.3F, 4, 5});
        add_block(hero.world, {0.3F - lack / 2, 0, -5}, {2, 4, 5});
        hero.walk_grounded({0, 0, 2}, 0.5);
        EXPECT_TRUE(near(hero.feet(), {0, 0, 1}, 0.012F));
        expect_full_jump(hero);
    }
}

} // namespace
} // namespace sinew::test
