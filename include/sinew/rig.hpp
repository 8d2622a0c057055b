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

/// What fitting takes as given for one bone. Whatever is left empty is fitted.
struct BoneOverride {
    std::string bone{};              ///< Its name. It counts in every figure that has such a bone.
    std::optional<NodeIndex> node{}; ///< In place of a name, for one bone of one figure.
    /// A bone that is no part moves with the part above. A shape, a mass or a limit makes it one.
    std::optional<bool> is_part{};
    Shape shape{};               ///< In metres, in the bone's frame. Its props keep their own shapes.
    std::optional<float> mass{}; ///< kg. The other parts share what is left of a total.
    /// Radians to each side of the rest pose, up to pi. It or a twist makes the joint a cone-twist.
    std::optional<float> swing{};
    std::optional<float> twist{};          ///< Radians to each side about the bone, up to pi.
    std::optional<glm::vec3> hinge_axis{}; ///< In the bone's frame. It or either angle makes the joint a hinge.
    std::optional<float> hinge_min{};      ///< Radians from the rest pose, from -pi.
    std::optional<float> hinge_max{};      ///< Radians from the rest pose, up to pi.
};

/// What fitting reads beside the skins. A scene makes no use of it.
struct RiggingDesc {
    std::vector<BoneOverride> overrides{}; ///< Where two set the same thing, the later one counts.
    /// Figures that are hierarchies of rigid meshes, with their moving nodes as joints. They need no inverse bind
    /// matrices.
    std::vector<SkinDesc> rigid_figures{};
};

struct FitOptions {
    std::optional<float> mass{}; ///< kg for each figure. By default from its volume, at the density of water.
    SelfCollision self_collision = SelfCollision::Distant;
    bool props = true; ///< Whether what the bones carry, such as a sword or a helmet, gets shapes too.
};
// END generated

struct SceneDesc;

/// A ragdoll for each figure that has none in SceneDesc::ragdolls, in the order of their skins and then of the rigid
/// figures; append them there. Skins that share bones or an armature are one figure. It heeds RiggingDesc::overrides.
/// The same scene always gives the same bits. Safe on many threads at once.
Result<std::vector<RagdollDesc>> fit_ragdolls(const SceneDesc& scene, const FitOptions& options = {});

/// Also appends a warning for each figure whose size or mass is implausible, and for each override that has no effect.
Result<std::vector<RagdollDesc>> fit_ragdolls(const SceneDesc& scene, const FitOptions& options,
                                              std::vector<std::string>& warnings);

} // namespace sinew
