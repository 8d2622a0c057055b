#pragma once

#include "ik/bone_chain.hpp"
#include "instances/asset.hpp"
#include "memory/large_vector.hpp"
#include "nodes/node_graph.hpp"
#include "nodes/placing.hpp"
#include "saving/snapshot_extension.hpp"
#include "scene_state.hpp"
#include "storage/history.hpp"
#include "world_core.hpp"

#include <set>
#include <unordered_map>

// The insides of a Scene: its state, what is worked out from that, and its hooks into the world.

namespace sinew {

/// Where an instance's things are.
struct InstanceLayout {
    const Asset* asset = nullptr;
    Slot root = 0;
    NodeIndex first_node = 0;
    std::uint32_t first_ragdoll = 0;
    bool stale = false;         ///< Its local transforms are to be worked out again.
    bool resamples = false;     ///< So are its clips, and not only what is laid over them.
    bool adjusted = false;      ///< Its Posing may have something to do.
    bool active = false;        ///< It is in SceneCore::active.
    std::vector<Slot> edited{}; ///< Those of its slots that are no longer as they were spawned.

    /// The local transforms under those that have been laid over the clips, oldest first.
    std::vector<std::pair<Slot, Transform>> covered{};
    std::size_t springs_from = 0; ///< In `covered`.

    std::vector<float> values{};          ///< By channel.
    std::vector<float> previous_values{}; ///< Before the tick that ended with the count `values_tick`.
    std::uint64_t values_tick = 0;
};

/// What one thread needs to pose instances.
struct PoseScratch {
    PlayerScratch player;
    std::vector<SlotRange> ranges; ///< That are to be updated.
    BoneChain chain;
    std::vector<Slot> path;
    NodeGraph::Changes changes;
};

/// All that a snapshot holds of one instance.
struct SavedInstance {
    InstanceState state{};
    std::vector<SlotEdit> edits{}; ///< In order of slot.
};

/// What is attached to a slot of the graph.
struct SlotRecord {
    BodyId solid{};
    BodyId trigger{};
    glm::vec3 usual_scale{1}; ///< In the world, at rest.
    std::uint32_t instance = 0;
    std::uint32_t ragdoll = no_index; ///< That it is the root or a bone of.
    std::uint32_t bone = no_index;
    std::uint32_t move = no_index; ///< Into SceneState::moves.
    bool edited = false;

    /// The one that may lead the node.
    [[nodiscard]] BodyId first_body() const { return solid ? solid : trigger; }
};

/// A body's link to its node.
struct Bond : Binding {
    bool live = false;     ///< False once the body is destroyed.
    bool aimed = false;    ///< It was given a target for this tick.
    bool is_first = false; ///< It is its slot's first_body().
    bool has_offset = false;
    Slot slot = 0;
    std::uint32_t ragdoll = no_index; ///< That it is a part of.
    glm::mat3 stretch{1};             ///< The node's, while the body leads it.

    [[nodiscard]] bool leads() const { return leader != Leader::Node; }
};

/// How bodies catch up with nodes that have changed.
enum class Steering : std::uint8_t {
    Target,   ///< Before the step.
    Carry,    ///< After it.
    Teleport, ///< At once.
};

/// What is behind a Scene.
struct SceneCore final : NodeGraph::Overrider, TickPartner, SnapshotExtension {
    explicit SceneCore(World empty_world);

    static const SceneCore& of(const Scene& scene) { return *scene.core_; }

    World world;
    WorldCore& world_core;
    SceneState state;
    Assets assets;

    NodeGraph graph;
    std::vector<NodeDesc> nodes;
    std::vector<InstanceLayout> instances;
    std::vector<SlotRecord> slots;
    LargeVector<Bond> bonds; ///< By BodyId::index().
    std::vector<RagdollPose> ragdolls;
    std::vector<RagdollEvent> ragdoll_events;
    /// The instances that have work in a tick, such as clips, ragdolls or cues to come. Others may linger in it until
    /// the next tick.
    std::vector<std::uint32_t> active;
    std::size_t active_sorted = 0; ///< How many of the first of those are in order.
    std::vector<std::uint32_t> stale;
    std::set<std::pair<AssetIndex, std::uint32_t>> vacant; ///< The despawned instances that a spawn may take over.
    /// By game id, the instance that last took it. It may have lost it since, to a despawn or a restore.
    std::unordered_map<std::uint32_t, std::uint32_t> instance_hints;
    /// Whatever changes an instance's state or edits must touch it here, as note_edit and mark_stale do. An instance
    /// with ragdolls always counts as changed.
    mutable History<SavedInstance> history;

    std::shared_ptr<const PoseHook> pose_hook; ///< Shared, so that it can be replaced while it runs.
    std::vector<ClipEvent> clip_events;
    std::vector<std::array<std::uint32_t, 2>> stale_colliders; ///< By instance and group.

    bool busy = false;            ///< The scene is changing the world, and need not hear of that.
    bool resumes_tick = false;    ///< It was restored to a tick callback, so its share before that has been done.
    std::optional<Error> failure; ///< The first of a frame, such as of a node that has left the world.

    /// Kept between ticks only for their memory.
    struct Scratch : PoseScratch {
        std::vector<PoseScratch> workers;
        Passage passage;
        std::vector<std::uint32_t> in_turn;
        std::vector<Affine> swung;
        std::vector<std::array<glm::vec3, 2>> spring_colliders;
        std::vector<SlotRange> seams;
        std::vector<Slot> steered;
        std::vector<std::uint32_t> aimed;
        std::vector<std::uint32_t> touched;
        std::vector<Affine> below_root;
        call::PlaceCloth cloth;
        RagdollScratch ragdoll;
    } scratch;
    mutable std::vector<std::uint32_t> restored_bodies; ///< From prepare to restore: those that the world puts back.

    void override_world(Slot slot, Affine& matrix) override;
    void before_tick(double dt, int ticks_left) override;
    void after_step(double dt) override;
    void body_edited(BodyId body, bool teleported) override;
    void frame_ends_in(double seconds) override;
    void origin_shifted(glm::vec3 offset) override;
    void drawing_changed(BodyId body) override;
    [[nodiscard]] Result<> check_motors_are_free(JointId joint) const override;
    void save(std::shared_ptr<ExtensionState>& saved) const override;
    [[nodiscard]] Result<Prepared> prepare(const SnapshotData& snapshot) const override;
    void restore(const ExtensionState& prepared) override;
    [[nodiscard]] std::uint64_t hash() const;

    [[nodiscard]] Transform world_transform(Slot slot) const {
        return split(graph.world(slot), slots[slot].usual_scale);
    }
    [[nodiscard]] const Pose& body_pose(BodyId body) const { return world_core.state.poses[body.index()]; }
    [[nodiscard]] MotionType motion(BodyId body) const { return world_core.state.bodies[body.index()].config.motion; }
    [[nodiscard]] bool is_enabled(BodyId body) const { return world_core.state.bodies[body.index()].config.enabled; }
    /// Null if the body has no node.
    [[nodiscard]] const Bond* bond_of(BodyId body) const {
        return body && body.index() < bonds.size() && bonds[body.index()].body == body ? &bonds[body.index()] : nullptr;
    }

    /// The instance's index, or the node's slot, or why there is none.
    [[nodiscard]] Result<std::uint32_t> find(InstanceId instance) const;
    [[nodiscard]] Result<Slot> find(NodeIndex node) const;
    template <class Id>
    [[nodiscard]] Id handle(std::uint32_t index, std::uint32_t instance) const {
        return {std::uint64_t{state.instances[instance].generation} << Id::index_bits | index};
    }

    /// The slot goes into snapshots from now on.
    void note_edit(Slot slot);
    void mark_stale(std::uint32_t instance);
    /// As mark_stale, for a change of what is laid over its clips.
    void mark_adjusted(std::uint32_t instance);
    void activate(std::uint32_t instance);
    /// `active`, in order.
    std::span<const std::uint32_t> sorted_active();
    /// Keeps the first failure for update or step to return.
    void note(const Result<>& result);

    /// Runs a public call that only reads.
    template <class Work>
    auto read(std::string_view operation, Work work) const {
        return world_core.report(operation, work());
    }

    /// Runs a public call that changes no body, and so may come from the pose hook too.
    template <class Work>
    auto adjust(std::string_view operation, Work work) {
        return world_core.in_pose_hook ? read(operation, work) : run(operation, work);
    }

    /// Runs a public call that changes the scene.
    template <class Work>
    auto run(std::string_view operation, Work work) {
        if (world_core.refuses_changes())
            return world_core.report(operation, decltype(work())(world_core.refusal("scene")));
        return world_core.report(operation, quietly(work));
    }

    /// While it works, neither the scene nor the error sink hears of what it does to the world.
    template <class Work>
    auto quietly(Work work) {
        struct Quiet {
            SceneCore& core;
            bool was_busy = std::exchange(core.busy, true);
            ErrorSink sink = std::exchange(core.world_core.error_sink, nullptr);
            ~Quiet() {
                core.busy = was_busy;
                core.world_core.error_sink = std::move(sink);
            }
        } const quiet{*this};
        return work();
    }
};

} // namespace sinew
