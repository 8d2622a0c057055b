#pragma once

#include "clip.hpp"
#include "encoding/record.hpp"
#include "nodes/affine.hpp"

// Root motion: the share of one bone's animation that carries the whole figure.

namespace sinew {

struct RootBone {
    Slot slot = 0;
    bool turn = true;
    bool vertical = false;
    Slot frame = 0;                         ///< What the travel moves. From there up, nodes count as at rest.
    std::span<const TransformBlock> base{}; ///< The instance's own pose under its clips, if it has one.
};

/// A move, and then a turn about Y, in the asset's space and in metres. Small ones blend as vectors do.
struct RootStep {
    glm::vec3 move{0};
    float turn = 0; ///< Radians.

    [[nodiscard]] Pose pose() const;
    /// This one, followed by one that starts where it ends.
    [[nodiscard]] RootStep then(const RootStep& next) const;

    friend RootStep operator+(const RootStep& a, const RootStep& b) { return {a.move + b.move, a.turn + b.turn}; }
    friend RootStep operator-(const RootStep& a, const RootStep& b) { return {a.move - b.move, a.turn - b.turn}; }
    friend RootStep operator*(const RootStep& a, float factor) { return {a.move * factor, a.turn * factor}; }
    friend bool operator==(const RootStep&, const RootStep&) = default;
};

template <>
struct Record<RootStep> {
    static constexpr std::string_view name = "RootStep";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "move", &RootStep::move);
        visit(2, "turn", &RootStep::turn);
    }
};

/// With M(t) the rigid move along the ground that takes the bone from its first pose to that at t, the clip plays on
/// the spot as M(t)^-1 bone(t), and the figure moves by M(a)^-1 M(b) between two times.
class RootTrack {
public:
    RootTrack(const Clip& clip, const Skeleton& skeleton, RootBone bone);

    [[nodiscard]] RootStep between(float from, float to) const;
    /// For the bone's local transform as the clip has set it at that time.
    [[nodiscard]] Transform on_the_spot(Transform local, float time) const;

private:
    [[nodiscard]] Pose travel_to(const Transform& local, float time) const;
    [[nodiscard]] glm::quat heading_of(const Transform& local) const;

    const Clip& clip_;
    RootBone bone_;
    Affine parent_; ///< In the asset's space, as the clip starts.
    Transform first_;
    /// Radians in each second, for a bone that is off the floor. Such hips twist with each step and tumble in a roll,
    /// so only their turn over the whole clip is the figure's.
    std::optional<float> even_turn_;
};

} // namespace sinew
