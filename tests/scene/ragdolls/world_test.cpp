#include "actor.hpp"

#include <random>

// A ragdoll among other things: bodies, rays, characters and snapshots.

namespace sinew::test {
namespace {

TEST(SelfCollision, IsAChoice) {
    const auto hand_meets_chest = [](SelfCollision rule) {
        SceneDesc desc = fitted();
        desc.ragdolls[0].self_collision = rule;
        Actor actor("idle", desc);
        actor.set(limp, "LeftUpperArm");
        bool touched = false;
        actor.world().set_event_listener([&](World&, const Event& event) {
            if (event.type != EventType::ContactBegin) return;
            touched |= actor.scene.ragdoll_of(event.a) && actor.scene.ragdoll_of(event.b);
        });
        for (int tick = 0; tick < 60; ++tick) {
            ok(actor.world().add_force(actor.body("LeftForearm"), {-60, 0, 0}));
            actor.run(1);
        }
        return touched;
    };
    EXPECT_TRUE(hand_meets_chest(SelfCollision::Distant));
    EXPECT_FALSE(hand_meets_chest(SelfCollision::None));
}

TEST(SelfCollision, LeavesOutWhatOverlapsAtRest) {
    SceneDesc desc = fitted();
    for (RagdollPart& part : desc.ragdolls[0].parts) {
        if (desc.nodes[part.node].name.ends_with("Shin")) part.body.shape = Sphere{0.12F};
    }
    Actor actor("", desc);
    EXPECT_TRUE(ok(actor.world().is_pair_ignored(actor.body("LeftShin"), actor.body("RightShin"))));
    EXPECT_FALSE(ok(actor.world().is_pair_ignored(actor.body("LeftShin"), actor.body("Head"))));
}

TEST(Ragdolls, OneLandsOnAnother) {
    Actor actor("");
    actor.topple({0, 0, 1});
    const InstanceId second =
        ok(actor.scene.spawn(0, {actor.at("Chest") + glm::vec3(1.2F, 1, 0), turn(pi / 2, {0, 0, 1})}));
    const RagdollId other = ok(actor.scene.ragdolls(second))[0];
    ok(actor.scene.set_ragdoll(other, limp));
    actor.run(120);
    int contacts = 0;
    for (const NodeIndex bone : actor.bones) {
        for (const BodyId body : ok(actor.world().touching(actor.scene.body_of(bone)))) {
            contacts += actor.scene.ragdoll_of(body) == other ? 1 : 0;
        }
    }
    EXPECT_GT(contacts, 0);
}

TEST(Ragdolls, ARayNamesTheBone) {
    Actor actor("");
    for (const auto& [x, y, name] :
         {std::tuple{0.0F, 1.68F, "Head"}, {0.58F, 1.42F, "LeftForearm"}, {-0.09F, 0.3F, "RightShin"}}) {
        const std::optional<Hit> hit = ok(actor.world().cast_ray({{x, y, 5}, {0, 0, -1}}));
        ASSERT_TRUE(hit) << name;
        EXPECT_EQ(actor.scene.node_of(hit->body), actor.node(name));
        EXPECT_EQ(actor.scene.ragdoll_of(hit->body), actor.ragdoll);
    }
}

TEST(Ragdolls, OneLiesStillOnAMovingLiftThatIsItsParent) {
    SceneDesc desc = fitted();
    const auto lift = static_cast<NodeIndex>(desc.nodes.size());
    desc.nodes.push_back({.local = {.translation = {0, 1, 0}}});
    desc.nodes[node_named(desc, "Figure")].parent = lift;
    desc.bodies.push_back(
        {lift, {.shape = Box{{9, 1, 9}}, .motion = MotionType::Kinematic, .position = {0, -0.5F, 0}}});
    desc.clips.push_back({"lift", {slide(lift, {0, 1, 0}, {10, 21, 0}, 20)}});
    Actor actor("lift", desc);
    actor.run(10);
    actor.topple({0, 0, 1});
    actor.run(180);
    const glm::vec3 on_lift = ok(actor.scene.local_transform(actor.node("Hips"))).translation;
    const glm::vec3 start = actor.at("Hips");
    actor.run(60);
    EXPECT_TRUE(near(actor.at("Hips"), start + glm::vec3(0.5F, 1, 0), 0.01F));
    EXPECT_TRUE(near(ok(actor.scene.local_transform(actor.node("Hips"))).translation, on_lift, 0.01F));
    EXPECT_EQ(actor.at("Hips"), position(actor.world(), actor.body("Hips")));
    EXPECT_NEAR(on_lift.y, 0.15, 0.15);
}

TEST(Ragdolls, APropOnABoneFollowsAndDoesNotPushItsOwner) {
    Actor actor("walk");
    const BodyId sword = ok(actor.world().create_body(
        {.shape = Sphere{0.08F}, .motion = MotionType::Kinematic, .position = actor.at("LeftFingers")}));
    ok(actor.scene.bind(actor.node("LeftFingers"), sword));
    actor.set(limp);
    for (int tick = 0; tick < 480; ++tick) {
        actor.run(1);
        ASSERT_TRUE(near(position(actor.world(), sword), actor.at("LeftFingers"), 1e-4F));
    }
    EXPECT_TRUE(actor.state().asleep);
}

TEST(Ragdolls, LoseAPartAndGoOn) {
    Actor actor("walk");
    actor.set(limp);
    actor.run(10);
    const std::vector<glm::vec3> before = actor.pose();
    ok(actor.world().destroy_body(actor.body("LeftForearm")));
    EXPECT_LT(largest_gap(actor.pose(), before), 1e-4);
    actor.run(120);
    ok(actor.scene.get_up(actor.ragdoll));
    actor.run(60);
    EXPECT_NEAR(glm::distance(actor.at("LeftForearm"), actor.at("LeftHand")), 0.25, 1e-3);
}

TEST(Pairing, TheFigureWalksWithItsCharacterAndTheCharacterGetsUpWithIt) {
    Actor actor("walk");
    World& world = actor.world();
    const CharacterId character = ok(world.create_character());
    ok(actor.scene.pair_with_character(actor.ragdoll, character));
    actor.set(limp, "LeftUpperArm");
    ok(world.set_walk_velocity(character, {3, 0, 0}));
    ok(world.set_facing(character, pi / 2));
    for (int tick = 0; tick < 60; ++tick) {
        actor.run(1);
        ASSERT_TRUE(near(actor.at("Root"), ok(world.character_state(character)).position, 1e-4F));
    }
    EXPECT_TRUE(near(actor.at("Root"), {3, 0, 0}, 0.06F));
    EXPECT_LT(angle_between(rotation(actor.scene, actor.node("Root")), turn(pi / 2, {0, 1, 0})), 1e-3);
    EXPECT_TRUE(near(position(world, actor.body("Hips")), actor.at("Hips"), 1e-3F));

    actor.set(limp);
    EXPECT_NEAR(velocity(world, actor.body("Hips")).x, 3, 0.1);
    ok(world.set_walk_velocity(character, {}));
    actor.run(180);
    EXPECT_EQ(ok(world.touching(ok(world.character_body(character)))), std::vector{actor.floor});
    const glm::vec3 hips = actor.at("Hips");
    EXPECT_GT(hips.x, 3.5);
    ok(actor.scene.get_up(actor.ragdoll));
    actor.run(60);
    EXPECT_TRUE(near(ok(world.character_state(character)).position, {hips.x, 0, hips.z}, 0.03F));

    ok(world.teleport(character, {-40, 0, 0}));
    actor.run(1);
    EXPECT_TRUE(near(actor.at("Root"), {-40, 0, 0}, 0.03F));
    EXPECT_LT(actor.top_speed(), 5);
}

TEST(RagdollSnapshots, ARunResumedInMidFallHasTheSameHash) {
    Actor straight("run_ahead");
    ok(straight.world().start_recording());
    straight.run(30);
    straight.set(limp);
    straight.run(20);
    const std::vector<std::byte> bytes = ok(ok(straight.world().snapshot()).to_bytes());

    Actor resumed("idle");
    ok(resumed.world().restore(ok(Snapshot::from_bytes(bytes))));
    EXPECT_EQ(resumed.pose(), straight.pose());
    EXPECT_EQ(resumed.body("Head"), straight.body("Head"));
    for (int tick = 0; tick < 150; ++tick) {
        for (Actor* each : {&straight, &resumed}) {
            if (tick == 90) ok(each->scene.get_up(each->ragdoll));
            each->run(1);
        }
        ASSERT_EQ(resumed.scene.hash(), straight.scene.hash()) << tick;
    }
    const Recording recording = ok(Recording::from_bytes(ok(ok(straight.world().stop_recording()).to_bytes())));
    const ReplayReport report = ok(replay(recording, on_tested_backend({.threads = 2})));
    EXPECT_FALSE(report.divergence);
    EXPECT_EQ(report.hash, straight.world().hash());
}

TEST(RagdollSnapshots, ContinueRandomControlsWithTheSameBits) {
    const auto play_on = [](Actor& actor, unsigned seed) {
        std::mt19937 random(seed);
        const auto pick = [&](std::size_t count) { return static_cast<std::uint32_t>(random() % count); };
        const auto share = [&] { return static_cast<float>(pick(3)) / 2; };
        std::vector<std::pair<std::uint64_t, std::vector<glm::vec3>>> trace;
        for (int round = 0; round < 12; ++round) {
            const RagdollControl control{static_cast<RagdollMode>(pick(3)), share(), share(), share() / 2,
                                         pick(2) == 0};
            const std::uint32_t call = pick(8);
            if (call == 0) ok(actor.scene.get_up(actor.ragdoll, share()));
            if (call == 1) ok(actor.scene.play({.clip = pick(4), .fade = share()}));
            if (call == 2) ok(actor.scene.pair_with_character(actor.ragdoll, actor.world().characters()[0]));
            if (call > 2) ok(actor.scene.set_ragdoll(actor.ragdoll, control, actor.bones[call > 5 ? pick(12) : 0]));
            actor.run(static_cast<int>(pick(8)));
            trace.emplace_back(actor.scene.hash(), actor.pose());
            EXPECT_LT(actor.top_speed(), 40) << seed;
        }
        return trace;
    };
    for (unsigned seed = 0; seed < 15; ++seed) {
        Actor actor("walk");
        ok(actor.world().set_walk_velocity(ok(actor.world().create_character({.position = {0, 0, 2}})), {0, 0, 1}));
        play_on(actor, seed);
        const Snapshot snapshot = ok(actor.world().snapshot());
        const auto straight = play_on(actor, seed + 1000);
        ok(actor.world().restore(snapshot));
        ASSERT_TRUE(play_on(actor, seed + 1000) == straight) << seed;
    }
}

} // namespace
} // namespace sinew::test
