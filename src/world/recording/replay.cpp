#include "recorder.hpp"
#include "saving/capture.hpp"
#include "saving/snapshot_data.hpp"
#include "tick/tick.hpp"
#include "world_core.hpp"

// Running a recording again, and finding where it first differs.

namespace sinew {
namespace {

enum class StopAt : std::uint8_t { FirstDifference, End };

class Player {
public:
    Player(World& world, const std::vector<Entry>& entries, const std::function<void(const World&)>& after_tick)
        : world_(world), core_(WorldCore::of(world)), after_tick_(after_tick) {
        core_.replays_cloth = true;
        for (const Entry& item : entries) {
            if (const auto* back = std::get_if<entry::GoBack>(&item)) ++wanted_[back->save].uses;
        }
    }

    ReplayReport report;

    Result<> operator()(const Snapshot& snapshot) {
        const auto& forces = SnapshotData::of(snapshot)->forces().edges.slots;
        for (std::uint32_t force = 0; force < forces.size(); ++force) stand_in_for(forces[force].value.value.desc);
        SINEW_LET(restored, restore(core_, snapshot));
        if (!restored.exact) report.inexact_reason = restored.reason;
        return {};
    }

    Result<> operator()(const entry::Call& recorded) {
        core_.in_tick_callback = recorded.in_tick_callback;
        std::visit([&](const auto& call) { make(call); }, recorded.call);
        core_.in_tick_callback = false;
        return {};
    }

    Result<> operator()(const entry::Tick& tick) {
        tick_ = &tick;
        core_.replayed_contacts = tick.contacts;
        // A tick that failed was recorded too. Whether this one went the same way shows in the hash.
        const Result<> ran = run_single_tick(world_, core_, tick.dt, tick.collision_steps, tick.ticks_left);
        ++report.ticks_run;
        if (after_tick_ && core_.state.cloths.count() == 0) after_tick_(world_);
        if (!report.divergence && world_.hash() != tick.hash) describe_difference(tick, ran);
        return {};
    }

    Result<> operator()(entry::Save /*save*/) {
        const auto wanted = wanted_.find(saves_++);
        return wanted == wanted_.end() ? Result<>() : capture(core_, wanted->second.snapshot);
    }

    Result<> operator()(entry::GoBack back) {
        Wanted& wanted = wanted_.at(back.save);
        SINEW_TRY(restore(core_, wanted.snapshot));
        if (--wanted.uses == 0) wanted_.erase(back.save);
        return {};
    }

private:
    struct Wanted {
        Snapshot snapshot;
        std::uint64_t uses = 0;
    };

    /// Defines a user's generator as one that gives what the recording says it gave.
    void stand_in_for(const ForceDesc& desc) {
        const auto* custom = std::get_if<CustomForce>(&desc.generator);
        if (custom == nullptr) return;
        core_.force_functions.try_emplace(custom->name, [this](const ForceInput& input) {
            const auto key = [](const entry::CustomWrench& given) { return std::pair(given.generator, given.body); };
            const std::pair wanted(input.generator.index(), input.body.index());
            const auto found = std::ranges::lower_bound(tick_->custom, wanted, {}, key);
            return found != tick_->custom.end() && key(*found) == wanted ? found->wrench : Wrench();
        });
    }

    template <class Call>
    void make(const Call& call) {
        if constexpr (std::same_as<Call, call::CreateForce> || std::same_as<Call, call::ChangeForce>)
            stand_in_for(call.desc);
        const auto made = apply(core_, call);
        if (std::same_as<Call, call::StepCloths> && after_tick_) after_tick_(world_);
        if (made || report.divergence) return;
        report.divergence = {.tick = world_.tick_count() + 1,
                             .detail = "a call that worked when recorded now fails: " + made.error().message};
    }

    void describe_difference(const entry::Tick& tick, const Result<>& ran) {
        Divergence& divergence = report.divergence.emplace(world_.tick_count());
        const std::vector<entry::BodyDigest> moved = digest_moved_bodies(core_);
        const auto [ours, theirs] = std::ranges::mismatch(moved, tick.moved);
        const std::uint32_t now = ours == moved.end() ? no_index : ours->body;
        const std::uint32_t then = theirs == tick.moved.end() ? no_index : theirs->body;
        if (const std::uint32_t body = std::min(now, then); core_.state.bodies.alive(body)) {
            divergence.body = core_.body_id(body);
            divergence.user_data = core_.state.bodies[body].config.user_data;
            divergence.detail = text("body {} {}", body,
                                     now == then  ? "has another pose or velocity"
                                     : now < then ? "is awake, and was not when recorded"
                                                  : "is not awake, and was when recorded");
        } else {
            divergence.detail = "every moving body matches, but something else does not";
        }
        if (!ran) divergence.detail += "; the tick failed: " + ran.error().message;
    }

    World& world_;
    WorldCore& core_;
    const std::function<void(const World&)>& after_tick_;
    const entry::Tick* tick_ = nullptr;
    std::unordered_map<std::uint32_t, Wanted> wanted_;
    std::uint32_t saves_ = 0;
};

Result<ReplayReport> play(World& world, const Recording& recording, StopAt stop,
                          const std::function<void(const World&)>& after_tick) {
    const RecordingData* data = RecordingData::of(recording);
    if (data == nullptr) return bad_argument("the recording is empty");
    world.set_force_inspection(after_tick != nullptr);
    Player player(world, data->entries, after_tick);
    for (const Entry& item : data->entries) {
        SINEW_TRY(std::visit(player, item));
        if (player.report.divergence && stop == StopAt::FirstDifference) break;
    }
    player.report.hash = world.hash();
    return player.report;
}

} // namespace

Result<ReplayReport> replay(const Recording& recording, WorldDesc desc,
                            const std::function<void(const World&)>& after_tick) {
    SINEW_LET(world, World::create(std::move(desc)));
    return WorldCore::of(world).report("replay", play(world, recording, StopAt::FirstDifference, after_tick));
}

Result<ReplayReport> play_through(const Recording& recording, WorldDesc desc,
                                  const std::function<void(const World&)>& after_tick) {
    SINEW_LET(world, World::create(std::move(desc)));
    return WorldCore::of(world).report("play_through", play(world, recording, StopAt::End, after_tick));
}

} // namespace sinew
