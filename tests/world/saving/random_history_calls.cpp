#include "random_calls.hpp"
#include "support.hpp"

namespace sinew::test {
namespace {

void change_histories(World& world, Dice& dice) {
    (void)world.set_history_ticks(dice.body(world), dice.below(4) == 0 ? 0 : 6 + dice.below(6));
}

void ask_about_the_past(const World& world, Dice& dice, std::ostream& answer) {
    const QueryFilter then{.ticks_ago = dice.between(0, 6)};
    const Ray ray{dice.place(), dice.vector(1) + 1e-4F};
    for (const Hit& hit : ok(world.cast_ray_all(ray, then)))
        answer << hit.body.index() << ' ' << hit.distance << ' ' << hit.child.value_or(99) << ' '
               << hit.triangle.value_or(99) << ' ';
    for (const BodyId body : ok(world.overlap_sphere(0.7F, ray.origin, then))) {
        answer << body.index() << ' ' << ok(world.past_pose(body, then.ticks_ago)).value().position.x << ' '
               << ok(world.point_velocity(body, ray.origin)).y << ' ';
    }
}

void set_off_blast(World& world, Dice& dice) {
    const LayerMask shields = dice.coin() ? LayerMask::all() : LayerMask();
    (void)world.create_force({Explosion{dice.place(), 3, 200, dice.between(0, 0.05F), dice.between(0, 900), shields}});
}

const bool has_histories =
    add_random_calls({.name = "histories", .weight = 4, .change = change_histories, .ask = ask_about_the_past});
const bool has_blasts = add_random_calls({.name = "blasts", .weight = 1, .change = set_off_blast});

} // namespace
} // namespace sinew::test
