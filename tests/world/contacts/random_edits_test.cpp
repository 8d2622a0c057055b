#include "scenery.hpp"

#include <map>
#include <random>
#include <set>

namespace sinew::test {
namespace {

using enum EventType;
using Pair = std::pair<BodyId, BodyId>;

/// Follows the events alone, and fails on any that does not fit what came before.
struct Ledger {
    void note(const Event& event) {
        const Pair pair = std::minmax(event.a, event.b);
        const Contact& c = event.contact;
        log.insert(log.end(), {static_cast<double>(event.tick), static_cast<double>(event.type),
                               static_cast<double>(event.reason), static_cast<double>(event.user_data_a),
                               static_cast<double>(event.user_data_b), c.depth, c.impulse});
        for (const glm::vec3 v : {c.point, c.normal, c.relative_velocity}) log.insert(log.end(), {v.x, v.y, v.z});
        kinds.emplace(event.type, event.reason);

        if (event.type == Sleep) {
            EXPECT_TRUE(sleepers.insert(event.a).second);
        }
        if (event.type == Wake) {
            EXPECT_EQ(sleepers.erase(event.a), 1U);
        }
        if (event.type == ContactBegin || event.type == TriggerEnter) {
            EXPECT_TRUE(open.emplace(pair, event).second);
        }
        if (event.type == ContactPersist) {
            EXPECT_TRUE(open.contains(pair));
        }
        if (event.type != ContactEnd && event.type != TriggerExit) return;
        const auto begin = open.extract(pair);
        ASSERT_TRUE(begin);
        EXPECT_EQ(begin.mapped().type, event.type == ContactEnd ? ContactBegin : TriggerEnter);
        EXPECT_EQ(begin.mapped().a, event.a);
        EXPECT_EQ(begin.mapped().user_data_b, event.user_data_b);
        EXPECT_NE(event.reason, EndReason::NotEnded);
    }

    std::map<Pair, Event> open;
    std::set<BodyId> sleepers;
    std::set<std::pair<EventType, EndReason>> kinds;
    std::vector<double> log;
};

/// Bodies made of balls, so that the gap between any two is plain arithmetic.
class Playground {
public:
    Playground(unsigned seed, int threads) : random_(seed), world_(make_world({.threads = threads})) {
        floor_ = add_floor(world_);
        // Enough stay awake for the solver to use its threads.
        for (int i = 0; i < 60; ++i) create();
    }

    void play(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            for (unsigned edits = pick(5); edits > 0; --edits) edit();
            step(static_cast<int>(1 + pick(3)));
        }
    }

    /// Stops everything where it is, in mid-air or not.
    void freeze() {
        for (const BodyId body : bodies_) {
            if (ok(world_.body_desc(body)).motion != MotionType::Static) ok(world_.put_to_sleep(body));
        }
        for (int tick = 0; tick < 3; ++tick) step(1);
    }

    /// Wakes everything for ticks that are too short for it to move.
    void stir() {
        PhysicsSettings physics = world_.physics_settings();
        PhysicsSettings still = physics;
        still.position_iterations = 0;
        ok(world_.set_physics_settings(still));
        for (int tick = 0; tick < 3; ++tick) step(1, 1e-5);
        ok(world_.set_physics_settings(physics));
    }

    /// A solid contact begins only while one of its bodies is awake.
    void expect_true_to_geometry(bool all_were_awake) {
        Bodies all = bodies_;
        all.push_back(floor_);
        std::vector<BodyDesc> descs;
        for (const BodyId body : all) descs.push_back(ok(world_.body_desc(body)));
        for (std::size_t i = 0; i < all.size(); ++i) {
            EXPECT_EQ(ledger.sleepers.contains(all[i]), descs[i].asleep);
            for (std::size_t j = i + 1; j < all.size(); ++j) {
                const bool touching = ok(world_.is_touching(all[i], all[j]));
                const bool trigger = descs[i].trigger || descs[j].trigger;
                const float apart = gap(descs[i], descs[j]) - (trigger ? 0 : world_.physics_settings().contact_margin);
                EXPECT_EQ(touching, ledger.open.contains(std::minmax(all[i], all[j])));
                if (apart > 0.003F || !may_touch(all[i], descs[i], all[j], descs[j])) {
                    EXPECT_FALSE(touching) << "gap " << apart << ", trigger " << trigger;
                } else if (apart < -0.003F && (trigger || all_were_awake)) {
                    EXPECT_TRUE(touching) << "gap " << apart << ", trigger " << trigger;
                }
            }
        }
    }

    void destroy_all() {
        for (const BodyId body : std::exchange(bodies_, {})) ok(world_.destroy_body(body));
        step(1);
    }

    Ledger ledger;

private:
    // The standard's distributions differ between libraries; its engines do not.
    unsigned pick(std::size_t count) { return static_cast<unsigned>(random_() % count); }
    float within(float reach) { return reach * (static_cast<float>(pick(2001)) / 1000 - 1); }
    glm::vec3 any_vector(float reach) { return glm::vec3{within(reach), within(reach), within(reach)}; }
    glm::vec3 any_place() { return any_vector(2.5F) * glm::vec3(1, 0.4F, 1) + glm::vec3(0, 1.2F, 0); }
    Layer any_layer() { return std::array{Layer::Default, Layer::Debris, Layer::Static, Layer::Trigger}[pick(4)]; }
    MotionType any_motion() { return static_cast<MotionType>(std::min(pick(6), 2U)); }

    Shape any_shape() {
        Compound balls;
        for (unsigned count = 1 + pick(3); count > 0; --count) {
            balls.children.push_back({.shape = Sphere{0.35F + within(0.15F)}, .position = any_vector(0.3F)});
        }
        return balls;
    }

    void create() {
        BodyDesc desc{.shape = any_shape(),
                      .motion = any_motion(),
                      .position = any_place(),
                      .continuous = pick(3) == 0,
                      .trigger = pick(6) == 0,
                      .persist_events = pick(10) == 0,
                      .user_data = ++created_};
        desc.asleep = is_movable(desc) && pick(5) == 0;
        bodies_.push_back(ok(world_.create_body(desc)));
        if (desc.asleep) ledger.sleepers.insert(bodies_.back());
    }

    void edit() {
        const BodyId body = bodies_[pick(bodies_.size())];
        const BodyId other = bodies_[pick(bodies_.size())];
        const bool movable = is_movable(ok(world_.body_desc(body)));
        switch (pick(11)) {
        case 0:
            ok(world_.destroy_body(body));
            std::erase(bodies_, body);
            return create();
        case 1:
            return ok(world_.set_pose(body, {any_place(), glm::quat::wxyz(1, within(1), 0, 0)}));
        case 2:
            return movable ? ok(world_.put_to_sleep(body)) : void();
        case 3:
            return movable ? ok(world_.wake(body)) : void();
        case 4:
            return ok(world_.set_shape(body, any_shape()));
        case 5:
            return ok(world_.set_layer(body, pick(2) == 0 ? std::optional(any_layer()) : std::nullopt));
        case 6:
            return ok(world_.set_motion(body, any_motion()));
        case 7:
            return ok(world_.set_trigger(body, pick(4) == 0));
        case 8:
            return movable ? ok(world_.set_linear_velocity(body, any_vector(pick(4) == 0 ? 60 : 3))) : void();
        case 9:
            return body != other ? ok(world_.set_pair_ignored(body, other, pick(2) == 0)) : void();
        default:
            const Layer layer = any_layer();
            return ok(world_.set_layers_collide(layer, any_layer(), pick(2) == 0));
        }
    }

    void step(int collision_steps, double dt = 1.0 / 60) {
        ok(world_.step(dt, collision_steps));
        for (const Event& event : world_.events()) ledger.note(event);
    }

    static bool is_movable(const BodyDesc& desc) { return desc.motion != MotionType::Static; }

    [[nodiscard]] bool may_touch(BodyId a, const BodyDesc& first, BodyId b, const BodyDesc& second) const {
        const auto acts = [](const BodyDesc& desc) { return desc.trigger || desc.motion == MotionType::Dynamic; };
        return (acts(first) || acts(second)) && (is_movable(first) || is_movable(second)) &&
               ok(world_.layers_collide(ok(world_.layer(a)), ok(world_.layer(b)))) && !ok(world_.is_pair_ignored(a, b));
    }

    /// The second may be the floor.
    static float gap(const BodyDesc& a, const BodyDesc& b) {
        const auto radius = [](const CompoundChild& ball) { return std::get<Sphere>(*ball.shape.geometry()).radius; };
        const auto* others = std::get_if<Compound>(b.shape.geometry());
        float least = infinity;
        for (const CompoundChild& ball : std::get<Compound>(*a.shape.geometry()).children) {
            const glm::vec3 center = a.position + a.rotation * ball.position;
            if (others == nullptr) {
                least = std::min(least, center.y - radius(ball));
                continue;
            }
            for (const CompoundChild& other : others->children) {
                const float between = glm::distance(center, b.position + b.rotation * other.position);
                least = std::min(least, between - radius(ball) - radius(other));
            }
        }
        return least;
    }

    std::mt19937 random_;
    World world_;
    BodyId floor_;
    Bodies bodies_;
    std::uint64_t created_ = 0;
};

Ledger play(unsigned seed, int threads) {
    Playground playground(seed, threads);
    for (int round = 0; round < 4; ++round) {
        playground.play(40);
        playground.freeze();
        playground.expect_true_to_geometry(false);
        playground.play(3);
        playground.freeze();
        playground.expect_true_to_geometry(false);
        playground.stir();
        playground.expect_true_to_geometry(true);
    }
    playground.destroy_all();
    return std::move(playground.ledger);
}

class RandomEdits : public testing::TestWithParam<unsigned> {};

TEST_P(RandomEdits, GiveBalancedEventsThatMatchTheGeometryOnAnyThreadCount) {
    const Ledger alone = play(GetParam(), 1);
    EXPECT_TRUE(alone.open.empty());
    EXPECT_EQ(alone.kinds.size(), 11U) << "every type of event, and every reason for both kinds of end";
    EXPECT_TRUE(alone.log == play(GetParam(), 4).log);
}

TEST(Threads, SkiddingStacksAndQueriesChangeNoResult) {
    const auto outcome = [](int threads, bool ask) {
        World world = make_world({.threads = threads});
        add_floor(world);
        for (int i = 0; i < 120; ++i) {
            const int stack = i / 3;
            add_dynamic(world, Box{}, {1.5 * stack, 0.5 + i % 3, 0.1 * stack}, {stack % 5 - 2, 0, 1});
            if (ask) ok(world.cast_ray({}));
        }
        run_for(world, 1);
        return world.hash();
    };
    EXPECT_EQ(outcome(4, false), outcome(1, false));
    EXPECT_EQ(outcome(1, true), outcome(1, false));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomEdits, testing::Range(1U, 7U));

} // namespace
} // namespace sinew::test
