#include "manual.hpp"
#include "wrapped_backend.hpp"

#include <sinew/jolt_hooks.hpp>

#include <atomic>
#include <cstdio>
#include <cstring>

namespace sinew::test {
namespace {

std::atomic<std::size_t> physics_heap; // The count of its blocks.

/// What malloc gave is kept just before the block.
void* heap_allocate(void* heap, std::size_t bytes, std::size_t alignment) {
    std::size_t room = bytes + alignment;
    void* whole = std::malloc(sizeof(void*) + room);
    if (whole == nullptr) return nullptr;
    void* block = static_cast<std::byte*>(whole) + sizeof(void*);
    std::align(alignment, bytes, block, room);
    std::memcpy(static_cast<std::byte*>(block) - sizeof(void*), static_cast<const void*>(&whole),
                sizeof(void*));
    ++*static_cast<std::atomic<std::size_t>*>(heap);
    return block;
}

void heap_free(void* heap, void* block) {
    void* whole = nullptr;
    std::memcpy(static_cast<void*>(&whole), static_cast<std::byte*>(block) - sizeof(void*),
                sizeof(void*));
    std::free(whole);
    --*static_cast<std::atomic<std::size_t>*>(heap);
}

void log_line(std::string_view line) {
    std::puts(std::string(line).c_str());
}

/// These come before the first world, so every test of this program runs with them.
struct HostHooks : testing::Environment {
    void SetUp() override {
        // BEGIN docs/memory.md
        const auto allocate = [](std::size_t bytes, std::size_t alignment, void* heap) {
            return heap_allocate(heap, bytes, alignment);
        };
        const auto release = [](void* block, void* heap) { heap_free(heap, block); };
        set_allocator({.allocate = allocate, .free = release, .user = &physics_heap}).value();
        // END
    }
};

[[maybe_unused]] const testing::Environment* const host_hooks =
    testing::AddGlobalTestEnvironment(new HostHooks);

TEST(Manual, Allocator) {
    const std::size_t before = physics_heap;
    const World world = strict_world();
    EXPECT_GT(physics_heap, before);
}

TEST(Manual, Backends) {
    // BEGIN docs/backends.md
    const World world = World::create({.backend = "substep", .require_backend = true}).value();
    // END
    EXPECT_EQ(world.backend_name(), "substep");
}

TEST(Manual, Fallback) {
    const World world = ok(World::create({.capacity = {.contacts = ~0U}}));
    // BEGIN docs/backends.md
    if (const auto& reason = world.fallback_reason()) log_line(reason->message);
    // END
    EXPECT_EQ(world.backend_name(), "null");

    // BEGIN docs/backends.md
    const auto stop_at_breakpoint = [](const JoltAssert& failed) {
        log_line(failed.expression);
        return true;
    };
    set_jolt_hooks({.trace = log_line, .assert_failed = stop_at_breakpoint});
    // END
    set_jolt_hooks({});
}

struct Tides : backend::Extension {
    static constexpr std::string_view ability = "tides";
};

class MyBackend final : public WrappedBackend, public Tides {
public:
    explicit MyBackend(const backend::Setup& setup)
        : WrappedBackend(ok(backend::start("jolt", setup))) {}
    backend::Extension* extension(std::string_view name) override;
};

TEST(Manual, YourOwnBackend) {
    // BEGIN docs/custom-backends.md
    backend::add("mine",
                 [](const backend::Setup& setup) { return std::make_unique<MyBackend>(setup); });
    const World world = World::create({.backend = "mine", .require_backend = true}).value();
    // END
    EXPECT_EQ(world.backend_name(), "mine");
}

// BEGIN docs/custom-backends.md
backend::Extension* MyBackend::extension(std::string_view name) {
    if (name == Tides::ability) return static_cast<Tides*>(this);
    return WrappedBackend::extension(name);
}
// END

TEST(Manual, PrivateBytes) {
    backend::PrivateBytes bytes{};
    const float timer = 0.25F;
    const std::uint32_t island = 3;
    // BEGIN docs/custom-backends.md
    struct SavedBody {
        float sleep_timer;
        std::uint32_t island;
    };
    backend::store_private(bytes, SavedBody{timer, island});    // In save_body.
    const auto saved = backend::load_private<SavedBody>(bytes); // In restore_body, if it is given any.
    // END
    EXPECT_EQ(saved.island, island);
}

} // namespace
} // namespace sinew::test
