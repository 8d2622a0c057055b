#include "frozen_support.hpp"
#include "wrapped_backend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

// The files that release 0.1 wrote open to the values that it read from them, also once they have been saved again.

namespace sinew::frozen {
namespace {

using test::ok;

TEST(Frozen, ASnapshotOfEverythingOpens) {
    const Snapshot old = ok(Snapshot::load(folder / "everything.snapshot"));
    for (const Snapshot& snapshot : {old, saved_again(old)}) {
        World world = empty_world();
        expect_opens("everything", snapshot, world, nullptr);
        const bool exact = ok(world.restore(snapshot)).exact;
        World other = empty_world();
        expect_opens("everything", saved_again(ok(world.snapshot())), other, nullptr, exact);
    }
}

/// Jolt under another version, so that it starts cold.
WorldDesc later_solver() {
    struct Later final : test::WrappedBackend {
        using WrappedBackend::WrappedBackend;
        [[nodiscard]] std::string_view state_version() const override { return "a later solver"; }
    };
    static const Result<> registered =
        backend::add("later", [](const backend::Setup& setup) -> Result<std::unique_ptr<backend::Backend>> {
            return std::make_unique<Later>(ok(backend::start("jolt", setup)));
        });
    ok(registered);
    return {.backend = "later", .require_backend = true, .threads = 1};
}

TEST(Frozen, SnapshotsOpenWithoutTheSolverThatMadeThem) {
    World world = empty_world(later_solver());
    expect_opens("everything", ok(Snapshot::load(folder / "everything.snapshot")), world, nullptr);
    for (const std::string name : {"mid_fade", "fitted_falling"}) {
        Scene scene = scene_of(assets_of(name, folder), later_solver());
        expect_opens(name, ok(Snapshot::load(folder / (name + ".snapshot"))), scene.world(), &scene);
    }
}

TEST(Frozen, ASnapshotOpensInASceneWhoseGravityZonesItsReleaseDidNotRead) {
    auto assets = assets_of("mid_fade", folder);
    assets.front().gravity = {.world = glm::vec3(0), .zones = {{0, {GravityZone{}}}}};
    Scene scene = scene_of(assets);
    ASSERT_TRUE(scene.force_of(0));
    expect_opens("mid_fade", ok(Snapshot::load(folder / "mid_fade.snapshot")), scene.world(), &scene);
    EXPECT_FALSE(scene.force_of(0));
    ok(scene.world().restore(saved_again(ok(scene.world().snapshot()))));
}

TEST(Frozen, ProfilesOpen) {
    const auto described = [](Profiles profiles) {
        World world = empty_world();
        std::string text = "active " + profiles.active().value() + "\n";
        for (const std::string& name : profiles.names()) {
            ok(profiles.switch_to(name, world));
            text += "profile " + name + "\n" + values_of(world);
        }
        return text;
    };
    const Profiles old = ok(Profiles::load(folder / "three.profiles"));
    EXPECT_TRUE(same_lines(described(old), text_of("three.values")));
    const std::filesystem::path path = std::filesystem::path(testing::TempDir()) / "frozen_three.profiles";
    ok(old.save(path));
    EXPECT_TRUE(same_lines(described(ok(Profiles::load(path))), text_of("three.values")));
    std::filesystem::remove(path);
}

std::string descriptions_in(const std::string& values) {
    std::istringstream lines(values);
    std::string kept;
    for (std::string line; std::getline(lines, line);) {
        const auto starts = [&](const char* label) { return line.starts_with(label); };
        const std::array labels{"clock ",  "physics ",  "events ", "layers ", "body ",     "  shape",
                                "  locks", "  options", "joint ",  "force ",  "character "};
        if (std::ranges::any_of(labels, starts)) kept += line + '\n';
    }
    return kept;
}

class FrozenRecording : public testing::TestWithParam<std::string> {};

TEST_P(FrozenRecording, OpensAndPlays) {
    const std::string wanted = text_of(GetParam() + ".values");
    const Recording old = ok(Recording::load(folder / (GetParam() + ".recording")));
    for (const Recording& recording : {old, saved_again(old)}) {
        const std::string ticks = fmt::format("ticks {}\n", recording.tick_count());
        EXPECT_TRUE(wanted.starts_with(ticks)) << ticks;
        std::string last;
        const ReplayReport report =
            ok(play_through(recording, {.threads = 1}, [&](const World& world) { last = values_of(world); }));
        EXPECT_EQ(report.ticks_run, recording.tick_count());
        // The calls make these, whatever the solver does with them.
        EXPECT_TRUE(same_lines(descriptions_in(last), descriptions_in(wanted)));
        if (!report.inexact_reason.empty()) continue;
        EXPECT_FALSE(report.divergence) << report.divergence->detail;
        // A replay has the ticks, but not the frames that they were run in.
        const auto timeless = [](std::string text) {
            const std::size_t start = text.find("\ntime ");
            return text.erase(start, text.find('\n', start + 1) - start);
        };
        EXPECT_TRUE(same_lines(timeless(ticks + last), timeless(wanted)));
    }
}

INSTANTIATE_TEST_SUITE_P(, FrozenRecording, testing::Values("calls", "powered"),
                         [](const auto& it) { return it.param; });

TEST(Frozen, AnAuthoredRagdollRunsOnAsExactlyAsAWorldDoes) {
    const Restored world = ok(empty_world().restore(ok(Snapshot::load(folder / "everything.snapshot"))));
    Scene scene = scene_of(assets_of("authored_falling", folder));
    const Restored restored = ok(scene.world().restore(ok(Snapshot::load(folder / "authored_falling.snapshot"))));
    EXPECT_EQ(restored.reason, world.reason);
}

class FrozenScene : public testing::TestWithParam<const char*> {};

TEST_P(FrozenScene, OpensAndRunsOn) {
    const std::string name = GetParam();
    const std::vector<SceneDesc> assets = assets_of(name, folder);
    const Snapshot old = ok(Snapshot::load(folder / (name + ".snapshot")));
    Scene scene = scene_of(assets);
    expect_opens(name, old, scene.world(), &scene);

    const bool exact = ok(scene.world().restore(saved_again(old))).exact;
    Scene other = scene_of(assets);
    expect_opens(name, saved_again(ok(scene.world().snapshot())), other.world(), &other, exact);
}

INSTANTIATE_TEST_SUITE_P(, FrozenScene, testing::ValuesIn(scene_states),
                         [](const auto& it) { return std::string(it.param); });

} // namespace
} // namespace sinew::frozen
