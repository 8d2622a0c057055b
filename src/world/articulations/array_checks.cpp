#include "array_checks.hpp"

#include "checks.hpp"

namespace sinew {

Result<> check_array_size(std::string_view name, std::size_t size, std::size_t wanted) {
    if (size == 0 || size == wanted) return {};
    return bad_argument("`{}` has {} values, but must have {} or none", name, size, wanted);
}

Result<> check_array(std::string_view name, std::span<const float> values, std::size_t wanted) {
    SINEW_TRY(check_array_size(name, values.size(), wanted));
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (!(std::abs(values[i]) <= largest_value)) return check_finite(text("{}[{}]", name, i), values[i]);
    }
    return {};
}

Result<> check_arrays(const ArticulationDesc& articulation, const ArticulationArrays& arrays, std::size_t worlds) {
    const std::size_t axes = worlds * articulation.actuators.size();
    const std::size_t bodies = worlds * articulation.bodies.size();
    SINEW_TRY(check_array_size("positions", arrays.positions.size(), axes));
    SINEW_TRY(check_array_size("velocities", arrays.velocities.size(), axes));
    SINEW_TRY(check_array_size("loads", arrays.loads.size(), axes));
    SINEW_TRY(check_array_size("bodies", arrays.bodies.size(), bodies * body_row_size));
    return check_array_size("contacts", arrays.contacts.size(), bodies);
}

} // namespace sinew
