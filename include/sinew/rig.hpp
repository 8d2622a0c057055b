#pragma once

#include <sinew/animation.hpp>
#include <sinew/body.hpp>
#include <sinew/error.hpp>
#include <sinew/joint.hpp>

#include <glm/ext/matrix_float4x4.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Skins and ragdolls as plain descriptions. "At rest" is with every node at its NodeDesc::local. A node's "frame" is
// its position and rotation in the world, so lengths in it are in metres, and no node's scale applies to them.

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types rigs
/// The bones that move a vertex. The weights are not negative, and need not sum to 1.
struct BoneWeights {
    std::array<std::uint16_t, 4> joints{}; ///< Places in SkinDesc::joints.
    std::array<float, 4> weights{};
};

/// A surface that bones move. Only fitting reads it.
struct SkinMesh {
    NodeIndex node = 0; ///< The node that has the mesh. Its transform counts only if the mesh is rigid.
    /// In the units of the nodes: in the space that the inverse bind matrices start from, or if rigid in the node's.
    std::vector<glm::vec3> vertices{};
    std::vector<std::uint32_t> indices{}; ///< Three for each triangle. With none, the vertices stand alone.
    std::vector<BoneWeights> weights{};   ///< One for each vertex, or none for a rigid mesh at or below a bone.
};

struct SkinDesc {
    std::string name{};
    std::vector<NodeIndex> joints{}; ///< The bones.
    /// One for each joint, in the units of the nodes: from a mesh's space to that joint's own, scale and all.
    std::vector<glm::mat4> inverse_bind_matrices{};
    std::vector<SkinMesh> meshes{};
};

/// Holds a part to its parent part. The fields are those of JointDesc, with the parent as `a` and the part as `b`.
struct RagdollJoint {
    JointType type = JointType::ConeTwist;
    JointFrames frames{}; ///< In the frames of the parent's node and of the part's own. They may differ at rest.
    /// Fitting gives a Hinge with a limit on TurnX, or a ConeTwist with limits on TurnX and SwingOfX.
    std::vector<AxisControl> controls{};
};

struct RagdollPart {
    NodeIndex node = 0; ///< Its bone. No two parts share one.
    /// An earlier place in RagdollDesc::parts; only the first part has none. The parent's node need not be above this
    /// one: a foot may hang from the root among the nodes, and from the shin here.
    std::optional<std::uint32_t> parent{};
    /// Its origin is the node's frame, so a shape that lies along the bone is placed there by a Compound. The ragdoll
    /// sets its pose, velocities and motion. With no layer given, it is in Layer::Ragdoll.
    BodyDesc body{};
    RagdollJoint joint{}; ///< Unused for the first part.
    /// Bones that are no parts, and keep their place on this one while physics moves it although it is not the nearest
    /// part above them. The nodes below them follow, as ever.
    std::vector<NodeIndex> riders{};
};

enum class SelfCollision : std::uint8_t { None, Distant };

struct RagdollDesc {
    std::string name{};
    std::vector<RagdollPart> parts{}; ///< The first is the hips.
    /// Where the figure looks and where its up is as it stands at rest: unit vectors in the frame of the hips' node.
    glm::vec3 forward{0, 0, 1};
    glm::vec3 up{0, 1, 0};
    SelfCollision self_collision = SelfCollision::Distant;
};

struct FitOptions {
    std::optional<float> mass{}; ///< kg for each figure. By default from its volume, at the density of water.
    SelfCollision self_collision = SelfCollision::Distant;
    bool props = true; ///< Whether what the bones carry, such as a sword or a helmet, gets shapes too.
};
// END generated

struct SceneDesc;

/// A ragdoll for each figure among the scene's skins that has none in SceneDesc::ragdolls, in the order of their
/// skins; append them there. Skins that share bones or an armature are one figure. The same scene always gives the
/// same bits. Safe on many threads at once.
Result<std::vector<RagdollDesc>> fit_ragdolls(const SceneDesc& scene, const FitOptions& options = {});

} // namespace sinew
