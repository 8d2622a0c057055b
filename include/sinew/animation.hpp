#pragma once

#include <sinew/joint.hpp>
#include <sinew/pose.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Nodes and clips as plain descriptions. A Scene plays them; docs/animation.md has the whole story.

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types clips
/// In a description, a place in SceneDesc::nodes, which for glTF is the node's index in the file. In a call to a Scene,
/// a place in Scene::nodes(). The two are the same for the scene's first instance.
using NodeIndex = std::uint32_t;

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
    Transform local{};                 ///< In the parent's space, at rest.
};

enum class TrackProperty : std::uint8_t { Translation, Rotation, Scale };

/// As in glTF. Linear turns a rotation at an even speed, by the shorter way round.
enum class Interpolation : std::uint8_t { Step, Linear, CubicSpline };

/// One property of one node over time. It holds its first and last values outside its keys.
struct TrackDesc {
    NodeIndex node = 0;
    TrackProperty property = TrackProperty::Translation;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> times{}; ///< Seconds from 0, in order; at least one.
    /// For each key x, y, z, and for a rotation w. A cubic spline has three of those for each key: the tangent in, the
    /// value and the tangent out.
    std::vector<float> values{};
    bool by_pointer = false; ///< It is from KHR_animation_pointer, which a state saved by Sinew 0.1 knows nothing of.
};

/// A number that a clip can set, in the units of the description that has it.
enum class ValueProperty : std::uint8_t {
    MorphWeight,
    Kinematic, ///< From here on, of the node's solid body. It is kinematic from 0.5 up, and else dynamic.
    Mass,
    CenterOfMass,
    InertiaMoments,
    InertiaOrientation,
    LinearVelocity, ///< In the body's own axes.
    AngularVelocity,
    GravityFactor,
    StaticFriction,
    DynamicFriction,
    Restitution,
    JointCollide, ///< From here on, of the node's joint. Its bodies collide from 0.5 up.
    LimitMin,
    LimitMax,
    LimitStiffness,
    LimitDamping,
    MotorPosition,
    MotorVelocity,
    MotorStiffness,
    MotorDamping,
    MotorMaxForce,
};

/// As a TrackDesc, for one number.
struct ValueTrackDesc {
    NodeIndex node = 0;
    ValueProperty property = ValueProperty::MorphWeight;
    std::vector<float> times{};  ///< Seconds from 0, in order; at least one.
    std::vector<float> values{}; ///< One for each key, or for a cubic spline three.
    Interpolation interpolation = Interpolation::Linear;
    std::uint32_t index = 0;          ///< Which morph target, or which component of a vector or rotation.
    JointAxis axis = JointAxis::Main; ///< Of a limit or motor.
};

/// A moment of a clip, such as a footstep, that the scene reports as it passes.
struct ClipEventDesc {
    std::string name{};
    float time = 0; ///< Seconds into the clip, up to its end.
};

/// The morph targets of a node's mesh.
struct MorphDesc {
    NodeIndex node = 0;
    std::vector<float> weights{}; ///< At rest, one for each target.
};

/// The shape of a node's mesh over time, as baked from its cloth.
struct VertexTrackDesc {
    NodeIndex node = 0;
    std::vector<float> times{};         ///< Seconds from 0, rising; at least one.
    std::vector<glm::vec3> positions{}; ///< For each key, those of all the mesh's vertices before skinning.
    std::vector<glm::vec3> normals{};   ///< Likewise.
};

/// It lasts from 0 to its latest key.
struct ClipDesc {
    std::string name{};
    std::vector<TrackDesc> tracks{};            ///< At most one for each property of a node.
    std::vector<ValueTrackDesc> value_tracks{}; ///< At most one for each number.
    std::vector<ClipEventDesc> events{};
    std::vector<VertexTrackDesc> vertex_tracks{}; ///< For pack_glb to write. A scene simulates its cloth instead.
};

/// A place in SceneDesc::clips.
using ClipIndex = std::uint32_t;

/// The weight of a node and of those below it, down to the next one that the mask names.
struct MaskEntry {
    NodeIndex node = 0;
    float weight = 1; ///< 0 to 1.
};

/// Where a blend space shows just that clip.
struct BlendPoint {
    ClipIndex clip = 0;
    float x = 0; ///< In units of your own, such as m/s.
    float y = 0;
    float phase = 0; ///< 0 to 1: how far into a looping clip the common cycle starts.
};

struct PlayDesc {
    ClipIndex clip = 0;
    bool loop = true; ///< Otherwise it holds its last pose.
    float speed = 1;  ///< A negative one plays backwards.
    double time = 0;  ///< Seconds into the clip at which it starts.
    /// Seconds over which it takes over from what its layer shows. With 0 the pose jumps, and bodies are teleported.
    float fade = 0;
    std::uint32_t layer = 0;       ///< Layers play at the same time, each over those with lower numbers.
    float weight = 1;              ///< 0 to 1: how far it covers the lower layers.
    std::vector<MaskEntry> mask{}; ///< Unless it is empty, the nodes that it does not reach have weight 0.
    bool inertialize = false;      ///< The fade keeps the old pose's momentum, and samples one clip.
    bool additive = false;         ///< It adds its difference from a reference to the lower layers.
    /// The clip whose first pose that is. By default the clip itself, or a blend space's first.
    std::optional<ClipIndex> reference{};
    /// Up to 64 clips that play in phase, in place of `clip`: along a line, or over a plane.
    std::vector<BlendPoint> blend_space{};
    float blend_x = 0; ///< Where in that it starts.
    float blend_y = 0;
};

struct ClipState {
    ClipIndex clip = 0;    ///< For a blend space, the one with the most weight.
    double time = 0;       ///< Seconds from 0 to `duration`.
    double duration = 0;   ///< Seconds at speed 1.
    bool finished = false; ///< It does not loop, and has reached its end.
};
// END generated

} // namespace sinew
