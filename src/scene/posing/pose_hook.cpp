#include "figure.hpp"
#include "link/ticking.hpp"
#include "posing.hpp"

namespace sinew {
namespace {

/// While it runs, the world takes no change and no snapshot.
class InPoseHook {
public:
    explicit InPoseHook(WorldCore& world) : world_(world) { swap_flags(); }
    ~InPoseHook() { swap_flags(); }

private:
    void swap_flags() { std::swap(world_.in_pose_hook, world_.in_tick_callback); }

    WorldCore& world_;
};

} // namespace

void run_pose_hook(SceneCore& core, double dt) {
    const std::shared_ptr<const PoseHook> hook = core.pose_hook;
    // Spring bones swing from what the hook makes of them.
    for (const std::uint32_t instance : core.sorted_active()) {
        if (core.state.instances[instance].posing.springs.empty()) continue;
        Figure(core, instance, core.scratch).lift_springs();
        core.mark_adjusted(instance);
    }
    std::exception_ptr thrown;
    try {
        const InPoseHook in_hook(core.world_core);
        (*hook)(dt);
    } catch (...) {
        thrown = std::current_exception();
    }
    // A tick that the hook cuts short must not leave the graph behind its transforms.
    core.quietly([&] { settle(core, Change::Motion, Steering::Target); });
    if (thrown) std::rethrow_exception(thrown);
}

Result<> pose_from_hook(SceneCore& core, Slot slot, const Transform& local) {
    const SlotRecord& record = core.slots[slot];
    const NodeIndex node = core.graph.node_of(slot);
    if (core.graph.is_overridden(slot) && record.ragdoll == no_index) {
        return fail(ErrorCode::InvalidState,
                    "a body leads {}, so the pose hook cannot move it; make that kinematic first",
                    node_label(core.nodes, node));
    }
    if (!core.state.instances[record.instance].enabled)
        return fail(ErrorCode::InvalidState, "{} is of a disabled instance; enable that first",
                    node_label(core.nodes, node));
    core.state.instances[record.instance].posing.hooked.push_back(
        {node - core.instances[record.instance].first_node, local});
    core.mark_adjusted(record.instance);
    core.scratch.ranges.clear();
    Figure(core, record.instance, core.scratch).lay(slot, local);
    return {};
}

void Scene::set_pose_hook(PoseHook hook) {
    core_->pose_hook = hook ? std::make_shared<const PoseHook>(std::move(hook)) : nullptr;
}

} // namespace sinew
