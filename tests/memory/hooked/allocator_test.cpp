#include "../heap.hpp"
#include "support.hpp"

#include <atomic>
#include <cstdlib>
#include <cstring>

namespace sinew::test {
namespace {

/// Its blocks start inside the system's, so one that is freed by the wrong allocator ends the program.
struct Ledger {
    std::atomic<std::int64_t> calls = 0;
    std::atomic<std::int64_t> bytes = 0;
    std::atomic<std::int64_t> limit = INT64_MAX;
};

struct Header {
    void* start;
    std::int64_t bytes;
};

void* allocate(std::size_t bytes, std::size_t alignment, void* user) {
    Ledger& ledger = *static_cast<Ledger*>(user);
    const auto size = static_cast<std::int64_t>(bytes);
    if (ledger.bytes + size > ledger.limit) return nullptr;
    ++ledger.calls;
    ledger.bytes += size;
    std::size_t room = bytes + alignment;
    const Header header{std::malloc(sizeof(Header) + room), size};
    void* place = static_cast<std::byte*>(header.start) + sizeof header;
    auto* block = static_cast<std::byte*>(std::align(alignment, bytes, place, room));
    std::memcpy(block - sizeof header, &header, sizeof header);
    return block;
}

void release(void* block, void* user) {
    Header header{};
    std::memcpy(&header, static_cast<std::byte*>(block) - sizeof header, sizeof header);
    static_cast<Ledger*>(user)->bytes -= header.bytes;
    std::free(header.start);
}

constinit Ledger ledger;
const Result<> incomplete = set_allocator({.allocate = allocate});
const Result<> installed = set_allocator({allocate, release, &ledger});

void add_boxes(World& world, int count) {
    const Shape box = Box{};
    for (int i = 0; i < count; ++i)
        ok(world.create_body({.shape = box, .position = {2 * (i % 32), 0.5F, 2 * (i / 32)}}));
}

TEST(Allocator, IsSetWholeAndOnce) {
    EXPECT_TRUE(fails(incomplete, ErrorCode::InvalidArgument, "both"));
    EXPECT_TRUE(installed);
    EXPECT_TRUE(fails(set_allocator({allocate, release, &ledger}), ErrorCode::InvalidState, "before the first world"));
}

TEST(Allocator, HasMostOfAWorldAndGetsItAllBack) {
    const auto live = [](const auto& measure) {
        World world = make_world();
        add_floor(world);
        add_boxes(world, 1024);
        ok(world.step());
        const Snapshot saved = ok(world.snapshot());
        ok(world.step());
        ok(world.restore(saved));
        measure();
    };
    // The first leaves what a process keeps.
    live([] {});
    const std::int64_t hooked = ledger.bytes;
    const std::int64_t other = allocated_bytes();
    live([&] {
        RecordProperty("hooked", ledger.bytes - hooked);
        RecordProperty("operator_new", allocated_bytes() - other);
        EXPECT_GT(ledger.bytes - hooked, 2 * (allocated_bytes() - other));
    });
    EXPECT_EQ(ledger.bytes, hooked);
}

TEST(Allocator, ThatRunsOutGivesAnErrorAndLosesNothing) {
    World world = make_weightless_world();
    ok(world.step());
    ledger.limit = ledger.bytes + 1'000'000;
    const Shape box = Box{};
    Result<BodyId> made;
    std::size_t count = 0;
    while ((made = world.create_body({.shape = box, .position = {2 * count, 0, 0}}))) ++count;
    ledger.limit = INT64_MAX;
    EXPECT_TRUE(fails(made, ErrorCode::LimitReached, "out of memory"));
    EXPECT_GT(count, 0U);
    EXPECT_EQ(world.bodies().size(), count);
    EXPECT_TRUE(world.step());
}

TEST(Queries, AllocateNothingOnceWarm) {
    World world = make_world({.threads = 1});
    const Shape ground = HeightField{70, 70, std::vector<float>(4900)};
    ok(world.create_body({.shape = Compound{{{ground}, {Box{}, {-5, 0, 0}}}}, .motion = MotionType::Static}));
    add_boxes(world, 64);
    const std::vector<BodyId> all = world.bodies();
    for (std::size_t i = 1; i < 9; ++i) ok(world.set_history_ticks(all[i], 4));
    run_for(world, 0.1);

    const Shape probe = Compound{{{Capsule{}}, {Sphere{}, {1, 0, 0}}}};
    const Ray down{{2, 5, 0.2F}};
    const std::vector<Ray> rays(4096, down);
    std::vector<std::optional<Hit>> batch(rays.size());
    std::array<Hit, 8> hits;
    std::array<BodyId, 8> bodies;
    const auto ask = [&](float size, float ticks_ago) {
        const QueryFilter filter{.ignore = std::span(all).last(3), .ticks_ago = ticks_ago};
        const Pose pose{{2, 0.5F, 0.2F}};
        const std::array found{ok(world.cast_ray(down, filter)).has_value(),
                               ok(world.cast_ray_any(down, filter)),
                               ok(world.cast_sphere(size, down, filter)).has_value(),
                               ok(world.cast_box(glm::vec3(size), no_rotation, down, filter)).has_value(),
                               ok(world.cast_shape(probe, no_rotation, down, filter)).has_value(),
                               ok(world.cast_ray_all_into(down, hits, filter)) == 2,
                               ok(world.overlap_point_into(pose.position, bodies, filter)) == 1,
                               ok(world.overlap_sphere_into(size, pose.position, bodies, filter)) > 1,
                               ok(world.overlap_box_into(glm::vec3(2 * size), pose, bodies, filter)) > 1,
                               ok(world.overlap_shape_into(probe, pose, bodies, filter)) > 1,
                               world.cast_rays(rays, batch, filter) && batch.back()};
        return std::ranges::count(found, false);
    };
    EXPECT_EQ(ask(1, 1), 0);
    const std::int64_t before = allocation_count() + ledger.calls;
    const auto misses = ask(1.5F, 0) + ask(3, 2.5F);
    EXPECT_EQ(allocation_count() + ledger.calls - before, 0);
    EXPECT_EQ(misses, 0);
}

TEST(Histories, AllocateNothingInATick) {
    World world = make_weightless_world();
    const BodyId body = ok(world.create_body({.shape = Box{}, .linear_velocity = {1, 0, 0}}));
    ok(world.set_history_ticks(body, 20));
    run_for(world, 0.05);
    const std::int64_t before = allocation_count();
    run_for(world, 1);
    EXPECT_EQ(allocation_count() - before, 0);
}

} // namespace
} // namespace sinew::test
