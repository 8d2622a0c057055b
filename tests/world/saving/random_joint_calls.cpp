#include "random_calls.hpp"

namespace sinew::test {
namespace {

void change_joints(World& world, Dice& dice) {
    const JointId joint = dice.pick(world.joints());
    switch (dice.below(12)) {
    case 0:
        return (void)world.destroy_joint(joint);
    case 1:
        return (void)world.set_joint_enabled(joint, dice.below(3) > 0);
    case 2:
        return (void)world.set_joint_limit(joint, Limit{dice.between(-1, 0), dice.between(0, 1)});
    case 3:
        return (void)world.set_joint_spring(joint, JointSpring{0, dice.between(10, 1000), 10});
    case 4:
        return (void)world.set_joint_motor(joint, Motor::at_velocity(dice.between(-2, 2), 500));
    case 5:
        return (void)world.set_joint_motor(joint, Motor::to_position(dice.between(0, 1), 2000));
    case 6:
        return (void)world.set_joint_break_limits(joint, dice.between(100, 9000), 5000);
    case 7:
        return (void)world.set_joint_collide(joint, dice.coin());
    case 8:
        return (void)world.set_joint_user_data(joint, dice.bits());
    default:
        (void)world.create_joint({.type = static_cast<JointType>(dice.below(7)),
                                  .a = dice.body_or_world(world),
                                  .b = dice.body(world),
                                  .placement = Anchor{dice.place()},
                                  .break_force = dice.between(1000, 100000)});
    }
}

const bool has_joints = add_random_calls({.name = "joints", .weight = 15, .change = change_joints});

} // namespace
} // namespace sinew::test
