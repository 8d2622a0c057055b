#include "layouts.hpp"
#include "props.hpp"

namespace sinew::gallery::pyramid_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_layout(world, for_solvers(pyramid()));
}

} // namespace

const bool added = add({
    .name = "pyramid",
    .topic = Topic::Benchmarks,
    .hint = "1,240 stacked boxes, as the benchmarks have them. Watch the times, and switch the backend.",
    .view = {{0, 5, 0}, 36},
    .build = build,
});

} // namespace sinew::gallery::pyramid_sample
