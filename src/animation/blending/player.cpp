#include "player.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace sinew {
namespace {

/// Any further loops in one tick raise no events, and move nothing.
constexpr double most_loops = 1000;

/// The way that one clip has gone in a tick, in its own seconds.
struct Way {
    double from = 0;
    double to = 0;
    double travel = 0; ///< Negative if it went backwards.
    double duration = 0;
    bool loop = true;

    [[nodiscard]] int wraps() const {
        if (!loop || duration == 0) return 0;
        return static_cast<int>(std::min(std::floor(std::abs(from + travel - to) / duration + 0.5), most_loops));
    }

    /// Calls visit(start, end, closed) for each unbroken stretch. It holds its start, and if closed its end.
    void for_each_stretch(auto visit) const {
        const double head = travel < 0 ? duration : 0;
        const double tail = travel < 0 ? 0 : duration;
        double start = from;
        for (int wrap = wraps(); wrap > 0; --wrap) visit(std::exchange(start, head), tail, true);
        if (start != to) visit(start, to, !loop && to == tail);
    }
};

/// A playback's time before and after a tick.
struct Stride {
    Mix mix;
    double from = 0;
    double travel = 0;

    [[nodiscard]] Way way_of(const Playback& playback, const MixPart& part, std::span<const Clip> clips) const {
        const double duration = clips[part.clip].duration;
        return {playback.time_of(part, from, duration), playback.time_of(part, playback.time, duration),
                playback.space ? travel * duration : travel, duration, playback.loop};
    }
};

Stride move_time(Playback& playback, double dt, std::span<const Clip> clips) {
    Stride stride{playback.mix(playback.now()), playback.time, dt * playback.speed};
    double length = clips[playback.clip].duration;
    if (playback.space) {
        const double cycle = stride.mix.duration(clips);
        stride.travel = cycle > 0 ? stride.travel / cycle : 0;
        length = 1;
    }
    playback.time = time_in(length, playback.time + stride.travel, playback.loop);
    return stride;
}

bool has_wrapped(const Playback& playback, const Stride& stride, std::span<const Clip> clips) {
    if (!playback.space) return playback.loop && playback.time != stride.from + stride.travel;
    return std::ranges::any_of(stride.mix.parts(),
                               [&](const MixPart& part) { return stride.way_of(playback, part, clips).wraps() > 0; });
}

/// The margin ends a span of whole ticks on its last tick, whatever the rounding.
double count_down(double seconds, double dt) {
    return seconds > dt * 1.001 ? seconds - dt : 0;
}

void move_weights(Playback& playback, double dt) {
    playback.fade_left = count_down(playback.fade_left, dt);
    playback.weight = playback.next_weight;
    if (!playback.space) return;
    BlendSpace& space = *playback.space;
    const double seconds = std::exchange(space.seconds_left, count_down(space.seconds_left, dt));
    space.at =
        space.seconds_left > 0 ? space.at + (space.goal - space.at) * static_cast<float>(dt / seconds) : space.goal;
}

/// `later` are the playbacks after it. A blend space raises the events of its heaviest clip alone.
void note_events(const Playback& playback, const Stride& stride, std::span<const Playback> later,
                 std::span<const Clip> clips, Passage& passage) {
    const MixPart& part = stride.mix.heaviest();
    const std::vector<ClipEventDesc>& events = clips[part.clip].events;
    if (events.empty()) return;
    float weight = playback.weight * playback.faded(playback.now());
    for (const Playback& newer : later) {
        if (newer.layer == playback.layer) weight *= 1 - newer.faded(newer.now());
    }
    if (weight == 0) return;
    stride.way_of(playback, part, clips).for_each_stretch([&](double start, double end, bool closed) {
        const auto first = std::ranges::lower_bound(events, std::min(start, end), {}, &ClipEventDesc::time);
        const auto last = std::ranges::upper_bound(events, std::max(start, end), {}, &ClipEventDesc::time);
        for (std::ptrdiff_t i = 0; i < last - first; ++i) {
            const ClipEventDesc& event = start <= end ? first[i] : last[-1 - i];
            if (closed || event.time != end) passage.events.push_back({playback.layer, part.clip, &event, weight});
        }
    });
}

/// Blends root motion just as the pose of its bone is blended.
class RootBlender {
public:
    RootBlender(const Stage& stage, double dt) : stage_(stage), dt_(static_cast<float>(dt)) {}

    void add(const Playback& playback, const Stride& stride) {
        if (std::exchange(layer_, playback.layer) != playback.layer) below_ = step_;
        const RootStep under = playback.reference ? RootStep() : below_;
        RootStep own = stride.mix.count == 0 ? under : RootStep();
        for (const MixPart& part : stride.mix.parts())
            own = own + step_of(playback, stride, part).value_or(under) * part.weight;
        const Moment now = playback.now();
        RootStep covered = below_ + (own - under) * playback.weight_at(stage_.root->slot, now);
        if (playback.momentum) covered = covered + playback.momentum->drift * (momentum_left(playback, now).x * dt_);
        step_ = step_ + (covered - step_) * playback.faded(now);
    }

    [[nodiscard]] RootStep step() const { return step_; }

private:
    /// Empty for a clip that leaves the bone alone.
    [[nodiscard]] std::optional<RootStep> step_of(const Playback& playback, const Stride& stride,
                                                  const MixPart& part) const {
        const Clip& clip = stage_.clips[part.clip];
        if (!std::ranges::binary_search(clip.placed, stage_.root->slot)) return std::nullopt;
        const RootTrack track(clip, *stage_.skeleton, *stage_.root);
        RootStep step;
        stride.way_of(playback, part, stage_.clips).for_each_stretch([&](double start, double end, bool /*closed*/) {
            step = step.then(track.between(static_cast<float>(start), static_cast<float>(end)));
        });
        return step;
    }

    const Stage& stage_;
    float dt_;
    std::uint32_t layer_ = 0;
    RootStep below_;
    RootStep step_;
};

} // namespace

double time_in(double length, double time, bool loop) {
    if (loop && length > 0) time -= std::floor(time / length) * length;
    return std::clamp(time, 0.0, length);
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

void Player::add_seams(const Playback& playback, const Mix& mix, std::vector<SlotRange>& seams) const {
    for (const MixPart& part : mix.parts()) {
        const Clip& clip = stage_.clips[part.clip];
        if (!stage_.root) {
            seams.insert(seams.end(), clip.seams.begin(), clip.seams.end());
            continue;
        }
        for (const Slot slot : clip.jumping) {
            if (slot != stage_.root->slot && playback.weight_at(slot, playback.now()) > 0)
                seams.push_back(stage_.skeleton->subtree(slot));
        }
    }
}

bool Player::advance(double dt, std::vector<SlotRange>& seams, Passage* passage, bool hold) {
    bool changed = false;
    for (Playback& playback : playbacks_) {
        const Moment before = playback.now();
        if (hold && !playback.held) playback.held = before;
        move_weights(playback, dt);
        changed |= playback.now() != before;
    }
    RootBlender root(stage_, dt);
    for (std::size_t i = 0; i < playbacks_.size(); ++i) {
        Playback& playback = playbacks_[i];
        const Stride stride = playback.clip == no_clip ? Stride() : move_time(playback, dt, stage_.clips);
        if (passage != nullptr && stage_.root) root.add(playback, stride);
        if (playback.clip != no_clip) {
            changed |= playback.time != stride.from;
            if (passage != nullptr)
                note_events(playback, stride, std::span(playbacks_).subspan(i + 1), stage_.clips, *passage);
        }
        const bool wrapped =
            playback.clip != no_clip && playback.weight > 0 && has_wrapped(playback, stride, stage_.clips);
        if (hold) {
            playback.held->wrapped |= wrapped;
            continue;
        }
        if (wrapped || (playback.held && playback.held->wrapped)) add_seams(playback, stride.mix, seams);
        if (playback.held) changed |= *std::exchange(playback.held, std::nullopt) != playback.now();
    }
    if (passage != nullptr) passage->root = root.step();
    return changed && !hold;
}

void Player::rewind(double dt, std::vector<SlotRange>& seams) {
    for (Playback& playback : playbacks_) {
        if (playback.fade_left > 0) playback.fade_left = std::min(playback.fade_left + dt, playback.fade);
        if (playback.clip == no_clip) continue;
        const double end = playback.space ? 1 : stage_.clips[playback.clip].duration;
        if (!playback.loop && (playback.time == 0 || playback.time == end)) continue;
        const Stride stride = move_time(playback, -dt, stage_.clips);
        if (has_wrapped(playback, stride, stage_.clips)) add_seams(playback, stride.mix, seams);
    }
}

/// A playback that has faded in fully hides all the older ones of its layer.
void Player::drop_covered() {
    for (std::size_t i = playbacks_.size(); i-- > 0;) {
        Playback& playback = playbacks_[i];
        if (playback.shown().fade_left == 0) {
            playback.momentum.reset();
        } else if (!playback.momentum) {
            continue;
        }
        const auto first = std::ranges::lower_bound(playbacks_, playback.layer, {}, &Playback::layer);
        const auto end = playbacks_.begin() + static_cast<std::ptrdiff_t>(playback.clip == no_clip ? i + 1 : i);
        i = static_cast<std::size_t>(first - playbacks_.begin());
        playbacks_.erase(first, end);
    }
}

} // namespace sinew
