#pragma once

#include <sinew/error.hpp>
#include <sinew/handle.hpp>
#include <sinew/recording.hpp>
#include <sinew/statistics.hpp>

// BEGIN generated from schema/ by ./dev generate: includes
#include <sinew/body.hpp>
#include <sinew/character.hpp>
#include <sinew/cloth.hpp>
#include <sinew/event.hpp>
#include <sinew/force.hpp>
#include <sinew/gravity.hpp>
#include <sinew/joint.hpp>
#include <sinew/query.hpp>
#include <sinew/settings.hpp>
#include <sinew/snapshot.hpp>
#include <sinew/vehicle.hpp>
// END generated

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace sinew {

class World;
struct WorldCore;

// BEGIN generated from schema/ by ./dev generate: types time
enum class RunState : std::uint8_t {
    Running,
    Paused,  ///< update() runs no tick, and step() still does.
    Stopped, ///< update() runs no tick, and step() is an error.
};
// END generated

/// Runs at the start of each tick, on the thread that called update or step. It may change the world, but not step,
/// move or destroy it.
using TickCallback = std::function<void(World& world, double dt)>;
/// Runs after each tick, once for each event and in their order, under the same rules.
using EventListener = std::function<void(World& world, const Event& event)>;
/// Runs within the solver's step, on any of the world's threads and on several at once, in no fixed order, and maybe
/// more than once for a contact. It must not use the world. Its answer may depend only on its arguments and on data
/// that does not change during the tick. `contact` is a ContactBegin, or a ContactPersist if the pair touched before
/// the tick, and `response` starts as the materials and bodies have it.
using ContactCallback = std::function<void(const Event& contact, ContactResponse& response)>;

/// A fixed-step simulation. Units are SI, Y is up, and vectors are in world space unless a comment says otherwise.
/// A write takes effect at once, and the next read or query sees it.
///
/// Threads: const functions may run on many threads at once while no other function runs. statistics() may run at
/// any time. Separate worlds are independent. A moved-from world may only be assigned to or destroyed.
class World {
public:
    static Result<World> create(WorldDesc desc = {});

    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    // BEGIN generated from schema/ by ./dev generate: methods World
    // ---- Set-up

    [[nodiscard]] std::string_view backend_name() const;
    /// Why the backend asked for did not start, if this world fell back to "null".
    [[nodiscard]] const std::optional<Error>& fallback_reason() const;
    void set_error_sink(ErrorSink sink);

    [[nodiscard]] const ClockSettings& clock_settings() const;
    /// Called during an update, it applies from the next one.
    Result<> set_clock_settings(const ClockSettings& settings);
    [[nodiscard]] const PhysicsSettings& physics_settings() const;
    /// A change wakes every body.
    Result<> set_physics_settings(const PhysicsSettings& settings);
    [[nodiscard]] const EventSettings& event_settings() const;
    void set_event_settings(const EventSettings& settings);

    // ---- Time

    /// Runs the whole ticks that have come due, and returns how many. If a tick fails, that tick has still been
    /// counted, the rest are dropped, and the world stays usable.
    Result<int> update(double frame_seconds);
    /// One tick of fixed_dt, outside the accumulator.
    Result<> step();
    /// One tick of any length. Collision steps are 1 to 64; by default one for each started 1/60 s.
    Result<> step(double dt, std::optional<int> collision_steps = {});
    void set_tick_callback(TickCallback callback);

    void pause();
    void resume();
    /// Also discards the time that is waiting in the accumulator.
    void stop();
    [[nodiscard]] RunState run_state() const;

    [[nodiscard]] std::uint64_t tick_count() const;
    [[nodiscard]] std::uint64_t dropped_tick_count() const;
    /// All the seconds given to update that will never be simulated: those lost to max_frame_time, max_steps or a
    /// failed tick, and those given while it was not running.
    [[nodiscard]] double dropped_time() const;
    /// Simulated seconds.
    [[nodiscard]] double time() const;
    /// Where drawing stands between the last two ticks, from 0 to 1. After step() it is 1.
    [[nodiscard]] float interpolation_fraction() const;

    /// Equal for worlds that got the same calls, whatever the thread count and the frame times. It visits every body.
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] Statistics statistics() const;

    // ---- Going back in time

    /// Between ticks or, unless the world is a Scene's, in the tick callback. But for the first, its cost follows what
    /// has changed.
    Result<Snapshot> snapshot();
    /// Makes the world what the snapshot's was, from whichever world that came, handles included. Callbacks, the
    /// backend, the pool and the run state stay as they are, and events() is emptied. Not during a tick.
    Result<Restored> restore(const Snapshot& snapshot);

    /// While it records, each tick also costs a hash() and a little memory.
    Result<> start_recording();
    Result<Recording> stop_recording();

    // ---- Bodies

    Result<BodyId> create_body(const BodyDesc& desc);
    /// Destroys its joints and springs too, and wakes what it touched or held.
    Result<> destroy_body(BodyId body);
    [[nodiscard]] bool contains(BodyId body) const;
    /// In order of index.
    [[nodiscard]] std::vector<BodyId> bodies() const;

    /// The description that would create the body as it is now.
    [[nodiscard]] Result<BodyDesc> body_desc(BodyId body) const;
    [[nodiscard]] Result<BodyState> body_state(BodyId body) const;
    /// What the solver uses while the body is dynamic, whether given or worked out.
    [[nodiscard]] Result<MassProperties> mass_properties(BodyId body) const;
    [[nodiscard]] Result<Layer> layer(BodyId body) const;
    [[nodiscard]] Result<std::uint64_t> user_data(BodyId body) const;

    [[nodiscard]] Result<Pose> pose(BodyId body) const;
    /// For drawing: between the last two ticks, by interpolation_fraction().
    [[nodiscard]] Result<Pose> interpolated_pose(BodyId body) const;
    /// All poses now and one tick ago, by BodyId::index(). Valid until a body is added or a snapshot restored.
    [[nodiscard]] std::span<const Pose> poses() const;
    [[nodiscard]] std::span<const Pose> previous_poses() const;
    /// Keeps the memory of poses() readable for as long as the result lives. Once poses() has moved elsewhere, or the
    /// world is destroyed, the poses in it stay as they last were.
    [[nodiscard]] std::shared_ptr<const void> pin_poses();

    /// Teleports: keeps the velocity, wakes the body and what touched it, and is not interpolated.
    Result<> set_pose(BodyId body, const Pose& pose);
    /// Gives a kinematic body the velocity that takes it there over the next update's ticks, or over this tick when
    /// called from the tick callback. It then stops, unless it gets another target.
    Result<> move_kinematic(BodyId body, const Pose& target);
    /// These two cancel a kinematic target. Locked axes are left out; a speed over the world's limit is an error.
    Result<> set_linear_velocity(BodyId body, glm::vec3 velocity);
    Result<> set_angular_velocity(BodyId body, glm::vec3 velocity);
    Result<> wake(BodyId body);
    /// Also clears its velocity and forces.
    Result<> put_to_sleep(BodyId body);

    // Each of these is for dynamic bodies, and wakes the body. Forces and torques last for the next tick.
    Result<> add_force(BodyId body, glm::vec3 newtons);
    Result<> add_force_at(BodyId body, glm::vec3 newtons, glm::vec3 point);
    Result<> add_torque(BodyId body, glm::vec3 newton_metres);
    Result<> add_impulse(BodyId body, glm::vec3 newton_seconds);
    Result<> add_impulse_at(BodyId body, glm::vec3 newton_seconds, glm::vec3 point);
    Result<> add_angular_impulse(BodyId body, glm::vec3 newton_metre_seconds);

    // Each of these sets one field of BodyDesc and, but for user data, wakes the body and what touches it. The origin
    // stays where it is, and whatever was not given, such as the mass, is worked out again.
    Result<> set_shape(BodyId body, const Shape& shape);
    Result<> set_motion(BodyId body, MotionType motion);
    Result<> set_material(BodyId body, const MaterialRef& material);
    Result<> set_mass(BodyId body, std::optional<float> mass);
    Result<> set_center_of_mass(BodyId body, std::optional<glm::vec3> center);
    Result<> set_inertia(BodyId body, const std::optional<Inertia>& inertia);
    Result<> set_linear_damping(BodyId body, float damping);
    Result<> set_angular_damping(BodyId body, float damping);
    Result<> set_gravity_factor(BodyId body, float factor);
    Result<> set_locks(BodyId body, AxisLocks locks);
    Result<> set_continuous(BodyId body, bool continuous);
    Result<> set_gyroscopic(BodyId body, bool gyroscopic);
    Result<> set_can_sleep(BodyId body, bool can_sleep);
    Result<> set_trigger(BodyId body, bool trigger);
    Result<> set_persist_events(BodyId body, bool persist);
    Result<> set_layer(BodyId body, std::optional<Layer> layer);
    Result<> set_user_data(BodyId body, std::uint64_t user_data);
    Result<> set_enabled(BodyId body, bool enabled);
    Result<> set_query_only(BodyId body, bool query_only);
    Result<> set_impact_threshold(BodyId body, std::optional<float> speed);
    Result<> set_surface_velocity(BodyId body, glm::vec3 velocity);
    Result<> set_surface_angular_velocity(BodyId body, glm::vec3 velocity);
    Result<> set_one_way(BodyId body, glm::vec3 direction);
    Result<> set_modify_contacts(BodyId body, bool modify);

    // ---- Joints. Creating, changing or destroying one wakes its bodies.

    Result<JointId> create_joint(const JointDesc& desc);
    Result<> destroy_joint(JointId joint);
    [[nodiscard]] bool contains(JointId joint) const;
    /// In order of index.
    [[nodiscard]] std::vector<JointId> joints() const;
    /// As it is now, with its placement as JointFrames and Main spelt out.
    [[nodiscard]] Result<JointDesc> joint_desc(JointId joint) const;

    /// Any axis of any joint can be read. A hinge's angle counts whole turns.
    [[nodiscard]] Result<float> joint_position(JointId joint, JointAxis axis = JointAxis::Main) const;
    [[nodiscard]] Result<float> joint_velocity(JointId joint, JointAxis axis = JointAxis::Main) const;
    [[nodiscard]] Result<JointLoad> joint_load(JointId joint) const;
    /// A joint that breaks is disabled, and keeps its handle.
    [[nodiscard]] Result<bool> is_broken(JointId joint) const;

    /// Enabling a broken joint mends it.
    Result<> set_joint_enabled(JointId joint, bool enabled);
    // An empty value removes the limit, spring or motor. An axis that the type does not leave free is an error.
    Result<> set_joint_limit(JointId joint, const std::optional<Limit>& limit, JointAxis axis = JointAxis::Main);
    Result<> set_joint_spring(JointId joint, const std::optional<JointSpring>& spring,
                              JointAxis axis = JointAxis::Main);
    Result<> set_joint_motor(JointId joint, const std::optional<Motor>& motor, JointAxis axis = JointAxis::Main);
    Result<> set_joint_break_limits(JointId joint, float newtons, float newton_metres);
    Result<> set_joint_collide(JointId joint, bool collide);
    Result<> set_joint_user_data(JointId joint, std::uint64_t user_data);

    // ---- Gravity zones, which are made with create_force

    /// In m/s^2: the world's gravity with the zones that hold the point and act on that layer. Zones that list their
    /// bodies are left out.
    [[nodiscard]] Result<glm::vec3> gravity_at(glm::vec3 point, Layer layer = Layer::Dynamic) const;

    // ---- Force generators. Creating, changing or destroying one wakes the bodies that it acts on.

    Result<ForceId> create_force(const ForceDesc& desc);
    Result<> destroy_force(ForceId force);
    [[nodiscard]] bool contains(ForceId force) const;
    /// In order of index, which is the order in which they run.
    [[nodiscard]] std::vector<ForceId> forces() const;
    [[nodiscard]] Result<ForceDesc> force_desc(ForceId force) const;
    /// Anything but the ends of a spring may change.
    Result<> set_force(ForceId force, const ForceDesc& desc);
    Result<> set_force_enabled(ForceId force, bool enabled);
    Result<> set_force_strength(ForceId force, float strength);
    /// Gives a name for CustomForce to use, for as long as the world lives.
    Result<> define_force(std::string name, ForceFunction function);

    /// Sets the gravity, and replaces the last environment's air or water. Returns the new one's, or null.
    Result<ForceId> set_environment(Environment environment);

    void set_force_inspection(bool on);
    [[nodiscard]] bool force_inspection() const;
    /// What each generator did to the body in the last tick. Inspection must be on.
    [[nodiscard]] Result<std::vector<AppliedForce>> applied_forces(BodyId body) const;

    // ---- Characters. They move in each tick, before the bodies do.

    /// It is airborne until a tick finds its ground.
    Result<CharacterId> create_character(const CharacterDesc& desc = {});
    /// Destroys its body too.
    Result<> destroy_character(CharacterId character);
    [[nodiscard]] bool contains(CharacterId character) const;
    /// In order of index.
    [[nodiscard]] std::vector<CharacterId> characters() const;
    /// As it is now, its position and facing included.
    [[nodiscard]] Result<CharacterDesc> character_desc(CharacterId character) const;
    /// Anything may change. A position other than its own teleports it.
    Result<> set_character(CharacterId character, const CharacterDesc& desc);
    [[nodiscard]] Result<CharacterState> character_state(CharacterId character) const;
    /// Of the feet, for drawing.
    [[nodiscard]] Result<Pose> interpolated_pose(CharacterId character) const;

    /// The kinematic body that stands for it in queries, events, layers and pair exceptions, for as long as it lives.
    /// Calls that would move, reshape or destroy that body are errors.
    [[nodiscard]] Result<BodyId> character_body(CharacterId character) const;
    /// Null for a body that is no character's.
    [[nodiscard]] Result<CharacterId> character_of(BodyId body) const;

    /// In m/s over its ground, square to its up. It holds until it is set again, and also steers in the air.
    Result<> set_walk_velocity(CharacterId character, glm::vec3 velocity);
    /// The pose turns to it over the next tick.
    Result<> set_facing(CharacterId character, float facing);
    /// Leaves the ground at that many m/s upwards. Returns false, and does nothing, unless it is grounded.
    Result<bool> jump(CharacterId character, float speed);
    /// Throws it at that velocity, on top of its walk, from the ground or the air. Landing ends the throw. One that
    /// does not lift it off its ground has it skid.
    Result<> launch(CharacterId character, glm::vec3 velocity);
    /// Returns false, and stays down, if there is no room to stand up.
    Result<bool> set_crouching(CharacterId character, bool crouching);
    /// Puts the feet there, ends a jump or fall, and is not interpolated. It is airborne until the next tick.
    Result<> teleport(CharacterId character, glm::vec3 position);

    /// In N s. It keeps the momentum, through a landing too, until its ground's friction has used it up.
    Result<> add_character_impulse(CharacterId character, glm::vec3 impulse);
    /// In m/s, its walk included. What differs from the walk is momentum, as from an impulse.
    Result<> set_character_velocity(CharacterId character, glm::vec3 velocity);
    /// Tips it over the shortest way, at once, with its heading and its walk.
    Result<> set_character_up(CharacterId character, glm::vec3 up);

    // ---- What collides

    /// A change wakes the bodies on both layers. docs/layers.md lists the pairs that start off.
    Result<> set_layers_collide(Layer a, Layer b, bool collide);
    [[nodiscard]] Result<bool> layers_collide(Layer a, Layer b) const;
    /// Keeps two bodies from touching whatever their layers, until it is undone or one is destroyed.
    Result<> set_pair_ignored(BodyId a, BodyId b, bool ignored);
    [[nodiscard]] Result<bool> is_pair_ignored(BodyId a, BodyId b) const;

    // ---- Events

    /// What happened in the last update or step, in order, led by what calls before it caused. Valid until the next
    /// update or step, which replaces it even if it runs no tick.
    [[nodiscard]] std::span<const Event> events() const;
    /// Those that concern one body, which may have been destroyed since. In contacts, it is `a`.
    [[nodiscard]] Result<std::vector<Event>> events(BodyId body) const;
    /// How many did not fit into events().
    [[nodiscard]] std::uint64_t dropped_event_count() const;
    /// The listener hears every event, whatever max_events is.
    void set_event_listener(EventListener listener);
    /// It is asked about the contacts of bodies with modify_contacts. It wakes nothing.
    void set_contact_callback(ContactCallback callback);

    /// Whether a contact or trigger overlap of the two has begun and not ended.
    [[nodiscard]] Result<bool> is_touching(BodyId a, BodyId b) const;
    /// What the body touches or is inside of, or for a trigger what is inside it, in order of index.
    [[nodiscard]] Result<std::vector<BodyId>> touching(BodyId body) const;
    /// Where two touching bodies meet, asleep or awake, worked out on the spot: up to four points for each pair of
    /// convex parts or triangles. None for a trigger.
    [[nodiscard]] Result<std::vector<ContactPoint>> contact_points(BodyId a, BodyId b) const;
    /// The N s that `other` gave the body by touch in the last tick, friction included, or zero if they do not touch.
    /// Sleepers keep that of the tick in which they fell asleep.
    [[nodiscard]] Result<glm::vec3> contact_impulse(BodyId body, BodyId other) const;

    // ---- Queries. Of hits at equal distance, the body with the lower index comes first.

    [[nodiscard]] Result<std::optional<Hit>> cast_ray(const Ray& ray, const QueryFilter& filter = {}) const;
    /// Whether anything is in the way; quicker than finding the closest.
    [[nodiscard]] Result<bool> cast_ray_any(const Ray& ray, const QueryFilter& filter = {}) const;
    /// The first hit on each body, nearest first.
    [[nodiscard]] Result<std::vector<Hit>> cast_ray_all(const Ray& ray, const QueryFilter& filter = {}) const;
    /// cast_ray for each, spread over the workers. `hits` must be as long as `rays`.
    Result<> cast_rays(std::span<const Ray> rays, std::span<std::optional<Hit>> hits,
                       const QueryFilter& filter = {}) const;

    [[nodiscard]] Result<std::optional<Hit>> cast_sphere(float radius, const Ray& path,
                                                         const QueryFilter& filter = {}) const;
    [[nodiscard]] Result<std::optional<Hit>> cast_box(glm::vec3 size, glm::quat rotation, const Ray& path,
                                                      const QueryFilter& filter = {}) const;
    /// For convex shapes and compounds of them.
    [[nodiscard]] Result<std::optional<Hit>> cast_shape(const Shape& shape, glm::quat rotation, const Ray& path,
                                                        const QueryFilter& filter = {}) const;

    // Overlaps list each body once, in order of index.
    [[nodiscard]] Result<std::vector<BodyId>> overlap_point(glm::vec3 point, const QueryFilter& filter = {}) const;
    [[nodiscard]] Result<std::vector<BodyId>> overlap_sphere(float radius, glm::vec3 center,
                                                             const QueryFilter& filter = {}) const;
    [[nodiscard]] Result<std::vector<BodyId>> overlap_box(glm::vec3 size, const Pose& pose,
                                                          const QueryFilter& filter = {}) const;
    /// For convex shapes and compounds of them.
    [[nodiscard]] Result<std::vector<BodyId>> overlap_shape(const Shape& shape, const Pose& pose,
                                                            const QueryFilter& filter = {}) const;

    // These write as many of the first results as fit, and return how many there are in all. They allocate nothing; see
    // docs/queries.md.
    [[nodiscard]] Result<std::size_t> cast_ray_all_into(const Ray& ray, std::span<Hit> hits,
                                                        const QueryFilter& filter = {}) const;
    [[nodiscard]] Result<std::size_t> overlap_point_into(glm::vec3 point, std::span<BodyId> bodies,
                                                         const QueryFilter& filter = {}) const;
    [[nodiscard]] Result<std::size_t> overlap_sphere_into(float radius, glm::vec3 center, std::span<BodyId> bodies,
                                                          const QueryFilter& filter = {}) const;
    [[nodiscard]] Result<std::size_t> overlap_box_into(glm::vec3 size, const Pose& pose, std::span<BodyId> bodies,
                                                       const QueryFilter& filter = {}) const;
    [[nodiscard]] Result<std::size_t> overlap_shape_into(const Shape& shape, const Pose& pose, std::span<BodyId> bodies,
                                                         const QueryFilter& filter = {}) const;

    /// Keeps the body's poses and shapes for that many ticks, up to 1,024, for queries with `ticks_ago`. 0, as at
    /// first, keeps none.
    Result<> set_history_ticks(BodyId body, std::uint32_t ticks);
    [[nodiscard]] Result<std::uint32_t> history_ticks(BodyId body) const;
    /// Where a query with that `ticks_ago` finds the body. None if its history does not have it there.
    [[nodiscard]] Result<std::optional<Pose>> past_pose(BodyId body, float ticks_ago) const;
    /// In m/s, of a point that is fixed to the body, and is now at that place in the world.
    [[nodiscard]] Result<glm::vec3> point_velocity(BodyId body, glm::vec3 point) const;

    // ---- Cosmetic bodies, such as debris, which may differ from peer to peer

    /// It collides with the world and with its like, and changes nothing else. It is in no query, event, hash, snapshot
    /// or recording.
    Result<CosmeticBodyId> create_cosmetic_body(const BodyDesc& desc);
    Result<> destroy_cosmetic_body(CosmeticBodyId body);
    [[nodiscard]] bool contains(CosmeticBodyId body) const;
    /// In order of index.
    [[nodiscard]] std::vector<CosmeticBodyId> cosmetic_bodies() const;

    /// The description that would create it as it is now.
    [[nodiscard]] Result<BodyDesc> cosmetic_body_desc(CosmeticBodyId body) const;
    [[nodiscard]] Result<BodyState> cosmetic_body_state(CosmeticBodyId body) const;
    /// For drawing, in step with the other bodies.
    [[nodiscard]] Result<Pose> interpolated_pose(CosmeticBodyId body) const;
    /// Those of all cosmetic bodies, in order of index.
    [[nodiscard]] std::vector<Pose> interpolated_cosmetic_poses() const;
    /// Wakes a dynamic one. With no point, it acts at the centre of mass.
    Result<> add_cosmetic_impulse(CosmeticBodyId body, glm::vec3 newton_seconds, std::optional<glm::vec3> point = {});

    /// Whether the tick under way, or between ticks the last one, had already run before a restore took the world back.
    /// Cosmetic bodies sit such ticks out, and so should sounds and other effects.
    [[nodiscard]] bool is_resimulating() const;

    // ---- Cloth, ropes and soft bodies. They move in each tick, after the bodies do.

    Result<ClothId> create_cloth(const ClothDesc& desc);
    /// Wakes the bodies that it touched.
    Result<> destroy_cloth(ClothId cloth);
    [[nodiscard]] bool contains(ClothId cloth) const;
    /// In order of index.
    [[nodiscard]] std::vector<ClothId> cloths() const;
    /// The one that has that game id now, or the null handle.
    [[nodiscard]] ClothId find_cloth(std::uint32_t game_id) const;
    /// As it was created.
    [[nodiscard]] Result<ClothDesc> cloth_desc(ClothId cloth) const;
    [[nodiscard]] Result<ClothState> cloth_state(ClothId cloth) const;
    /// The bodies that it touches, in order of index.
    [[nodiscard]] Result<std::vector<BodyId>> cloth_touching(ClothId cloth) const;
    /// The nearest triangle of any cloth, from either side. The other queries find only bodies.
    [[nodiscard]] Result<std::optional<ClothHit>> cast_cloth_ray(const Ray& ray,
                                                                 LayerMask layers = LayerMask::all()) const;

    // One for each vertex as described, in world space.
    [[nodiscard]] Result<std::vector<glm::vec3>> cloth_positions(ClothId cloth) const;
    [[nodiscard]] Result<std::vector<glm::vec3>> cloth_velocities(ClothId cloth) const;
    /// Smooth across seams, and zero for a rope.
    [[nodiscard]] Result<std::vector<glm::vec3>> cloth_normals(ClothId cloth) const;
    /// For drawing, between the last two ticks.
    [[nodiscard]] Result<std::vector<glm::vec3>> interpolated_cloth_positions(ClothId cloth) const;
    /// The same with their normals, and without allocating. `normals` may be empty.
    Result<> interpolated_cloth_into(ClothId cloth, std::span<glm::vec3> positions, std::span<glm::vec3> normals) const;

    /// Takes its pins there over the next tick. They drag the rest along.
    Result<> move_cloth(ClothId cloth, const Pose& pose);
    /// Takes all of it there at once, with its folds and its motion.
    Result<> teleport_cloth(ClothId cloth, const Pose& pose);
    /// As a move or a teleport, with a matrix for each joint, from the described vertices to the world.
    Result<> skin_cloth(ClothId cloth, std::span<const glm::mat4> joints, bool teleport = false);
    /// For one vertex, or else shared by all. Pinned ones lose their share.
    Result<> add_cloth_impulse(ClothId cloth, glm::vec3 newton_seconds, std::optional<std::uint32_t> vertex = {});
    /// A disabled cloth keeps its state, but stands still, and nothing meets or finds it.
    Result<> set_cloth_enabled(ClothId cloth, bool enabled);

    // ---- Level bodies: geometry that streams in and out, outside rollback

    /// A static, solid body with a game id, which cannot change until it is destroyed. No restore adds or removes it,
    /// the hash leaves it out, and a file has its key in place of its shape.
    Result<BodyId> create_level_body(const std::string& key, const BodyDesc& desc);
    /// The null handle if none has that key.
    [[nodiscard]] BodyId find_level_body(std::string_view key) const;
    /// In order.
    [[nodiscard]] std::vector<std::string> level_keys() const;

    // ---- Pooling and large worlds

    /// A disabled character stands still, and nothing meets or finds it. Its body's `enabled` is the same switch.
    Result<> set_character_enabled(CharacterId character, bool enabled);
    /// Each relative to its body's origin, or in world space for the fixed world. The joint then pulls the bodies to
    /// fit.
    Result<> set_joint_frames(JointId joint, const Pose& frame_a, const Pose& frame_b);
    /// Makes that point the origin, by taking it from every position that the world and its scene hold. It wakes
    /// nothing and raises no event. It visits every object.
    Result<> shift_origin(glm::vec3 offset);
    /// The sum of the shifts, in metres. Add it to a position to get that before any shift.
    [[nodiscard]] std::array<double, 3> origin() const;

    // ---- Game ids, which name the same object in every process; see docs/netcode.md.

    /// As in WorldDesc, or in the world whose snapshot was last restored.
    [[nodiscard]] std::uint32_t max_game_id() const;

    // The object that has that game id now, or the null handle. Each takes constant time.
    [[nodiscard]] BodyId find_body(std::uint32_t game_id) const;
    [[nodiscard]] JointId find_joint(std::uint32_t game_id) const;
    [[nodiscard]] ForceId find_force(std::uint32_t game_id) const;
    [[nodiscard]] CharacterId find_character(std::uint32_t game_id) const;

    // The game id that it was created with, or 0.
    [[nodiscard]] Result<std::uint32_t> game_id(BodyId body) const;
    [[nodiscard]] Result<std::uint32_t> game_id(JointId joint) const;
    [[nodiscard]] Result<std::uint32_t> game_id(ForceId force) const;
    [[nodiscard]] Result<std::uint32_t> game_id(CharacterId character) const;

    // ---- Corrections from a server

    /// Writes one state for each body, and allocates nothing.
    Result<> body_states(std::span<const BodyId> bodies, std::span<BodyState> states) const;
    /// Sets all of them or, after an error, none. A body that has its state already is left alone; any other wakes what
    /// it touched. With `smoothing`, drawing takes that many seconds to catch up.
    Result<> set_body_states(std::span<const BodyId> bodies, std::span<const BodyState> states, float smoothing = 0);
    Result<> character_motion_states(std::span<const CharacterId> characters,
                                     std::span<CharacterMotionState> states) const;
    /// As set_body_states. Set the bodies first, as a character looks for the one that it stands on.
    Result<> set_character_motion_states(std::span<const CharacterId> characters,
                                         std::span<const CharacterMotionState> states, float smoothing = 0);
    /// Draws the bodies at those poses now, and eases them to where they are over that many simulated seconds; 0 ends
    /// any smoothing. It changes only interpolated poses and transforms.
    Result<> smooth_from(std::span<const BodyId> bodies, std::span<const Pose> poses, float seconds);

    // ---- Vehicles; see docs/vehicles.md

    /// A description that suits the body's size and mass under the Earth's gravity, to use or to adjust.
    [[nodiscard]] Result<VehicleDesc> fit_vehicle(BodyId body, VehicleLayout layout = VehicleLayout::Car) const;
    /// A body has at most one, which acts while the body is dynamic, and is destroyed with it.
    Result<VehicleId> create_vehicle(BodyId body, const VehicleDesc& desc);
    /// Leaves its body.
    Result<> destroy_vehicle(VehicleId vehicle);
    [[nodiscard]] bool contains(VehicleId vehicle) const;
    /// In order of index.
    [[nodiscard]] std::vector<VehicleId> vehicles() const;
    [[nodiscard]] Result<BodyId> vehicle_body(VehicleId vehicle) const;
    /// Null for a body that has none.
    [[nodiscard]] Result<VehicleId> vehicle_of(BodyId body) const;
    [[nodiscard]] Result<VehicleDesc> vehicle_desc(VehicleId vehicle) const;
    /// Anything may change. Each wheel goes on from the one that had its place in the list.
    Result<> set_vehicle(VehicleId vehicle, const VehicleDesc& desc);

    /// It holds until it is set again. A change wakes the body.
    Result<> set_vehicle_input(VehicleId vehicle, const VehicleInput& input);
    [[nodiscard]] Result<VehicleInput> vehicle_input(VehicleId vehicle) const;
    [[nodiscard]] Result<VehicleState> vehicle_state(VehicleId vehicle) const;
    [[nodiscard]] Result<std::vector<WheelState>> wheel_states(VehicleId vehicle) const;
    [[nodiscard]] Result<std::vector<ThrusterState>> thruster_states(VehicleId vehicle) const;
    /// For drawing, in step with its body.
    [[nodiscard]] Result<std::vector<Pose>> interpolated_wheel_poses(VehicleId vehicle) const;
    // END generated

private:
    friend WorldCore;
    explicit World(std::unique_ptr<WorldCore> core);

    std::unique_ptr<WorldCore> core_;
};

} // namespace sinew
