#include "markers.hpp"

#include "figure.hpp"

namespace sinew {
namespace {

void add_markers(PoseMarkers& markers, const Scene& scene, std::uint32_t instance) {
    const SceneCore& core = SceneCore::of(scene);
    const InstanceLayout& layout = core.instances[instance];
    const Asset& asset = *layout.asset;
    const Posing& posing = core.state.instances[instance].posing;
    const auto place = [&](NodeIndex node, glm::vec3 point = {}) {
        return glm::vec3(scene.interpolated_matrix(layout.first_node + node).value() * glm::vec4(point, 1));
    };

    std::vector<bool> is_joint(asset.desc.nodes.size());
    for (const SkinDesc& skin : asset.desc.skins) {
        for (const NodeIndex joint : skin.joints) is_joint[joint] = true;
    }
    for (NodeIndex node = 0; node < is_joint.size(); ++node) {
        const std::optional<NodeIndex> parent = asset.desc.nodes[node].parent;
        if (is_joint[node] && parent && is_joint[*parent]) markers.bones.push_back({place(*parent), place(node)});
    }
    for (const IkRecord& ik : posing.iks) {
        const std::optional<Pose> frame = target_frame(core, instance, ik);
        if (!frame) continue;
        markers.reaches.push_back({place(ik.desc.node), to_world(*frame, ik.desc.target.value_or(glm::vec3(0)))});
        if (ik.desc.pole) markers.reaches.push_back({place(ik.desc.middle.value_or(*ik.desc.root)), *ik.desc.pole});
    }
    for (const Footing& foot : posing.planting ? std::span(posing.planting->now.feet) : std::span<const Footing>()) {
        if (foot.normal != glm::vec3(0)) markers.footings.push_back({foot.point, foot.point + foot.normal});
    }
    for (const SpringModel::Bone& bone : asset.springs.bones)
        markers.springs.push_back({place(bone.desc.node), place(bone.desc.node, *bone.desc.tip), bone.desc.radius});
    for (const auto& [node, radius, center, end] : asset.springs.colliders)
        markers.spring_colliders.push_back({place(node, center), place(node, end.value_or(center)), radius});
}

} // namespace

PoseMarkers markers_of(const Scene& scene) {
    PoseMarkers markers;
    const std::vector<InstanceState>& instances = SceneCore::of(scene).state.instances;
    for (std::uint32_t instance = 0; instance < instances.size(); ++instance) {
        if (instances[instance].alive && instances[instance].enabled) add_markers(markers, scene, instance);
    }
    return markers;
}

} // namespace sinew
