// A program written against release 0.2: the time that a stall drops.

#include <sinew/sinew.h>

int main(void) {
    sinew_world* world = sinew_world_create(NULL);
    sinew_update(world, 1);
    const double error = sinew_get_dropped_time(world) - (1 - 4.0 / 60);
    sinew_world_destroy(world);
    return error > -1e-9 && error < 1e-9 ? 0 : 1;
}
