#include "settings.hpp"

#include "checks.hpp"
#include "cloth/cloths.hpp"
#include "world_core.hpp"

namespace sinew {

Result<> check_capacity(const Capacity& capacity) {
    if (capacity.bodies > most_slots)
        return bad_argument("capacity.bodies is {}, but a world holds at most {}", capacity.bodies, most_slots);
    if (!capacity.fixed || (capacity.bodies > 0 && capacity.contacts > 0)) return {};
    return bad_argument("a fixed capacity needs both capacity.bodies and capacity.contacts");
}

Result<> check_physics_settings(const PhysicsSettings& settings) {
    SINEW_TRY(check_vector("gravity", settings.gravity, largest_length));
    // Friction works from the previous iteration's impulse, so one iteration would have none.
    SINEW_TRY(check_range("velocity_iterations", settings.velocity_iterations, 2, 255));
    SINEW_TRY(check_range("position_iterations", settings.position_iterations, 0, 255));
    SINEW_TRY(check_range("ragdoll_iteration_factor", settings.ragdoll_iteration_factor, 1, 25));
    SINEW_TRY(check_range("penetration_slop", settings.penetration_slop, 0, 1000));
    SINEW_TRY(check_range("contact_margin", settings.contact_margin, 0, 1000));
    SINEW_TRY(check_not_negative("min_bounce_speed", settings.min_bounce_speed));
    SINEW_TRY(check_not_negative("slip_speed", settings.slip_speed));
    SINEW_TRY(check_positive("max_linear_speed", settings.max_linear_speed, largest_length));
    SINEW_TRY(check_positive("max_angular_speed", settings.max_angular_speed, largest_length));
    SINEW_TRY(check_positive("sleep_speed", settings.sleep_speed));
    SINEW_TRY(check_point("bounds_min", settings.bounds_min));
    SINEW_TRY(check_point("bounds_max", settings.bounds_max));
    for (int axis = 0; axis < 3; ++axis) {
        if (settings.bounds_min[axis] >= settings.bounds_max[axis])
            return bad_argument("bounds_min must be below bounds_max, but is not along {}", "xyz"[axis]);
    }
    return check_positive("sleep_delay", settings.sleep_delay);
}

Result<> apply(WorldCore& core, const ClockSettings& settings) {
    SINEW_TRY(check_clock_settings(settings));
    core.state.clock.change_settings(settings);
    return {};
}

Result<> apply(WorldCore& core, const PhysicsSettings& settings) {
    SINEW_TRY(check_physics_settings(settings));
    if (settings == core.state.physics) return {};
    core.state.physics = settings;
    core.configure_backend();
    core.state.bodies.for_each([&](std::uint32_t index) { core.wake(index); });
    wake_all_cloths(core);
    return {};
}

Result<> apply(WorldCore& core, const EventSettings& settings) {
    core.state.event_settings = settings;
    core.configure_backend();
    return {};
}

} // namespace sinew
