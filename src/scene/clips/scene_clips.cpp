#include "checks.hpp"
#include "link/bonds.hpp"
#include "link/ticking.hpp"
#include "ragdolls/ragdoll.hpp"

#include <algorithm>
#include <ranges>

// Scene: playing clips.

namespace sinew {

void start_playback(SceneCore& core, std::uint32_t instance, const Playback& given) {
    Playback playback = given;
    if (playback.momentum) {
        playback.momentum =
            player_of(core, instance).momentum_for(given, core.world.clock_settings().fixed_dt, core.scratch.player);
    }
    player_of(core, instance).start(playback);
    note_moved(core, instance);
    core.activate(instance);
    share_bodies_with_clips(core, instance, playback);
    core.mark_stale(instance);
    if (playback.fade == 0 && playback.layer == 0) for_each_ragdoll(core, instance, [](Ragdoll it) { it.note_jump(); });
    settle_after_call(core, playback.fade > 0 ? Change::Correction : Change::Jump);
}

Result<Playback> playback_of(const PlayDesc& desc, const Asset& asset, NodeIndex first_node) {
    if (desc.blend_space.empty() && desc.clip >= asset.clips.size())
        return bad_argument("clip is {}, but there are {} clips", desc.clip, asset.clips.size());
    if (desc.reference && !desc.additive) return bad_argument("it has a reference, but is not additive");
    if (desc.reference && *desc.reference >= asset.clips.size())
        return bad_argument("reference is {}, but there are {} clips", *desc.reference, asset.clips.size());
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
    Playback playback{.layer = desc.layer,
                      .clip = desc.clip,
                      .speed = desc.speed,
                      .weight = desc.weight,
                      .next_weight = desc.weight,
                      .loop = desc.loop,
                      .fade = desc.fade,
                      .mask = expand_mask(mask, asset.skeleton)};
    if (desc.blend_space.empty()) {
        playback.time = time_in(asset.clips[desc.clip].duration, desc.time, desc.loop);
    } else {
        SINEW_TRY(check_vector("the blend", {desc.blend_x, desc.blend_y, 0}));
        SINEW_LET(space, BlendSpace::create(desc.blend_space, asset.clips, desc.loop));
        space.at = space.goal = {desc.blend_x, desc.blend_y};
        const double cycle = space.mix_at(space.at).duration(asset.clips);
        playback.time = time_in(1, cycle > 0 ? desc.time / cycle : 0, desc.loop);
        playback.clip = space.points[0].clip;
        playback.space = std::move(space);
    }
    if (desc.additive) playback.reference = desc.reference.value_or(playback.clip);
    // It is worked out as it starts.
    if (desc.inertialize && desc.fade > 0) playback.momentum.emplace();
    return playback;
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
        const std::vector<Clip>& clips = core_->instances[index].asset->clips;
        const Mix mix = playback->mix(playback->now());
        const double duration = playback->space ? mix.duration(clips) : clips[playback->clip].duration;
        const double time = playback->space ? playback->time * duration : playback->time;
        return ClipState{mix.heaviest().clip, time, duration,
                         !playback->loop && time == (playback->speed < 0 ? 0 : duration)};
    });
}

Result<> Scene::set_blend(float x, float y, float seconds, std::uint32_t layer, InstanceId instance) {
    return core_->run(__func__, [&]() -> Result<> {
        SINEW_LET(index, core_->find(instance));
        SINEW_TRY(check_finite("x", x));
        SINEW_TRY(check_finite("y", y));
        SINEW_TRY(check_not_negative("seconds", seconds));
        Playback* playback = newest(*core_, index, layer);
        if (playback == nullptr || !playback->space)
            return fail(ErrorCode::InvalidState, "layer {} plays no blend space; start one with play", layer);
        playback->space->goal = {x, y};
        playback->space->seconds_left = seconds;
        core_->history.touch(index);
        return {};
    });
}

std::span<const ClipEvent> Scene::clip_events() const {
    return core_->clip_events;
}

Result<> Scene::set_sampling_interval(std::uint32_t ticks, InstanceId instance) {
    return core_->run(__func__, [&]() -> Result<> {
        SINEW_LET(index, core_->find(instance));
        SINEW_TRY(check_range("ticks", ticks, 1, 1000));
        core_->state.instances[index].sampling_interval = ticks;
        core_->history.touch(index);
        return {};
    });
}

Result<std::uint32_t> Scene::sampling_interval(InstanceId instance) const {
    return core_->read(__func__, [&] {
        return core_->find(instance).transform(
            [&](std::uint32_t index) { return core_->state.instances[index].sampling_interval; });
    });
}

} // namespace sinew
