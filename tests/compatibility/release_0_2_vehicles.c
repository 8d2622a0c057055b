// A program written against release 0.2: vehicles.

#include <sinew/sinew.h>
#include <stdio.h>

#define REQUIRE(condition)                                                                                             \
    if (!(condition)) return fprintf(stderr, "line %d: %s\n", __LINE__, #condition), 1

int main(void) {
    sinew_world* world = sinew_world_create(NULL);
    sinew_shape* plane = sinew_shape_create_plane((sinew_vec3){0, 1, 0}, 0);
    sinew_shape* box = sinew_shape_create_box((sinew_vec3){1.8F, 0.6F, 4});
    sinew_body_desc body_desc;
    sinew_body_desc_init(&body_desc, sizeof body_desc);
    body_desc.shape = box;
    body_desc.position.y = 0.6F;
    const sinew_body body = sinew_body_create(world, &body_desc);
    body_desc.shape = plane;
    body_desc.position.y = 0;
    body_desc.motion = SINEW_MOTION_STATIC;
    const sinew_body ground = sinew_body_create(world, &body_desc);

    sinew_vehicle_desc desc;
    REQUIRE(sinew_vehicle_desc_init(&desc, sizeof desc) == 0 && desc.wheel_count == 0);
    REQUIRE(sinew_body_fit_vehicle(world, body, SINEW_VEHICLE_LAYOUT_CAR, &desc, sizeof desc) == 0);
    const sinew_vehicle car = sinew_vehicle_create(world, body, &desc);
    REQUIRE(sinew_vehicle_get_desc(world, car, &desc, sizeof desc) == 0);
    REQUIRE(desc.wheel_count == 4 && desc.has_engine && desc.gearbox.gear_count == 5);
    const sinew_thruster_desc rocket = {.rotation = {0, 0, 0, 1}, .max_force = 100};
    desc.cast = SINEW_WHEEL_CAST_CYLINDER;
    desc.thrusters = &rocket;
    desc.thruster_count = 1;
    REQUIRE(sinew_vehicle_set_desc(world, car, &desc) == 0);

    sinew_vehicle_input input;
    sinew_vehicle_input_init(&input, sizeof input);
    input.throttle = 1;
    REQUIRE(sinew_vehicle_set_input(world, car, &input) == 0);
    for (int tick = 0; tick < 60; ++tick) sinew_step(world, 1.0 / 60);

    sinew_vehicle_state state;
    sinew_wheel_state wheels[4];
    sinew_thruster_state thruster;
    sinew_pose poses[4];
    sinew_vehicle found;
    REQUIRE(sinew_vehicle_get_input(world, car, &input, sizeof input) == 0 && input.throttle == 1 && !input.has_gear);
    REQUIRE(sinew_vehicle_get_state(world, car, &state, sizeof state) == 0 && state.speed > 2 && state.gear == 1);
    REQUIRE(sinew_vehicle_get_wheels(world, car, wheels, 4, sizeof *wheels) == 4 && wheels[3].ground_body == ground);
    REQUIRE(sinew_vehicle_get_thrusters(world, car, &thruster, 1, sizeof thruster) == 1 && thruster.force == 100);
    REQUIRE(sinew_vehicle_get_interpolated_wheel_poses(world, car, poses, 4) == 4 && poses[0].position.x > 0.8F);
    REQUIRE(sinew_world_get_vehicles(world, &found, 1) == 1 && found == car);
    REQUIRE(sinew_vehicle_get_body(world, car) == body);
    REQUIRE(sinew_vehicle_destroy(world, body) < 0);
    REQUIRE(sinew_vehicle_destroy(world, car) == 0 && sinew_vehicle_exists(world, car) == 0);
    REQUIRE(sinew_body_get_vehicle(world, body, &found) == 0 && found == 0);

    sinew_shape_destroy(box);
    sinew_shape_destroy(plane);
    sinew_world_destroy(world);
    return 0;
}
