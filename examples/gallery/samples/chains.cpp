#include "layouts.hpp"
#include "props.hpp"

namespace sinew::gallery::chains_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_layout(world, chains());
}

} // namespace

const bool added = add({
    .name = "chains",
    .topic = Topic::Benchmarks,
    .hint = "160 chains of 15 capsules, as the benchmarks have them. Watch the times, and switch the backend.",
    .view = {{22, 1, 13}, 45},
    .build = build,
});

} // namespace sinew::gallery::chains_sample
