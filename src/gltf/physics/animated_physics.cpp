#include "animated_physics.hpp"

#include "dialects/joint_rules.hpp"
#include "joints.hpp"
#include "joints/joint_model.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace sinew::gltf {
namespace {

using enum ValueProperty;

struct Key {
    std::string_view name;
    ValueProperty property;
    std::size_t width = 1;
};

constexpr std::array motion_keys{Key{"isKinematic", Kinematic},
                                 Key{"mass", Mass},
                                 Key{"centerOfMass", CenterOfMass, 3},
                                 Key{"inertiaDiagonal", InertiaMoments, 3},
                                 Key{"inertiaOrientation", InertiaOrientation, 4},
                                 Key{"linearVelocity", LinearVelocity, 3},
                                 Key{"angularVelocity", AngularVelocity, 3},
                                 Key{"gravityFactor", GravityFactor}};
constexpr std::array material_keys{Key{"staticFriction", StaticFriction}, Key{"dynamicFriction", DynamicFriction},
                                   Key{"restitution", Restitution}};
constexpr std::array limit_keys{Key{"min", LimitMin}, Key{"max", LimitMax}, Key{"stiffness", LimitStiffness},
                                Key{"damping", LimitDamping}};
constexpr std::array drive_keys{Key{"positionTarget", MotorPosition}, Key{"velocityTarget", MotorVelocity},
                                Key{"stiffness", MotorStiffness}, Key{"damping", MotorDamping},
                                Key{"maxForce", MotorMaxForce}};

/// Takes the steps to a node, if there are any, and into a physics extension. Returns that extension's name.
std::optional<std::string_view> enter_extension(Pointer& pointer, std::optional<NodeIndex>& node) {
    if (pointer.take("nodes")) node = pointer.take_index();
    if (!pointer.take("extensions")) return std::nullopt;
    for (const std::string_view name : {"KHR_physics_rigid_bodies", "OMI_physics_body", "OMI_physics_joint"}) {
        if (pointer.take(name)) return name;
    }
    return std::nullopt;
}

/// What a channel sets on one node.
struct Effect {
    NodeIndex node = 0;
    ValueProperty property{};
    glm::vec4 factors{1}; ///< From the file's units and axes to the body's or joint's.
    JointAxis axis = JointAxis::Main;
};

/// Follows pointers to what the scene made of the file.
class PhysicsTargets {
public:
    PhysicsTargets(const SceneDesc& scene, const JsonView& root, const Nodes& nodes,
                   std::span<const NodePhysics> physics, Warnings& warnings)
        : root_(root), nodes_(nodes), scale_(scene.scale), warnings_(warnings), owners_(nodes.descs.size()) {
        for (const auto& [node, body] : scene.bodies) {
            if (node && !body.trigger) owners_[*node] = node;
        }
        for (const RagdollDesc& ragdoll : scene.ragdolls) {
            for (const RagdollPart& part : ragdoll.parts) owners_[part.node] = part.node;
        }
        for (const NodeIndex node : nodes.hierarchy.order()) {
            if (const auto parent = nodes.descs[node].parent; parent && !owners_[node])
                owners_[node] = owners_[*parent];
        }
        for (const SceneJointDesc& joint : scene.joints) jointed_.insert(joint.a);
        for (const NodePhysics& entry : physics) note_uses(entry);
    }

    /// Returns how many numbers the channel has for each key.
    std::size_t follow(Pointer pointer, const JsonView& target, std::vector<Effect>& effects) {
        target_ = target;
        whole_ = pointer.whole();
        std::optional<NodeIndex> node;
        const std::string_view extension = *enter_extension(pointer, node);
        if (node && *node >= owners_.size()) refuse_because("there is no such node");
        if (node && pointer.take("motion")) return of_motion(*node, key_of(pointer, motion_keys), effects);
        if (node && (pointer.rest() == "joint/enableCollision" || pointer.rest() == "enableCollision")) {
            if (!jointed_.contains(*node)) refuse_because("the node has no joint outside a ragdoll");
            effects.push_back({*node, JointCollide});
        } else if (!node && pointer.take("physicsMaterials")) {
            const JsonView material = entry_of(root_.extension(extension)["physicsMaterials"], pointer);
            of_material(material, key_of(pointer, material_keys).property, effects);
        } else if (!node && pointer.take("physicsJoints")) {
            of_rules(entry_of(root_.extension(extension)["physicsJoints"], pointer), pointer, effects);
        } else {
            refuse_because("no clip can set that");
        }
        return 1;
    }

private:
    void note_uses(const NodePhysics& entry) {
        const JsonView json = root_["nodes"][entry.node];
        const auto note = [&](std::string_view extension, std::string_view table, const JsonView& reference) {
            if (reference.names_an_entry())
                users_[root_.extension(extension)[table][reference.whole()].pointer()].push_back(entry.node);
        };
        const JsonView khr = json.extension("KHR_physics_rigid_bodies");
        if (entry.collider && owners_[entry.node]) {
            note("KHR_physics_rigid_bodies", "physicsMaterials", khr["collider"]["physicsMaterial"]);
            if (!khr)
                note("OMI_physics_body", "physicsMaterials",
                     json.extension("OMI_physics_body")["collider"]["physicsMaterial"]);
            ++collider_counts_[*owners_[entry.node]];
        }
        if (!entry.joint || entry.joint->first_node) return;
        note("KHR_physics_rigid_bodies", "physicsJoints", khr["joint"]["joint"]);
        if (!khr) note("OMI_physics_joint", "physicsJoints", json.extension("OMI_physics_joint")["joint"]);
    }

    [[noreturn]] void refuse_because(std::string_view cause) const { target_.refuse("{:?}: {}", whole_, cause); }

    JsonView entry_of(const JsonView& table, Pointer& pointer) const {
        const std::optional<std::uint32_t> index = pointer.take_index();
        if (!index || *index >= table.size()) refuse_because("the file has no such entry");
        return table[*index];
    }

    [[nodiscard]] const Key& key_of(const Pointer& pointer, std::span<const Key> keys) const {
        const auto found = std::ranges::find(keys, pointer.rest(), &Key::name);
        if (found == keys.end()) refuse_because("no clip can set that");
        return *found;
    }

    std::size_t of_motion(NodeIndex node, const Key& key, std::vector<Effect>& effects) const {
        if (owners_[node] != node) refuse_because("the node has no solid body");
        const glm::vec3 scale = nodes_.hierarchy.frame(node).scale();
        const glm::vec3 mirror = signs_of(scale);
        glm::vec3 factors(1);
        if (key.property == CenterOfMass) factors = scale;
        if (key.property == LinearVelocity) factors = mirror;
        if (key.property == AngularVelocity || key.property == InertiaOrientation)
            factors = mirror * (mirror.x * mirror.y * mirror.z);
        effects.push_back({node, key.property, {factors, 1}});
        return key.width;
    }

    void of_material(const JsonView& material, ValueProperty property, std::vector<Effect>& effects) {
        std::map<NodeIndex, std::size_t> counts;
        for (const NodeIndex user : users_[material.pointer()]) ++counts[*owners_[user]];
        for (const auto& [body, count] : counts) {
            if (count == collider_counts_[body]) {
                effects.push_back({body, property});
            } else {
                target_.warn(warnings_, "{:?} is not played on {}, whose colliders have several materials", whole_,
                             nodes_.label(body));
            }
        }
    }

    void of_rules(const JsonView& rules, Pointer& pointer, std::vector<Effect>& effects) {
        const bool limits = pointer.take("limits");
        if (!limits && !pointer.take("drives")) refuse_because("no clip can set that");
        const JsonView entry = entry_of(rules[limits ? "limits" : "drives"], pointer);
        const ValueProperty property = (limits ? key_of(pointer, limit_keys) : key_of(pointer, drive_keys)).property;
        const std::vector<JointAxis> axes = limits ? axes_of_limit(entry) : std::vector{axis_of_drive(entry)};
        for (const NodeIndex node : users_[rules.pointer()]) {
            if (!jointed_.contains(node)) {
                target_.warn(warnings_, "{:?} is not played on {}, which has no joint outside a ragdoll", whole_,
                             nodes_.label(node));
                continue;
            }
            for (const JointAxis axis : axes) effects.push_back(on_joint(node, property, axis));
        }
    }

    [[nodiscard]] Effect on_joint(NodeIndex node, ValueProperty property, JointAxis axis) const {
        const float sign = mirrored_sign(axis, signs_of(nodes_.hierarchy.frame(node).scale()));
        const bool is_bound = property == LimitMin || property == LimitMax;
        float factor = property == MotorVelocity ? sign : 1;
        if (is_bound || property == MotorPosition) factor = sign * (is_angular(axis) ? 1 : scale_);
        if (is_bound && sign < 0) property = property == LimitMin ? LimitMax : LimitMin;
        return {node, property, glm::vec4(factor), axis};
    }

    const JsonView& root_;
    const Nodes& nodes_;
    float scale_;
    Warnings& warnings_;
    std::vector<std::optional<NodeIndex>> owners_; ///< By node: the nearest at or above it with a solid body.
    std::set<NodeIndex> jointed_;
    std::map<std::string, std::vector<NodeIndex>> users_; ///< By the pointer of a material or of a joint's rules.
    std::map<NodeIndex, std::size_t> collider_counts_;    ///< By the node of their body.
    JsonView target_;
    std::string whole_;
};

using TrackKey = std::tuple<NodeIndex, ValueProperty, JointAxis>;

void add_physics_tracks(ClipDesc& clip, const JsonView& target, const Sampler& sampler, std::size_t width,
                        std::span<const Effect> effects, std::set<TrackKey>& seen, Accessors& accessors) {
    const std::vector<float> values = sampler.values(width == 1   ? "SCALAR"
                                                     : width == 3 ? "VEC3"
                                                                  : "VEC4",
                                                     width, accessors);
    accessors.budget().spend(target, effects.size() * values.size() * 2 * sizeof(float));
    for (const auto& [node, property, factors, axis] : effects) {
        if (!seen.emplace(node, property, axis).second)
            target.refuse("an earlier channel sets the same on node {}", node);
        for (std::uint32_t i = 0; i < width; ++i) {
            ValueTrackDesc& track =
                clip.value_tracks.emplace_back(sampler.component(values, width, i, factors[static_cast<int>(i)]));
            track.node = node;
            track.property = property;
            track.axis = axis;
        }
    }
}

} // namespace

bool is_for_physics(Pointer pointer) {
    std::optional<NodeIndex> node;
    return enter_extension(pointer, node).has_value();
}

void read_physics_tracks(SceneDesc& scene, const JsonView& root, const Nodes& nodes,
                         std::span<const NodePhysics> physics, Accessors& accessors, Warnings& warnings) {
    std::optional<PhysicsTargets> targets;
    for (std::size_t clip = 0; clip < scene.clips.size(); ++clip) {
        const JsonView animation = root["animations"][clip];
        std::set<TrackKey> seen;
        for (const JsonView& channel : animation["channels"].items()) {
            if (channel["target"]["path"].string() != "pointer") continue;
            or_ignore("the channel", warnings, [&] {
                const Pointer pointer(channel);
                if (!pointer.is_explicit() || !is_for_physics(pointer)) return;
                if (!targets) targets.emplace(scene, root, nodes, physics, warnings);
                std::vector<Effect> effects;
                const std::size_t width = targets->follow(pointer, channel["target"], effects);
                add_physics_tracks(scene.clips[clip], channel["target"], Sampler(animation, channel, accessors), width,
                                   effects, seen, accessors);
            });
        }
    }
}

} // namespace sinew::gltf
