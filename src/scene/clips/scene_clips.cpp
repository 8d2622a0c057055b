#include "checks.hpp"
#include "link/bonds.hpp"
#include "link/ticking.hpp"
#include "ragdolls/ragdoll.hpp"

#include <algorithm>
#include <ranges>

// Scene: playing clips.

namespace sinew {

void start_playback(SceneCore& core, std::uint32_t instance, const Playback& playback) {
    player_of(core, instance).start(playback);
    core.activate(instance);
    share_bodies_with_clips(core, instance, playback);
    core.mark_stale(instance);
    if (playback.fade == 0 && playback.layer == 0) for_each_ragdoll(core, instance, [](Ragdoll it) { it.note_jump(); });
    settle_after_call(core, playback.fade > 0 ? Change::Correction : Change::Jump);
}

Result<Playback> playback_of(const PlayDesc& desc, const Asset& asset, NodeIndex first_node) {
    if (desc.clip >= asset.clips.size()) {
        return bad_argument("clip is {}, but there are {} clips", desc.clip, asset.clips.size());
    }
    SINEW_TRY(check_finite("speed", desc.speed));
    SINEW_TRY(check_finite("time", desc.time));
    SINEW_TRY(check_not_negative("fade", desc.fade));
    SINEW_TRY(check_range("weight", desc.weight, 0, 1));
    std::vector<MaskEntry> mask = desc.mask;
    for (MaskEntry& entry : mask) {
        if (entry.node < first_node || entry.node - first_node >= asset.desc.nodes.size()) {
            return bad_argument("the mask names node {}, but the instance has the {} nodes from {} on", entry.node,
                                asset.desc.nodes.size(), first_node);
        }
        SINEW_TRY(check_range("a weight of the mask", entry.weight, 0, 1));
        entry.node -= first_node;
    }
    return Playback{.layer = desc.layer,
                    .clip = desc.clip,
                    .time = time_in(asset.clips[desc.clip], desc.time, desc.loop),
                    .speed = desc.speed,
                    .weight = desc.weight,
                    .next_weight = desc.weight,
                    .loop = desc.loop,
                    .fade = desc.fade,
                    .mask = expand_mask(mask, asset.skeleton)};
}

namespace {

/// The last that was started on the layer, or null if that is none.
Playback* newest(SceneCore& core, std::uint32_t instance, std::uint32_t layer) {
    for (Playback& playback : core.state.instances[instance].playbacks | std::views::reverse) {
        if (playback.layer == layer) return playback.clip == no_clip ? nullptr : &playback;
    }
    return nullptr;
}

Result<> set_field(SceneCore& core, InstanceId instance, std::uint32_t layer, float Playback::* field, float value) {
    SINEW_LET(index, core.find(instance));
    Playback* playback = newest(core, index, layer);
    if (playback == nullptr) return fail(ErrorCode::InvalidState, "layer {} plays no clip", layer);
    playback->*field = value;
    core.history.touch(index);
    return {};
}

} // namespace

Result<ClipIndex> Scene::find_clip(std::string_view name, InstanceId instance) const {
    return core_->read(__func__, [&]() -> Result<ClipIndex> {
        SINEW_LET(index, core_->find(instance));
        const std::vector<Clip>& clips = core_->instances[index].asset->clips;
        const auto found = std::ranges::find(clips, name, &Clip::name);
        if (found == clips.end()) return fail(ErrorCode::NotFound, "no clip is named {:?}", name);
        return static_cast<ClipIndex>(found - clips.begin());
    });
}

Result<> Scene::play(const PlayDesc& desc, InstanceId instance) {
    return core_->run(__func__, [&]() -> Result<> {
        SINEW_LET(index, core_->find(instance));
        const InstanceLayout& layout = core_->instances[index];
        SINEW_LET(playback, playback_of(desc, *layout.asset, layout.first_node));
        start_playback(*core_, index, playback);
        return {};
    });
}

Result<> Scene::stop_clip(std::uint32_t layer, float fade, InstanceId instance) {
    return core_->run(__func__, [&]() -> Result<> {
        SINEW_LET(index, core_->find(instance));
        SINEW_TRY(check_not_negative("fade", fade));
        if (fade == 0 || newest(*core_, index, layer) != nullptr)
            start_playback(*core_, index, {.layer = layer, .fade = fade});
        return {};
    });
}

Result<> Scene::set_clip_speed(float speed, std::uint32_t layer, InstanceId instance) {
    return core_->run(__func__, [&]() -> Result<> {
        SINEW_TRY(check_finite("speed", speed));
        return set_field(*core_, instance, layer, &Playback::speed, speed);
    });
}

Result<> Scene::set_clip_weight(float weight, std::uint32_t layer, InstanceId instance) {
    return core_->run(__func__, [&]() -> Result<> {
        SINEW_TRY(check_range("weight", weight, 0, 1));
        return set_field(*core_, instance, layer, &Playback::next_weight, weight);
    });
}

Result<std::optional<ClipState>> Scene::clip_state(std::uint32_t layer, InstanceId instance) const {
    return core_->read(__func__, [&]() -> Result<std::optional<ClipState>> {
        SINEW_LET(index, core_->find(instance));
        const Playback* playback = newest(*core_, index, layer);
        if (playback == nullptr) return std::nullopt;
        const double duration = core_->instances[index].asset->clips[playback->clip].duration;
        return ClipState{playback->clip, playback->time, duration,
                         !playback->loop && playback->time == (playback->speed < 0 ? 0 : duration)};
    });
}

} // namespace sinew
