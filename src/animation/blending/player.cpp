#include "player.hpp"

#include "sort_unique.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace sinew {
namespace {

/// Whether it simply overwrites what is under it.
bool is_opaque(const Playback& playback) {
    return playback.clip != no_clip && playback.weight == 1 && playback.mask.empty() && playback.fade_left == 0;
}

Lanes weights_of(const Playback& playback, std::size_t block) {
    Lanes weights = TransformBlock::ones;
    if (!playback.mask.empty()) std::memcpy(&weights, &playback.mask[block * lane_count], sizeof weights);
    return weights * playback.weight;
}

/// In order and each once, however many fades play it.
void list_clips(std::span<const Playback> playbacks, std::vector<ClipIndex>& clips) {
    clips.clear();
    for (const Playback& playback : playbacks) {
        const auto place = std::ranges::lower_bound(clips, playback.clip);
        if (playback.clip != no_clip && (place == clips.end() || *place != playback.clip))
            clips.insert(place, playback.clip);
    }
}

/// Those that any of the playbacks touches, each once. Valid until the next call.
std::span<const std::uint32_t> blocks_of(std::span<const Playback> playbacks, std::span<const Clip> clips,
                                         PlayerScratch& scratch) {
    list_clips(playbacks, scratch.clips);
    if (scratch.clips.size() == 1) return clips[scratch.clips[0]].blocks;
    scratch.blocks.clear();
    for (const ClipIndex clip : scratch.clips)
        scratch.blocks.insert(scratch.blocks.end(), clips[clip].blocks.begin(), clips[clip].blocks.end());
    sort_unique(scratch.blocks);
    return scratch.blocks;
}

} // namespace

double time_in(const Clip& clip, double time, bool loop) {
    const double duration = clip.duration;
    if (loop && duration > 0) time -= std::floor(time / duration) * duration;
    return std::clamp(time, 0.0, duration);
}

std::vector<float> expand_mask(std::span<const MaskEntry> mask, const Skeleton& skeleton) {
    if (mask.empty()) return {};
    constexpr float inherited = -1;
    std::vector<float> weights(skeleton.size(), inherited);
    weights[0] = 0;
    for (const MaskEntry& entry : mask) weights[skeleton.slots[entry.node]] = entry.weight;
    for (Slot slot = 1; slot < skeleton.size(); ++slot) {
        if (weights[slot] == inherited) weights[slot] = weights[skeleton.links[slot].parent];
    }
    weights.resize(skeleton.rest.size() * lane_count);
    return weights;
}

void Player::start(Playback playback) {
    playback.fade_left = playback.fade;
    const auto place = std::ranges::upper_bound(playbacks_, playback.layer, {}, &Playback::layer);
    playbacks_.insert(place, std::move(playback));
}

bool Player::advance(double dt, std::vector<SlotRange>& seams) {
    bool changed = false;
    for (Playback& playback : playbacks_) {
        changed |= playback.fade_left > 0;
        // The margin ends a fade of whole ticks on its last tick, whatever the rounding.
        playback.fade_left = playback.fade_left > dt * 1.001 ? playback.fade_left - dt : 0;
        if (playback.clip == no_clip) continue;
        changed |= std::exchange(playback.weight, playback.next_weight) != playback.next_weight;
        const Clip& clip = clips_[playback.clip];
        const double unwrapped = playback.time + dt * playback.speed;
        const double time = time_in(clip, unwrapped, playback.loop);
        if (playback.loop && time != unwrapped && playback.weight > 0) {
            seams.insert(seams.end(), clip.seams.begin(), clip.seams.end());
        }
        changed |= std::exchange(playback.time, time) != time;
    }
    return changed;
}

void Player::rewind(double dt, std::vector<SlotRange>& seams) {
    for (Playback& playback : playbacks_) {
        if (playback.fade_left > 0) playback.fade_left = std::min(playback.fade_left + dt, playback.fade);
        if (playback.clip == no_clip) continue;
        const Clip& clip = clips_[playback.clip];
        if (!playback.loop && (playback.time == 0 || playback.time == clip.duration)) continue;
        const double unwrapped = playback.time - dt * playback.speed;
        playback.time = time_in(clip, unwrapped, playback.loop);
        if (playback.loop && playback.time != unwrapped)
            seams.insert(seams.end(), clip.seams.begin(), clip.seams.end());
    }
}

void Player::evaluate(PlayerScratch& scratch, std::vector<SlotRange>& changed) {
    list_clips(playbacks_, scratch.clips);
    for (const ClipIndex clip : scratch.clips) {
        const std::vector<SlotRange>& subtrees = clips_[clip].subtrees;
        changed.insert(changed.end(), subtrees.begin(), subtrees.end());
    }
    // A lone clip writes the same values each time, and so needs no clean slate.
    if (playbacks_.size() != 1 || !is_opaque(playbacks_[0])) {
        for (const std::uint32_t block : blocks_of(playbacks_, clips_, scratch)) pose_[block] = base_[block];
    }
    drop_covered();

    for (auto first = playbacks_.begin(); first != playbacks_.end();) {
        const auto end = std::ranges::upper_bound(first, playbacks_.end(), first->layer, {}, &Playback::layer);
        if (end - first == 1 && is_opaque(*first)) {
            clips_[first->clip].sample(static_cast<float>(first->time), pose_, scratch.cursors);
        } else {
            blend_layer({first, end}, scratch);
        }
        first = end;
    }
}

/// Override blending, with each rotation a normalised linear mix (nlerp):
///
///     covered = mix(below, clip, weight * mask),   pose = mix(pose, covered, 1 - fade_left / fade)
///
/// Each playback covers the lower layers by its weights, and then those before it in its layer by its fade. A node
/// that only an older clip moves thus fades to what the lower layers give it.
void Player::blend_layer(std::span<const Playback> layer, PlayerScratch& scratch) {
    for (auto* blocks : {&scratch.below, &scratch.sampled, &scratch.covered}) {
        if (blocks->size() < pose_.size()) blocks->resize(pose_.size());
    }
    const std::span<const std::uint32_t> touched = blocks_of(layer, clips_, scratch);
    for (const std::uint32_t block : touched) scratch.below[block] = pose_[block];
    for (const Playback& playback : layer) {
        for (const std::uint32_t block : touched)
            scratch.covered[block] = scratch.sampled[block] = scratch.below[block];
        if (playback.clip != no_clip) {
            const Clip& clip = clips_[playback.clip];
            clip.sample(static_cast<float>(playback.time), scratch.sampled, scratch.cursors);
            for (const std::uint32_t block : clip.blocks) {
                scratch.covered[block].blend_towards(scratch.sampled[block], weights_of(playback, block));
            }
        }
        const auto faded = static_cast<float>(playback.fade_left > 0 ? 1 - playback.fade_left / playback.fade : 1);
        for (const std::uint32_t block : touched)
            pose_[block].blend_towards(scratch.covered[block], TransformBlock::ones * faded);
    }
}

/// A playback that has faded in fully hides all the older ones of its layer.
void Player::drop_covered() {
    for (std::size_t i = playbacks_.size(); i-- > 0;) {
        if (playbacks_[i].fade_left > 0) continue;
        const auto first = std::ranges::lower_bound(playbacks_, playbacks_[i].layer, {}, &Playback::layer);
        const auto end = playbacks_.begin() + static_cast<std::ptrdiff_t>(playbacks_[i].clip == no_clip ? i + 1 : i);
        i = static_cast<std::size_t>(first - playbacks_.begin());
        playbacks_.erase(first, end);
    }
}

} // namespace sinew
