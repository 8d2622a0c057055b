#pragma once

#include "playback.hpp"

namespace sinew {

/// Blends blocks for one playback. The shorter way between two rotations swaps sides as they pass through half a turn
/// apart, which would make the blend jump. So wide ones keep to the way that they took in the last tick.
class BlockBlender {
public:
    // The stages after those of a blend space's points.
    static constexpr std::uint32_t weighing = BlendSpace::most_points;
    static constexpr std::uint32_t fading = weighing + 1;

    /// It adds the ways that it takes to `taken`.
    BlockBlender(const Skeleton& skeleton, std::span<const WideTurn> last, std::vector<WideTurn>& taken)
        : skeleton_(skeleton), last_(last), taken_(taken) {}

    SINEW_INLINE void blend(TransformBlock& ours, const TransformBlock& theirs, Lanes weights, std::uint32_t stage,
                            std::uint32_t block) {
        const Lanes dot = ours.rotation_dot(theirs);
        if (last_.empty() && !any(dot * dot < wide * wide)) [[likely]] {
            ours.blend_towards(theirs, weights);
        } else {
            blend_wide(ours, theirs, weights, stage, block);
        }
    }

    /// Adds that share of the difference from `reference` to `sampled`. Turns are added in each node's own space, and
    /// scales multiply.
    SINEW_INLINE void add(TransformBlock& ours, const TransformBlock& reference, const TransformBlock& sampled,
                          Lanes weights, std::uint32_t block) {
        TransformBlock change = reference.change_to(sampled);
        if (any(weights != 1)) {
            const TransformBlock whole = std::exchange(change, {});
            blend(change, whole, weights, weighing, block);
        }
        ours.apply(change);
    }

private:
    /// The dot product of two quaternions 120 degrees apart. No animation gets from there to 180 within a tick.
    static constexpr float wide = 0.5F;

    void blend_wide(TransformBlock& ours, const TransformBlock& theirs, Lanes weights, std::uint32_t stage,
                    std::uint32_t block);

    const Skeleton& skeleton_;
    std::span<const WideTurn> last_;
    std::vector<WideTurn>& taken_;
};

inline std::pair<std::uint32_t, NodeIndex> order_of(const WideTurn& turn) {
    return {turn.stage, turn.node};
}

/// Of the rotation vectors that stand for the same rotation as `turn`, the one nearest to `last`.
glm::vec3 unwrapped_turn(glm::vec3 turn, glm::vec3 last);

} // namespace sinew
