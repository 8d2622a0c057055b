// A program written against release 0.2: articulations and batches of worlds.

#include <sinew/sinew.h>
#include <stdio.h>

#define CHECK(condition)                                                                                               \
    if (!(condition)) return printf("line %d: %s\n", __LINE__, sinew_get_error()->message), 1

static bool is_near(float got, float wanted) {
    return got > wanted - 0.01F && got < wanted + 0.01F;
}

int main(void) {
    sinew_world* worlds[2] = {sinew_world_create(NULL), sinew_world_create(NULL)};
    sinew_body_desc body;
    sinew_body_desc_init(&body, sizeof body); // With no shape it has 1 kg.
    const sinew_body carriage = sinew_body_create(worlds[0], &body);
    sinew_joint_desc joint;
    sinew_joint_desc_init(&joint, sizeof joint);
    joint.type = SINEW_JOINT_SLIDER;
    joint.a = SINEW_THE_WORLD;
    joint.b = carriage;
    const sinew_actuator actuator = {sinew_joint_create(worlds[0], &joint), SINEW_AXIS_MAIN, 0, 0, 100};
    sinew_snapshot* start = sinew_snapshot_create(worlds[0]);
    CHECK(sinew_world_restore(worlds[1], start) >= 0);

    sinew_articulation_desc articulation;
    sinew_articulation_desc_init(&articulation, sizeof articulation);
    articulation.actuators = &actuator;
    articulation.bodies = &carriage;
    articulation.actuator_count = articulation.body_count = 1;
    const float forces[2] = {2, -3};
    float speeds[2];
    float rows[2 * SINEW_BODY_ROW_SIZE];
    sinew_articulation_arrays arrays;
    sinew_articulation_arrays_init(&arrays, sizeof arrays);
    arrays.velocities = speeds;
    arrays.bodies = rows;
    arrays.actuator_count = arrays.body_count = 1;
    CHECK(sinew_articulation_drive(worlds[0], &articulation, NULL, forces, 1) == 0);
    CHECK(sinew_step(worlds[0], 0.5) == 0);
    CHECK(sinew_articulation_read(worlds[0], &articulation, &arrays) == 0 && is_near(speeds[0], 1));

    sinew_batch* batch = sinew_batch_create(worlds, 2, &articulation, NULL);
    const uint8_t reset[2] = {1, 0};
    sinew_batch_step_desc step;
    sinew_batch_step_desc_init(&step, sizeof step);
    step.ticks = 60;
    step.torques = forces;
    step.reset = reset;
    step.start = start;
    step.world_count = step.actuator_count = arrays.actuator_count = arrays.body_count = 2;
    CHECK(sinew_batch_step(batch, &step, &arrays) == 0);
    CHECK(speeds[0] == 0 && is_near(speeds[1], -3) && is_near(rows[SINEW_BODY_ROW_SIZE + 7], -3));

    sinew_world_destroy(worlds[1]);
    CHECK(sinew_batch_step(batch, NULL, NULL) == -1 && sinew_get_error()->code == SINEW_ERROR_INVALID_HANDLE);
    CHECK(sinew_batch_destroy(batch) == 0);
    sinew_snapshot_destroy(start);
    sinew_world_destroy(worlds[0]);
    return 0;
}
