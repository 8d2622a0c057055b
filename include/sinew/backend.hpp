#pragma once

#include <sinew/body.hpp>
#include <sinew/character.hpp>
#include <sinew/error.hpp>
#include <sinew/event.hpp>
#include <sinew/joint.hpp>
#include <sinew/query.hpp>
#include <sinew/settings.hpp>

#include <glm/ext/matrix_float3x3.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

// For those who put another solver under a World. Everything that a backend is given has been checked, and bodies
// go by their BodyId::index().

namespace sinew::backend {

struct Teleport {
    Pose pose;
};
struct SetVelocity {
    glm::vec3 linear;
    glm::vec3 angular;
};
/// The velocity with which a kinematic body would reach the target in that time.
struct MoveTowards {
    Pose target;
    double seconds;
};
/// A force and a torque for the next step, or the two impulses.
struct Push {
    glm::vec3 linear{0};
    glm::vec3 angular{0};
    std::optional<glm::vec3> point{}; ///< By default the centre of mass.
    bool is_impulse = false;
    bool wakes = true; ///< If not, the body is awake, and may fall asleep as if it had not been pushed.
};
struct SetAwake {
    bool awake;
};
using BodyCommand = std::variant<Teleport, SetVelocity, MoveTowards, Push, SetAwake>;

/// In world space. All but the centre is 0 unless the body is dynamic.
struct MassState {
    glm::vec3 center{0};
    float inverse_mass = 0;
    glm::mat3 inverse_inertia{0};
};

/// The fixed world, as an end of a joint.
inline constexpr std::uint32_t no_body = ~0U;

/// A joint of any type, as limits and drives. docs/joints.md says how each axis is measured.
struct Joint {
    std::uint32_t a = no_body;
    std::uint32_t b = no_body;
    JointFrames frames{};
    std::vector<AxisControl> controls{}; ///< With the type's own locks, in order of axis.
    int twist_axis = -1;                 ///< 0 to 2 if turns are split into a twist about that axis and a swing.
    float break_force = infinity;
    float break_torque = infinity;
    bool enabled = true;
};

struct JointState {
    JointLoad load{};
    float twist = 0; ///< As of the last step, with whole turns counted.
};

/// What a character carries from one tick to the next, beside its body.
struct CharacterMotion {
    float facing = 0;
    glm::vec3 free_velocity{0}; ///< What it keeps in the air, where its walk is added.
    GroundState ground = GroundState::Airborne;
    glm::vec3 ground_normal{0};
    glm::vec3 ground_velocity{0};
    /// On the ground too it keeps its free velocity, until friction has brought that to the ground's.
    bool coasting = false;

    friend bool operator==(const CharacterMotion&, const CharacterMotion&) = default;
};

/// One character for one tick. CharacterDesc explains the members.
struct Character {
    std::uint32_t body = no_body; ///< Kinematic, with its origin at the feet, and a little smaller than the character.
    float radius = 0;
    float height = 0; ///< As it stands or crouches now.
    float max_slope = 0;
    float step_height = 0;
    float snap_distance = 0;
    float mass = 0;
    float strength = 0;
    glm::vec3 gravity{0};
    glm::vec3 walk_velocity{0};

    // The backend updates these.
    CharacterMotion motion{};
    std::uint32_t ground_body = no_body; ///< Set unless it is airborne.
    std::uint32_t ground_surface = 0;

    // For a backend with CharacterDynamics.
    glm::vec3 up{0, 1, 0};     ///< Unit length.
    glm::vec3 acceleration{0}; ///< By force generators, beside gravity.

    bool may_idle = false; ///< The world knows its contacts of the last tick, and need not be told the same again.
    bool idle = false;     ///< A backend may set this if all is as in the last tick, and then leaves out its contacts.
};

struct BodyPair {
    std::uint32_t a; ///< The lower index.
    std::uint32_t b;

    friend auto operator<=>(BodyPair, BodyPair) = default;
};

struct MovedBody {
    std::uint32_t body;
    Pose pose;
    bool awake;
    bool finite = true; ///< If not, the pose means nothing, and the world will teleport the body.
};

enum class ContactKind : std::uint8_t {
    Lasting, ///< It holds until the pair is reported lost.
    Swept,   ///< Found along a body's path. It is asked about after the next step.
    Passed,  ///< A body went right through a trigger.
    Impact,  ///< Beside any other report: it closes in this step, faster than a body's impact_threshold.
};

struct FoundContact {
    BodyPair pair;
    ContactKind kind;
    /// Count the regions of a shape depth first: one for each leaf, or for each of its materials if it has some.
    std::uint32_t surface_a;
    std::uint32_t surface_b;
    Contact contact;
};

/// In any order, and with any repeats but in `moved`. Valid until the next step.
struct StepReport {
    /// Every body that was awake at any time in the step.
    std::span<const MovedBody> moved{};
    /// At least: new contacts, and all those of bodies that were changed or that want persist events.
    std::span<FoundContact> found{};
    /// Pairs that may have parted.
    std::span<const BodyPair> lost{};
    /// Each once: the joints that were awake, and those of them that were loaded past a break limit.
    std::span<const std::uint32_t> solved_joints{};
    std::span<std::uint32_t> overloaded_joints{};
    /// Set if the step ran, but not correctly.
    std::optional<Error> failure{};
};

enum class PairStatus : std::uint8_t { Touching, Separated, Filtered };

/// For each layer, the layers that it collides with. Always symmetric.
using LayerMatrix = std::array<LayerMask, layer_count>;

struct Config {
    PhysicsSettings physics;
    LayerMatrix layers;
    bool persist_events; ///< For all bodies.
};

struct Query {
    const Shape* shape = nullptr; ///< Null for a ray or a point.
    Pose start{};
    glm::vec3 travel{0}; ///< For casts.
    LayerMask layers{};
    std::span<const std::uint32_t> ignore{};
    bool triggers = false;
    bool awake_only = false;
    bool obeys_filters = false; ///< For overlaps: leaves out the parts that refuse a collider with no filter.
};

enum class HitMode : std::uint8_t { Any, Closest, EachBody };

struct BodyHit {
    std::uint32_t body;
    std::uint32_t surface;
    float fraction; ///< Of the travel.
    glm::vec3 position;
    glm::vec3 normal;
    std::optional<std::uint32_t> child{}; ///< As in Hit.
    std::optional<std::uint32_t> triangle{};
};

/// What a backend needs, beyond the public state, to go on exactly with one body or joint. It starts as zeros.
using PrivateBytes = std::array<std::byte, 160>;

/// Plain data that is no larger than PrivateBytes. Give it no padding and no pointers, as its bytes go into files.
template <class T>
concept FitsPrivateBytes = std::is_trivially_copyable_v<T> && sizeof(T) <= sizeof(PrivateBytes);

/// Copies the value to the start of the bytes, and leaves the rest as they are.
template <FitsPrivateBytes T>
void store_private(PrivateBytes& bytes, const T& value) {
    std::memcpy(bytes.data(), &value, sizeof value);
}

/// What store_private stored. Under Setup::checks_snapshot its members may hold anything, so let none be a bool.
template <FitsPrivateBytes T>
[[nodiscard]] T load_private(const PrivateBytes& bytes) {
    T value;
    std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
    return value;
}

/// The base of each optional interface, which names itself in a `static constexpr std::string_view ability`.
/// It needs no run-time type information. An interface that has been released never gains a pure virtual function.
class Extension {
protected:
    ~Extension() = default;
};

/// Says that move_characters heeds a character's `up`, `acceleration` and `coasting`.
class CharacterDynamics : public Extension {
public:
    static constexpr std::string_view ability = "characters with momentum and any up";

protected:
    ~CharacterDynamics() = default;
};

/// Const functions may be called from many threads at once, and the others from one at a time.
class Backend {
public:
    virtual ~Backend() = default;

    /// Called before anything else, and after each change.
    virtual void configure(const Config& config) = 0;

    /// `body.layer` is always set. The shape and the material stay alive until the body is changed or removed.
    /// `generation` counts the bodies that have had this index. It is 0 for one with a game id, whose results must
    /// not depend on the bodies that had the index before it. A disabled body comes as a static one with no shape.
    virtual Result<> add_body(std::uint32_t index, std::uint32_t generation, const BodyDesc& body,
                              const MassProperties& mass) = 0;
    /// Takes on all but the velocities and sleep, and wakes the body and what touches it.
    virtual Result<> change_body(std::uint32_t index, const BodyDesc& body, const MassProperties& mass) = 0;
    /// Wakes what touched it.
    virtual void remove_body(std::uint32_t index) = 0;
    /// Every command but SetAwake{false} wakes the body, and Teleport also what touches it.
    virtual void command(std::uint32_t index, const BodyCommand& command) = 0;
    [[nodiscard]] virtual BodyState read_body(std::uint32_t index) const = 0;
    [[nodiscard]] virtual MassState read_mass(std::uint32_t index) const = 0;
    virtual void set_pair_ignored(BodyPair pair, bool ignored) = 0;

    /// Adds the joint, or changes all but its ends. A body's joints are removed before it is.
    virtual void set_joint(std::uint32_t index, const Joint& joint) = 0;
    virtual void remove_joint(std::uint32_t index) = 0;
    [[nodiscard]] virtual JointState read_joint(std::uint32_t index) const = 0;

    /// Called just before a step, with every character in order of body. Gives each one's body the velocity that
    /// takes it to its next place in that step, and adds all that it touches to `contacts`. Keeps nothing that
    /// could change a result.
    virtual void move_characters(std::span<Character> characters, double dt, std::vector<FoundContact>& contacts) = 0;

    virtual StepReport step(double dt, int collision_steps) = 0;
    /// Asked between a step and the next change, of pairs that touched before. Sleep parts nothing.
    [[nodiscard]] virtual PairStatus pair_status(BodyPair pair) const = 0;
    /// Adds the places where two bodies, as they stand, are within `margin` metres of each other.
    virtual void contact_points(BodyPair pair, float margin, std::vector<ContactPoint>& points) const = 0;

    /// These two add to `hits` and `bodies`, in any order. Of equally close hits, Closest takes the lowest index.
    virtual Result<> cast(const Query& query, HitMode mode, std::vector<BodyHit>& hits) const = 0;
    virtual Result<> overlap(const Query& query, std::vector<std::uint32_t>& bodies) const = 0;
    /// Adds the bodies that are awake, in any order.
    virtual void awake_bodies(std::vector<std::uint32_t>& bodies) const = 0;

    // Snapshots. The world saves and restores only the bodies and joints that it has changed, that a step has
    // reported, or that are awake. To restore, it first removes and adds what is not the same in the snapshot.

    /// Names the backend and the meaning of its bytes. Snapshots go on exactly only where this is the same.
    [[nodiscard]] virtual std::string_view state_version() const = 0;
    virtual void save_body(std::uint32_t index, PrivateBytes& bytes) = 0;
    virtual void save_joint(std::uint32_t index, PrivateBytes& bytes) = 0;
    /// Whatever belongs to no one body or joint, such as the contact cache. Replaces the contents of `bytes`.
    virtual void save_shared(std::vector<std::byte>& bytes) = 0;
    /// These two get no bytes if the snapshot's are of another version. The backend is then new, and the object has
    /// just been added.
    virtual void restore_body(std::uint32_t index, const BodyState& state, const PrivateBytes* bytes) = 0;
    virtual void restore_joint(std::uint32_t index, const JointState& state, const PrivateBytes* bytes) = 0;
    /// Called last. It may fail only under Setup::checks_snapshot, and then also for what those two were given.
    virtual Result<> restore_shared(std::span<const std::byte> bytes) = 0;

    /// The interface whose `ability` that is, or null. It lives as long as the backend, and the answer never changes,
    /// so this too may be called from many threads. A wrapper passes on the names that it does not answer itself.
    [[nodiscard]] virtual Extension* extension(std::string_view /*ability*/) { return nullptr; }
};

/// Null if the backend does not have that interface.
template <std::derived_from<Extension> Interface>
[[nodiscard]] Interface* find_extension(Backend& backend) {
    return static_cast<Interface*>(backend.extension(Interface::ability));
}

/// Says that the backend obeys BodyDesc::query_only. Such a body moves as any other, and `cast` and `overlap` find it.
/// It has no contact, meets no trigger or character, and wakes nothing.
class QueryOnlyBodies : public Extension {
public:
    static constexpr std::string_view ability = "query-only bodies";

protected:
    ~QueryOnlyBodies() = default;
};

class OriginShift : public Extension {
public:
    static constexpr std::string_view ability = "shifting the origin";

    /// Gives every body the position in `poses`, by index, which is its own less one offset. Sleep, the progress
    /// towards it and contacts stay as they are. The world then sets the joints that end on the fixed world.
    virtual void shift_origin(std::span<const Pose> poses) = 0;

protected:
    ~OriginShift() = default;
};

struct Setup {
    std::shared_ptr<WorkerPool> pool;
    Capacity capacity{}; ///< The world enforces the count of bodies, and the backend that of contacts.
    /// The first thing that it is given is a snapshot whose private bytes may hold anything.
    bool checks_snapshot = false;
};

/// Returns an error if the backend cannot start.
using Factory = std::function<Result<std::unique_ptr<Backend>>(const Setup&)>;

// The registry is for the whole process, and safe on any thread. It starts with "jolt", "substep" and "null".

/// Fails if the name is taken.
Result<> add(std::string name, Factory factory);
std::vector<std::string> names();
/// Starts one by name, so that a backend of yours can also wrap one of these.
Result<std::unique_ptr<Backend>> start(std::string_view name, const Setup& setup);

} // namespace sinew::backend
