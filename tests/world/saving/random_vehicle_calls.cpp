#include "random_calls.hpp"
#include "support.hpp"

namespace sinew::test {
namespace {

std::optional<VehicleDesc> random_vehicle(const World& world, BodyId body, Dice& dice) {
    Result<VehicleDesc> desc = world.fit_vehicle(body, static_cast<VehicleLayout>(dice.below(3)));
    if (!desc) return {};
    desc->cast = static_cast<WheelCast>(dice.below(3));
    desc->linear_dampeners = dice.coin();
    desc->angular_dampeners = dice.coin();
    if (dice.coin()) desc->wheels[0].material = dice.material();
    if (dice.below(3) == 0) {
        desc->thrusters = {
            {.position = dice.vector(0.3F), .rotation = dice.pose().rotation, .max_force = 200, .max_gimbal = 0.2F},
            {.rotation = glm::quat(1, -1, 0, 0), .hover_energy = 20}};
    }
    return *desc;
}

void add_random_vehicle(World& world, BodyId body, Dice& dice) {
    if (const std::optional desc = random_vehicle(world, body, dice)) (void)world.create_vehicle(body, *desc);
}

void change_vehicles(World& world, Dice& dice) {
    const VehicleId vehicle = dice.pick(world.vehicles());
    const int choice = dice.below(10);
    if (choice < 2 || !vehicle) {
        add_random_vehicle(world, dice.body(world), dice);
    } else if (choice == 2) {
        ok(world.destroy_vehicle(vehicle));
    } else if (choice == 3) {
        if (const std::optional desc = random_vehicle(world, ok(world.vehicle_body(vehicle)), dice))
            ok(world.set_vehicle(vehicle, *desc));
    } else if (choice < 6) {
        ok(world.set_vehicle_input(vehicle, {.brake = 1}));
    } else {
        ok(world.set_vehicle_input(vehicle, {.throttle = dice.between(-1, 1),
                                             .steer = dice.between(-1, 1),
                                             .gear = dice.coin() ? std::optional(dice.below(4) - 1) : std::nullopt,
                                             .lift = dice.between(-1, 1)}));
    }
}

void ask_about_wheels(const World& world, Dice& dice, std::ostream& answer) {
    const VehicleId vehicle = dice.pick(world.vehicles());
    if (!vehicle) return;
    answer << ok(world.vehicle_state(vehicle)).engine_speed;
    for (const WheelState& wheel : ok(world.wheel_states(vehicle))) {
        answer << ' ' << wheel.pose.position.y << ' ' << wheel.load << ' ' << wheel.ground_body.index() << ' '
               << wheel.ground_material->name;
    }
}

void add_first_vehicle(World& world, Dice& dice) {
    const Result<BodyId> body =
        world.create_body({.shape = Box{{0.8F, 0.2F, 1.6F}}, .position = {dice.between(-2, 2), 0.3F, 2}});
    if (body) add_random_vehicle(world, *body, dice);
}

const bool has_vehicles = add_random_calls({.name = "vehicles",
                                            .weight = 6,
                                            .change = change_vehicles,
                                            .ask = ask_about_wheels,
                                            .populate = add_first_vehicle});

} // namespace
} // namespace sinew::test
