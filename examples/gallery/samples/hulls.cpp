#include "layouts.hpp"
#include "props.hpp"

namespace sinew::gallery::hulls_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_layout(world, hulls_on_terrain());
}

} // namespace

const bool added = add({
    .name = "hulls",
    .topic = Topic::Benchmarks,
    .hint = "2,000 hulls on 32,768 triangles, as the benchmarks have them. Watch the times, and switch the backend.",
    .view = {{75, 38, 64}, 130},
    .build = build,
});

} // namespace sinew::gallery::hulls_sample
