#include "cosmetic_support.hpp"
#include "wrapped_backend.hpp"

namespace sinew::test {
namespace {

TEST(CosmeticBodies, HandlesAreChecked) {
    World world = make_world();
    World other = make_world();
    const CosmeticBodyId foreign = add_chip(other, {0, 0, 0});
    EXPECT_TRUE(fails(world.cosmetic_body_state({}), ErrorCode::InvalidHandle, "cosmetic body handle is null"));
    EXPECT_TRUE(fails(world.destroy_cosmetic_body(foreign), ErrorCode::InvalidHandle, "not from this world"));

    add_floor(world);
    const CosmeticBodyId first = add_chip(world, {0, 1, 0});
    ok(world.step());
    EXPECT_TRUE(fails(world.destroy_cosmetic_body(foreign), ErrorCode::InvalidHandle, "not from this world"));
    // The floor's stand-in.
    EXPECT_FALSE(world.contains(CosmeticBodyId{first.value + 1}));
    ok(world.destroy_cosmetic_body(first));
    const CosmeticBodyId second = add_chip(world, {0, 1, 0});
    EXPECT_TRUE(fails(world.cosmetic_body_desc(first), ErrorCode::InvalidHandle, "no longer exists"));
    EXPECT_EQ(world.cosmetic_bodies(), std::vector{second});
}

TEST(CosmeticBodies, BadInputIsRefusedAndReported) {
    std::vector<std::string> heard;
    World world = make_world({.threads = 1, .physics = {.max_linear_speed = 9}});
    world.set_error_sink([&](const Error& error) { heard.push_back(error.operation); });
    EXPECT_TRUE(fails(world.create_cosmetic_body({.trigger = true}), ErrorCode::InvalidArgument, "trigger"));
    EXPECT_TRUE(fails(world.create_cosmetic_body({.mass = -1}), ErrorCode::InvalidArgument, "mass"));
    EXPECT_TRUE(fails(world.create_cosmetic_body({.linear_velocity = {10, 0, 0}}), ErrorCode::InvalidArgument,
                      "max_linear_speed"));
    EXPECT_EQ(heard, std::vector<std::string>(3, "create_cosmetic_body"));
    EXPECT_TRUE(world.cosmetic_bodies().empty());
    const CosmeticBodyId chip = add_chip(world, {0, 0, 0});
    EXPECT_TRUE(fails(world.add_cosmetic_impulse(chip, {NAN, 0, 0}), ErrorCode::InvalidArgument, "impulse"));
}

TEST(CosmeticBodies, RefuseWhatOnlyRealOnesHave) {
    using enum ErrorCode;
    World world = make_world({.threads = 1, .max_game_id = 4});
    EXPECT_TRUE(fails(world.create_cosmetic_body({.game_id = 1}), InvalidArgument, "cannot have a game_id"));
    EXPECT_TRUE(fails(world.create_cosmetic_body({.impact_threshold = 1}), InvalidArgument, "impact_threshold"));
    EXPECT_TRUE(fails(world.create_cosmetic_body({.modify_contacts = true}), InvalidArgument, "modify_contacts"));
}

TEST(CosmeticBodies, CannotBeChangedFromTheSolversThreads) {
    World world = make_world();
    add_floor(world);
    ok(world.create_body({.shape = Sphere{0.5F}, .position = {0, 0.5F, 0}, .modify_contacts = true}));
    const CosmeticBodyId chip = add_chip(world, {5, 1, 0});
    int asked = 0;
    world.set_contact_callback([&](const Event& /*contact*/, ContactResponse& /*response*/) {
        ++asked;
        EXPECT_TRUE(fails(world.create_cosmetic_body({}), ErrorCode::InvalidState, "contact callback"));
        EXPECT_TRUE(fails(world.destroy_cosmetic_body(chip), ErrorCode::InvalidState, "contact callback"));
    });
    ok(world.step());
    EXPECT_GT(asked, 0);
    EXPECT_EQ(world.cosmetic_bodies(), std::vector{chip});
}

TEST(CosmeticBodies, TakeNoneOfAFixedCapacity) {
    World world = make_world({.threads = 1, .capacity = {.bodies = 1, .contacts = 1, .fixed = true}});
    add_floor(world, clay);
    for (int i = 0; i < 30; ++i) add_chip(world, {i, 0.2F, 0});
    run_for(world, 1);
    for (const Pose& pose : world.interpolated_cosmetic_poses()) EXPECT_NEAR(pose.position.y, 0.1, 0.01);
}

TEST(CosmeticBodies, StayWhereTheyAreOnTheNullBackend) {
    World world = make_world({.backend = "null", .threads = 1});
    const CosmeticBodyId chip = add_chip(world, {1, 2, 3});
    run_for(world, 0.1);
    EXPECT_EQ(position(world, chip), glm::vec3(1, 2, 3));
}

/// Counts the bodies of all its instances, and fails the steps of any but the first on request.
struct Watched final : WrappedBackend {
    static inline int instances = 0;
    static inline int bodies = 0;
    static inline bool fails = false;
    bool is_first = instances++ == 0;

    using WrappedBackend::WrappedBackend;
    ~Watched() override { --instances; }

    Result<> add_body(std::uint32_t index, std::uint32_t generation, const BodyDesc& body,
                      const MassProperties& mass) override {
        ++bodies;
        return WrappedBackend::add_body(index, generation, body, mass);
    }
    void remove_body(std::uint32_t index) override {
        --bodies;
        WrappedBackend::remove_body(index);
    }
    backend::StepReport step(double dt, int collision_steps) override {
        backend::StepReport report = WrappedBackend::step(dt, collision_steps);
        if (fails && !is_first) report.failure = Error{.code = ErrorCode::BackendFailure, .message = "broken"};
        return report;
    }
};

TEST(CosmeticBodies, CostOnlyWhatIsNearAndFailAlone) {
    (void)backend::add("watched", [](const backend::Setup& setup) {
        return std::make_unique<Watched>(ok(backend::start("jolt", setup)));
    });
    Watched::bodies = 0;
    std::vector<std::string> heard;
    World world = make_world({.backend = "watched", .threads = 1});
    world.set_error_sink([&](const Error& error) { heard.push_back(error.operation + ": " + error.message); });
    for (int i = 0; i < 100; ++i) add_slab(world, {10 * i, 0, 0}, MotionType::Static);
    ok(world.step());
    EXPECT_EQ(Watched::instances, 1);

    const CosmeticBodyId chip = add_chip(world, {500, 0.1F, 0});
    ok(world.step());
    EXPECT_EQ(Watched::bodies, 100 + 2);
    Watched::fails = true;
    EXPECT_TRUE(world.step());
    Watched::fails = false;
    EXPECT_EQ(heard, std::vector<std::string>{"cosmetic bodies: broken"});
    ok(world.destroy_cosmetic_body(chip));
    ok(world.step());
    EXPECT_EQ(Watched::bodies, 100);
}

} // namespace
} // namespace sinew::test
