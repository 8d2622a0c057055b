#include "scene_cloth.hpp"

#include "checks.hpp"
#include "scene_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Within rounding, which a shift of the origin does otherwise to a cloth's joints than to the nodes.
bool are_close(std::span<const glm::vec3> a, std::span<const glm::vec3> b) {
    return std::ranges::equal(a, b, [](glm::vec3 first, glm::vec3 second) {
        return is_within(first - second, 1e-4F + 1e-6F * glm::length(first));
    });
}

} // namespace

void carry_cloths(SceneCore& core, std::uint32_t instance, Change change) {
    const InstanceLayout& layout = core.instances[instance];
    const std::vector<ClothId>& cloths = core.state.instances[instance].cloths;
    call::PlaceCloth& place = core.scratch.cloth;
    for (std::size_t i = 0; i < cloths.size(); ++i) {
        if (!core.world.contains(cloths[i])) continue;
        const std::vector<WornCloth::Joint>& joints = layout.asset->cloths[i].joints;
        const auto aim = [&](bool before_tick, bool at_once) {
            place.cloth = cloths[i];
            place.teleport = at_once;
            place.columns.clear();
            for (const auto& [own, from_rest] : joints) {
                const Slot slot = layout.root + own;
                const glm::mat4 matrix =
                    (before_tick ? core.graph.previous_world(slot) : core.graph.world(slot)).times(from_rest);
                for (int column = 0; column < 4; ++column) place.columns.emplace_back(matrix[column]);
            }
        };
        // Nodes that did not begin the tick where the cloth has them have jumped, and it must not be dragged after.
        aim(change == Change::Motion, true);
        if (!are_close(place.columns, core.world_core.state.cloths[cloths[i].index()].joints))
            core.note(core.world_core.run("skin_cloth", place));
        const auto has_moved = [&](const WornCloth::Joint& joint) {
            return core.graph.previous_world(layout.root + joint.slot) != core.graph.world(layout.root + joint.slot);
        };
        if (change != Change::Motion || std::ranges::none_of(joints, has_moved)) continue;
        aim(false, false);
        core.note(core.world_core.run("skin_cloth", place));
    }
}

ClothId Scene::cloth_of(NodeIndex node) const {
    const Result<Slot> slot = core_->find(node);
    if (!slot) return {};
    const std::uint32_t instance = core_->slots[*slot].instance;
    const InstanceLayout& layout = core_->instances[instance];
    const std::vector<SceneClothDesc>& cloths = layout.asset->desc.cloths;
    const auto own = std::ranges::find(cloths, node - layout.first_node, &SceneClothDesc::node);
    if (own == cloths.end()) return {};
    return core_->state.instances[instance].cloths[static_cast<std::size_t>(own - cloths.begin())];
}

} // namespace sinew
