#pragma once

#include "for_each.hpp"
#include "objects.hpp"

#include <concepts>
#include <cstring>
#include <span>

// assign(to, from) turns a C value into its C++ twin, or back. Those from C throw a Failure for what has no twin.

namespace sinew::c {

template <class T>
void assign(T& to, const std::type_identity_t<T>& from) {
    to = from;
}

template <class To, class From>
    requires std::is_arithmetic_v<To> && std::is_arithmetic_v<From> && (!std::same_as<To, From>)
void assign(To& to, const From& from) {
    to = static_cast<To>(from);
}

// C's handles are all one type, so each kind flips other bits of its world's tag. Taken for another kind, a handle then
// has the wrong tag. Bodies flip none, and so have the same numbers in every language.
template <class Id>
inline constexpr std::uint64_t kind_bits = std::uint64_t{std::same_as<Id, JointId>       ? 1U
                                                         : std::same_as<Id, ForceId>     ? 2U
                                                         : std::same_as<Id, CharacterId> ? 3U
                                                         : std::same_as<Id, InstanceId>  ? 4U
                                                         : std::same_as<Id, RagdollId>   ? 5U
                                                                                         : 0U}
                                           << 50;

template <class Kind>
void assign(Handle<Kind>& to, std::uint64_t from) {
    to.value = from != 0 ? from ^ kind_bits<Handle<Kind>> : 0;
}

template <class Kind>
void assign(std::uint64_t& to, Handle<Kind> from) {
    to = from ? from.value ^ kind_bits<Handle<Kind>> : 0;
}

[[noreturn]] void fail_enum(const char* name, std::int32_t value, std::int32_t last);

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
// The C constants have the values of the C++ enumerators.
#define SINEW_ENUM(Type, last, constant, name)                                                                         \
    static_assert(static_cast<int>(Type::last) == (constant));                                                         \
    inline void assign(Type& to, std::int32_t from) {                                                                  \
        if (from < 0 || from > (constant)) fail_enum(name, from, constant);                                            \
        to = static_cast<Type>(from);                                                                                  \
    }                                                                                                                  \
    inline void assign(std::int32_t& to, Type from) {                                                                  \
        to = static_cast<std::int32_t>(from);                                                                          \
    }
SINEW_ENUM(ErrorCode, BadFile, SINEW_ERROR_BAD_FILE, "error code")
SINEW_ENUM(RunState, Stopped, SINEW_STOPPED, "run state")
SINEW_ENUM(CombineMode, Unset, SINEW_COMBINE_UNSET, "combine mode")
SINEW_ENUM(MotionType, Dynamic, SINEW_MOTION_DYNAMIC, "motion")
SINEW_ENUM(EventType, NotFinite, SINEW_EVENT_NOT_FINITE, "event type")
SINEW_ENUM(EndReason, Filtered, SINEW_END_FILTERED, "reason")
SINEW_ENUM(JointType, SixDof, SINEW_JOINT_SIX_DOF, "joint type")
SINEW_ENUM(JointAxis, Main, SINEW_AXIS_MAIN, "axis")
SINEW_ENUM(DriveMode, Acceleration, SINEW_DRIVE_ACCELERATION, "drive mode")
SINEW_ENUM(Environment, Windy, SINEW_ENVIRONMENT_WINDY, "environment")
SINEW_ENUM(GroundState, Sliding, SINEW_GROUND_SLIDING, "ground state")
SINEW_ENUM(RagdollMode, Limp, SINEW_RAGDOLL_LIMP, "ragdoll mode")

// The twins that convert both ways, in the order of the files that define them.
#define SINEW_TWINS(Cpp, C)                                                                                            \
    void assign(Cpp& to, const C& from);                                                                               \
    void assign(C& to, const Cpp& from)
// NOLINTEND(bugprone-macro-parentheses)
SINEW_TWINS(glm::vec3, sinew_vec3);
SINEW_TWINS(glm::quat, sinew_quat);
SINEW_TWINS(glm::mat4, sinew_mat4);
SINEW_TWINS(Pose, sinew_pose);
SINEW_TWINS(Transform, sinew_transform);
SINEW_TWINS(Wrench, sinew_wrench);
SINEW_TWINS(Inertia, sinew_inertia);
SINEW_TWINS(BodyState, sinew_body_state);
SINEW_TWINS(Material, sinew_material);
SINEW_TWINS(MaterialRef, sinew_material);
SINEW_TWINS(Layer, std::int32_t);
SINEW_TWINS(std::optional<Layer>, std::int32_t);
SINEW_TWINS(LayerMask, std::uint32_t);
SINEW_TWINS(AxisLocks, std::uint32_t);
SINEW_TWINS(BodyOrWorld, sinew_body);
SINEW_TWINS(WorldDesc, sinew_settings);
SINEW_TWINS(WorldDesc, sinew_world_desc);
SINEW_TWINS(BodyDesc, sinew_body_desc);
SINEW_TWINS(MassProperties, sinew_mass_properties);
SINEW_TWINS(Ray, sinew_ray);
SINEW_TWINS(ContactPoint, sinew_contact_point);
SINEW_TWINS(Limit, sinew_limit);
SINEW_TWINS(JointSpring, sinew_joint_spring);
SINEW_TWINS(Motor, sinew_motor);
SINEW_TWINS(AxisControl, sinew_axis_control);
SINEW_TWINS(JointDesc, sinew_joint_desc);
SINEW_TWINS(JointLoad, sinew_wrench);
SINEW_TWINS(ForceDesc, sinew_force_desc);
SINEW_TWINS(AppliedForce, sinew_applied_force);
SINEW_TWINS(CharacterDesc, sinew_character_desc);
SINEW_TWINS(CharacterState, sinew_character_state);
SINEW_TWINS(MaskEntry, sinew_mask_entry);
SINEW_TWINS(PlayDesc, sinew_play_desc);
SINEW_TWINS(ClipState, sinew_clip_state);
SINEW_TWINS(RagdollControl, sinew_ragdoll_control);
SINEW_TWINS(RagdollState, sinew_ragdoll_state);

void assign(sinew_event& to, const Event& from);
void assign(sinew_hit& to, const Hit& from);
void assign(sinew_hit& to, const std::optional<Hit>& from);
void assign(sinew_statistics& to, const Statistics& from);
void assign(sinew_body_difference& to, const BodyDifference& from);
void assign(BoneWeights& to, const sinew_bone_weights& from);

void assign(std::string& to, const char* from);
void assign(std::string_view& to, const char* from);
void assign(std::filesystem::path& to, const char* from);
void assign(const char*& to, const std::string& from);
// For these two, NULL is the empty value.
void assign(Shape& to, const sinew_shape* from);
void assign(MaterialRef& to, const sinew_material* from);

template <class Cpp, class C>
void assign(std::optional<Cpp>& to, const C* from) {
    to.reset();
    if (from != nullptr) assign(to.emplace(), *from);
}

template <class Cpp, class C>
    requires std::is_aggregate_v<Cpp> && requires(const C& sized) { sized.struct_size; }
void assign(Cpp& to, const C* from);

template <class To, class From>
To converted(const From& from) {
    To to{};
    assign(to, from);
    return to;
}

// For a value with a has_ flag beside it.
template <class Cpp, class C>
void assign(std::optional<Cpp>& to, const C& from, bool has) {
    assign(to, has ? &from : nullptr);
}

template <class C, class Cpp>
void assign(C& to, bool& has, const std::optional<Cpp>& from) {
    has = from.has_value();
    assign(to, from.value_or(Cpp{}));
}

#define SINEW_ASSIGN_FIELD(field) assign(to.field, from.field);
/// Assigns the fields that `to` and `from` both have.
#define SINEW_ASSIGN(...) SINEW_FOR_EACH(SINEW_ASSIGN_FIELD, __VA_ARGS__)
/// Defines both ways for twins with the same fields.
#define SINEW_SAME_FIELDS(Cpp, C, ...)                                                                                 \
    void assign(Cpp& to, const C& from) {                                                                              \
        SINEW_ASSIGN(__VA_ARGS__)                                                                                      \
    }                                                                                                                  \
    void assign(C& to, const Cpp& from) {                                                                              \
        SINEW_ASSIGN(__VA_ARGS__)                                                                                      \
    }

void require(const void* pointer, const char* name);

/// `items` may be null if there are none.
template <class Cpp, class C>
std::vector<Cpp> list_of(const C* items, std::size_t count, const char* name) {
    if (count != 0) require(items, name);
    std::vector<Cpp> list(count);
    for (std::size_t i = 0; i < count; ++i) assign(list[i], items[i]);
    return list;
}

// ---- Structs that may grow

/// `size` is the caller's size of a struct whose size here is `ours`.
void check_size(std::size_t size, std::size_t ours, std::size_t alignment);

/// The caller's struct, with what it does not know of taken from `defaults`.
template <class C>
C completed(const C* given, C defaults) {
    require(given, "the description");
    check_size(given->struct_size, sizeof(C), alignof(C));
    std::memcpy(&defaults, given, given->struct_size);
    return defaults;
}

template <class Cpp, class C>
    requires std::is_aggregate_v<Cpp> && requires(const C& sized) { sized.struct_size; }
void assign(Cpp& to, const C* from) {
    static const C defaults = converted<C>(Cpp{});
    assign(to, completed(from, defaults));
}

} // namespace sinew::c
