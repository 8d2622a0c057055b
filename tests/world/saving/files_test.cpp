#include "rollback_support.hpp"
#include "wrapped_backend.hpp"

#include <fstream>

namespace sinew::test {
namespace {

const std::filesystem::path fixtures = FIXTURES;

Snapshot sampler_in_motion() {
    World world = make_sampler();
    run_ticks(world, 14);
    return ok(world.snapshot());
}

TEST(Files, HoldTheWholeFutureAndReadBackAsWritten) {
    const TemporaryFolder folder;
    World world = make_sampler();
    run_ticks(world, 14);
    const Snapshot saved = ok(world.snapshot());
    ok(saved.save(folder.path / "state"));
    const auto future = run_ticks(world, 60);

    const Snapshot loaded = ok(Snapshot::load(folder.path / "state"));
    EXPECT_EQ(ok(loaded.to_bytes()), ok(saved.to_bytes()));
    World other = make_world({.threads = 2});
    EXPECT_TRUE(ok(other.restore(loaded)).exact);
    EXPECT_TRUE(goes_on_as(other, future));
}

TEST(Files, StoreASharedShapeOnce) {
    World world = make_world();
    const Shape terrain = HeightField{100, 100, std::vector<float>(10000)};
    for (int i = 0; i < 10; ++i) ok(world.create_body({.shape = terrain, .motion = MotionType::Static}));
    EXPECT_LT(ok(ok(world.snapshot()).to_bytes()).size(), 10000 * sizeof(float) + 5000);
}

TEST(Files, ThatAreDamagedCutOffOrNewerSaySo) {
    const std::vector<std::byte> bytes = ok(sampler_in_motion().to_bytes());
    for (const std::size_t size :
         {std::size_t{5}, std::size_t{31}, std::size_t{32}, bytes.size() / 2, bytes.size() - 1}) {
        EXPECT_TRUE(fails(Snapshot::from_bytes(std::span(bytes).first(size)), ErrorCode::BadFile, "cut off")) << size;
    }
    const auto with_flip = [&](std::size_t place) {
        std::vector<std::byte> changed = bytes;
        changed[place] ^= std::byte{4};
        return Snapshot::from_bytes(changed);
    };
    EXPECT_TRUE(fails(with_flip(0), ErrorCode::BadFile, "is not a snapshot"));
    EXPECT_TRUE(fails(with_flip(8), ErrorCode::BadFile, "version 6, newer"));
    for (std::size_t place = 24; place < bytes.size(); place += 97) {
        EXPECT_TRUE(fails(with_flip(place), ErrorCode::BadFile, "damaged")) << place;
    }
    EXPECT_TRUE(fails(Snapshot::from_bytes({}), ErrorCode::BadFile, "empty"));
}

TEST(Files, OfAnotherKindAreRefusedUnreadHoweverLarge) {
    const TemporaryFolder folder;
    const std::filesystem::path film = folder.path / "film";
    std::ofstream(film) << "RIFF";
#ifdef _WIN32
    // A file takes up all its bytes there.
    std::filesystem::resize_file(film, std::uintmax_t{1} << 30);
#else
    std::filesystem::resize_file(film, std::uintmax_t{1} << 40);
#endif
    EXPECT_TRUE(fails(Snapshot::load(film), ErrorCode::BadFile, "is not a snapshot"));
    EXPECT_TRUE(fails(Recording::load(film), ErrorCode::BadFile, "is not a recording"));
    EXPECT_TRUE(fails(Profiles::load(film), ErrorCode::BadFile, "is not a set of profiles"));
}

TEST(Files, AFailedWriteNamesTheFileAndLeavesWhatWasThere) {
    const TemporaryFolder folder;
    const Snapshot snapshot = sampler_in_motion();
    std::filesystem::create_directory(folder.path / "taken");
    std::ofstream(folder.path / "taken" / "kept") << "kept";
    EXPECT_TRUE(snapshot.save(folder.path / "taken").error().message.contains("taken"));
    EXPECT_TRUE(snapshot.save(folder.path / "no/state").error().message.contains("no/state"));
    EXPECT_TRUE(Snapshot::load(folder.path / "absent").error().message.contains("absent"));
    EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(folder.path), {}), 2);
}

/// What make_sampler put in, whichever version wrote the file.
void expect_sampler(World& world) {
    const World original = make_sampler();
    EXPECT_EQ(world.tick_count(), 14);
    EXPECT_EQ(world.physics_settings().gravity, glm::vec3(0, -9, 0));
    const std::vector<BodyId> bodies = world.bodies();
    ASSERT_EQ(bodies.size(), original.bodies().size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const BodyDesc got = ok(world.body_desc(bodies[i]));
        const BodyDesc wanted = ok(original.body_desc(original.bodies()[i]));
        EXPECT_EQ(got.shape.geometry()->index(), wanted.shape.geometry()->index());
        EXPECT_EQ(got.shape.volume(), wanted.shape.volume());
        EXPECT_EQ(std::tie(got.motion, got.trigger, got.mass, got.user_data),
                  std::tie(wanted.motion, wanted.trigger, wanted.mass, wanted.user_data));
        EXPECT_TRUE(near(got.position, wanted.position, 1));
    }
    EXPECT_EQ(ok(world.body_desc(bodies[0])).material->static_friction, 0.75F);
    EXPECT_EQ(ok(world.joint_desc(world.joints().at(0))).controls.at(0).limit, (Limit{-1, 0.5F}));
    EXPECT_EQ(std::get<Wind>(ok(world.force_desc(world.forces().at(1))).generator).seed, 7);
    EXPECT_TRUE(ok(world.is_pair_ignored(bodies[3], bodies[4])));
    EXPECT_FALSE(ok(world.layers_collide(Layer::Debris, Layer::Dynamic)));

    const CharacterId walker = world.characters().at(0);
    run_for(world, 46.0 / 60);
    EXPECT_TRUE(near(ok(world.character_state(walker)).position, {1, 0, 3.5F}, 0.05F));
}

/// The recording starts from the sampler, and runs 14 ticks.
void expect_fixtures(const std::string& version) {
    World world = make_world();
    const Snapshot falling = ok(Snapshot::load(fixtures / (version + ".snapshot")));
    ok(world.restore(falling));
    const std::uint64_t hash = world.hash();
    std::vector<glm::vec3> positions;
    for (const BodyId body : world.bodies()) positions.push_back(position(world, body));
    expect_sampler(world);

    Profiles profiles = ok(Profiles::load(fixtures / (version + ".profiles")));
    EXPECT_EQ(profiles.names(), (std::vector<std::string>{"start", "falling"}));
    ok(profiles.reset(world));
    EXPECT_EQ(world.hash(), hash);
    expect_sampler(world);

    // Whatever the solver has become, the bodies must get to where they were. Only the same solver gives the same bits.
    const Recording recording = ok(Recording::load(fixtures / (version + ".recording")));
    std::vector<glm::vec3> replayed;
    const ReplayReport report = ok(play_through(recording, on_tested_backend({.threads = 1}), [&](const World& played) {
        replayed.clear();
        for (const BodyId body : played.bodies()) replayed.push_back(ok(played.pose(body)).position);
    }));
    EXPECT_EQ(report.ticks_run, 14);
    ASSERT_EQ(replayed.size(), positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) EXPECT_TRUE(near(replayed[i], positions[i], 0.1F)) << i;
    EXPECT_EQ(report.hash == hash, !report.divergence);
    EXPECT_FALSE(report.divergence && report.inexact_reason.empty());
}

TEST(Files, OfVersion1Open) {
    expect_fixtures("version1");
}

TEST(Files, OfVersion2Open) {
    expect_fixtures("version2");
}

TEST(Files, FromAnotherJoltLoadWholeAndGoOnNearlyAlike) {
    const Result<> registered =
        backend::add("newer", [](const backend::Setup& setup) -> Result<std::unique_ptr<backend::Backend>> {
            struct Newer final : WrappedBackend {
                using WrappedBackend::WrappedBackend;
                [[nodiscard]] std::string_view state_version() const override { return "a newer Jolt"; }
            };
            return std::make_unique<Newer>(ok(backend::start("jolt", setup)));
        });
    ok(registered);
    World world = make_sampler();
    run_ticks(world, 14);
    const Snapshot saved = through_bytes(ok(world.snapshot()));

    World newer = make_world({.backend = "newer", .threads = 1});
    const Restored restored = ok(newer.restore(saved));
    EXPECT_FALSE(restored.exact);
    EXPECT_TRUE(restored.reason.contains("a newer Jolt"));
    for (const BodyId body : world.bodies()) {
        EXPECT_EQ(ok(newer.pose(body)), ok(world.pose(body)));
        EXPECT_EQ(velocity(newer, body), velocity(world, body));
        EXPECT_EQ(ok(newer.touching(body)), ok(world.touching(body)));
    }
    const Snapshot own = ok(newer.snapshot());
    const auto future = run_ticks(newer, 3);
    run_ticks(world, 3);
    for (const BodyId body : world.bodies()) EXPECT_TRUE(near(position(newer, body), position(world, body), 0.03F));

    EXPECT_TRUE(ok(newer.restore(own)).exact);
    EXPECT_TRUE(goes_on_as(newer, future));
    ok(newer.restore(saved));
    expect_sampler(newer);
}

} // namespace
} // namespace sinew::test
