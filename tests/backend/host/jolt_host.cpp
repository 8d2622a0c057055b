// A game that uses Jolt itself, and sets it up before Sinew, after it, or only in part.

#include <sinew/jolt_hooks.hpp>
#include <sinew/world.hpp>

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#include <cstdio>
#include <string>

namespace {

using namespace sinew;

int failures = 0;
int own_traces = 0;

void expect(bool holds, const char* what) {
    if (holds) return;
    ++failures;
    std::fprintf(stderr, "failed: %s\n", what);
}

void own_trace(const char* /*format*/, ...) {
    ++own_traces;
}

/// A mesh that tumbles over a box, for which Sinew has a routine of its own.
World make_tumbler() {
    World world = World::create({.require_backend = true, .threads = 1}).value();
    world.create_body({.shape = Box{{20, 1, 20}}, .motion = MotionType::Static, .position = {0, -0.5F, 0}}).value();
    const TriangleMesh tetrahedron{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}};
    for (const bool continuous : {false, true}) {
        world
            .create_body({.shape = tetrahedron,
                          .position = {0, 0.5F, continuous ? 3 : 0},
                          .linear_velocity = {3, 0, 0},
                          .angular_velocity = {1, 2, 3},
                          .continuous = continuous})
            .value();
    }
    return world;
}

std::uint64_t hash_after_a_second(World world) {
    for (int tick = 0; tick < 60; ++tick) world.step().value();
    expect(world.pose(world.bodies()[1])->position.y > -0.1F, "the mesh stays on the box");
    return world.hash();
}

void check_hooks() {
    expect(JPH::Trace == own_trace, "the game keeps its trace hook");
    std::string heard;
    set_jolt_hooks({.trace = [&](std::string_view line) { heard = line; }});
    JPH::Trace("%d of %s", 3, "them");
    expect(heard == "3 of them" && own_traces == 0, "a hook that is passed gets the whole line");

    set_jolt_hooks({.assert_failed = [&](const JoltAssert& failed) {
        heard = std::string(failed.expression) + ": " + std::string(failed.message);
        return false;
    }});
    expect(JPH::Trace == own_trace, "a hook that is left out is the game's again");
#ifdef JPH_ENABLE_ASSERTS
    JPH_ASSERT(heard.empty(), "on purpose");
    expect(heard == "heard.empty(): on purpose", "a hook that is passed hears of an assert");
#endif
    set_jolt_hooks({});
}

} // namespace

int main(int /*count*/, char** arguments) {
    const std::string_view way = arguments[1];
    JPH::Trace = own_trace;
    if (way != "after") {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory();
    }
    if (way == "before") JPH::RegisterTypes();
    const std::uint64_t undisturbed = hash_after_a_second(make_tumbler());

    World waiting = make_tumbler();
    JPH::RegisterTypes();
    expect(hash_after_a_second(std::move(waiting)) == undisturbed, "RegisterTypes changes no result");

    JPH::UnregisterTypes();
    JPH::RegisterTypes();
    expect(hash_after_a_second(make_tumbler()) == undisturbed, "nor does starting Jolt again");
    check_hooks();
    return failures;
}
