#include "figures.hpp"
#include "session/exports.hpp"
#include "session/failure.hpp"
#include "session/overrides_file.hpp"
#include "session/session.hpp"
#include "support.hpp"
#include "temporary_folder.hpp"
#include "tools/actions.hpp"

#include <fstream>

namespace sinew::test {
namespace {

using namespace play;

class PlaySession : public testing::Test {
protected:
    /// Long enough for the session to find that a change has settled.
    void wait_for_the_watch() {
        for (int look = 0; look < 3; ++look) session.update(1);
    }
    void write(const std::filesystem::path& path, std::string_view text) {
        write_file(path, std::as_bytes(std::span(text)));
    }
    auto save(OverridesFile& file) {
        return file.save([&] { load_file(model, options); });
    }
    [[nodiscard]] float mass_of(const char* bone) const {
        return ok(session.world().mass_properties(session.scene().body_of(ok(session.scene().find_node(bone))))).mass;
    }
    std::filesystem::path copied_model() const {
        std::filesystem::copy_file(figure_path("humanoid"), temporary.path / "person.glb");
        return temporary.path / "person.glb";
    }

    TemporaryFolder temporary;
    const std::filesystem::path model = copied_model();
    const FileOptions options{.startup = {.floor = true, .fit_ragdolls = true}};
    Session session{load_file(model, options), options, on_tested_backend({.require_backend = true, .threads = 1})};
};

TEST_F(PlaySession, SavesTheRunAsItFinallyWent) {
    Timeline& timeline = session.timeline();
    for (int tick = 0; tick < 60; ++tick) {
        if (tick % 25 == 0) timeline.apply(drop(Prop::Box, {0, 0, 0}, 0.6F));
        timeline.step();
    }
    timeline.seek(30);
    timeline.apply(toggle_limp(session.scene(), {}));
    for (int tick = 0; tick < 10; ++tick) timeline.step();

    session.paused = true;
    session.start_export(save_recording, temporary.path / "run");
    while (session.is_saving()) session.update(0);
    const ReplayReport report = ok(replay(ok(Recording::load(temporary.path / "run")), on_tested_backend({})));
    EXPECT_FALSE(report.divergence);
    EXPECT_EQ(report.ticks_run, 40U);
    EXPECT_EQ(report.hash, session.world().hash());
}

TEST_F(PlaySession, WritesNothingOverItsScene) {
    EXPECT_THROW(session.start_export(save_page, model), Failure);
    EXPECT_THROW(session.save_profiles(model), Failure);
}

TEST_F(PlaySession, TakesItsStateToAnotherBackend) {
    session.timeline().apply(drop(Prop::Ball, {3, 0, 0}, 1));
    for (int tick = 0; tick < 20; ++tick) session.timeline().step();
    const BodyId ball = session.world().bodies().back();
    const Pose before = ok(session.world().pose(ball));
    session.switch_backend(on_jolt() ? "substep" : "jolt");
    EXPECT_NE(session.world().backend_name(), tested_backend());
    EXPECT_EQ(session.timeline().now(), 20U);
    EXPECT_TRUE(near(ok(session.world().pose(ball)).position, before.position, 1e-6F));
}

TEST_F(PlaySession, KeepsTheLastGoodSceneThroughABrokenExport) {
    session.paused = true;
    const std::size_t bodies = session.world().bodies().size();
    std::filesystem::resize_file(model, 1000);
    wait_for_the_watch();
    EXPECT_TRUE(session.stale_reason().contains("person.glb")) << session.stale_reason();
    EXPECT_EQ(session.world().bodies().size(), bodies);

    write(model, R"({"asset": {"version": "2.0"}})");
    wait_for_the_watch();
    EXPECT_EQ(session.stale_reason(), "");
    EXPECT_EQ(session.world().bodies().size(), 1U);
}

TEST_F(PlaySession, IsFittedAgainByTheOverridesThatItSaves) {
    session.paused = true;
    const std::string typed = R"({"bones": {"Chest": {"mass": 30}, /* Light. */ "LeftHand": {"mass": 0.2}}})";
    write(overrides_path(model), typed);
    OverridesFile file(overrides_path(model));
    file.set("Head", "/mass", 9);
    file.set("LeftHand", "/mass", nullptr);
    EXPECT_EQ(file.get("Chest", "/mass"), 30);
    EXPECT_EQ(std::filesystem::file_size(save(file).value()), typed.size());
    EXPECT_EQ(OverridesFile::Json::parse(std::ifstream(file.path())).dump(),
              R"({"bones":{"Chest":{"mass":30},"Head":{"mass":9}}})");
    wait_for_the_watch();
    EXPECT_FLOAT_EQ(mass_of("Head"), 9);
    EXPECT_FLOAT_EQ(mass_of("Chest"), 30);

    file.set("Head", "/mass", 8);
    EXPECT_FALSE(save(file)) << "a file that it wrote itself needs no copy";
}

TEST_F(PlaySession, SavesNoOverridesThatWouldKeepTheModelFromLoading) {
    OverridesFile file(overrides_path(model));
    file.set("LeftShin", "/constraint/hinge_min_deg", 50);
    file.set("LeftShin", "/constraint/hinge_max_deg", 10);
    EXPECT_THROW(save(file), Failure);
    EXPECT_FALSE(std::filesystem::exists(file.path()));

    file.set("LeftShin", "/isPart", false);
    save(file);
    EXPECT_EQ(OverridesFile(file.path()).bones_left_out(), std::vector<std::string>{"LeftShin"});
}

TEST_F(PlaySession, SavesTheSceneAsItIsEachTimeThatItHasNoProfiles) {
    for (const std::uint64_t tick : {1U, 2U}) {
        session.timeline().step();
        session.save_profiles(temporary.path / "saved");
        const Profiles saved = ok(Profiles::load(temporary.path / "saved"));
        EXPECT_EQ(ok(saved.find(saved.active().value())).tick(), tick);
    }
}

TEST_F(PlaySession, KeepsItsSelectionWhenItStartsAfresh) {
    for (const BodyId body : {session.world().bodies().front(), session.world().bodies().back()}) {
        session.selection = session.world().bodies().at(body.index());
        const std::string name = session.name_of(session.selected_body());
        session.restart();
        EXPECT_EQ(session.name_of(session.selected_body()), name);
    }
}

TEST_F(PlaySession, LeavesAnOverridesFileThatItCannotRead) {
    write(overrides_path(model), "{,");
    OverridesFile file(overrides_path(model));
    file.set("Head", "/mass", 9);
    EXPECT_THROW(save(file), Failure);
    EXPECT_EQ(std::filesystem::file_size(file.path()), 2U);
    EXPECT_TRUE(file.has_changes());
}

} // namespace
} // namespace sinew::test
