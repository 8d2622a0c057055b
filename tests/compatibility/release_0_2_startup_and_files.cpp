// A program written against release 0.2: atomic files, events seen from one body, and the start of a scene.

#include <sinew/atomic_file.hpp>
#include <sinew/startup.hpp>

#include <gtest/gtest.h>

#include <fstream>
#include <iterator>

#include <unistd.h>

namespace {

using namespace sinew;
namespace fs = std::filesystem;

class AtomicFiles : public testing::Test {
protected:
    AtomicFiles() {
        fs::create_directories(folder);
        std::ofstream(path) << "old";
    }
    ~AtomicFiles() override { fs::remove_all(folder); }

    [[nodiscard]] std::string contents() const {
        std::ifstream stream(path);
        return {std::istreambuf_iterator<char>(stream), {}};
    }
    [[nodiscard]] auto file_count() const { return std::distance(fs::directory_iterator(folder), {}); }

    fs::path folder = fs::path(testing::TempDir()) / ("sinew-atomic-" + std::to_string(getpid()));
    fs::path path = folder / "file";
    std::span<const std::byte> bytes = std::as_bytes(std::span(std::string_view("new")));
};

TEST_F(AtomicFiles, OnlyACommitReplacesTheFileBehindALink) {
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(path, folder / "link");
    AtomicFile file = AtomicFile::create(folder / "link").value();
    ASSERT_TRUE(file.write(bytes));
    ASSERT_TRUE(file.write(bytes));
    ASSERT_TRUE(file.prepare());
    EXPECT_EQ(file.write(bytes).error().code, ErrorCode::InvalidState);
    EXPECT_EQ(fs::file_size(file.temporary_path()), 6U);
    EXPECT_EQ(contents(), "old");
    ASSERT_TRUE(file.commit());
    EXPECT_EQ(contents(), "newnew");
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(file_count(), 2);
}

TEST_F(AtomicFiles, TheTargetIsBehindEveryLinkAlsoIfItIsNew) {
    fs::create_symlink("new", folder / "link");
    fs::create_symlink("loop", folder / "loop");
    EXPECT_EQ(AtomicFile::create(folder / "missing/../link")->target_path(), fs::canonical(folder) / "new");
    EXPECT_EQ(AtomicFile::create(folder / "loop").error().code, ErrorCode::BadFile);
}

TEST_F(AtomicFiles, OneThatIsDroppedOrRefusedLeavesNoTrace) {
    ASSERT_TRUE(AtomicFile::create(path)->write(bytes));
    EXPECT_EQ(AtomicFile::create(folder).error().code, ErrorCode::BadFile);
    EXPECT_EQ(AtomicFile::create(folder / "missing/file").error().code, ErrorCode::BadFile);
    EXPECT_EQ(contents(), "old");
    EXPECT_EQ(file_count(), 1);
}

TEST(SeenFrom, SwapsTheSidesOfAContactButNotOfATrigger) {
    World world = World::create().value();
    const BodyId a = world.create_body({.shape = Sphere{1}}).value();
    const BodyId b = world.create_body({.shape = Sphere{1}}).value();
    Event event{.a = a, .b = b, .user_data_a = 1, .user_data_b = 2, .contact = {.normal = {0, 1, 0}}};
    EXPECT_EQ(seen_from(a, event).user_data_a, 1U);
    EXPECT_EQ(seen_from(b, event).user_data_a, 2U);
    EXPECT_EQ(seen_from(b, event).contact.normal.y, -1);
    event.type = EventType::TriggerEnter;
    EXPECT_EQ(seen_from(b, event).user_data_a, 1U);
}

TEST(Startups, AChosenClipOverrulesTheCues) {
    SceneDesc desc{.clips = {{.name = "idle"}, {.name = "walk"}}, .cues = {{.time = 1, .action = PlayDesc{}}}};
    EXPECT_EQ(prepare_scene(desc)->clip, 0U);
    EXPECT_EQ(prepare_scene(desc, {.floor = true, .clip = "run"}).error().code, ErrorCode::NotFound);
    EXPECT_EQ(desc.cues.size(), 1U);
    EXPECT_TRUE(desc.bodies.empty());

    const Startup startup = prepare_scene(desc, {.floor = true, .clip = "walk"}).value();
    EXPECT_FALSE(startup.limp_ragdolls);
    EXPECT_TRUE(desc.cues.empty());
    EXPECT_EQ(desc.bodies.size(), 1U);
    Scene scene = Scene::create(desc).value();
    ASSERT_TRUE(start_scene(scene, startup));
    EXPECT_EQ(scene.clip_state().value().value().clip, 1U);

    EXPECT_TRUE(prepare_scene(desc, {.animate = false})->limp_ragdolls);
    EXPECT_FALSE(prepare_scene(desc, {.fit_ragdolls = true, .animate = false})->limp_ragdolls);
}

} // namespace
