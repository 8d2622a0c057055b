#include "report.hpp"

#include <sinew/debug_draw.hpp>

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace sinew::cli {
namespace {

struct ShapeSurvey {
    std::vector<std::string_view> kinds;
    std::vector<MaterialRef> materials;
    bool unbounded = false;

    void add(const Shape& shape, const MaterialRef& material) {
        if (shape.empty()) return;
        if (const auto* compound = std::get_if<Compound>(shape.geometry())) {
            for (const CompoundChild& child : compound->children)
                add(child.shape, child.material.empty() ? material : child.material);
            return;
        }
        constexpr std::array words{"box", "sphere", "capsule", "cylinder", "hull", "mesh", "plane", "height_field"};
        kinds.emplace_back(words[shape.geometry()->index()]);
        if (std::ranges::none_of(materials, [&](const MaterialRef& known) { return *known == *material; }))
            materials.push_back(material);
        const auto* plane = std::get_if<Plane>(shape.geometry());
        unbounded = unbounded || (plane != nullptr && std::max(plane->size.x, plane->size.y) == infinity);
    }
};

std::optional<glm::vec3> size_of(const Shape& shape) {
    DebugLists lists;
    if (!debug_draw_shape(shape, {.solid_colliders = true}, lists) || lists.triangles.empty()) return std::nullopt;
    glm::vec3 low(infinity);
    glm::vec3 high(-infinity);
    for (const DebugVertex& vertex : lists.triangles) {
        low = glm::min(low, vertex.position);
        high = glm::max(high, vertex.position);
    }
    return high - low;
}

void list_bodies(Report& report, const Scene& scene) {
    std::map<const Geometry*, std::optional<glm::vec3>> sizes;
    for (const BodyRow& row : body_rows(scene)) {
        const BodyDesc body = scene.world().body_desc(row.id).value();
        ShapeSurvey survey;
        survey.add(body.shape, body.material);
        if (row.trigger) survey.materials.clear();
        const auto [size, is_new] = sizes.try_emplace(body.shape.geometry());
        if (is_new && !survey.unbounded && !body.shape.empty()) size->second = size_of(body.shape);
        for (const MaterialRef& material : survey.materials) {
            if (!std::ranges::contains(report.materials, *material)) report.materials.push_back(*material);
        }
        report.bodies.push_back({row, survey.kinds, size->second, survey.materials, bool(scene.ragdoll_of(row.id))});
    }
}

void list_joints(Report& report, const SceneDesc& desc, const Scene& scene) {
    const auto node_at = [&](const BodyOrWorld& end) {
        const BodyId* body = std::get_if<BodyId>(&end);
        return body != nullptr ? scene.node_of(*body) : std::nullopt;
    };
    std::vector<std::size_t> described(desc.nodes.size());
    for (const SceneJointDesc& joint : desc.joints) ++described[joint.a];
    for (NodeIndex node = 0; node < desc.nodes.size(); ++node) {
        for (std::size_t which = 0; const JointId id = scene.joint_of(node, which); ++which) {
            const JointDesc joint = scene.world().joint_desc(id).value();
            report.joints.push_back(
                {id, node, desc.nodes[node].name, joint, node_at(joint.a), node_at(joint.b), which >= described[node]});
        }
    }
}

} // namespace

Report list_contents(const SceneDesc& desc, const Scene& scene) {
    Report report;
    report.node_count = desc.nodes.size();
    report.force_count = desc.forces.size() + desc.gravity.zones.size();
    list_bodies(report, scene);
    list_joints(report, desc, scene);
    for (const SkinDesc& skin : desc.skins) {
        SkinEntry& entry = report.skins.emplace_back(skin.name, skin.joints.size(), 0);
        for (const SkinMesh& mesh : skin.meshes) entry.vertices += mesh.vertices.size();
    }
    for (const RagdollDesc& ragdoll : desc.ragdolls) {
        RagdollEntry& entry = report.ragdolls.emplace_back(ragdoll.name, ragdoll.parts.size(), 0);
        for (const RagdollPart& part : ragdoll.parts)
            entry.mass += report.bodies[scene.body_of(part.node).index()].row.mass;
    }
    for (const ClipDesc& clip : desc.clips) {
        ClipEntry& entry = report.clips.emplace_back(clip.name, 0, clip.tracks.size());
        for (const TrackDesc& track : clip.tracks) entry.seconds = std::max(entry.seconds, track.times.back());
    }
    return report;
}

std::string_view joint_word(JointType type) {
    constexpr std::array words{"fixed", "point", "hinge", "slider", "cone_twist", "distance", "six_dof"};
    return words[std::to_underlying(type)];
}

std::string_view axis_word(JointAxis axis) {
    constexpr std::array words{"move_x",     "move_y",          "move_z",          "turn_x",          "turn_y",
                               "turn_z",     "distance_from_x", "distance_from_y", "distance_from_z", "distance",
                               "swing_of_x", "swing_of_y",      "swing_of_z",      "angle",           "main"};
    return words[std::to_underlying(axis)];
}

bool is_driven(const JointEntry& joint, const AxisControl& control) {
    return !joint.in_ragdoll && (control.motor || control.spring);
}

bool is_turn(JointAxis axis) {
    return (axis >= JointAxis::TurnX && axis <= JointAxis::TurnZ) || axis >= JointAxis::SwingOfX;
}

} // namespace sinew::cli
