#include "insides.hpp"

#include "pen.hpp"
#include "scene_core.hpp"

namespace sinew::viewer {

std::vector<LiveInstance> live_instances(const Scene& scene) {
    const SceneCore& core = SceneCore::of(scene);
    std::vector<LiveInstance> live;
    for (std::size_t i = 0; i < core.state.instances.size(); ++i) {
        if (!core.state.instances[i].alive) continue;
        const InstanceLayout& layout = core.instances[i];
        live.push_back({core.state.instances[i].asset, layout.first_node,
                        static_cast<std::uint32_t>(layout.asset->desc.nodes.size())});
    }
    return live;
}

bool is_replayed(const World& world) {
    // Every replay sets it, with cloths or without.
    return WorldCore::of(world).replays_cloth;
}

DebugLists draw_zone(const ForceDesc& zone) {
    DebugLists lists;
    debug::draw_gravity_zone({.lists = &lists}, zone, {});
    return lists;
}

} // namespace sinew::viewer
