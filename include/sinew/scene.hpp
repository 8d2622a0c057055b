#pragma once

#include <sinew/animation.hpp>
#include <sinew/cue.hpp>
#include <sinew/humanoid.hpp>
#include <sinew/ik.hpp>
#include <sinew/ragdoll.hpp>
#include <sinew/rig.hpp>
#include <sinew/root_motion.hpp>
#include <sinew/spring_bones.hpp>
#include <sinew/world.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types instances
/// A node has at most one solid body and one trigger. A trigger at or below the node of a solid body does not report
/// it.
struct SceneBodyDesc {
    std::optional<NodeIndex> node{};
    /// Its pose and velocities are relative to the node's position and rotation in the world, if it has a node. All of
    /// it is in metres: no node's scale applies to it.
    BodyDesc body{};
};

/// Joins two nodes. Each stands for the nearest solid body at or above it, or else for the world. The fields are those
/// of JointDesc, and no node's scale applies to them.
struct SceneJointDesc {
    JointType type = JointType::Fixed;
    NodeIndex a = 0; ///< The node that the joint belongs to.
    NodeIndex b = 0;
    JointFrames frames{}; ///< Relative to each node's position and rotation in the world.
    std::vector<AxisControl> controls{};
    float break_force = infinity;  ///< N.
    float break_torque = infinity; ///< N m.
    bool collide = false;
};

/// A force generator that is placed as its instance is spawned, and then stays there.
struct SceneForceDesc {
    std::optional<NodeIndex> node{};
    /// Its points, directions and volume are relative to the node's position and rotation in the world, or else to the
    /// placement, and no scale applies to them. It is no spring, and lists no bodies.
    ForceDesc force{};
};

/// The gravity that an asset brings with it.
struct SceneGravityDesc {
    /// m/s^2. Each spawn makes it the world's gravity. A new scene keeps one that is not the default.
    std::optional<glm::vec3> world{};
    /// Each is a GravityZone, whose carrier becomes its node's trigger, or else its solid body.
    std::vector<SceneForceDesc> zones{};
};

/// A piece of a body's shape that follows a node, in pose and in scale. Once one has moved on its body, they together
/// replace the described shape. With no described body, they get a static one.
struct SceneColliderDesc {
    NodeIndex node = 0;
    CompoundChild collider{}; ///< In the node's space and units, so that its scale applies.
    NodeIndex body_node = 0;  ///< The node of its body: the same one, or one above it.
    bool trigger = false;     ///< Whether that is the node's trigger.
};

/// A vehicle. The node of each wheel and thruster moves from its rest as that part does.
struct SceneVehicleDesc {
    NodeIndex node = 0;                      ///< Of its body, which is among the described ones.
    VehicleDesc vehicle{};                   ///< In the body's frame and in metres: no node's scale applies.
    std::vector<NodeIndex> wheel_nodes{};    ///< None, or for each wheel one below `node`.
    std::vector<NodeIndex> thruster_nodes{}; ///< Likewise for the thrusters.
    VehicleInput input{};                    ///< That it starts with.
};

/// A cloth whose pins follow a node, or the bones of a skin.
struct SceneClothDesc {
    NodeIndex node = 0; ///< It has at most one.
    /// Its vertices and pose are in the units of the nodes, and in the space of the node or the skin's meshes.
    ClothDesc cloth{};
    std::optional<std::uint32_t> skin{}; ///< The place in SceneDesc::skins of the skin that its skin_joints count in.
};

struct SceneDesc {
    std::vector<NodeDesc> nodes{};
    std::vector<SceneBodyDesc> bodies{};
    std::vector<SceneJointDesc> joints{};
    std::vector<ClipDesc> clips{};
    std::vector<SkinDesc> skins{};
    std::vector<RagdollDesc> ragdolls{}; ///< As authored, or from fit_ragdolls. Their parts are not among `bodies`.
    std::vector<SceneForceDesc> forces{};
    std::vector<CueDesc> cues{};
    float scale = 1; ///< Metres per unit of the nodes: a uniform scale above the roots.
    std::vector<SpringChainDesc> spring_chains{};
    std::vector<MorphDesc> morphs{};
    std::vector<SceneColliderDesc> colliders{};
    std::vector<HumanoidBone> humanoid{}; ///< A VRM's table of bones. Only retargeting reads it.
    RiggingDesc rigging{};
    std::vector<SceneVehicleDesc> vehicles{};
    std::vector<SceneClothDesc> cloths{};
    SceneGravityDesc gravity{};
};

/// A description that a scene has checked and prepared. The one that the scene was created from is 0.
using AssetIndex = std::uint32_t;

/// A copy of an asset in a scene, with nodes, bodies and clip times of its own.
using InstanceId = Handle<struct InstanceKind>;

/// A clip has passed one of its events.
struct ClipEvent {
    std::string name{};
    InstanceId instance{};
    std::uint32_t layer = 0;
    ClipIndex clip = 0;
    float time = 0;           ///< Seconds into the clip, as described.
    float weight = 0;         ///< 0 to 1: the playback's weight, less what fades take from it.
    std::uint64_t tick = 0;   ///< The world's tick count once the tick has run.
    bool resimulated = false; ///< Its tick had run before, and a restore took the world back.
};
// END generated

/// The one that Scene::create makes.
inline constexpr InstanceId first_instance{std::uint64_t{1} << InstanceId::index_bits};

struct Asset;
struct SceneCore;

/// Runs once in each tick, on the stepping thread: after the clips and IK, and before the tick callback and physics.
/// Within it, nodes read as animated, and a node that is set or moved keeps that transform for this tick alone, over
/// any clip. It may read and query the world, and changes nothing else.
using PoseHook = std::function<void(double dt)>;

/// A description that has been checked and laid out, with its shapes cooked. It is immutable, cheap to copy, and may be
/// added to any number of scenes.
class PreparedAsset {
private:
    friend Asset;
    explicit PreparedAsset(std::shared_ptr<const Asset> asset) : asset_(std::move(asset)) {}

    std::shared_ptr<const Asset> asset_;
};

/// Does the slow part of Scene::add_asset and of the first spawn. It needs no scene, and is safe on any thread.
Result<PreparedAsset> prepare_asset(const SceneDesc& desc);

/// A World, and a hierarchy of nodes that clips and bodies move. A dynamic body leads its node, and a node leads its
/// kinematic or static body; World::set_motion switches between the two. Snapshots of the world hold the scene too.
///
/// Threads: as for World. A moved-from scene may only be assigned to or destroyed.
class Scene {
public:
    /// No clip plays at first, and ragdolls are animated. The scene's errors go to the error sink of its world.
    static Result<Scene> create(const SceneDesc& desc, WorldDesc world = {});

    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    /// Lives as long as the scene, also across moves. Use it freely, but advance time through the scene.
    [[nodiscard]] World& world();
    [[nodiscard]] const World& world() const;

    /// As World::update and World::step.
    Result<int> update(double frame_seconds);
    Result<> step();
    Result<> step(double dt, std::optional<int> collision_steps = {});
    /// The world's hash, together with any clips, ragdolls and moved nodes.
    [[nodiscard]] std::uint64_t hash() const;
    /// The same as world().shift_origin, which moves nodes, placements and ragdolls too.
    Result<> shift_origin(glm::vec3 offset);

    /// As for a description, in a time that does not depend on its shapes and clips.
    Result<AssetIndex> add_asset(const PreparedAsset& asset);

    // BEGIN generated from schema/ by ./dev generate: methods Scene
    // ---- Instances. Those of one asset share its hierarchy, clips and shapes.

    /// It gets the next index, or that of a removed asset like it. To restore a snapshot, a scene needs the same assets
    /// at the same indices.
    Result<AssetIndex> add_asset(const SceneDesc& desc);
    /// Frees an asset that has no instance, other than asset 0. A snapshot from before keeps it for as long as it
    /// lives, and a restore of that brings it back.
    Result<> remove_asset(AssetIndex asset);
    [[nodiscard]] bool has_asset(AssetIndex asset) const;
    Result<InstanceId> spawn(AssetIndex asset, const Pose& placement = {});
    /// Destroys its bodies, joints and forces, and unbinds other bodies. A later one of the asset takes over its nodes.
    Result<> despawn(InstanceId instance);
    [[nodiscard]] bool contains(InstanceId instance) const;

    /// Where the origin of the asset is in the world.
    [[nodiscard]] Result<Pose> placement(InstanceId instance = first_instance) const;
    /// Teleports the instance with all the bodies of its nodes.
    Result<> set_placement(const Pose& placement, InstanceId instance = first_instance);
    /// As move_node, for all of its roots at once.
    Result<> move_placement(const Pose& target, InstanceId instance = first_instance);

    // ---- Nodes

    /// Of all instances, despawned ones included, as described. Valid until the next spawn or restore.
    [[nodiscard]] std::span<const NodeDesc> nodes() const;
    /// Add it to a node's index in the asset to get its index in the scene.
    [[nodiscard]] Result<NodeIndex> first_node(InstanceId instance) const;
    /// The first with that name.
    [[nodiscard]] Result<NodeIndex> find_node(std::string_view name, InstanceId instance = first_instance) const;
    [[nodiscard]] Result<InstanceId> instance_of(NodeIndex node) const;

    /// As simulated, in metres and without shear.
    [[nodiscard]] Result<Transform> world_transform(NodeIndex node) const;
    /// As simulated, in the parent's space.
    [[nodiscard]] Result<Transform> local_transform(NodeIndex node) const;
    /// The same for the nodes from `first` on, as many as `transforms` holds.
    Result<> local_transforms(NodeIndex first, std::span<Transform> transforms) const;

    /// Sets the transform that the node has where no clip covers it. It is not interpolated, and teleports the node's
    /// own body and the bodies that follow nodes below it.
    Result<> set_local_transform(NodeIndex node, const Transform& transform);
    /// The same, for the local transform that puts it there.
    Result<> set_world_transform(NodeIndex node, const Transform& transform);
    /// Takes the node there over the next update's ticks, or in this tick when called from the tick callback, so that
    /// bodies follow with real velocities. A node that a dynamic body leads stays with that body.
    Result<> move_node(NodeIndex node, const Transform& target);
    /// The same for the nodes from `first` on: a pose of your own. Like a clip's, it plays where get_up put the figure.
    Result<> move_nodes(NodeIndex first, std::span<const Transform> targets);
    /// An empty one removes it.
    void set_pose_hook(PoseHook hook);

    // ---- Drawing. These stand between the last two ticks, by World::interpolation_fraction().

    [[nodiscard]] Result<Transform> interpolated_transform(NodeIndex node) const;
    /// With any shear.
    [[nodiscard]] Result<glm::mat4> interpolated_matrix(NodeIndex node) const;
    /// One for each joint of SceneDesc::skins[skin]: from the mesh's space to the world.
    Result<> joint_matrices(std::size_t skin, std::span<glm::mat4> matrices,
                            InstanceId instance = first_instance) const;
    /// How long `matrices` must be for that.
    [[nodiscard]] Result<std::size_t> joint_matrix_count(std::size_t skin, InstanceId instance = first_instance) const;
    /// Each once and in no fixed order: those to be drawn otherwise than after the update or step before the last.
    /// Valid until the next call that changes the scene.
    [[nodiscard]] std::span<const NodeIndex> changed_nodes() const;

    // ---- Bodies and joints

    /// Links the two as they stand now. The node may have one solid body and one trigger, and a body one node.
    Result<> bind(NodeIndex node, BodyId body);
    /// The node stays where it is, as it does when its body is destroyed.
    Result<> unbind(BodyId body);
    /// The solid body or ragdoll part and the trigger of that very node, or the null handle.
    [[nodiscard]] BodyId body_of(NodeIndex node) const;
    [[nodiscard]] BodyId trigger_of(NodeIndex node) const;
    /// The described joint whose `a` is that node, or the null handle. If it has several, `which` counts them from 0.
    /// After those, the bone of a ragdoll part has the joint to its parent part.
    [[nodiscard]] JointId joint_of(NodeIndex node, std::size_t which = 0) const;
    /// The first described force of that node, or the null handle.
    [[nodiscard]] ForceId force_of(NodeIndex node) const;
    /// The body's node, which for a ragdoll part is its bone. For the sake of events, it still answers once the body is
    /// destroyed.
    [[nodiscard]] std::optional<NodeIndex> node_of(BodyId body) const;

    // ---- Clips

    [[nodiscard]] Result<ClipIndex> find_clip(std::string_view name, InstanceId instance = first_instance) const;
    /// As in glTF, a dynamic body whose own node the clip moves is kinematic until the clip is stopped or replaced.
    Result<> play(const PlayDesc& desc, InstanceId instance = first_instance);
    /// The layer's nodes go back to what is under it, over `fade` seconds.
    Result<> stop_clip(std::uint32_t layer = 0, float fade = 0, InstanceId instance = first_instance);
    // These are for the clip that was last started on the layer.
    Result<> set_clip_speed(float speed, std::uint32_t layer = 0, InstanceId instance = first_instance);
    /// It shows from the next tick.
    Result<> set_clip_weight(float weight, std::uint32_t layer = 0, InstanceId instance = first_instance);
    /// Goes to that place in its blend space over that many seconds, from the next tick.
    Result<> set_blend(float x, float y = 0, float seconds = 0, std::uint32_t layer = 0,
                       InstanceId instance = first_instance);
    /// Empty if the layer plays nothing.
    [[nodiscard]] Result<std::optional<ClipState>> clip_state(std::uint32_t layer = 0,
                                                              InstanceId instance = first_instance) const;

    /// Those of the last update or step, or so far of this one: by tick, instance and layer. Valid until the next tick
    /// or restore.
    [[nodiscard]] std::span<const ClipEvent> clip_events() const;
    /// For a distant figure: samples its clips and solves its IK once in that many ticks, from 1 to 1,000. Times,
    /// events and root motion still advance in each.
    Result<> set_sampling_interval(std::uint32_t ticks, InstanceId instance = first_instance);
    [[nodiscard]] Result<std::uint32_t> sampling_interval(InstanceId instance = first_instance) const;

    /// As simulated; none if it has no morph targets. Valid until the next call that changes the scene.
    [[nodiscard]] Result<std::span<const float>> morph_weights(NodeIndex node) const;
    /// For drawing, between the last two ticks.
    [[nodiscard]] Result<std::vector<float>> interpolated_morph_weights(NodeIndex node) const;
    /// Sets all that the node has where no clip covers them.
    Result<> set_morph_weights(NodeIndex node, std::span<const float> weights);

    // ---- Root motion

    /// The bone goes back to where each clip starts it, so call this before the clips play.
    Result<> set_root_motion(const RootMotionDesc& desc, InstanceId instance = first_instance);
    /// With the bone that was chosen.
    [[nodiscard]] Result<RootMotionDesc> root_motion_desc(InstanceId instance = first_instance) const;
    /// All that the clips have travelled and turned since the last such call: where the placement would be now, as seen
    /// from where it was then. In metres.
    Result<Pose> take_root_motion(InstanceId instance = first_instance);

    // ---- Inverse kinematics. A change shows once the next tick, or the one under way, has run

    /// An instance has up to 256. They are solved after its feet, oldest first.
    Result<IkId> create_ik(const IkDesc& desc);
    Result<> destroy_ik(IkId ik);
    [[nodiscard]] bool contains(IkId ik) const;
    /// Oldest first.
    [[nodiscard]] Result<std::vector<IkId>> iks(InstanceId instance = first_instance) const;
    [[nodiscard]] Result<IkDesc> ik_desc(IkId ik) const;
    /// Its bones stay within its instance.
    Result<> set_ik(IkId ik, const IkDesc& desc);
    Result<> set_ik_target(IkId ik, glm::vec3 target);
    Result<> set_ik_weight(IkId ik, float weight);

    Result<> set_foot_planting(const FootPlantingDesc& desc, InstanceId instance = first_instance);
    [[nodiscard]] Result<FootPlantingDesc> foot_planting(InstanceId instance = first_instance) const;

    // ---- Spring bones

    /// 0 to 1: how far its spring bones show, from the next tick. At 0 they cost nothing, and start again from rest.
    Result<> set_spring_weight(float weight, InstanceId instance = first_instance);
    [[nodiscard]] Result<float> spring_weight(InstanceId instance = first_instance) const;

    // ---- Ragdolls. A limb is named by the bone of its first part, or by any node that moves with that part.

    /// In the order of SceneDesc::ragdolls. They last as long as the instance.
    [[nodiscard]] Result<std::vector<RagdollId>> ragdolls(InstanceId instance = first_instance) const;
    /// Null for a body that is no part of one.
    [[nodiscard]] RagdollId ragdoll_of(BodyId body) const;
    [[nodiscard]] Result<RagdollState> ragdoll_state(RagdollId ragdoll) const;
    /// In the order of RagdollDesc::parts, so the hips come first. Any that were destroyed are still listed.
    [[nodiscard]] Result<std::vector<BodyId>> ragdoll_parts(RagdollId ragdoll) const;
    /// The node of each part.
    [[nodiscard]] Result<std::vector<NodeIndex>> ragdoll_bones(RagdollId ragdoll) const;
    /// The joint of each part to its parent part, which for the hips is the null handle.
    [[nodiscard]] Result<std::vector<JointId>> ragdoll_joints(RagdollId ragdoll) const;
    /// Those of the last update or step, or so far of this one. Valid until the next tick or restore.
    [[nodiscard]] std::span<const RagdollEvent> ragdoll_events() const;

    /// For the whole figure, or for one limb and the parts that hang from it. Nothing jumps when physics takes over,
    /// and each part keeps its velocity.
    Result<> set_ragdoll(RagdollId ragdoll, const RagdollControl& control, std::optional<NodeIndex> limb = {});
    /// Gives the part that many N s, by default at its centre of mass, and weakens those near it for a moment. A figure
    /// with kinematic hips is simulated while it reacts, and never falls.
    Result<> hit(RagdollId ragdoll, BodyId part, glm::vec3 impulse, std::optional<glm::vec3> point = {});
    /// Moves the figure's root, and its character, to the ground under the hips, turned as the figure lies. Then blends
    /// to the animation over that many seconds. A balanced figure is balanced again once it is up.
    Result<> get_up(RagdollId ragdoll, float seconds = 0.6F);
    /// As get_up, with the clip whose first pose is most like the figure's, which it returns. That plays once over all
    /// layers, and then gives way to them. It fails unless the figure is falling or down.
    Result<ClipIndex> get_up_with(RagdollId ragdoll, std::span<const ClipIndex> clips, float seconds = 0.6F);
    /// The figure keeps its place on the character, as the two stand now, unless it is down. They do not collide. An
    /// empty value parts them.
    Result<> pair_with_character(RagdollId ragdoll, std::optional<CharacterId> character);
    [[nodiscard]] Result<RagdollSettings> ragdoll_settings(RagdollId ragdoll) const;
    Result<> set_ragdoll_settings(RagdollId ragdoll, const RagdollSettings& settings);

    // ---- Cloth of nodes

    /// The described cloth of that node, or the null handle.
    [[nodiscard]] ClothId cloth_of(NodeIndex node) const;

    // ---- Pooling

    /// Disabling switches off its bodies, characters and forces, and pauses its clips and cues. Enabling switches on
    /// those that it switched off.
    Result<> set_instance_enabled(InstanceId instance, bool enabled);
    [[nodiscard]] Result<bool> is_instance_enabled(InstanceId instance) const;

    // ---- Game ids of instances

    /// Spawns an instance whose bodies, joints and forces each count their ids up from `game_id`. They go in the order
    /// described, with the parts of ragdolls after the other bodies and before the other joints.
    Result<InstanceId> spawn_with_game_id(AssetIndex asset, std::uint32_t game_id, const Pose& placement = {});
    /// How far apart the game ids of the asset's instances must be. At least 1.
    [[nodiscard]] Result<std::uint32_t> game_id_count(AssetIndex asset) const;
    /// The instance that has that game id now, or the null handle.
    [[nodiscard]] InstanceId find_instance(std::uint32_t game_id) const;
    /// The game id that it was spawned with, or 0.
    [[nodiscard]] Result<std::uint32_t> instance_game_id(InstanceId instance) const;
    // END generated

private:
    friend SceneCore;
    friend class ClipBaker;
    explicit Scene(std::unique_ptr<SceneCore> core);

    std::unique_ptr<SceneCore> core_;
};

/// As first_difference, for all that Scene::hash covers. It needs no assets, and takes snapshots of bare worlds too.
Result<std::optional<SnapshotDifference>> first_scene_difference(const Snapshot& first, const Snapshot& second);

} // namespace sinew
