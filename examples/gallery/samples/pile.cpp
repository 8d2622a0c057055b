#include "layouts.hpp"
#include "props.hpp"

namespace sinew::gallery::pile_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_layout(world, mixed_pile());
}

} // namespace

const bool added = add({
    .name = "pile",
    .topic = Topic::Benchmarks,
    .hint = "4,000 cubes, balls and capsules, as the benchmarks have them. Watch the times, and switch the backend.",
    .view = {{10, 3, 10}, 45},
    .build = build,
});

} // namespace sinew::gallery::pile_sample
