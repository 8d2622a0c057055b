#include "character_support.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace sinew::test {
namespace {

/// Characters that run, jump and crouch at random in a closed room, 12 m across, with thin walls and full of things.
class Playroom {
public:
    Playroom(std::uint32_t seed, int threads, bool with_crates) : world(make_world({.threads = threads})), dice_(seed) {
        ok(world.create_body({.shape = grid_mesh(8, 14), .motion = fixed}));
        add_block(world, {-7, 7, -7}, {7, 7.02F, 7});
        for (const float side : {-6.02F, 6.0F}) {
            add_block(world, {side, -1, -7}, {side + 0.02F, 8, 7});
            add_block(world, {-7, -1, side}, {7, 8, side + 0.02F});
        }
        for (int i = 0; i < 30; ++i) add_thing({.motion = fixed, .position = somewhere(0, 1.2F)});
        for (int i = 0; i < 3; ++i) add_thing({.motion = fixed, .position = somewhere(0, 2), .trigger = true});
        for (int i = 0; with_crates && i < 12; ++i)
            add_thing({.position = somewhere(2, 3), .mass = dice_.one_of({1.0F, 20.0F, 300.0F})});
        for (int i = 0; i < 6; ++i)
            ok(world.create_character({.position = {1.5F * static_cast<float>(i) - 4, 4.5F, 0}}));
    }

    void play_a_tick() {
        for (const CharacterId id : world.characters()) {
            const std::size_t roll = dice_.below(120);
            if (roll < 4) {
                const float speed = dice_.one_of({0.0F, 0.5F, 3.0F, 6.0F, 15.0F});
                ok(world.set_walk_velocity(id, speed * heading(dice_.between(-pi, pi))));
            }
            if (roll == 4) ok(world.jump(id, dice_.between(2, 7)));
            if (roll == 5) ok(world.set_crouching(id, dice_.below(2) == 0));
        }
        ok(world.step());
    }

    World world;

private:
    glm::vec3 somewhere(float low, float high) {
        return {dice_.between(-5, 5), dice_.between(low, high), dice_.between(-5, 5)};
    }

    void add_thing(BodyDesc desc) {
        const glm::vec3 size{dice_.between(0.2F, 2), dice_.between(0.1F, 1), dice_.between(0.2F, 2)};
        desc.shape = dice_.one_of<Shape>({Box{size}, Sphere{size.y}, Cylinder{size.x / 2, size.y},
                                          desc.motion == fixed && !desc.trigger ? Shape(box_mesh(size)) : Box{size}});
        const float angle = dice_.between(-pi, pi);
        desc.rotation = turn(angle, dice_.below(2) == 0 ? glm::vec3(0, 1, 0) : somewhere(1, 2));
        ok(world.create_body(desc));
    }

    Dice dice_;
};

/// Whether it is in the room, with no static body deeper in it than that.
testing::AssertionResult is_clear(const World& world, CharacterId id, float depth) {
    const CharacterState state = ok(world.character_state(id));
    const float height = state.crouching ? 1 : 1.8F;
    const glm::vec3 at = state.position;
    const bool inside = std::abs(at.x) < 6 && std::abs(at.z) < 6 && at.y > -depth && at.y < 7;
    const std::vector<BodyId> met = ok(world.overlap_shape(
        Capsule{0.3F - depth, height - 0.6F}, {at + glm::vec3(0, height / 2, 0)}, {.layers = {Layer::Static}}));
    if (inside && met.empty() && glm::length(state.velocity) < 100) return testing::AssertionSuccess();
    return testing::AssertionFailure() << fmt::format(
               "character {} in tick {} is at ({}, {}, {}), at {} m/s, in {} bodies", id.index(), world.tick_count(),
               at.x, at.y, at.z, glm::length(state.velocity), met.size());
}

TEST(RandomWalk, NeverEntersAStaticBody) {
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
        SCOPED_TRACE(seed);
        Playroom room(seed, 1, seed % 2 == 1);
        for (int i = 0; i < 600; ++i) {
            room.play_a_tick();
            for (const CharacterId id : room.world.characters()) ASSERT_TRUE(is_clear(room.world, id, 0.03F));
        }
    }
}

TEST(RandomWalk, EveryBeginGetsOneEnd) {
    Playroom room(10, 1, true);
    std::set<std::pair<std::uint32_t, std::uint32_t>> open;
    int begun = 0;
    room.world.set_event_listener([&](World& /*world*/, const Event& event) {
        using enum EventType;
        const std::pair pair{event.a.index(), event.b.index()};
        if (event.type == ContactBegin || event.type == TriggerEnter) {
            EXPECT_TRUE(open.insert(pair).second);
            ++begun;
        } else if (event.type == ContactEnd || event.type == TriggerExit) {
            EXPECT_EQ(open.erase(pair), 1U);
        }
    });
    for (int i = 0; i < 600; ++i) room.play_a_tick();
    for (const CharacterId id : room.world.characters()) ok(room.world.destroy_character(id));
    for (const BodyId body : room.world.bodies()) ok(room.world.destroy_body(body));
    ok(room.world.step());
    EXPECT_GT(begun, 100);
    EXPECT_TRUE(open.empty());
}

TEST(RandomWalk, IsTheSameOnOneThreadAndFour) {
    Playroom one(11, 1, true);
    Playroom four(11, 4, true);
    for (int i = 0; i < 300; ++i) {
        one.play_a_tick();
        four.play_a_tick();
        ASSERT_EQ(one.world.hash(), four.world.hash()) << "tick " << i;
        ASSERT_EQ(one.world.events().size(), four.world.events().size());
    }
}

TEST(RandomWalk, DoesNotDependOnTheBroadPhase) {
    Playroom plain(12, 1, false);
    Playroom stirred(12, 1, false);
    for (int i = 0; i < 300; ++i) {
        // Bodies outside the room change the shape of the trees, and nothing else.
        if (i % 3 == 0) add_block(stirred.world, {8, i % 7, i % 11 - 5}, {9, i % 7 + 1, i % 11 - 4});
        plain.play_a_tick();
        stirred.play_a_tick();
        ASSERT_TRUE(std::ranges::equal(plain.world.poses(), stirred.world.poses().first(plain.world.poses().size()), {},
                                       &Pose::position, &Pose::position))
            << "tick " << i;
    }
}

} // namespace
} // namespace sinew::test
