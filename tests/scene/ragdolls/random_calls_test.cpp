#include "actor.hpp"

#include <random>
#include <set>

// Seeded calls of every kind on a figure, which must come out the same after a restore, from a file and in a replay.

namespace sinew::test {
namespace {

class RandomCalls {
public:
    RandomCalls(Actor& actor, unsigned seed) : actor_(actor), scene_(actor.scene), random_(seed) {}

    /// The hash and the pose after each call and the ticks that follow it.
    auto run(std::set<Posture>& seen) {
        std::vector<std::pair<std::uint64_t, std::vector<glm::vec3>>> trace;
        for (int round = 0; round < 14; ++round) {
            call();
            actor_.run(static_cast<int>(pick(14)));
            trace.emplace_back(scene_.hash(), actor_.pose());
            seen.insert(actor_.state().posture);
            EXPECT_LT(actor_.top_speed(), 60);
        }
        return trace;
    }

private:
    std::uint32_t pick(std::size_t count) { return static_cast<std::uint32_t>(random_() % count); }
    float share() { return static_cast<float>(pick(3)) / 2; }
    glm::vec3 way() { return glm::vec3{share(), share(), share()} * 2.0F - 1.0F; }
    NodeIndex bone() { return actor_.bones[pick(actor_.bones.size())]; }
    RagdollControl control() {
        return {RagdollMode(pick(4)), share(),     2 * share(), share() / 2,
                pick(2) == 0,         2 * share(), 2 * share(), pick(2) == 0};
    }

    void hit() {
        const NodeIndex part = bone();
        const glm::vec3 impulse = way();
        const float size = pick(2) == 0 ? 20 : 200;
        const std::optional point = pick(2) == 0 ? std::optional(position(scene_, part)) : std::nullopt;
        ok(scene_.hit(actor_.ragdoll, scene_.body_of(part), impulse * size, point));
    }

    void get_up() {
        const Posture posture = actor_.state().posture;
        const float seconds = share();
        if ((posture != Posture::Down && posture != Posture::Falling) || pick(2) == 0)
            return ok(scene_.get_up(actor_.ragdoll, seconds));
        ok(scene_.get_up_with(
            actor_.ragdoll, std::array{ok(scene_.find_clip("rise_from_back")), ok(scene_.find_clip("rise_from_front"))},
            seconds));
    }

    void pose() {
        const std::vector<IkId> iks = ok(scene_.iks());
        if (iks.empty()) ok(scene_.create_ik({.node = actor_.node("LeftHand"), .target = actor_.at("Chest") + way()}));
        for (const IkId ik : iks) ok(scene_.destroy_ik(ik));
        FootPlantingDesc planting;
        if (pick(2) == 0) planting.feet = {{actor_.node("LeftFoot")}, {actor_.node("RightFoot")}};
        ok(scene_.set_foot_planting(planting));
        ok(scene_.set_root_motion({pick(2) == 0 ? RootMotionMode::Off : RootMotionMode::Move, actor_.node("Root")}));
    }

    void call() {
        const RagdollId ragdoll = actor_.ragdoll;
        const CharacterId character = actor_.world().characters()[0];
        switch (pick(16)) {
        case 0:
            return ok(scene_.set_ragdoll(ragdoll, control()));
        case 1: {
            const RagdollControl chosen = control();
            return ok(scene_.set_ragdoll(ragdoll, chosen, bone()));
        }
        case 2:
        case 3:
            return actor_.set(balanced);
        case 4:
        case 5:
            return get_up();
        case 6:
            return ok(scene_.play({.clip = pick(6), .fade = share()}));
        case 7:
            return ok(scene_.pair_with_character(ragdoll, pick(3) == 0 ? std::nullopt : std::optional(character)));
        case 8:
            return ok(scene_.set_ragdoll_settings(
                ragdoll, {pick(3) == 0, pick(2) == 0 ? 30 : infinity, FallenCapsule(pick(3))}));
        case 9:
            return pose();
        case 10:
            return ok(scene_.set_placement({way() * glm::vec3(1, 0, 1), turn(share(), up)}));
        case 11:
            return ok(scene_.shift_origin(way() * glm::vec3(1, 0, 1)));
        default:
            return hit();
        }
    }

    Actor& actor_;
    Scene& scene_;
    std::mt19937 random_;
};

TEST(ActiveSnapshots, RandomCallsRepeatAfterARestoreFromAFileAndInAReplay) {
    std::set<Posture> seen;
    for (unsigned seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        Actor actor("walk", fitted("riser"));
        World& world = actor.world();
        ok(world.start_recording());
        ok(world.set_walk_velocity(ok(world.create_character({.position = {0, 0, 3}})), {0, 0, 0.5F}));
        ok(world.create_body({.shape = Box{}, .position = {0.9F, 0.5F, 1}, .mass = 50}));
        ok(world.create_body({.shape = Box{{9, 0.1F, 9}},
                              .motion = MotionType::Kinematic,
                              .position = {-4.7F, 0, 0},
                              .linear_velocity = {0, 0, 0.2F}}));
        RandomCalls(actor, seed).run(seen);
        const Snapshot snapshot = ok(world.snapshot());
        const auto straight = RandomCalls(actor, seed + 1000).run(seen);

        const Recording recording = ok(Recording::from_bytes(ok(ok(world.stop_recording()).to_bytes())));
        const ReplayReport report = ok(replay(recording, on_tested_backend({.threads = 1})));
        ASSERT_FALSE(report.divergence);
        ASSERT_EQ(report.hash, world.hash());

        ok(world.restore(snapshot));
        ASSERT_TRUE(RandomCalls(actor, seed + 1000).run(seen) == straight);
        Actor other("idle", fitted("riser"));
        ok(other.world().restore(ok(Snapshot::from_bytes(ok(snapshot.to_bytes())))));
        ASSERT_TRUE(RandomCalls(other, seed + 1000).run(seen) == straight);
    }
    EXPECT_EQ(seen.size(), 5U);
}

} // namespace
} // namespace sinew::test
