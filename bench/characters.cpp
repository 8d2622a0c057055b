#include "bare_jolt.hpp"
#include "measure.hpp"

namespace sinew::bench {
namespace {

/// 1,000 characters, 2 m apart on a floor. Both times are of a whole tick: the moves, and a step on 2 threads that
/// keeps the characters' bodies in the broad phase.
std::vector<Measurement> crowd(bool quick, glm::vec3 walk_velocity) {
    const Scene scene{.floor_size = {200, 2, 200}, .shapes = {}, .bodies = {}};
    World world = build_world(scene, 2);
    BareJolt jolt(1001, 2);
    jolt.add(scene);
    for (int row = 0; row < 25; ++row) {
        for (int column = 0; column < 40; ++column) {
            const glm::vec3 feet(2 * column - 50, 0.05F, 2 * row - 35);
            must(world.set_walk_velocity(must(world.create_character({.position = feet})), walk_velocity));
            jolt.add_character(feet);
        }
    }
    const auto ours = [&] { must(world.step()); };
    const auto theirs = [&] {
        jolt.move_characters(walk_velocity);
        jolt.step();
    };
    interleave(60, ours, theirs);
    Measurement result = interleave(quick ? 30 : 300, ours, theirs);
    result.threads = 2;
    return {result};
}

} // namespace

const bool character_rows =
    add_benchmarks({{"characters_vs_jolt", 0.7, [](bool quick) { return crowd(quick, {1.6F, 0, 1.2F}); }},
                    {"idle_characters_vs_jolt", 0.1, [](bool quick) { return crowd(quick, {0, 0, 0}); }}});

} // namespace sinew::bench
