#pragma once

#include <sinew/rig.hpp>
#include <sinew/world.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sinew {

/// Scales, then rotates, then moves.
struct Transform {
    glm::vec3 translation{0};
    glm::quat rotation = no_rotation;
    glm::vec3 scale{1}; ///< A negative factor mirrors.

    friend bool operator==(const Transform&, const Transform&) = default;
};

struct NodeDesc {
    std::string name{};
    std::optional<NodeIndex> parent{}; ///< It may come before or after its child.
    Transform local{};                 ///< In the parent's space, at the start.
};

/// A node has at most one solid body and one trigger. A kinematic trigger at or below the node of a solid body is
/// carried: it keeps its place on that body, and does not report it.
struct SceneBodyDesc {
    std::optional<NodeIndex> node{};
    /// Its pose and velocities are relative to the node's position and rotation in the world, if it has a node.
    /// All of it is in metres: no node's scale applies to it.
    BodyDesc body{};
};

/// Joins two nodes. Each stands for the nearest solid body at or above it, or else for the world.
/// The fields are those of JointDesc, and no node's scale applies to them.
struct SceneJointDesc {
    JointType type = JointType::Fixed;
    NodeIndex a = 0; ///< The node that the joint belongs to.
    NodeIndex b = 0;
    JointFrames frames{}; ///< Relative to each node's position and rotation in the world.
    std::vector<AxisControl> controls{};
    float break_force = infinity;
    float break_torque = infinity;
    bool collide = false;
};

struct SceneDesc {
    std::vector<NodeDesc> nodes{};
    std::vector<SceneBodyDesc> bodies{};
    std::vector<SceneJointDesc> joints{};
    std::vector<SkinDesc> skins{};
    std::vector<RagdollDesc> ragdolls{}; ///< As authored, or from fit_ragdolls. Their parts are not among `bodies`.
    float scale = 1;                     ///< Metres per unit of the nodes: a uniform scale above the roots.
};

struct SceneCore;

/// A World, and a hierarchy of nodes that move with its bodies. A node follows its own body or else the nearest one
/// above it, so a body below another is independent of it.
///
/// Threads: as for World. A moved-from scene may only be assigned to or destroyed.
class Scene {
public:
    /// The scene's own errors go to the error sink of `world`.
    static Result<Scene> create(const SceneDesc& desc, WorldDesc world = {});

    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    /// Lives as long as the scene, also across moves. Use it freely, but advance time through the scene.
    [[nodiscard]] World& world();
    [[nodiscard]] const World& world() const;

    /// As World::update, World::step and World::hash.
    Result<int> update(double frame_seconds);
    Result<> step();
    [[nodiscard]] std::uint64_t hash() const;

    /// As described. Lives as long as the scene.
    [[nodiscard]] std::span<const NodeDesc> nodes() const;
    /// The solid body and the trigger made for that very node, or the null handle.
    [[nodiscard]] BodyId body_of(NodeIndex node) const;
    [[nodiscard]] BodyId trigger_of(NodeIndex node) const;
    /// The joint whose `a` is that node, or the null handle. If it has several, `which` counts them from 0.
    [[nodiscard]] JointId joint_of(NodeIndex node, std::size_t which = 0) const;
    /// The node that the body was made for. It still answers once the body is destroyed, for the sake of events.
    [[nodiscard]] std::optional<NodeIndex> node_of(BodyId body) const;

    /// As simulated, in metres and without shear. Fails if the body that the node follows has been destroyed.
    [[nodiscard]] Result<Transform> world_transform(NodeIndex node) const;

private:
    explicit Scene(std::unique_ptr<SceneCore> core);

    std::unique_ptr<SceneCore> core_;
};

} // namespace sinew
