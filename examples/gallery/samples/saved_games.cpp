#include "props.hpp"

namespace sinew::gallery::saved_games_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    add_crates(world, {0, 0, -1}, 6);
    add_crates(world, {0, 0, 1}, 4);
}

} // namespace

const bool added = add({
    .name = "saved-games",
    .topic = Topic::Saving,
    .hint = "Add a profile under World, wreck the walls, and switch back to it.",
    .view = {{0, 1, 0}, 9},
    .build = build,
});

} // namespace sinew::gallery::saved_games_sample
