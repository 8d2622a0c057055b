#include "block_blender.hpp"

#include "nodes/turning.hpp"

#include <algorithm>

namespace sinew {

glm::vec3 unwrapped_turn(glm::vec3 turn, glm::vec3 last) {
    constexpr auto whole = static_cast<float>(2 * pi);
    const glm::vec3 axis = direction_or(glm::length(turn) > 1e-3F ? turn : last, {});
    return turn + axis * (whole * std::floor(glm::dot(last - turn, axis) / whole + 0.5F));
}

void BlockBlender::blend_wide(TransformBlock& ours, const TransformBlock& theirs, Lanes weights, std::uint32_t stage,
                              std::uint32_t block) {
    const TransformBlock before = ours;
    const Lanes dot = ours.rotation_dot(theirs);
    ours.blend_towards(theirs, weights);
    for (std::uint32_t lane = 0; lane < lane_count; ++lane) {
        const Slot slot = block * lane_count + lane;
        if (weights[lane] == 0 || weights[lane] == 1 || slot >= skeleton_.size()) continue;
        const std::pair key(stage, skeleton_.links[slot].node);
        const auto last = std::ranges::lower_bound(last_, key, {}, order_of);
        const bool known = last != last_.end() && order_of(*last) == key;
        const bool is_wide = std::abs(dot[lane]) < wide;
        if (!known && !is_wide) continue;

        const glm::quat from = before.get(lane).rotation;
        const glm::vec3 shortest = rotation_vector(glm::conjugate(from) * theirs.get(lane).rotation);
        glm::vec3 turn = known ? unwrapped_turn(shortest, last->turn) : shortest;
        // A clip that has itself jumped leaves no way to keep to.
        if (known && !(glm::distance(turn, last->turn) < pi / 2)) turn = shortest;
        if (turn != shortest || is_wide) taken_.push_back({stage, key.second, turn});
        if (turn == shortest) continue;
        // The share that a normalised lerp has at half a turn, where the two ways meet.
        const auto share = static_cast<float>(arc_tangent(weights[lane], 1 - weights[lane]) / (pi / 2));
        Transform blended = ours.get(lane);
        blended.rotation = glm::normalize(from * from_rotation_vector(turn * share));
        ours.set(lane, blended);
    }
}

} // namespace sinew
