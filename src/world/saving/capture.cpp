#include "capture.hpp"

#include "recording/recorder.hpp"
#include "snapshot_data.hpp"
#include "snapshot_extension.hpp"
#include "world_core.hpp"

namespace sinew {

void touch_awake_bodies(WorldCore& core) {
    std::vector<std::uint32_t>& awake = core.scratch.targets;
    awake.clear();
    core.backend->awake_bodies(awake);
    for (const std::uint32_t body : awake) core.state.motions.touch(body);
}

Result<> capture(WorldCore& core, Snapshot& snapshot) {
    if (core.updating && !core.in_tick_callback && core.events_heard == 0) {
        return fail(ErrorCode::InvalidState,
                    "a tick is under way; take snapshots between ticks, in the tick callback or in the event listener");
    }
    SINEW_TRY(reserve_memory(bytes_for_capture(core)));
    WorldState& state = core.state;
    SnapshotData& data = SnapshotData::fresh(snapshot);
    data.world = core.serial;
    data.globals = state;
    std::vector<Event>& unheard = data.globals.pending.events;
    unheard.erase(unheard.begin(), unheard.begin() + static_cast<std::ptrdiff_t>(core.events_heard));
    for_each_store(state, data, [](auto& store, auto& copy) { store.save(copy); });

    touch_awake_bodies(core);
    state.motions.save(state.bodies.slot_count(), data.motions, [&](std::uint32_t body, BodyMotion& motion) {
        motion = {};
        if (!state.bodies.alive(body)) return;
        motion.state = core.body_state(body);
        motion.previous_pose = state.previous_poses[body];
        core.backend->save_body(body, motion.bytes);
    });
    const auto& joints = state.joints.edges();
    state.joint_motions.save(joints.slot_count(), data.joint_motions, [&](std::uint32_t joint, JointMotion& motion) {
        motion = {};
        if (!joints.alive(joint)) return;
        motion.state = core.backend->read_joint(joint);
        core.backend->save_joint(joint, motion.bytes);
    });
    data.extension.clear();
    if (core.extension != nullptr) {
        core.extension->save(data.extension_state);
    } else {
        data.extension_state.reset();
    }
    data.backend_version = core.backend->state_version();
    core.backend->save_shared(data.backend_shared);
    if (core.recorder) core.recorder->note_save(data.serial);
    return {};
}

Result<Snapshot> capture_for_recording(WorldCore& core) {
    Snapshot snapshot;
    std::shared_ptr<Recorder> recorder = std::exchange(core.recorder, nullptr);
    const Result<> captured = capture(core, snapshot);
    core.recorder = std::move(recorder);
    SINEW_TRY(captured);
    SnapshotData::edit(snapshot).carries_level = core.state.level.count() > 0;
    return snapshot;
}

} // namespace sinew
