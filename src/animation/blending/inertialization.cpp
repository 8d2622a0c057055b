#include "block_blender.hpp"
#include "maths.hpp"
#include "player.hpp"

#include <algorithm>

// Inertialised transitions, after David Bollo's "Inertialization" (GDC 2018): the new clip plays alone, with the old
// pose's offset from it added, and that offset dies away from the speed that it had.

namespace sinew {
namespace {

/// What some playbacks show now, and a tick later.
struct Preview {
    Preview(std::vector<Playback> playbacks, Stage stage, double dt, PlayerScratch& scratch) {
        for (std::size_t tick = 0; tick < 2; ++tick) {
            poses[tick].assign(stage.base.begin(), stage.base.end());
            values[tick].resize(stage.values.size());
            stage.pose = poses[tick];
            stage.values = values[tick];
            Player player(playbacks, stage);
            player.evaluate(scratch, moved);
            if (tick == 1) break;
            // The rate is taken over one tick, also of a figure that is sampled less often.
            held = std::ranges::any_of(playbacks, [](const Playback& it) { return it.held.has_value(); });
            player.advance(dt, seams, &passage);
        }
    }

    [[nodiscard]] Transform at(std::size_t tick, Slot slot) const {
        return poses[tick][slot / lane_count].get(slot % lane_count);
    }
    [[nodiscard]] bool jumps(Slot slot) const {
        return held || std::ranges::any_of(seams, [&](SlotRange seam) { return seam.first == slot; });
    }

    std::array<std::vector<TransformBlock>, 2> poses;
    std::array<std::vector<float>, 2> values;
    std::vector<SlotRange> moved;
    std::vector<SlotRange> seams;
    Passage passage;
    bool held = false;
};

std::array<glm::vec3, 3> offset_between(const Transform& old, const Transform& fresh) {
    const glm::vec3 turn =
        old.rotation == fresh.rotation ? glm::vec3(0) : rotation_vector(old.rotation * glm::conjugate(fresh.rotation));
    return {old.translation - fresh.translation, turn, old.scale - fresh.scale};
}

} // namespace

/// The quintic Hermite basis, which starts with the offset and its rate, and ends at rest with no acceleration.
glm::vec2 momentum_left(const Playback& playback, const Moment& moment) {
    if (!(moment.fade_left > 0)) return {};
    const double left = moment.fade_left / playback.fade;
    const double s = 1 - left;
    const double cube = left * left * left;
    return {cube * (1 + s * (3 + 6 * s)), cube * s * (1 + 3 * s) * playback.fade};
}

Momentum Player::momentum_for(const Playback& next, double dt, PlayerScratch& scratch) const {
    const auto layer = std::ranges::equal_range(playbacks_, next.layer, {}, &Playback::layer);
    const Preview old({playbacks_.begin(), layer.end()}, stage_, dt, scratch);
    std::vector<Playback> replaced(playbacks_.begin(), layer.begin());
    replaced.emplace_back(next).fade_left = 0;
    replaced.back().momentum.reset();
    const Preview fresh(std::move(replaced), stage_, dt, scratch);

    const auto per_second = static_cast<float>(1 / dt);
    Momentum momentum{.drift = (old.passage.root - fresh.passage.root) * per_second};
    for (Slot slot = 1; slot < stage_.skeleton->size(); ++slot) {
        NodeOffset node{stage_.skeleton->links[slot].node, offset_between(old.at(0, slot), fresh.at(0, slot))};
        std::array<glm::vec3, 3> later = offset_between(old.at(1, slot), fresh.at(1, slot));
        if (later == node.offset && later == node.rate) continue;
        later[1] = unwrapped_turn(later[1], node.offset[1]);
        if (!old.jumps(slot) && !fresh.jumps(slot)) {
            for (std::size_t i = 0; i < 3; ++i) node.rate[i] = (later[i] - node.offset[i]) * per_second;
        }
        momentum.nodes.push_back(node);
    }
    for (std::size_t i = 0; i < stage_.values.size(); ++i) {
        const auto offset = [&](std::size_t tick) {
            const float gap = old.values[tick][i] - fresh.values[tick][i];
            return std::isfinite(gap) ? gap : 0;
        };
        momentum.values.emplace_back(offset(0), old.held ? 0 : (offset(1) - offset(0)) * per_second);
    }
    return momentum;
}

} // namespace sinew
