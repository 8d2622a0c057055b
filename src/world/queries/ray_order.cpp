#include "ray_order.hpp"

#include "memory/borrowed.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <numeric>

namespace sinew {

void coherent_order(std::span<const Ray> rays, std::vector<std::size_t>& order) {
    // The key is a ray's cell in a 16 x 16 x 16 grid over the origins, and the octant of its direction: 15 bits.
    // Clearing and summing that many counters only pays for a batch of thousands.
    constexpr std::size_t least_rays = 4096;
    constexpr unsigned cells = 16;
    constexpr unsigned octants = 8;
    if (rays.size() < least_rays) return;

    glm::vec3 low = rays[0].origin;
    glm::vec3 high = low;
    for (const Ray& ray : rays) {
        low = glm::min(low, ray.origin);
        high = glm::max(high, ray.origin);
    }
    const glm::vec3 size = high - low;
    // Half a cell short, so that the highest origin is still in the last cell.
    const float cells_a_metre = (cells - 0.5F) / std::max({size.x, size.y, size.z, 1e-3F});

    // A counting sort, which keeps the caller's order within a key.
    Borrowed<std::uint16_t, struct RayKeys> keys;
    Borrowed<std::size_t, struct KeyStarts> starts;
    keys.resize(rays.size());
    starts.resize(cells * cells * cells * octants + 1);
    for (std::size_t i = 0; i < rays.size(); ++i) {
        unsigned cell = 0;
        unsigned octant = 0;
        for (int axis = 0; axis < 3; ++axis) {
            cell = cell * cells + static_cast<unsigned>((rays[i].origin[axis] - low[axis]) * cells_a_metre);
            octant = octant * 2 + (rays[i].direction[axis] < 0 ? 1 : 0);
        }
        keys[i] = static_cast<std::uint16_t>(cell * octants + octant);
        ++starts[keys[i] + 1U];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    order.resize(rays.size());
    for (std::size_t i = 0; i < rays.size(); ++i) order[starts[keys[i]]++] = i;
}

} // namespace sinew
