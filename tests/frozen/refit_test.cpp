#include "frozen_support.hpp"

#include <algorithm>

// A state carries the ragdolls that it was made with, so it opens in a scene of the same file that is fitted otherwise.

namespace sinew::frozen {
namespace {

using test::ok;

/// Stands in for a later fitter. It makes a part of each bone that `is_part` picks, with shapes, masses and joints that
/// are nothing like today's, and with no riders.
RagdollDesc refitted(const SceneDesc& desc, const RagdollDesc& today, auto is_part) {
    const NodeIndex hips = today.parts[0].node;
    const auto skin = std::ranges::find_if(
        desc.skins, [&](const SkinDesc& it) { return std::ranges::find(it.joints, hips) != it.joints.end(); });
    const BodyDesc body{.shape = Sphere{0.03F}, .mass = 2};
    RagdollDesc ragdoll{.parts = {{.node = hips, .body = body}}, .forward = today.forward, .up = today.up};
    for (const NodeIndex bone : skin->joints) {
        if (bone <= hips || !is_part(bone)) continue;
        std::uint32_t parent = 0;
        for (auto above = desc.nodes[bone].parent; above && parent == 0; above = desc.nodes[*above].parent) {
            const auto found = std::ranges::find(ragdoll.parts, *above, &RagdollPart::node);
            if (found != ragdoll.parts.end()) parent = static_cast<std::uint32_t>(found - ragdoll.parts.begin());
        }
        ragdoll.parts.push_back({.node = bone, .parent = parent, .body = body, .joint = {JointType::Point}});
    }
    return ragdoll;
}

enum class Fit : std::uint8_t { HipsAlone, EveryThirdBone, EveryBone, SameBones, OtherHips };

std::vector<SceneDesc> assets_with(Fit fit, const std::string& state) {
    std::vector<SceneDesc> assets = assets_of(state, folder);
    for (RagdollDesc& ragdoll : assets[0].ragdolls) {
        if (fit == Fit::OtherHips) ragdoll.parts[0].node = ragdoll.parts[1].node;
        if (fit != Fit::SameBones) {
            ragdoll = refitted(assets[0], ragdoll, [&](NodeIndex bone) {
                return fit == Fit::EveryBone || (fit == Fit::EveryThirdBone && bone % 3 == 0);
            });
            continue;
        }
        for (RagdollPart& part : ragdoll.parts) {
            part.body.mass = 2 * part.body.mass.value();
            part.joint.frames.b.rotation = part.joint.frames.b.rotation * test::turn(0.3F, {1, 0, 0});
        }
    }
    return assets;
}

Snapshot frozen_state(const std::string& name) {
    return ok(Snapshot::load(folder / (name + ".snapshot")));
}

class Refitted : public testing::TestWithParam<std::pair<const char*, Fit>> {};

TEST_P(Refitted, AStateOfRelease01Opens) {
    const auto [name, fit] = GetParam();
    Scene scene = scene_of(assets_with(fit, name));
    const Restored restored = ok(scene.world().restore(frozen_state(name)));
    EXPECT_FALSE(restored.exact);
    expect_opens(name, frozen_state(name), scene.world(), &scene);
}

INSTANTIATE_TEST_SUITE_P(
    , Refitted,
    testing::Values(std::pair("fitted_animated", Fit::HipsAlone), std::pair("fitted_falling", Fit::EveryThirdBone),
                    std::pair("fitted_falling", Fit::SameBones), std::pair("fitted_rising", Fit::EveryBone),
                    std::pair("fitted_severed", Fit::EveryThirdBone), std::pair("two_figures", Fit::HipsAlone),
                    std::pair("fitted_falling", Fit::OtherHips), std::pair("run_falling", Fit::EveryBone),
                    std::pair("run_showcase", Fit::EveryThirdBone)));

TEST(RefittedScene, TakesOnTheRagdollOfTodaysFormatExactly) {
    for (const std::string name : {"fitted_falling", "two_figures"}) {
        Scene original = scene_of(assets_of(name, folder));
        ok(original.world().restore(frozen_state(name)));
        const Snapshot taken = ok(original.world().snapshot());
        const auto go_on = [](Scene& scene) {
            const InstanceId late = ok(scene.spawn(0, {{0, 0, 9}}));
            ok(scene.set_ragdoll(ok(scene.ragdolls(late))[0], {.mode = RagdollMode::Powered}));
            for (int tick = 0; tick < 10; ++tick) ok(scene.step());
            return scene.hash();
        };
        ok(original.world().restore(saved_again(taken)));
        const std::uint64_t wanted = go_on(original);

        for (const Snapshot& snapshot : {taken, saved_again(taken)}) {
            Scene scene = scene_of(assets_with(Fit::HipsAlone, name));
            const Snapshot own = ok(scene.world().snapshot());
            const std::string before = values_of(scene);
            EXPECT_TRUE(ok(scene.world().restore(snapshot)).exact);
            EXPECT_TRUE(same_lines(values_of(scene), text_of(name + ".values")));
            EXPECT_EQ(go_on(scene), wanted);
            // A snapshot from before brings the scene's own ragdoll back.
            ok(scene.world().restore(own));
            EXPECT_TRUE(same_lines(values_of(scene), before));
        }
    }
}

TEST(RefittedScene, SpawnsTheRagdollThatItRecovered) {
    const auto fallen_hips = [](const std::vector<SceneDesc>& assets) {
        Scene scene = scene_of(assets);
        ok(scene.world().restore(frozen_state("run_falling")));
        const RagdollId late = ok(scene.ragdolls(ok(scene.spawn(0, {{9, 0, 0}}))))[0];
        ok(scene.set_ragdoll(late, {.mode = RagdollMode::Limp}));
        for (int tick = 0; tick < 20; ++tick) ok(scene.step());
        return ok(scene.ragdoll_state(late)).hips.position;
    };
    EXPECT_TRUE(test::near(fallen_hips(assets_with(Fit::HipsAlone, "run_falling")),
                           fallen_hips(assets_of("run_falling", folder)), 0.01F));
}

TEST(RefittedScene, StillRefusesTheStateOfAnotherScene) {
    const std::string name = "fitted_animated";
    Scene original = scene_of(assets_of(name, folder));
    ok(original.world().restore(frozen_state(name)));
    const Snapshot taken = ok(original.world().snapshot());

    std::vector<SceneDesc> other = assets_with(Fit::EveryThirdBone, name);
    other[0].clips[0].tracks[0].values[0] += 0.01F;
    Scene scene = scene_of(other);
    const std::uint64_t hash = scene.hash();
    for (const Snapshot& snapshot : {frozen_state(name), taken, saved_again(taken)}) {
        EXPECT_TRUE(test::fails(scene.world().restore(snapshot), ErrorCode::InvalidArgument, "another scene"));
        EXPECT_EQ(scene.hash(), hash);
    }
}

} // namespace
} // namespace sinew::frozen
