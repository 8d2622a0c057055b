#pragma once

#include "calls.hpp"
#include "characters/character_forces.hpp"
#include "contacts/contact_change.hpp"
#include "failure.hpp"
#include "forces/blasts.hpp"
#include "forces/force_balance.hpp"
#include "memory/reserve.hpp"
#include "netcode/smoothing.hpp"
#include "tick/resimulation.hpp"
#include "tick/tick_partner.hpp"
#include "working_memory.hpp"
#include "world_state.hpp"

#include <sinew/world.hpp>

#include <atomic>
#include <exception>
#include <map>
#include <mutex>

namespace sinew {

class ClothRunner;
class CosmeticWorld;
class SnapshotExtension;
class Recorder;

/// What is behind a World: its state, its backend, and what belongs to this process alone.
struct WorldCore {
    WorldState state;
    std::shared_ptr<WorkerPool> pool;
    std::unique_ptr<backend::Backend> backend;
    std::string backend_name;
    Capacity capacity;
    std::uint64_t serial = next_stamp(); ///< Unique in this process, as the tag is not.
    std::optional<Error> fallback_reason;

    // Shared, so that one can be replaced while it runs.
    std::shared_ptr<const TickCallback> tick_callback;
    std::shared_ptr<const EventListener> event_listener;
    std::shared_ptr<const ContactCallback> contact_callback;
    std::span<const ContactChange> replayed_contacts; ///< Stand in for that callback in a replay's tick. Sorted.
    ErrorSink error_sink;
    std::map<std::string, ForceFunction> force_functions;
    std::map<std::string, std::uint32_t, std::less<>> level_keys; ///< The index of each level body.
    // A Scene, which outlives the world's last call.
    TickPartner* partner = nullptr;
    SnapshotExtension* extension = nullptr;

    std::shared_ptr<Recorder> recorder; ///< Null unless recording.

    /// The last restore. Snapshots from before it, of later ticks, are of a future that did not happen.
    struct {
        std::uint64_t stamp = 0;
        std::uint64_t tick = 0;
    } went_back;
    Resimulation resimulation;
    std::shared_ptr<CosmeticWorld> cosmetic;   ///< Null until the first cosmetic body.
    std::shared_ptr<ClothRunner> cloth_runner; ///< Null until it is needed.
    bool replays_cloth = false;                ///< A recording's calls step the cloths, so the tick does not.

    Smoothing smoothing; ///< Of what is drawn, so no snapshot holds it.

    bool inspects_forces = false;
    std::vector<std::pair<BodyId, AppliedForce>> applied_forces; ///< Sorted.

    RunState run_state = RunState::Running;
    bool updating = false;
    bool in_tick_callback = false;
    bool in_pose_hook = false;
    bool in_force_function = false;
    bool in_contact_callback = false;  ///< For all of a step in which it may run.
    std::exception_ptr thrown_in_tick; ///< By either of those, to be thrown again once the tick is complete.
    /// Of the pending events, while they are being published. It is above 0 just while the listener runs.
    std::size_t events_heard = 0;
    EventFrame events;

    /// Kept between ticks only for their memory.
    struct Scratch {
        std::vector<std::uint32_t> woke;
        std::vector<std::uint32_t> slept;
        std::vector<backend::MovedBody> runaways;
        std::vector<std::uint32_t> targets;
        std::vector<RestingLoad> resting_loads;
        std::vector<BlastPush> blast;
        std::vector<backend::BodyPair> pairs;
        std::vector<backend::Character> characters;
        std::vector<backend::FoundContact> character_contacts;
        std::vector<RecentImpact> impacts;
        CharacterForces character_forces;
        backend::Joint joint;
    } scratch;

    mutable std::mutex statistics_mutex;
    Statistics statistics;
    std::atomic<std::uint32_t> body_count = 0;

    template <class Id, class Slots>
    [[nodiscard]] Id handle(const Slots& store, std::uint32_t index) const {
        return {make_handle(state.tag, store.generation(index) ^ state.generation_mask, index)};
    }
    [[nodiscard]] BodyId body_id(std::uint32_t index) const { return handle<BodyId>(state.bodies, index); }

    template <class Id, class Slots>
    [[nodiscard]] std::vector<Id> handles(const Slots& store) const {
        std::vector<Id> all;
        all.reserve(store.count());
        store.for_each([&](std::uint32_t index) { all.push_back(handle<Id>(store, index)); });
        return all;
    }

    template <class Id, class Slots>
    [[nodiscard]] bool holds(const Slots& store, Id id) const {
        return store.alive(id.index()) && handle<Id>(store, id.index()) == id;
    }

    /// The handle's index, or why it has none.
    template <class Id, class Slots>
    [[nodiscard]] Result<std::uint32_t> find(std::string_view kind, const Slots& store, Id id) const {
        if (holds(store, id)) [[likely]]
            return id.index();
        return bad_handle(kind, id.value);
    }
    [[nodiscard]] Result<std::uint32_t> find(BodyId body) const { return find("body", state.bodies, body); }
    [[nodiscard]] Result<std::uint32_t> find(JointId joint) const { return find("joint", state.joints.edges(), joint); }
    [[nodiscard]] Result<std::uint32_t> find(ForceId force) const {
        return find("force generator", state.forces.edges(), force);
    }
    [[nodiscard]] Result<std::uint32_t> find(CharacterId character) const {
        return find("character", state.characters, character);
    }
    [[nodiscard]] Result<std::uint32_t> find(ClothId cloth) const { return find("cloth", state.cloths, cloth); }
    /// Two different ends of a joint or spring, with no_index for the_world.
    [[nodiscard]] Result<std::array<std::uint32_t, 2>> find_ends(BodyOrWorld a, BodyOrWorld b) const;
    [[nodiscard]] std::unexpected<Error> bad_handle(std::string_view kind, std::uint64_t handle) const;

    /// The last stop of every public call: an error gets the call's name and goes to the sink.
    template <class T>
    Result<T> report(std::string_view operation, Result<T> result) const {
        if (!result) [[unlikely]]
            announce(operation, result.error());
        return result;
    }
    void announce(std::string_view operation, Error& error) const;

    /// Whether a function of the user's that may only read is running.
    [[nodiscard]] bool refuses_changes() const { return in_pose_hook || in_force_function || in_contact_callback; }
    [[nodiscard]] std::unexpected<Error> refusal(std::string_view changed) const {
        return fail(ErrorCode::InvalidState, "a {} cannot change the {}; do that in the tick callback",
                    in_pose_hook        ? "pose hook"
                    : in_force_function ? "force function"
                                        : "contact callback",
                    changed);
    }

    template <class Call>
    auto run(std::string_view operation, const Call& call) {
        if (refuses_changes()) [[unlikely]]
            return report(operation, decltype(apply(*this, call))(refusal("world")));
        [[maybe_unused]] BodyId capsule{};
        constexpr bool teleports_character = std::same_as<Call, call::TeleportCharacter>;
        constexpr bool edits_character = teleports_character || std::same_as<Call, call::DestroyCharacter>;
        if constexpr (edits_character) {
            if (holds(state.characters, call.character))
                capsule = body_id(state.characters[call.character.index()].body);
        }
        auto result = catch_out_of_memory([&]() -> decltype(apply(*this, call)) {
            SINEW_TRY(reserve_memory(bytes_for_change(*this)));
            return apply(*this, call);
        });
        if (recorder && result) record(call);
        if constexpr (edits_character) {
            if (partner != nullptr && result) partner->body_edited(capsule, teleports_character);
        }
        constexpr bool teleports = std::same_as<Call, call::SetPose>;
        if constexpr (teleports || std::same_as<Call, call::ChangeBody> || std::same_as<Call, call::DestroyBody>) {
            if (partner != nullptr && result) partner->body_edited(call.body, teleports);
        }
        if constexpr (std::same_as<Call, call::MoveKinematic>) {
            if (partner != nullptr && result && !state.bodies[call.body.index()].config.enabled)
                partner->body_edited(call.body, true);
        }
        return report(operation, std::move(result));
    }
    void record(AnyCall call) const;

    /// Returns get(index), or reports a bad handle.
    template <class Id, class Get>
    auto read(std::string_view operation, Id id, Get get) const {
        return report(operation, [&]() -> Result<decltype(get(0U))> {
            SINEW_LET(index, find(id));
            return get(index);
        }());
    }

    static WorldCore& of(World& world) { return *world.core_; }
    static const WorldCore& of(const World& world) { return *world.core_; }

    [[nodiscard]] BodyState body_state(std::uint32_t index) const;
    [[nodiscard]] Layer layer_of(std::uint32_t index) const;
    void configure_backend();
    /// A disabled body takes only a teleport or a velocity.
    void command(std::uint32_t index, const backend::BodyCommand& what);
    /// Does nothing for a static or disabled body, or for no_index.
    void wake(std::uint32_t body);
    /// Wakes what hangs on the body by joints and springs, unless it is disabled.
    void wake_linked(std::uint32_t body);
    /// Fills in the tick and the bodies, and queues it. Either body may be no_index.
    void emit(Event event, std::uint32_t a, std::uint32_t b = no_index);
};

} // namespace sinew
