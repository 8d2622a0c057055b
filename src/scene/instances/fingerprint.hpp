#pragma once

#include <sinew/scene.hpp>

#include <span>
#include <vector>

// How a saved state tells the asset that it was made with from others. Files and Scene::hash hold these values, so what
// they cover must not change: anything more needs a fingerprint of its own, which older files are allowed to lack.

namespace sinew {

class Fingerprint {
public:
    Fingerprint() = default;
    explicit Fingerprint(const SceneDesc& desc);
    /// Of a removed asset, which cannot be given other ragdolls.
    Fingerprint(std::uint64_t without_parts, std::uint64_t whole) : without_parts_(without_parts), whole_(whole) {}

    /// Of the scale, the nodes and clips, which nodes have bodies, and how many joints, ragdolls and forces there are.
    [[nodiscard]] std::uint64_t without_parts() const { return without_parts_; }
    /// Of that, and of each ragdoll's bones and how they hang together.
    [[nodiscard]] std::uint64_t whole() const { return whole_; }
    /// For the same description with as many other ragdolls.
    [[nodiscard]] Fingerprint with(std::span<const RagdollDesc> ragdolls) const;

private:
    // The hash as it stands before the ragdolls: what has been folded in, and the bytes that have not.
    std::uint64_t seed_ = 0;
    std::vector<std::byte> pending_;

    std::uint64_t without_parts_ = 0;
    std::uint64_t whole_ = 0;
};

/// Of the spring bones, morphs, colliders, cloths, and the clips' events, value tracks and tracks by pointer.
std::uint64_t posing_fingerprint(const SceneDesc& desc);

} // namespace sinew
