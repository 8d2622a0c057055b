#include "random_calls.hpp"

namespace sinew::test {
namespace {

MotionType any_motion(Dice& dice) {
    return static_cast<MotionType>(dice.below(3));
}

void create_any_body(World& world, Dice& dice) {
    const MotionType motion = dice.below(4) > 0 ? MotionType::Dynamic : any_motion(dice);
    (void)world.create_body({.shape = dice.shape(),
                             .motion = motion,
                             .position = dice.place(),
                             .linear_velocity = motion == MotionType::Dynamic ? dice.vector(2) : glm::vec3(0),
                             .material = dice.material(),
                             .continuous = dice.below(6) == 0,
                             .trigger = dice.below(8) == 0,
                             .user_data = dice.bits()});
}

void move_body(World& world, Dice& dice) {
    const BodyId body = dice.body(world);
    switch (dice.below(14)) {
    case 0:
        return (void)world.set_pose(body, dice.pose());
    case 1:
        return (void)world.set_linear_velocity(body, dice.vector(4));
    case 2:
        return (void)world.set_angular_velocity(body, dice.vector(4));
    case 3:
        return (void)world.wake(body);
    case 4:
        return (void)world.put_to_sleep(body);
    case 5:
        return (void)world.add_force(body, dice.vector(3000));
    case 6:
        return (void)world.add_force_at(body, dice.vector(3000), {0, 1, 0});
    case 7:
        return (void)world.add_torque(body, dice.vector(300));
    case 8:
        return (void)world.add_impulse(body, dice.vector(300));
    case 9:
        return (void)world.add_impulse_at(body, dice.vector(100), {0, 1, 0});
    case 10:
        return (void)world.add_angular_impulse(body, dice.vector(20));
    case 11:
        return (void)world.destroy_body(body);
    default:
        Pose target = world.pose(body).value_or(Pose());
        target.position += dice.vector(0.05F);
        (void)world.move_kinematic(body, target);
    }
}

void change_body(World& world, Dice& dice) {
    const BodyId body = dice.body(world);
    switch (dice.below(18)) {
    case 0:
        return (void)world.set_shape(body, dice.below(6) == 0 ? Shape() : dice.shape());
    case 1:
        return (void)world.set_motion(body, any_motion(dice));
    case 2:
        return (void)world.set_material(body, dice.material());
    case 3:
        return (void)world.set_mass(body, dice.between(20, 400));
    case 4:
        return (void)world.set_center_of_mass(body, dice.vector(0.1F));
    case 5:
        return (void)world.set_inertia(body, Inertia{dice.vector(5) + 20.0F});
    case 6:
        return (void)world.set_linear_damping(body, dice.between(0, 2));
    case 7:
        return (void)world.set_angular_damping(body, dice.between(0, 2));
    case 8:
        return (void)world.set_gravity_factor(body, dice.between(0, 2));
    case 9:
        return (void)world.set_locks(body,
                                     {dice.coin(), dice.coin(), dice.coin(), dice.coin(), dice.coin(), dice.coin()});
    case 10:
        return (void)world.set_continuous(body, dice.coin());
    case 11:
        return (void)world.set_gyroscopic(body, dice.coin());
    case 12:
        return (void)world.set_can_sleep(body, dice.coin());
    case 13:
        return (void)world.set_trigger(body, dice.below(3) == 0);
    case 14:
        return (void)world.set_layer(body, dice.layer());
    case 15:
        return (void)world.set_persist_events(body, dice.coin());
    case 16:
        return (void)world.set_user_data(body, dice.bits());
    default:
        const BodyId other = dice.coin() ? dice.body(world) : dice.pick(world.touching(body).value_or(world.bodies()));
        (void)world.set_pair_ignored(body, other, dice.below(3) > 0);
    }
}

void create_first_bodies(World& world, Dice& dice) {
    for (int body = 0; body < 25; ++body) create_any_body(world, dice);
}

const bool has_new_bodies =
    add_random_calls({.name = "bodies: new", .weight = 8, .change = create_any_body, .populate = create_first_bodies});
const bool has_body_moves = add_random_calls({.name = "bodies: moves", .weight = 32, .change = move_body});
const bool has_body_changes = add_random_calls({.name = "bodies: changes", .weight = 20, .change = change_body});

} // namespace
} // namespace sinew::test
