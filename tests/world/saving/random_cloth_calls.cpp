#include "random_calls.hpp"
#include "support.hpp"

namespace sinew::test {
namespace {

ClothDesc cloth_desc(World& world, Dice& dice) {
    ClothDesc desc{.vertices = {{0, 0, 0}, {0.6F, 0, 0}, {0, 0.6F, 0}, {0, 0, 0.6F}}, .position = dice.place()};
    switch (dice.below(3)) {
    case 0:
        desc.triangles = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
        desc.pressure = dice.between(0, 50);
        break;
    case 1:
        desc.triangles = {0, 2, 1, 0, 1, 3};
        desc.max_distances = {0, 0.2F, infinity, infinity};
        desc.skin_joints.assign(16, 0);
        desc.skin_joints[5] = 1;
        desc.skin_weights.assign(16, 1);
        break;
    default:
        desc.segments = {0, 1, 1, 2, 2, 3};
        desc.stretch_stiffness = dice.between(10, 500);
    }
    desc.mass = dice.between(0.2F, 20);
    desc.substep_rate = 180;
    desc.radius = 0.05F;
    desc.material = dice.material();
    desc.layer = dice.layer();
    if (dice.coin()) desc.game_id = static_cast<std::uint32_t>(dice.below(static_cast<int>(world.max_game_id()) + 1));
    return desc;
}

void change_cloths(World& world, Dice& dice) {
    const ClothId cloth = dice.pick(world.cloths());
    switch (dice.below(8)) {
    case 0:
        return (void)world.destroy_cloth(cloth);
    case 1:
        return (void)world.move_cloth(cloth, dice.pose());
    case 2:
        return (void)world.teleport_cloth(cloth, dice.pose());
    case 3: {
        std::array joints{glm::mat4(1), glm::mat4(1)};
        joints[0][3] = glm::vec4(dice.place(), 1);
        joints[1][3] = joints[0][3] + glm::vec4(dice.vector(0.1F), 0);
        return (void)world.skin_cloth(cloth, joints, dice.coin());
    }
    case 4: {
        const glm::vec3 impulse = dice.vector(5);
        return (void)world.add_cloth_impulse(cloth, impulse, dice.coin() ? std::optional(2U) : std::nullopt);
    }
    case 5:
        return (void)world.set_cloth_enabled(cloth, dice.below(3) != 0);
    default:
        (void)world.create_cloth(cloth_desc(world, dice));
    }
}

void ask_cloths(const World& world, Dice& dice, std::ostream& answer) {
    const std::optional<ClothHit> hit = ok(world.cast_cloth_ray({dice.place(), dice.vector(1) + 1e-4F}));
    if (hit) answer << hit->cloth.index() << ' ' << hit->triangle << ' ' << hit->distance;
    for (const ClothId cloth : world.cloths()) {
        answer << ' ' << ok(world.cloth_touching(cloth)).size() << ' ' << ok(world.cloth_normals(cloth))[1].x << ' '
               << ok(world.interpolated_cloth_positions(cloth))[3].y;
    }
}

void populate_cloths(World& world, Dice& dice) {
    for (int i = 0; i < 3; ++i) (void)world.create_cloth(cloth_desc(world, dice));
}

const bool has_cloths = add_random_calls(
    {.name = "cloths", .weight = 6, .change = change_cloths, .ask = ask_cloths, .populate = populate_cloths});

} // namespace
} // namespace sinew::test
