#include "khr_ragdolls.hpp"

#include "fitting/part_joints.hpp"
#include "joints.hpp"
#include "joints/joint_model.hpp"
#include "maths.hpp"
#include "physics/dialects/khr_physics.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace sinew::gltf {
namespace {

/// Returns whether it had any. A lock leaves a drive nothing to move, and the ragdoll would take it for one of its own.
bool drop_locked_drives(RagdollJoint& joint) {
    const std::vector<AxisControl> all = all_controls(joint.type, checked_controls(joint.type, joint.controls).value());
    bool dropped = false;
    for (AxisControl& control : joint.controls) {
        const auto held = std::ranges::find(all, control.axis, &AxisControl::axis);
        if (!control.motor || held == all.end() || !held->limit) continue;
        if (held->limit->stiffness != infinity || held->limit->min != held->limit->max) continue;
        control.motor.reset();
        dropped = true;
    }
    return dropped;
}

/// glTF has one type of joint. This finds the plainest of ours that does the same.
void simplify(RagdollJoint& joint) {
    using enum JointType;
    const std::vector<AxisControl> all = all_controls(SixDof, checked_controls(SixDof, joint.controls).value());
    for (const JointType type : {Fixed, Point, Hinge, ConeTwist}) {
        if (type == ConeTwist && twist_axis_of(SixDof, all) != 0) continue;
        const std::vector<AxisControl> locks = all_controls(type, {});
        std::vector<AxisControl> own = all;
        const auto is_lock = [&](const AxisControl& control) { return std::ranges::count(locks, control) > 0; };
        if (std::erase_if(own, is_lock) != locks.size() || !checked_controls(type, own)) continue;
        joint.type = type;
        joint.controls = std::move(own);
        return;
    }
}

/// One of those that pack_glb writes into a `motion`.
bool read_flag(const JsonView& node, std::string_view key, bool otherwise) {
    const JsonView extras = node.extension(khr_physics)["motion"]["extras"];
    return extras.is_object() ? extras["sinew"][key].boolean_or(otherwise) : otherwise;
}

class Gatherer {
public:
    Gatherer(SceneDesc& scene, const JsonView& root, AuthoredFigures& figures)
        : scene_(scene), nodes_(root["nodes"]), figures_(figures),
          owners_(body_nodes(scene.nodes, figures.hierarchy(), scene.bodies)) {
        for (const auto& [node, body] : scene.bodies) {
            if (node && !body.trigger) bodies_[*node] = &body;
        }
        for (std::size_t i = 0; i < scene.joints.size(); ++i) {
            const std::optional<NodeIndex> a = owners_[scene.joints[i].a];
            const std::optional<NodeIndex> b = owners_[scene.joints[i].b];
            if (a) links_[*a].push_back({b, i});
            if (b) links_[*b].push_back({a, i});
        }
    }

    void gather(Warnings& warnings) {
        std::set<NodeIndex> seen;
        for (const auto& [node, links] : links_) {
            if (!may_be_part(node) || seen.contains(node)) continue;
            std::vector<NodeIndex> members = joined_to(node);
            seen.insert(members.begin(), members.end());
            if (!is_free_figure(members)) continue;
            figures_.sort(members);
            std::ranges::stable_partition(members, [&](NodeIndex it) { return read_flag(nodes_[it], "hips", false); });
            std::vector<std::size_t> joints;
            RagdollDesc ragdoll = tree_of(members, joints);
            const fitting::Anatomy* anatomy = figures_.anatomy_of(members.front());
            if (anatomy != nullptr && !anatomy->is_mostly_moved_by(ragdoll.parts)) continue;

            figures_.complete(ragdoll);
            if (!read_flag(nodes_[members.front()], "selfCollision", true))
                ragdoll.self_collision = SelfCollision::None;
            for (RagdollPart& part : std::span(ragdoll.parts).subspan(1)) {
                if (drop_locked_drives(part.joint)) {
                    warnings.push_back(text("{}: a drive of its joint is ignored, as a limit locks that axis",
                                            node_label(scene_.nodes, part.node)));
                }
                simplify(part.joint);
            }
            for (const std::size_t joint : joints) {
                if (!scene_.joints[joint].collide) continue;
                warnings.push_back(text("{}: enableCollision is ignored, as neighbours in a ragdoll never collide",
                                        node_label(scene_.nodes, scene_.joints[joint].a)));
            }
            taken_nodes_.insert(members.begin(), members.end());
            taken_joints_.insert(joints.begin(), joints.end());
            scene_.ragdolls.push_back(std::move(ragdoll));
        }
        remove_taken();
    }

private:
    struct Link {
        std::optional<NodeIndex> other; ///< Empty for the world.
        std::size_t joint;
    };

    [[nodiscard]] bool may_be_part(std::optional<NodeIndex> node) const {
        if (!node || bodies_.at(*node)->motion == MotionType::Static) return false;
        return figures_.is_bone(*node) || read_flag(nodes_[*node], "isPart", false);
    }

    /// Its connected component, among the bodies that may be parts.
    [[nodiscard]] std::vector<NodeIndex> joined_to(NodeIndex first) const {
        std::vector<NodeIndex> members{first};
        std::set<NodeIndex> seen{first};
        for (std::size_t i = 0; i < members.size(); ++i) {
            for (const Link& link : links_.at(members[i])) {
                if (may_be_part(link.other) && seen.insert(*link.other).second) members.push_back(*link.other);
            }
        }
        return members;
    }

    /// What is pinned, partly kinematic or thrown was set up to be simulated as it stands.
    [[nodiscard]] bool is_free_figure(std::span<const NodeIndex> members) const {
        const auto holds = [&](const Link& link) {
            return !may_be_part(link.other) && (!link.other || bodies_.at(*link.other)->motion != MotionType::Dynamic);
        };
        return members.size() > 1 && std::ranges::all_of(members, [&](NodeIndex node) {
                   const BodyDesc& body = *bodies_.at(node);
                   return body.motion == bodies_.at(members.front())->motion && body.linear_velocity == glm::vec3(0) &&
                          body.angular_velocity == glm::vec3(0) && std::ranges::none_of(links_.at(node), holds);
               });
    }

    [[nodiscard]] RagdollJoint joint_to(NodeIndex part, const SceneJointDesc& desc) const {
        const auto on_body = [&](NodeIndex node, const Pose& frame) {
            const Hierarchy& hierarchy = figures_.hierarchy();
            return to_world(hierarchy.frame(node).pose_in(hierarchy.frame(*owners_[node])), frame);
        };
        RagdollJoint joint{desc.type, {on_body(desc.a, desc.frames.a), on_body(desc.b, desc.frames.b)}, desc.controls};
        if (owners_[desc.a] == part) fitting::swap_ends(joint);
        return joint;
    }

    /// Takes the earliest member that is joined to the tree each time. A joint that closes a loop is left over.
    /// `joints` gets those that this spanning tree uses.
    RagdollDesc tree_of(std::span<const NodeIndex> members, std::vector<std::size_t>& joints) const {
        struct Offer {
            std::optional<std::uint32_t> parent;
            std::size_t joint;
        };
        std::map<NodeIndex, std::size_t> unreached;
        for (std::size_t i = 1; i < members.size(); ++i) unreached[members[i]] = i;
        RagdollDesc ragdoll;
        for (std::map<std::size_t, Offer> offers{{0, {}}}; !offers.empty();) {
            const auto [member, offer] = *offers.begin();
            offers.erase(offers.begin());
            const NodeIndex node = members[member];
            RagdollPart part{.node = node, .parent = offer.parent, .body = *bodies_.at(node)};
            part.body.motion = MotionType::Dynamic;
            if (offer.parent) {
                part.joint = joint_to(node, scene_.joints[offer.joint]);
                joints.push_back(offer.joint);
            }
            for (const Link& link : links_.at(node)) {
                if (const auto reached = unreached.extract(*link.other)) {
                    offers[reached.mapped()] = {static_cast<std::uint32_t>(ragdoll.parts.size()), link.joint};
                }
            }
            ragdoll.parts.push_back(std::move(part));
        }
        return ragdoll;
    }

    void remove_taken() {
        std::erase_if(scene_.bodies, [&](const SceneBodyDesc& desc) {
            return desc.node && !desc.body.trigger && taken_nodes_.contains(*desc.node);
        });
        std::erase_if(scene_.colliders, [&](const SceneColliderDesc& desc) {
            return !desc.trigger && taken_nodes_.contains(desc.body_node);
        });
        std::vector<SceneJointDesc> kept;
        for (std::size_t i = 0; i < scene_.joints.size(); ++i) {
            if (!taken_joints_.contains(i)) kept.push_back(std::move(scene_.joints[i]));
        }
        scene_.joints = std::move(kept);
    }

    SceneDesc& scene_;
    JsonView nodes_;
    AuthoredFigures& figures_;
    std::vector<std::optional<NodeIndex>> owners_;
    std::map<NodeIndex, const BodyDesc*> bodies_;
    std::map<NodeIndex, std::vector<Link>> links_;
    std::set<NodeIndex> taken_nodes_;
    std::set<std::size_t> taken_joints_;
};

} // namespace

void gather_khr_ragdolls(SceneDesc& scene, const JsonView& root, AuthoredFigures& figures, Warnings& warnings) {
    if (!scene.joints.empty()) Gatherer(scene, root, figures).gather(warnings);
}

} // namespace sinew::gltf
