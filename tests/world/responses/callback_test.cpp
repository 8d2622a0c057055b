#include "scenery.hpp"
#include "wrapped_backend.hpp"

#include <atomic>

namespace sinew::test {
namespace {

BodyId add_modified(World& world, const Shape& shape, glm::vec3 at, glm::vec3 speed = glm::vec3(0)) {
    return ok(world.create_body({.shape = shape, .position = at, .linear_velocity = speed, .modify_contacts = true}));
}

TEST(ContactCallback, IsAskedOnlyForBodiesThatWantItAndStartsFromTheMaterials) {
    World world = make_world();
    const BodyId floor = add_floor(world, preset("Ice"));
    add_dynamic(world, Box{}, {5, 0.5F, 0});
    const BodyId box = add_modified(world, Box{}, {0, 0.5F, 0});
    Events asked;
    world.set_contact_callback([&](const Event& contact, ContactResponse& response) {
        asked.push_back(contact);
        EXPECT_EQ(
            response,
            (ContactResponse{.static_friction = 0.1F, .dynamic_friction = 0.05F, .restitution = 0.02F / 2 + 0.3F / 2}));
    });
    run_for(world, 2.0 / 60);
    ASSERT_EQ(asked.size(), 2);
    EXPECT_EQ(asked[0].type, EventType::ContactBegin);
    EXPECT_EQ(asked[1].type, EventType::ContactPersist);
    EXPECT_EQ(asked[1].tick, 2);
    EXPECT_EQ(asked[1].a, floor);
    EXPECT_EQ(asked[1].b, box);
    EXPECT_EQ(asked[1].material_a->name, "Ice");
    EXPECT_TRUE(near(asked[1].contact.normal, {0, 1, 0}, 1e-4F));
}

TEST(ContactCallback, DropsAndResumesAContactWithBalancedEvents) {
    World world = make_world();
    const BodyId floor = add_floor(world);
    const BodyId box = add_modified(world, Box{}, {0, 0.5F, 0});
    bool solid = true;
    world.set_contact_callback([&](const Event&, ContactResponse& response) { response.enabled = solid; });
    the(EventType::ContactBegin, events_over(world, 0.1));
    solid = false;
    const Events events = events_over(world, 0.1);
    ASSERT_EQ(events.size(), 1);
    EXPECT_EQ(the(EventType::ContactEnd, events).reason, EndReason::Filtered);
    EXPECT_NEAR(velocity(world, box).y, -0.1F * g, 0.01F);
    solid = true;
    the(EventType::ContactBegin, events_over(world, 1));
    EXPECT_TRUE(ok(world.is_touching(floor, box)));
    EXPECT_NEAR(position(world, box).y, 0.5F, 0.01F);
}

TEST(ContactCallback, SetsFrictionAndSurfaceVelocityWhicheverBodyTheSolverPutsFirst) {
    for (const bool reuses_slot : {false, true}) {
        World world = make_world();
        if (reuses_slot) ok(world.destroy_body(ok(world.create_body({}))));
        add_floor(world);
        const BodyId box = add_modified(world, Box{{1, 0.2F, 1}}, {0, 0.1F, 0});
        world.set_contact_callback([](const Event&, ContactResponse& response) {
            response.static_friction = response.dynamic_friction = 0.2F;
            response.surface_velocity = {-3, 0, 0};
        });
        EXPECT_TRUE(near(acceleration_over(world, box, 1), {0.2F * g, 0, 0}, 0.05F));
        run_for(world, 1);
        EXPECT_TRUE(near(velocity(world, box), {3, 0, 0}, 0.01F));
    }
}

TEST(ContactCallback, SetsTheBounceAndTheMassRatio) {
    for (const bool reuses_slot : {false, true}) {
        World world = make_weightless_world();
        if (reuses_slot) ok(world.destroy_body(ok(world.create_body({}))));
        const BodyId bat = add_modified(world, Sphere{0.5F}, {0, 0, 0}, {4, 0, 0});
        const BodyId ball = add_dynamic(world, Sphere{0.5F}, {2, 0, 0});
        world.set_contact_callback([](const Event&, ContactResponse& response) {
            response.restitution = 1;
            response.inverse_mass_scale_a = 1.0F / 3;
        });
        run_for(world, 0.5);
        // An elastic hit of the masses 3 and 1.
        EXPECT_NEAR(velocity(world, bat).x, 2, 0.01F);
        EXPECT_NEAR(velocity(world, ball).x, 6, 0.01F);
    }
}

TEST(ContactCallback, ABadAnswerAnExceptionOrAChangeIsRefusedAndTheTickCompletes) {
    World world = make_world();
    add_floor(world);
    const BodyId box = add_modified(world, Box{}, {0, 0.5F, 0});
    world.set_contact_callback([](const Event&, ContactResponse& response) { response.restitution = 2; });
    EXPECT_TRUE(fails(world.step(), ErrorCode::InvalidArgument, "bodies 0 and 1: restitution is 2"));
    world.set_contact_callback([](const Event&, ContactResponse& response) {
        response.enabled = false;
        throw std::logic_error("mine");
    });
    EXPECT_THROW((void)world.step(), std::logic_error);
    Result<> destroyed;
    world.set_contact_callback([&](const Event&, ContactResponse&) { destroyed = world.destroy_body(box); });
    ok(world.step());
    EXPECT_TRUE(fails(destroyed, ErrorCode::InvalidState, "a contact callback cannot change the world"));
    EXPECT_EQ(world.tick_count(), 3);
    EXPECT_NEAR(velocity(world, box).y, 0, 1e-3F);
    ok(world.destroy_body(box));
}

TEST(ContactCallback, ARecordingReplaysWithoutItOnOtherThreads) {
    World world = make_world({.threads = 3});
    add_floor(world);
    for (int i = 0; i < 40; ++i) {
        const glm::vec3 cell = glm::ivec3(i % 5, i / 5, 0);
        add_modified(world, Box{}, {cell.x, 0.5F + 1.1F * cell.y, 0});
    }
    std::atomic<int> dropped = 0;
    world.set_contact_callback([&](const Event& contact, ContactResponse& response) {
        response.enabled = (contact.a.index() + contact.b.index() + contact.tick / 10) % 4 != 0;
        response.surface_velocity = contact.contact.point / 4.0F;
        dropped += response.enabled ? 0 : 1;
    });
    ok(world.start_recording());
    run_for(world, 0.5);
    EXPECT_GT(dropped, 0);
    const Recording recording = ok(Recording::from_bytes(ok(ok(world.stop_recording()).to_bytes())));
    const ReplayReport report = ok(replay(recording, on_tested_backend({.threads = 1})));
    EXPECT_FALSE(report.divergence);
    EXPECT_EQ(report.hash, world.hash());
}

TEST(ContactFeatures, ABackendWithoutThemRefusesWhatNeedsThem) {
    struct Plain final : WrappedBackend {
        using WrappedBackend::WrappedBackend;
        backend::Extension* extension(std::string_view /*ability*/) override { return nullptr; }
    };
    static const Result<> added = backend::add("no contact features", [](const backend::Setup& setup) {
        return std::make_unique<Plain>(ok(backend::start("jolt", setup)));
    });
    ok(added);
    World world = make_world({.backend = "no contact features", .threads = 1});
    const BodyId box = add_dynamic(world, Box{}, {0, 0, 0});
    const Compound gravel{{{.shape = Box{}, .material = Material{.rolling_friction = 0.1F}}}};
    EXPECT_TRUE(fails(world.set_one_way(box, {0, 1, 0}), ErrorCode::InvalidState, "does not support contact features"));
    EXPECT_TRUE(fails(world.create_body({.shape = gravel}), ErrorCode::InvalidState, "rolling friction"));
    World able = make_world();
    add_modified(able, Box{}, {0, 0, 0});
    EXPECT_TRUE(fails(world.restore(ok(able.snapshot())), ErrorCode::InvalidState, "contact features"));
    ok(make_world({.backend = "null"}).restore(ok(able.snapshot())));
}

} // namespace
} // namespace sinew::test
