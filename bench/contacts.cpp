#include "measure.hpp"
#include "scenes.hpp"

namespace sinew::bench {
namespace {

/// A tick of the pile in which every body has had `ask` called for it, beside one of the plain pile.
template <class Ask>
std::vector<Measurement> beside_plain_pile(bool quick, const Ask& ask) {
    const Scene scene = pile(2000);
    World asking = build_world(scene, 1);
    World plain = build_world(scene, 1);
    for (const BodyId body : asking.bodies()) ask(asking, body);
    const auto step_asking = [&] { must(asking.step()); };
    const auto step_plain = [&] { must(plain.step()); };
    interleave(scene.settling_ticks, step_asking, step_plain);
    return {interleave(quick ? 15 : 100, step_asking, step_plain)};
}

std::vector<Measurement> impacts(bool quick) {
    return beside_plain_pile(quick, [](World& world, BodyId body) { must(world.set_impact_threshold(body, 1)); });
}

std::vector<Measurement> rolling(bool quick) {
    // So little that the two piles stay alike.
    const MaterialRef gravel = Material{.rolling_friction = 0.001F};
    return beside_plain_pile(quick, [&](World& world, BodyId body) { must(world.set_material(body, gravel)); });
}

} // namespace

const bool contact_rows = add_benchmarks({{"impacts_vs_plain", 1.15, impacts}, {"rolling_vs_plain", 1.5, rolling}});

} // namespace sinew::bench
