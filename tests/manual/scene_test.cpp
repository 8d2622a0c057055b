#include "manual.hpp"

#include <sinew/baking.hpp>
#include <sinew/retargeting.hpp>
#include <sinew/startup.hpp>

#include <array>

namespace sinew::test {
namespace {

glm::vec3 place_of(const Scene& scene, NodeIndex node) {
    return ok(scene.world_transform(node)).translation;
}

TEST(Manual, Animation) {
    int uploads = 0;
    const auto upload = [&](NodeIndex, const glm::mat4&) { ++uploads; };
    // BEGIN docs/animation.md
    Scene scene = Scene::create(load_gltf("knight.glb").value().scene).value();
    scene.play({.clip = scene.find_clip("walk").value()});

    // Each frame:
    scene.update(frame_seconds);
    for (const NodeIndex node : scene.changed_nodes()) {
        upload(node, scene.interpolated_matrix(node).value());
    }
    // END
    forbid_errors(scene.world());
    EXPECT_GT(uploads, 0);

    const NodeIndex head_node = ok(scene.find_node("Head"));
    const glm::quat nod = turn(0.3F, {1, 0, 0});
    // BEGIN docs/animation.md
    scene.set_pose_hook([&](double) {
        Transform head = scene.local_transform(head_node).value(); // As the clips and IK have it.
        head.rotation = nod * head.rotation;
        scene.set_local_transform(head_node, head);
    });
    // END
    const SceneDesc guard_desc = knight_desc();
    // BEGIN docs/animation.md
    const AssetIndex asset = scene.add_asset(guard_desc).value();
    const InstanceId guard = scene.spawn(asset, {.position = {4, 0, 0}}).value();
    scene.play({.clip = 0, .time = 0.3}, guard);
    const NodeIndex hips = scene.find_node("Hips", guard).value();
    // END
    const ClipIndex run = ok(scene.find_clip("run"));
    const ClipIndex wave = ok(scene.find_clip("idle"));
    const NodeIndex right_shoulder = ok(scene.find_node("RightShoulder"));
    // BEGIN docs/animation.md
    scene.play({.clip = run, .fade = 0.2F});
    scene.play({.clip = wave, .fade = 0.1F, .layer = 1, .mask = {{right_shoulder}}});
    scene.stop_clip(1, 0.1F); // The layer, and the fade.
    // END
    play_for(scene, 0.3);
    EXPECT_NEAR(place_of(scene, hips).x, 4, 0.1);
    EXPECT_EQ(ok(scene.clip_state()).value().clip, run);
    EXPECT_FALSE(ok(scene.clip_state(1)));
}

TEST(Manual, YourOwnAnimation) {
    Scene scene = strict_scene({.nodes = {{.name = "Hips"}}});
    const NodeIndex first = 0;
    const std::array animated{Transform{.translation = {0, 1, 0}}};
    std::array<Transform, 1> shown;
    // BEGIN docs/animation.md
    scene.move_nodes(first, animated); // A span of local transforms.
    scene.update(frame_seconds);
    scene.local_transforms(first, shown); // What physics has made of them.
    // END
    EXPECT_TRUE(shown == animated);
}

TEST(Manual, Blending) {
    SceneDesc desc = knight_desc();
    desc.clips.at(0).events.push_back({"step", 0.01F});
    Scene scene = strict_scene(desc);
    const ClipIndex idle = ok(scene.find_clip("idle"));
    const ClipIndex walk = ok(scene.find_clip("walk"));
    const ClipIndex run = ok(scene.find_clip("run"));
    const ClipIndex breathe = walk;
    const float speed = 3;
    int footsteps = 0;
    const auto play_footstep = [&](InstanceId) { ++footsteps; };
    // BEGIN docs/blending.md
    scene.play({.clip = breathe, .layer = 1, .weight = 0.5F, .additive = true});
    // END
    // BEGIN docs/blending.md
    scene.play({.blend_space = {{idle, 0}, {walk, 1.4F}, {run, 5}}});
    scene.set_blend(speed, 0, 0.2F); // x, y, and the seconds to get there.
    // END
    // BEGIN docs/blending.md
    scene.play({.clip = idle, .fade = 0.3F, .inertialize = true});
    // END
    // BEGIN docs/blending.md
    scene.update(frame_seconds);
    for (const ClipEvent& event : scene.clip_events()) {
        if (event.name == "step" && event.weight > 0.5F && !event.resimulated) {
            play_footstep(event.instance);
        }
    }
    // END
    EXPECT_EQ(footsteps, 1);
}

TEST(Manual, RootMotion) {
    Scene scene = strict_scene(knight_desc());
    add_floor(scene.world());
    const CharacterId hero = ok(scene.world().create_character());
    const ClipIndex charge = ok(scene.find_clip("run_ahead"));
    // BEGIN docs/root-motion.md
    scene.set_root_motion({.mode = RootMotionMode::Drive, .character = hero});
    scene.play({.clip = charge});
    // END
    play_for(scene, 1);
    EXPECT_GT(ok(scene.world().character_state(hero)).position.z, 1);
}

TEST(Manual, InverseKinematics) {
    Scene scene = strict_scene(knight_desc());
    add_floor(scene.world());
    const auto named = [&](const char* name) { return ok(scene.find_node(name)); };
    const NodeIndex hand = named("LeftHand");
    const NodeIndex head = named("Head");
    const NodeIndex neck = named("Neck");
    const NodeIndex left_ankle = named("LeftFoot");
    const NodeIndex right_ankle = named("RightFoot");
    const glm::vec3 elbow_hint{1, 0, -1};
    const glm::vec3 handle_position{0.3F, 1.2F, 0.3F};
    // BEGIN docs/ik.md
    const IkId arm = scene.create_ik({.node = hand, .pole = elbow_hint}).value();
    scene.set_ik_target(arm, handle_position);
    scene.create_ik({.node = head, .type = IkType::LookAt, .root = neck, .target_node = hand});
    // END
    // BEGIN docs/ik.md
    scene.set_foot_planting({.feet = {{left_ankle}, {right_ankle}}});
    // END
    ok(scene.step());
    EXPECT_TRUE(near(place_of(scene, hand), handle_position, 1e-4F));
}

TEST(Manual, SpringBones) {
    const NodeIndex hips = 0;
    const NodeIndex tail_1 = 1;
    const NodeIndex tail_2 = 2;
    const Transform behind{.translation = {0, 0, -0.3F}};
    SceneDesc desc{.nodes = {{"Hips"}, {"Tail1", hips, behind}, {"Tail2", tail_1, behind}}};
    // BEGIN docs/spring-bones.md
    desc.spring_chains.push_back({
        .bones = {{.node = tail_1, .drag = 0.2F, .radius = 0.03F}, {.node = tail_2}},
        .colliders = {{.node = hips, .radius = 0.15F}},
        .layers = LayerMask::all(),
    });
    // END
    Scene scene = strict_scene(desc);
    ok(scene.step());
    ok(scene.move_node(hips, {.translation = {0.1F, 0, 0}}));
    ok(scene.step());
    EXPECT_LT(place_of(scene, tail_2).x, 0.05);
}

TEST(Manual, Retargeting) {
    std::string logged;
    const auto log = [&](const std::string& warning) { logged += warning; };
    // BEGIN docs/retargeting.md
    const SceneDesc library = load_gltf("library.glb").value().scene;
    SceneDesc hero = load_gltf("hero.glb").value().scene;
    const RetargetedClips result = retarget_clips(library, hero, {.clips = {{"walk"}}}).value();
    for (const std::string& warning : result.warnings) log(warning);
    add_clips(hero, result.clips); // Before Scene::create(hero).
    // END
    EXPECT_TRUE(strict_scene(hero).find_clip("walk"));
}

TEST(Manual, Baking) {
    Scene scene = strict_scene(knight_desc());
    ok(scene.play({}));
    // BEGIN docs/baking.md
    ClipBaker baker = ClipBaker::create(scene).value();
    for (int tick = 0; tick < 120; ++tick) {
        scene.step();
        baker.capture(scene);
    }
    const BakedClip baked = baker.clip("fall");
    const PackedGlb file = pack_glb("knight.glb", {.clips = std::span(&baked.clip, 1)}).value();
    // END
    EXPECT_EQ(ok(load_gltf_from_bytes(std::as_bytes(std::span(file.bytes)))).scene.clips.back().name,
              "fall");
}

TEST(Manual, Ragdolls) {
    // BEGIN docs/ragdolls.md
    SceneDesc desc = load_gltf("knight.glb").value().scene;
    if (desc.ragdolls.empty()) desc.ragdolls = fit_ragdolls(desc).value(); // Or keep the authored one.
    Scene scene = Scene::create(desc).value();
    const RagdollId knight = scene.ragdolls().value()[0];

    scene.play({.clip = scene.find_clip("run").value()});      // It follows the clip.
    scene.set_ragdoll(knight, {.mode = RagdollMode::Powered}); // It gives way to hits.
    scene.set_ragdoll(knight, {.mode = RagdollMode::Limp});    // It falls, until scene.get_up(knight).
    // END
    forbid_errors(scene.world());
    add_floor(scene.world());
    play_for(scene, 2);
    EXPECT_LT(ok(scene.ragdoll_state(knight)).hips.position.y, 0.4);

    const Snapshot fallen = ok(scene.world().snapshot());
    // BEGIN docs/getting-up.md
    scene.get_up(knight); // Blends to whatever is playing, in 0.6 s.
    // END
    play_for(scene, 1);
    EXPECT_GT(ok(scene.ragdoll_state(knight)).hips.position.y, 0.7);

    ok(scene.world().restore(fallen));
    const ClipIndex rise_from_back = ok(scene.find_clip("rise_from_back"));
    const ClipIndex rise_from_front = ok(scene.find_clip("rise_from_front"));
    // BEGIN docs/getting-up.md
    scene.get_up_with(knight, std::array{rise_from_back, rise_from_front});
    // END
    play_for(scene, 3);
    const Ray shot{ok(scene.ragdoll_state(knight)).hips.position - glm::vec3{0, 0, 3}, {0, 0, 1}};
    EXPECT_GT(shot.origin.y, 0.7);

    // BEGIN docs/ragdolls.md
    scene.set_ragdoll(knight, {.mode = RagdollMode::Limp}, scene.find_node("LeftUpperArm").value());
    // END
    std::string wounded;
    // BEGIN docs/ragdolls.md
    if (const auto hit = scene.world().cast_ray(shot).value(); hit && scene.ragdoll_of(hit->body)) {
        wounded = scene.nodes()[scene.node_of(hit->body).value()].name;
        scene.hit(scene.ragdoll_of(hit->body), hit->body, glm::normalize(shot.direction) * 20.0F);
    }
    // END
    EXPECT_NE(wounded, "");
}

TEST(Manual, ActiveRagdolls) {
    // BEGIN docs/rigging.md
    SceneDesc desc = load_gltf("knight.glb").value().scene;       // It has any authored ragdolls.
    const auto fitted = fit_ragdolls(desc, {.mass = 80}).value(); // One for each other figure.
    desc.ragdolls.insert(desc.ragdolls.end(), fitted.begin(), fitted.end());
    // END
    Scene scene = strict_scene(desc);
    add_floor(scene.world());
    const RagdollId guard = ok(scene.ragdolls()).at(0);
    const Ray shot{{0, 1.3F, 3}, {0, 0, -1}};
    std::vector<RagdollId> fallen;
    // BEGIN docs/active-ragdolls.md
    scene.set_ragdoll(guard, {.mode = RagdollMode::Balanced});

    // When a shot is fired:
    if (const auto hit = scene.world().cast_ray(shot).value(); hit && scene.ragdoll_of(hit->body)) {
        const glm::vec3 impulse = glm::normalize(shot.direction) * 80.0F;
        scene.hit(scene.ragdoll_of(hit->body), hit->body, impulse, hit->position);
    }

    // Each frame:
    scene.update(frame_seconds);
    for (const RagdollEvent& event : scene.ragdoll_events()) {
        if (event.type == RagdollEventType::Landed) fallen.push_back(event.ragdoll);
    }
    // END
    play_for(scene, 0.2);
    EXPECT_LT(ok(scene.ragdoll_state(guard)).hips.position.z, -0.02);
}

TEST(Manual, RigOverrides) {
    SceneDesc desc = knight_desc();
    // BEGIN docs/rig-overrides.md
    desc.rigging.overrides.push_back({.bone = "Head", .shape = Sphere{0.12F}, .mass = 4});
    desc.ragdolls = fit_ragdolls(desc).value();
    // END
    const Scene scene = strict_scene(desc);
    EXPECT_NEAR(ok(scene.world().mass_properties(scene.body_of(ok(scene.find_node("Head"))))).mass, 4,
                1e-4);
}

TEST(Manual, Gltf) {
    // BEGIN docs/gltf.md
    const LoadedGltf file = load_gltf("examples/stack.gltf").value(); // Read file.warnings too.
    Scene scene = Scene::create(file.scene).value();
    const NodeIndex ball = scene.find_node("Ball").value();
    scene.world().add_impulse(scene.body_of(ball), {0, 40, 0});
    scene.update(frame_seconds);
    const Transform moved = scene.world_transform(ball).value();
    // END
    EXPECT_GT(moved.translation.y, file.scene.nodes[ball].local.translation.y);
}

TEST(Manual, Startup) {
    // BEGIN docs/gltf.md
    SceneDesc desc = load_gltf("knight.glb").value().scene;
    const Startup startup = prepare_scene(desc, {.floor = true, .fit_ragdolls = true}).value();
    Scene scene = Scene::create(desc).value();
    start_scene(scene, startup);
    // END
    EXPECT_TRUE(ok(scene.clip_state()));
    EXPECT_EQ(ok(scene.ragdolls()).size(), 1);
}

} // namespace
} // namespace sinew::test
