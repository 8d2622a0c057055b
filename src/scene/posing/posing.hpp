#pragma once

#include "scene_core.hpp"

// From an instance's state to its local transforms: the clips, then IK and planted feet, the pose hook, what a ragdoll
// holds, and last the spring bones.

namespace sinew {

/// Why instances are posed.
enum class Occasion : std::uint8_t {
    Tick,    ///< Their clips have just advanced.
    Call,    ///< Anything else has changed.
    Restore, ///< Their state is complete, and must stay as it is.
};

Player player_of(SceneCore& core, std::uint32_t instance);

/// Works out the local transforms of stale instances, and the world matrices of dirty nodes.
void update_nodes(SceneCore& core, Change change, Occasion occasion = Occasion::Call);

/// Its IK is out of date, if it has any.
void note_moved(SceneCore& core, std::uint32_t instance);

// For an instance that is `adjusted`, in the order of a tick.
void begin_posing(SceneCore& core, std::uint32_t instance, double dt, bool samples);
/// Solves again what the step has moved: by its own nodes or, once those are updated, by another instance's.
void solve_after_step(SceneCore& core, std::uint32_t instance, bool for_others);

/// Whether the tick that starts at that count samples the instance.
bool is_sampled(const SceneCore& core, std::uint32_t instance, std::uint64_t tick);

// pose_hook.cpp
void run_pose_hook(SceneCore& core, double dt);
/// For a call from within it.
Result<> pose_from_hook(SceneCore& core, Slot slot, const Transform& local);

} // namespace sinew
