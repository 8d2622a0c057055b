#include "layouts.hpp"
#include "props.hpp"

namespace sinew::gallery::net_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_layout(world, net());
}

} // namespace

const bool added = add({
    .name = "net",
    .topic = Topic::Benchmarks,
    .hint = "40 x 40 balls on point joints, as the benchmarks have them. Watch the times, and switch the backend.",
    .view = {{20, 60, 0}, 70},
    .build = build,
});

} // namespace sinew::gallery::net_sample
