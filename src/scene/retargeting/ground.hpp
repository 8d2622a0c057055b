#pragma once

#include "bone_map.hpp"

// Keeps the target as far above its floor as the source is above its own.

namespace sinew::retargeting {

class Ground {
public:
    Ground(const Rig& source, const Rig& target, const BoneMap& map);

    /// How far to raise the target, as a vector in the world.
    [[nodiscard]] glm::dvec3 lift(const Matrices& source, const Matrices& target) const;

private:
    static constexpr auto region_count = static_cast<std::size_t>(Region::None);
    using Heights = std::array<double, region_count>;

    /// What one figure can touch its floor with.
    struct Footing {
        /// `regions` is by node, and has a value for the bones that are linked.
        Footing(const Rig& rig, std::vector<std::optional<Region>> regions, glm::dvec3 its_up);
        /// Of the lowest point of each region, above the floor.
        [[nodiscard]] Heights heights(const Matrices& pose) const;

        std::array<std::vector<SkinPoint>, region_count> points{};
        glm::dvec3 up;
        double size;
        double floor = 0;
    };

    /// Footing::heights, but with a region that only dips into the floor counted as lying on it.
    [[nodiscard]] Heights source_heights(const Matrices& pose) const;

    double scale_;
    std::optional<SkinPoint> source_root_;
    std::optional<SkinPoint> source_hips_;
    double root_height_ = 0; ///< In the reference pose.
    Footing source_;
    Footing target_;
};

} // namespace sinew::retargeting
