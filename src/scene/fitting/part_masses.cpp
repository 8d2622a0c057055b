#include "part_masses.hpp"

#include "checks.hpp"

#include <algorithm>
#include <numeric>

namespace sinew::fitting {
namespace {

/// Of water, in kg/m^3, which a body is close to.
constexpr double body_density = 1000;
/// Across a joint. An iterative solver lets a light part be pulled from a much heavier one.
constexpr double widest_mass_ratio = 5;
/// Of the trunk. A cartoon's head would otherwise drag its body about.
constexpr double heaviest_limb = 0.5;

/// In proportion to the masses, with the sum of the volumes.
std::vector<double> evened_volumes(std::span<const PartBulk> parts) {
    std::vector<double> volumes;
    double trunk = 0;
    for (const PartBulk& part : parts) {
        volumes.push_back(part.volume);
        if (part.kind == SegmentKind::Spine) trunk += part.volume;
    }
    const double before = std::accumulate(volumes.begin(), volumes.end(), 0.0);
    for (std::size_t i = 1; i < parts.size() && trunk > 0; ++i) {
        if (parts[i].kind != SegmentKind::Spine) volumes[i] = std::min(volumes[i], heaviest_limb * trunk);
    }
    // Raises whichever side of a joint is too light: parents on the way in, and then children on the way out.
    for (std::size_t i = parts.size(); i-- > 1;) {
        volumes[*parts[i].parent] = std::max(volumes[*parts[i].parent], volumes[i] / widest_mass_ratio);
    }
    for (std::size_t i = 1; i < parts.size(); ++i) {
        volumes[i] = std::max(volumes[i], volumes[*parts[i].parent] / widest_mass_ratio);
    }
    const double after = std::accumulate(volumes.begin(), volumes.end(), 0.0);
    for (double& volume : volumes) volume *= before / after;
    return volumes;
}

} // namespace

Result<std::vector<float>> share_mass(std::span<const PartBulk> parts, std::optional<float> total) {
    const std::vector<double> volumes = evened_volumes(parts);
    double given = 0;
    double free_volume = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        given += parts[i].given.value_or(0);
        if (!parts[i].given) free_volume += volumes[i];
    }
    if (total && free_volume > 0 && given >= *total) {
        return bad_argument(
            "its bones are given {:g} kg, which leaves nothing of its mass of {} kg for the other parts", given,
            *total);
    }
    const double per_volume = total && free_volume > 0 ? (*total - given) / free_volume : body_density;
    std::vector<float> masses;
    masses.reserve(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        masses.push_back(parts[i].given.value_or(static_cast<float>(per_volume * volumes[i])));
    }
    return masses;
}

} // namespace sinew::fitting
