#include "capture.hpp"

#include "bodies/body_checks.hpp"
#include "bodies/mass.hpp"
#include "bodies/switching.hpp"
#include "characters/character_model.hpp"
#include "characters/characters.hpp"
#include "contacts/collision_rules.hpp"
#include "contacts/contact_callback.hpp"
#include "contacts/contacts.hpp"
#include "cosmetic/cosmetic_world.hpp"
#include "joints/joints.hpp"
#include "level/level_keeper.hpp"
#include "netcode/game_ids.hpp"
#include "recording/recorder.hpp"
#include "snapshot_data.hpp"
#include "snapshot_extension.hpp"
#include "sort_unique.hpp"
#include "world_core.hpp"

namespace sinew {
namespace {

/// Takes a world to a snapshot by way of what differs. A body or joint that is not the same in both is made anew,
/// which leaves the backend no trace of the other.
class Restorer {
public:
    Restorer(WorldCore& core, const SnapshotData& target, bool exact)
        : core_(core), state_(core.state), backend_(*core.backend), target_(target), exact_(exact) {}

    /// Fails only for what no backend has accepted before.
    Result<> run(const LevelKeeper& level) {
        for_each_store(state_, target_, [](auto& store, const auto& copy) { store.aim_at(copy); });
        state_.motions.aim_at(state_.bodies.slot_count(), target_.motions);
        state_.joint_motions.aim_at(state_.joints.edges().slot_count(), target_.joint_motions);
        find_differences();
        tear_down();

        for_each_store(state_, target_, [](auto& store, const auto& copy) { store.restore(copy); });
        static_cast<WorldGlobals&>(state_) = target_.globals;
        reserve_game_ids(state_);
        for (const auto& [body, shape] : level.shapes()) state_.bodies.edit(body).config.shape = shape;
        core_.configure_backend();
        SINEW_TRY(build_up());
        restore_motions();
        return exact_ ? backend_.restore_shared(target_.backend_shared) : Result<>();
    }

private:
    void find_differences() {
        for (const std::uint32_t body : state_.bodies.written()) {
            const auto& saved = target_.bodies().slots[body];
            if (state_.bodies.matches(body, saved) &&
                (!saved.alive || state_.bodies[body].config == saved.value.config)) {
                continue;
            }
            bodies_.push_back(body);
            state_.joints.for_each_of(body, [&](std::uint32_t joint) { joints_.push_back(joint); });
            state_.ignored.for_each_of(body, [&](std::uint32_t edge) { note_pair(state_.ignored[edge].body); });
        }
        for (const std::uint32_t joint : state_.joints.edges().written()) {
            const auto& saved = target_.joints().edges.slots[joint];
            const bool same = state_.joints.edges().matches(joint, saved) &&
                              (!saved.alive || (state_.joints[joint].body == saved.value.body &&
                                                state_.joints[joint].value == saved.value.value));
            if (!same) joints_.push_back(joint);
        }
        sort_unique(bodies_);
        sort_unique(joints_);

        const auto note_both = [&](const auto& graph, const auto& copy, std::uint32_t edge) {
            if (graph.edges().alive(edge)) note_pair(graph[edge].body);
            note_pair(copy.edges.slots[edge].value.body);
        };
        for (const std::uint32_t joint : joints_) note_both(state_.joints, target_.joints(), joint);
        for (const std::uint32_t edge : state_.ignored.edges().written())
            note_both(state_.ignored, target_.copy_of(&WorldState::ignored), edge);
    }

    void note_pair(std::array<std::uint32_t, 2> ends) {
        if (ends[0] != no_index && ends[1] != no_index) pairs_.push_back(pair_of(ends[0], ends[1]));
    }

    [[nodiscard]] bool both_alive(backend::BodyPair pair) const {
        return state_.bodies.alive(pair.a) && state_.bodies.alive(pair.b);
    }

    void tear_down() {
        for (const std::uint32_t joint : joints_) {
            if (state_.joints.edges().alive(joint)) backend_.remove_joint(joint);
        }
        for (const backend::BodyPair pair : pairs_) {
            if (both_alive(pair)) backend_.set_pair_ignored(pair, false);
        }
        // Downwards, so that the backend gets its free places back in the order in which it will need them.
        for (auto body = bodies_.rbegin(); body != bodies_.rend(); ++body) {
            if (state_.bodies.alive(*body)) backend_.remove_body(*body);
        }
    }

    Result<> build_up() {
        for (const std::uint32_t body : bodies_) {
            state_.motions.touch(body);
            if (!state_.bodies.alive(body)) continue;
            const BodyDesc desc = for_backend(desc_of(state_.bodies[body].config, target_.motions[body].state));
            const Result<> added =
                backend_.add_body(body, state_.bodies.counted_generation(body), desc, resolve_mass(desc));
            if (!added) return within(text("body {}", body), added.error());
        }
        for (const std::uint32_t joint : joints_) {
            state_.joint_motions.touch(joint);
            if (state_.joints.edges().alive(joint)) backend_.set_joint(joint, joint_for_backend(state_, joint));
        }
        for (const backend::BodyPair pair : pairs_) {
            if (both_alive(pair)) refresh_exception(core_, pair.a, pair.b);
        }
        return {};
    }

    void restore_motions() {
        // This also catches what the removals and additions above have woken.
        touch_awake_bodies(core_);
        state_.poses.resize(state_.bodies.slot_count());
        state_.previous_poses.resize(state_.bodies.slot_count());
        for (const std::uint32_t body : state_.motions.written()) {
            state_.keep_velocity(body, {});
            if (body >= state_.bodies.slot_count()) continue;
            const BodyMotion& motion = target_.motions[body];
            state_.poses[body] = motion.state.pose;
            state_.previous_poses[body] = motion.previous_pose;
            if (!state_.bodies.alive(body)) continue;
            const bool enabled = state_.bodies[body].config.enabled;
            if (!enabled) state_.keep_velocity(body, {motion.state.linear_velocity, motion.state.angular_velocity});
            backend_.restore_body(body, enabled ? motion.state : BodyState{.pose = motion.state.pose},
                                  exact_ ? &motion.bytes : nullptr);
            // A backend that starts cold will not report the loss of contacts that it never had.
            if (!exact_) recheck_contacts_of(core_, body);
        }
        for (const std::uint32_t joint : state_.joint_motions.written()) {
            const JointMotion& motion = target_.joint_motions[joint];
            if (state_.joints.edges().alive(joint))
                backend_.restore_joint(joint, motion.state, exact_ ? &motion.bytes : nullptr);
        }
        if (exact_) {
            state_.motions.arrive_at(target_.motions);
            state_.joint_motions.arrive_at(target_.joint_motions);
        } else {
            // Pages that hold another backend's bytes must not pass into this one's snapshots.
            state_.motions = {};
            state_.joint_motions = {};
        }
    }

    WorldCore& core_;
    WorldState& state_;
    backend::Backend& backend_;
    const SnapshotData& target_;
    bool exact_;
    std::vector<std::uint32_t> bodies_;
    std::vector<std::uint32_t> joints_;
    std::vector<backend::BodyPair> pairs_;
};

Result<> check_custom_forces(const WorldCore& core, const SnapshotData& data) {
    for (std::uint32_t force = 0; force < data.forces().edges.slots.size(); ++force) {
        const auto* custom = std::get_if<CustomForce>(&data.forces().edges.slots[force].value.value.desc.generator);
        if (custom == nullptr || core.force_functions.contains(custom->name)) continue;
        return fail(ErrorCode::NotFound, "the snapshot uses the force \"{}\"; call define_force for it first",
                    custom->name);
    }
    return {};
}

/// That the backend has the extensions which the objects of another world's snapshot need.
Result<> check_backend_suits(const WorldCore& core, const SnapshotData& data) {
    for (std::uint32_t body = 0; body < data.bodies().slots.size(); ++body)
        SINEW_TRY(check_query_only(core, data.bodies().slots[body].value.config.query_only));
    const auto& characters = data.copy_of(&WorldState::characters).slots;
    for (std::uint32_t index = 0; index < characters.size(); ++index) {
        const CharacterRecord& character = characters[index].value;
        if (characters[index].alive &&
            (character.up != default_up || character.feels_forces || character.motion.coasting))
            SINEW_TRY(check_character_dynamics(core));
    }
    if (backend::find_extension<backend::ContactFeatures>(*core.backend) != nullptr) return {};
    for (std::uint32_t body = 0; body < data.bodies().slots.size(); ++body) {
        SINEW_TRY(check_contact_features(core, desc_of(data.bodies().slots[body].value.config, {})));
    }
    return {};
}

/// For a snapshot that may yet be refused: it is built beside the world, which takes it over only once it stands.
Result<> restore_aside(WorldCore& core, const SnapshotData& data, bool exact, const LevelKeeper& level) {
    SINEW_LET(backend, backend::start(core.backend_name, {core.pool, core.capacity, exact}));
    const auto aside = std::make_unique<WorldCore>();
    aside->backend = std::move(backend);
    SINEW_TRY(Restorer(*aside, data, exact).run(level));
    std::swap(core.backend, aside->backend);
    std::swap(core.state, aside->state);
    return {};
}

/// A replay has no level but what the recording gives it. So for a snapshot that it will not take itself, it gets the
/// world that the snapshot and the level have made together.
Result<> record_restore(WorldCore& core, const Snapshot& snapshot) {
    const SnapshotData& data = *SnapshotData::of(snapshot);
    const bool as_it_is = core.recorder->has_saved(data.serial) || data.level().count + core.state.level.count() == 0;
    SINEW_LET(recorded, as_it_is ? snapshot : capture_for_recording(core));
    core.recorder->note_restore(recorded);
    return {};
}

} // namespace

Result<Restored> restore(WorldCore& core, const Snapshot& snapshot) {
    const SnapshotData* data = SnapshotData::of(snapshot);
    if (data == nullptr) return bad_argument("the snapshot is empty");
    if (core.updating) return fail(ErrorCode::InvalidState, "a tick is under way; restore between ticks");
    SINEW_TRY(check_custom_forces(core, *data));
    if (data->world != core.serial) SINEW_TRY(check_backend_suits(core, *data));
    if (core.capacity.fixed && data->bodies().count > core.capacity.bodies) {
        return fail(ErrorCode::LimitReached, "the snapshot has {} bodies, over the fixed capacity.bodies of {}",
                    data->bodies().count, core.capacity.bodies);
    }
    SINEW_LET(prepared, core.extension != nullptr ? core.extension->prepare(*data) : SnapshotExtension::Prepared());

    SINEW_LET(level, LevelKeeper::create(core, *data));

    Restored restored;
    if (!level.inexact_reason().empty()) restored = {false, level.inexact_reason()};
    if (const std::string_view version = core.backend->state_version(); version != data->backend_version) {
        restored = {false, text("the snapshot was made by \"{}\" and this backend is \"{}\", so the world is whole but "
                                "its continuation is not bit-exact",
                                data->backend_version, version)};
    }
    SINEW_TRY(reserve_memory(bytes_for_restore(core, *data)));
    const bool may_be_refused = data->world == 0 || (core.capacity.fixed && data->world != core.serial);
    SINEW_TRY(may_be_refused || !restored.exact
                  ? catch_out_of_memory([&] { return restore_aside(core, *data, restored.exact, level); })
                  : Restorer(core, *data, true).run(level));
    core.went_back = {next_stamp(), core.state.clock.ticks};
    core.resimulation.note_restore(core.state.clock);
    if (core.cosmetic) core.cosmetic->follow_origin(core);
    core.events.clear();
    core.applied_forces.clear();
    core.body_count = core.state.bodies.count();
    if (core.extension != nullptr) core.extension->restore(*prepared.state);
    SINEW_TRY(level.finish(core));
    if (core.recorder) SINEW_TRY(record_restore(core, snapshot));
    if (restored.exact && !prepared.inexact_reason.empty()) restored = {false, prepared.inexact_reason};
    return restored;
}

} // namespace sinew
