#pragma once

#include "quad.hpp"

#include <sinew/cloth.hpp>

#include <memory>
#include <span>

// All that is worked out once for a cloth: its particles, which are the welded vertices, and their constraints.

namespace sinew {
namespace cloth {

using Corners = std::array<std::uint32_t, 3>;

/// Four constraints that share no particle, each keeping the length of a weighted sum of positions: C = |sum k x| -
/// rest. An edge has the weights 1 and -1. A bend has those for which the sum is 0 when it is flat, and otherwise about
/// as long as its angle (Bergou et al., "A Quadratic Bending Model for Inextensible Surfaces", 2006).
template <std::size_t Particles>
struct Batch {
    std::array<QuadIndices, Particles> particles{}; ///< A spare lane has the particle after the last.
    std::array<Quad, Particles> weights{};
    std::array<Quad, Particles> moves{}; ///< Each weight over its particle's mass.
    Quad rest{};
    Quad inverse_mass{}; ///< sum k^2 / m, and 1 in a spare lane.
    Quad compliance{};
};

struct Influences {
    std::array<std::uint32_t, 4> joints{};
    std::array<float, 4> weights{1, 0, 0, 0};
};

/// Keeps a particle near the place that its skin gives it.
struct Anchor {
    std::uint32_t particle;
    float max_distance;
};

/// Keeps a particle no farther from the nearest pin than it is along the cloth, however few substeps there are (Kim et
/// al., "Long Range Attachments", 2012).
struct Tether {
    std::uint32_t particle;
    std::uint32_t pin;
    float length;
};

} // namespace cloth

struct ClothModel {
    ClothDesc desc;
    std::uint64_t hash = 0;

    std::vector<std::uint32_t> particle_of; ///< By described vertex.
    std::vector<glm::vec3> rest;
    std::vector<float> inverse_masses;   ///< 0 for a pin.
    std::vector<float> rope_lengths;     ///< m of rope that each stands for.
    std::vector<cloth::Influences> skin; ///< Empty if there is none.
    std::vector<cloth::Corners> triangles;

    std::vector<cloth::Batch<2>> edges;
    std::vector<cloth::Batch<4>> bends;
    std::vector<cloth::Anchor> anchors;
    std::vector<cloth::Tether> tethers;

    float mass = 0;
    float volume = 0;         ///< 0 unless it is closed.
    float spacing = 0;        ///< m. The mean length of an edge.
    float bend_frequency = 0; ///< rad/s at which its quickest bend would swing by itself.
    std::uint32_t joint_count = 1;
    std::uint32_t main_joint = 0; ///< That which holds it most.

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(rest.size()); }
    [[nodiscard]] Layer layer() const { return desc.layer.value_or(Layer::Dynamic); }
    /// Where joints of four columns each put the particle, from `center`.
    [[nodiscard]] glm::vec3 skinned(std::uint32_t particle, std::span<const glm::vec3> joints, glm::vec3 center) const;
};

inline constexpr std::size_t most_cloth_vertices = 1 << 18;
inline constexpr std::uint32_t most_cloth_joints = 1 << 12;

/// All but what shows only once it is welded.
Result<> check_cloth(const ClothDesc& desc);
Result<std::shared_ptr<const ClothModel>> model_cloth(const ClothDesc& desc);

/// In m^3, and negative if the triangles face inwards.
float enclosed_volume(std::span<const cloth::Corners> triangles, std::span<const glm::vec3> positions);

} // namespace sinew
