#include "heap.hpp"
#include "puppet.hpp"

#include <cstdlib>
#include <deque>
#include <random>
#include <set>

namespace sinew::test {
namespace {

/// What a game would keep beside its snapshots, and so what is rolled back with them.
struct Game {
    std::deque<BodyId> bodies;
    std::deque<InstanceId> figures;
    std::set<std::pair<BodyId, BodyId>> touching; ///< By the events alone.
    std::set<BodyId> sleeping;
};

class Soak {
public:
    Soak() {
        add_floor(world_);
        ok(world_.create_body({.shape = Box{{3, 1, 3}}, .motion = MotionType::Static, .trigger = true}));
    }

    void run(std::int64_t ticks) {
        for (; ticks > 0 && !testing::Test::HasFailure(); --ticks) {
            if (one_in(12)) replace_body();
            if (one_in(40)) join_bodies();
            if (one_in(100)) replace_figure();
            ok(scene_.step());
            follow_events();
            if (one_in(8)) save();
            if (one_in(100) && !past_.empty()) roll_back();
        }
    }

    /// With everything gone, every begin must have had its end.
    void finish() {
        for (const BodyId body : game_.bodies) ok(world_.destroy_body(body));
        for (const InstanceId figure : game_.figures) ok(scene_.despawn(figure));
        ok(scene_.step());
        follow_events();
        EXPECT_TRUE(game_.touching.empty() && world_.joints().empty());
        EXPECT_EQ(world_.bodies().size(), 2);
    }

    std::int64_t begins = 0;
    std::int64_t rollbacks = 0;

private:
    bool one_in(unsigned count) { return random_() % count == 0; }
    glm::vec3 place() {
        return glm::vec3{random_() % 40, 10 + random_() % 20, random_() % 40} * 0.1F - glm::vec3(2, 0, 2);
    }

    void replace_body() {
        game_.bodies.push_back(
            ok(world_.create_body({.shape = one_in(2) ? Shape(Box{{0.5F, 0.3F, 0.4F}}) : Shape(Sphere{0.2F}),
                                   .position = place(),
                                   .material = Material{.density = 500},
                                   .continuous = one_in(8)})));
        if (game_.bodies.size() <= 8) return;
        ok(world_.destroy_body(game_.bodies.front()));
        game_.bodies.pop_front();
    }

    void join_bodies() {
        if (game_.bodies.size() < 2) return;
        const BodyId a = game_.bodies.back();
        ok(world_.create_joint({.type = one_in(2) ? JointType::Point : JointType::Hinge,
                                .a = a,
                                .b = game_.bodies[random_() % (game_.bodies.size() - 1)],
                                .placement = Anchor{position(world_, a)},
                                .break_force = 3000}));
    }

    void replace_figure() {
        const InstanceId figure = game_.figures.emplace_back(ok(scene_.spawn(asset_, {place()})));
        ok(scene_.play({.loop = true}, figure));
        ok(scene_.set_ragdoll(ok(scene_.ragdolls(figure)).at(0), {.mode = RagdollMode(random_() % 4)}));
        if (game_.figures.size() <= 2) return;
        ok(scene_.despawn(game_.figures.front()));
        game_.figures.pop_front();
    }

    void follow_events() {
        using enum EventType;
        for (const Event& event : world_.events()) {
            bool balanced = event.type != NotFinite && event.type != OutOfBounds;
            if (event.type == ContactBegin || event.type == TriggerEnter) {
                balanced = game_.touching.emplace(event.a, event.b).second;
                ++begins;
            }
            if (event.type == ContactEnd || event.type == TriggerExit)
                balanced = game_.touching.erase({event.a, event.b}) == 1;
            if (event.type == Sleep) balanced = game_.sleeping.insert(event.a).second;
            if (event.type == Wake) balanced = game_.sleeping.erase(event.a) == 1;
            ASSERT_TRUE(balanced) << "event " << int(event.type) << " in tick " << event.tick;
        }
        std::erase_if(game_.sleeping, [&](BodyId body) { return !world_.contains(body); });
        ASSERT_EQ(game_.touching.size(), world_.statistics().touching_pairs);
    }

    void save() {
        ok(ring_.save(world_));
        past_.emplace_back(world_.tick_count(), game_);
        if (past_.size() > ring_.size()) past_.pop_front();
    }

    void roll_back() {
        past_.resize(1 + random_() % past_.size());
        ok(ring_.restore(world_, past_.back().first));
        game_ = past_.back().second;
        ++rollbacks;
    }

    Scene scene_ = make_scene({});
    World& world_ = scene_.world();
    AssetIndex asset_ = ok(scene_.add_asset(puppet()));
    std::mt19937 random_{9};
    Game game_;
    SnapshotRing ring_{4};
    std::deque<std::pair<std::uint64_t, Game>> past_;
};

TEST(Soak, KeepsMemoryFlatAndEventsBalanced) {
    const char* asked = std::getenv("SINEW_SOAK_TICKS"); // NOLINT(concurrency-mt-unsafe)
    const std::int64_t ticks = asked != nullptr ? std::stoll(asked) : 10000;
    Soak soak;
    soak.run(ticks / 4);
    const std::int64_t heap = allocated_bytes();
    const std::int64_t resident = resident_bytes();
    soak.run(ticks - ticks / 4);
    RecordProperty("heap_growth", allocated_bytes() - heap);
    RecordProperty("resident_growth", resident_bytes() - resident);
    RecordProperty("begins", soak.begins);
    RecordProperty("rollbacks", soak.rollbacks);
    // Buffers follow the busiest moment so far, which a longer run makes a little busier.
    EXPECT_LT(allocated_bytes() - heap, 64 << 10);
    EXPECT_LT(resident_bytes() - resident, 1 << 20);
    EXPECT_GT(soak.begins, ticks / 20);
    EXPECT_GT(soak.rollbacks, ticks / 200);
    soak.finish();
}

} // namespace
} // namespace sinew::test
