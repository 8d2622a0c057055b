#pragma once

#include "storage/store.hpp"

#include <sinew/rig.hpp>

#include <cmath>
#include <span>

// What balancing and getting up need to know of any creature: its size, its outline, and which parts are legs and arms.
// All of it comes from the shapes and joints at rest, and none from names.

namespace sinew {

/// m/s^2. It sets the scale of times and forces, whatever the world's gravity is.
inline constexpr float usual_gravity = 9.81F;

/// In the frame of the part's node.
struct PartShape {
    glm::vec3 center{0}; ///< Of mass.
    float mass = 0;
    float radius = 0;                 ///< About the centre.
    std::vector<glm::vec3> outline{}; ///< Its furthest points in 26 directions.

    /// The height of its lowest point over a plane.
    [[nodiscard]] float clearance(const Pose& pose, glm::vec3 point, glm::vec3 normal) const;
};

/// A leg, an arm or a wing.
struct Limb {
    std::uint32_t upper = 0;
    std::uint32_t lower = no_index; ///< Below the knee or elbow, if it has one.
    std::uint32_t end = no_index;   ///< The foot or hand, if it has one.
    glm::vec3 tip{0};               ///< The ankle or wrist, or else its far end, on the last of those three.
    float length = 0;               ///< To there, when stretched out.
    bool off_beat = false;          ///< Legs that agree in this step together.

    [[nodiscard]] std::uint32_t last() const { return end != no_index ? end : lower != no_index ? lower : upper; }
};

struct Physique {
    std::vector<PartShape> parts{};
    std::vector<Limb> legs{};
    std::vector<Limb> arms{};
    std::uint32_t head = no_index;
    float mass = 0;
    float height = 0; ///< Of its centre of mass over its lowest point.
    float size = 1;   ///< That height or, for a creature that lies low, its radius of gyration.

    // Creatures of any size move alike in these units (Alexander's dynamic similarity).
    [[nodiscard]] float rate() const { return std::sqrt(usual_gravity / size); }
    [[nodiscard]] float speed() const { return std::sqrt(usual_gravity * size); }
};

/// `rest` has the frame of each part's node.
Physique physique_of(const RagdollDesc& desc, std::span<const Pose> rest);

} // namespace sinew
