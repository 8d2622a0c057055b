#include "block_blender.hpp"
#include "maths.hpp"
#include "player.hpp"
#include "sort_unique.hpp"

#include <algorithm>
#include <cstring>

// Player: from the playbacks to a pose.

namespace sinew {
namespace {

/// Whether it is one clip that simply overwrites what is under it.
bool is_opaque(const Playback& playback) {
    const Moment moment = playback.shown();
    return playback.clip != no_clip && moment.weight == 1 && moment.fade_left == 0 && playback.mask.empty() &&
           !playback.reference && !playback.space && !playback.momentum;
}

/// Those that any of the playbacks touches, each once. Valid until the next call.
std::span<const std::uint32_t> blocks_of(std::span<const Playback> playbacks, const Stage& stage,
                                         PlayerScratch& scratch) {
    // The clips of a figure mostly touch the same ones.
    const std::vector<std::uint32_t>* first = nullptr;
    scratch.blocks.clear();
    for (const Playback& playback : playbacks) {
        playback.for_each_clip([&](ClipIndex clip) {
            const std::vector<std::uint32_t>& own = stage.clips[clip].blocks;
            if (first == nullptr) first = &own;
            if (own != *first) scratch.blocks.insert(scratch.blocks.end(), own.begin(), own.end());
        });
        if (!playback.momentum) continue;
        for (const NodeOffset& offset : playback.momentum->nodes)
            scratch.blocks.push_back(stage.skeleton->slots[offset.node] / lane_count);
    }
    if (first == nullptr) return {};
    if (scratch.blocks.empty()) return *first;
    scratch.blocks.insert(scratch.blocks.end(), first->begin(), first->end());
    sort_unique(scratch.blocks);
    return scratch.blocks;
}

void list_changes(std::span<const Playback> playbacks, const Stage& stage, std::vector<SlotRange>& changed) {
    const std::vector<SlotRange>* last = nullptr;
    for (const Playback& playback : playbacks) {
        playback.for_each_clip([&](ClipIndex clip) {
            const std::vector<SlotRange>& own = stage.clips[clip].subtrees;
            if (last == nullptr || own != *last) changed.insert(changed.end(), own.begin(), own.end());
            last = &own;
        });
        if (!playback.momentum) continue;
        for (const NodeOffset& offset : playback.momentum->nodes)
            changed.push_back(stage.skeleton->subtree(stage.skeleton->slots[offset.node]));
    }
}

void sample_on_the_spot(const Clip& clip, double time, const Stage& stage, std::span<TransformBlock> pose,
                        PlayerScratch& scratch) {
    clip.sample(static_cast<float>(time), pose, scratch.cursors);
    if (!stage.root || !std::ranges::binary_search(clip.placed, stage.root->slot)) return;
    TransformBlock& block = pose[stage.root->slot / lane_count];
    const std::uint32_t lane = stage.root->slot % lane_count;
    block.set(lane,
              RootTrack(clip, *stage.skeleton, *stage.root).on_the_spot(block.get(lane), static_cast<float>(time)));
}

/// Override blending, with each rotation a normalised linear mix (nlerp):
///
///     covered = mix(below, clip, weight * mask),   pose = mix(pose, covered, 1 - fade_left / fade)
///
/// Each playback covers the lower layers by its weights, and then those before it in its layer by its fade. A node
/// that only an older clip moves thus fades to what the lower layers give it.
class LayerBlender {
public:
    LayerBlender(std::span<const Playback> layer, const Stage& stage, PlayerScratch& scratch)
        : stage_(stage), scratch_(scratch), blocks_(blocks_of(layer, stage, scratch)) {
        for (auto* pose : {&scratch.below, &scratch.reference, &scratch.sampled, &scratch.part, &scratch.covered}) {
            if (pose->size() < stage.pose.size()) pose->resize(stage.pose.size());
        }
    }

    SINEW_INLINE void blend(std::span<Playback> layer, bool in_tick) {
        // An additive playback that is alone changes the pose in place.
        if (layer.size() > 1 || !layer[0].reference || layer[0].faded(layer[0].shown()) < 1)
            copy(stage_.pose, scratch_.below);
        for (Playback& playback : layer) {
            scratch_.turns.clear();
            BlockBlender blender(*stage_.skeleton, playback.turns, scratch_.turns);
            const Moment moment = playback.shown();
            const float faded = playback.faded(moment);
            const std::span<TransformBlock> covered = faded == 1 ? stage_.pose : std::span(scratch_.covered);
            if (faded < 1 || &playback != layer.data()) copy(scratch_.below, covered);
            if (playback.clip != no_clip) cover(playback, moment, covered, blender);
            if (playback.momentum) add_momentum(playback, moment, covered);
            for (const std::uint32_t block : faded < 1 ? blocks_ : blocks_.first(0))
                blender.blend(stage_.pose[block], covered[block], splat(faded), BlockBlender::fading, block);
            if (!in_tick) continue;
            std::ranges::sort(scratch_.turns, {}, order_of);
            playback.turns = scratch_.turns;
        }
    }

private:
    SINEW_INLINE void copy(std::span<const TransformBlock> from, std::span<TransformBlock> to) const {
        for (const std::uint32_t block : blocks_) to[block].copy_from(from[block]);
    }

    SINEW_INLINE void cover(const Playback& playback, const Moment& moment, std::span<TransformBlock> covered,
                            BlockBlender& blender) {
        const bool whole = !playback.reference && moment.weight == 1 && playback.mask.empty();
        if (playback.reference) read_reference(stage_.clips[*playback.reference]);
        const std::span<const TransformBlock> under = playback.reference ? scratch_.reference : scratch_.below;
        if (!whole) copy(under, scratch_.sampled);
        sample_mix(playback, moment, under, whole ? covered : std::span(scratch_.sampled), blender);
        if (whole) return;
        for (const std::uint32_t block : blocks_) {
            Lanes weights = splat(1);
            if (!playback.mask.empty())
                std::memcpy(&weights, &playback.mask[std::size_t{block} * lane_count], sizeof weights);
            weights *= moment.weight;
            if (playback.reference) {
                blender.add(covered[block], under[block], scratch_.sampled[block], weights, block);
            } else {
                blender.blend(covered[block], scratch_.sampled[block], weights, BlockBlender::weighing, block);
            }
        }
    }

    SINEW_INLINE void read_reference(const Clip& clip) {
        std::size_t own = 0;
        for (const std::uint32_t block : blocks_) {
            while (own < clip.blocks.size() && clip.blocks[own] < block) ++own;
            const bool has = own < clip.blocks.size() && clip.blocks[own] == block;
            scratch_.reference[block].copy_from(has ? clip.first_pose[own] : stage_.skeleton->rest[block]);
        }
    }

    /// `pose` starts as `under`. Each clip is mixed in by its share of the weights so far.
    SINEW_INLINE void sample_mix(const Playback& playback, const Moment& moment, std::span<const TransformBlock> under,
                                 std::span<TransformBlock> pose, BlockBlender& blender) {
        const Mix mix = playback.mix(moment);
        float weight = 0;
        for (const MixPart& part : mix.parts()) {
            const Clip& clip = stage_.clips[part.clip];
            const bool first = weight == 0;
            if (!first) copy(under, scratch_.part);
            sample_on_the_spot(clip, playback.time_of(part, moment.time, clip.duration), stage_,
                               first ? pose : std::span(scratch_.part), scratch_);
            weight += part.weight;
            if (first) continue;
            const Lanes share = splat(part.weight / weight);
            for (const std::uint32_t block : blocks_)
                blender.blend(pose[block], scratch_.part[block], share, part.point, block);
        }
    }

    void add_momentum(const Playback& playback, const Moment& moment, std::span<TransformBlock> pose) const {
        const glm::vec2 left = momentum_left(playback, moment);
        for (const auto& [node, offset, rate] : playback.momentum->nodes) {
            const Slot slot = stage_.skeleton->slots[node];
            Transform local = pose[slot / lane_count].get(slot % lane_count);
            local.translation += offset[0] * left.x + rate[0] * left.y;
            local.rotation = from_rotation_vector(offset[1] * left.x + rate[1] * left.y) * local.rotation;
            local.scale += offset[2] * left.x + rate[2] * left.y;
            pose[slot / lane_count].set(slot % lane_count, local);
        }
    }

    const Stage& stage_;
    PlayerScratch& scratch_;
    std::span<const std::uint32_t> blocks_;
};

} // namespace

void Player::evaluate(PlayerScratch& scratch, std::vector<SlotRange>& changed, bool in_tick) {
    list_changes(playbacks_, stage_, changed);
    // A lone clip writes the same values each time, and so needs no clean slate.
    if (playbacks_.size() != 1 || !is_opaque(playbacks_[0]) || stage_.root) {
        for (const std::uint32_t block : blocks_of(playbacks_, stage_, scratch))
            stage_.pose[block].copy_from(block < stage_.edited_blocks ? stage_.base[block]
                                                                      : stage_.skeleton->rest[block]);
        drop_covered();
    }
    for (auto first = playbacks_.begin(); first != playbacks_.end();) {
        const auto end = std::ranges::upper_bound(first, playbacks_.end(), first->layer, {}, &Playback::layer);
        if (end - first == 1 && is_opaque(*first)) {
            sample_on_the_spot(stage_.clips[first->clip], first->shown().time, stage_, stage_.pose, scratch);
            if (in_tick) first->turns.clear();
        } else {
            LayerBlender blender({first, end}, stage_, scratch);
            with_best_instructions([&] SINEW_INLINE_LAMBDA { blender.blend({first, end}, in_tick); });
        }
        first = end;
    }
    if (!stage_.values.empty()) blend_values(playbacks_, stage_, scratch);
}

} // namespace sinew
