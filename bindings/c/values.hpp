#pragma once

#include "for_each.hpp"
#include "twins.hpp"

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
// The first release marked its kinds in the top three bits, and the next three make 64 kinds in all.
template <class Id>
inline constexpr std::uint64_t kind_bits = [] {
    static_assert(kind_number<Id> < 64);
    return (kind_number<Id> % 8) << 50 | (kind_number<Id> / 8) << 47;
}();

template <class Kind>
void assign(Handle<Kind>& to, std::uint64_t from) {
    to.value = from != 0 ? from ^ kind_bits<Handle<Kind>> : 0;
}

template <class Kind>
void assign(std::uint64_t& to, Handle<Kind> from) {
    to = from ? from.value ^ kind_bits<Handle<Kind>> : 0;
}

template <class Enum>
    requires std::is_enum_v<Enum> && (!std::same_as<Enum, Layer>)
void assign(std::int32_t& to, Enum from) {
    to = static_cast<std::int32_t>(from);
}

static_assert(static_cast<int>(ErrorCode::BadFile) == SINEW_ERROR_BAD_FILE);

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define SINEW_TWINS(Cpp, C)                                                                                            \
    void assign(Cpp& to, const C& from);                                                                               \
    void assign(C& to, const Cpp& from)
// NOLINTEND(bugprone-macro-parentheses)
SINEW_TWINS(glm::vec3, sinew_vec3);
SINEW_TWINS(glm::quat, sinew_quat);
SINEW_TWINS(glm::mat4, sinew_mat4);
SINEW_TWINS(Pose, sinew_pose);
SINEW_TWINS(MaterialRef, sinew_material);
SINEW_TWINS(Layer, std::int32_t);
SINEW_TWINS(std::optional<Layer>, std::int32_t);
SINEW_TWINS(LayerMask, std::uint32_t);
SINEW_TWINS(AxisLocks, std::uint32_t);
SINEW_TWINS(BodyOrWorld, sinew_body);
SINEW_TWINS(BoneWeights, sinew_bone_weights);
SINEW_TWINS(SkinDesc, sinew_skin_desc);
SINEW_TWINS(CompoundChild, sinew_compound_child);
SINEW_TWINS(CueDesc, sinew_cue_desc);

void assign(sinew_hit& to, const std::optional<Hit>& from);
void assign(std::shared_ptr<WorkerPool>& to, const sinew_worker_pool* from);
void assign(const sinew_worker_pool*& to, const std::shared_ptr<WorkerPool>& from);

void assign(std::string& to, const char* from);
void assign(std::string_view& to, const char* from);
void assign(std::filesystem::path& to, const char* from);
void assign(const char*& to, const std::string& from);
// For these two, NULL is the empty value.
void assign(Shape& to, const sinew_shape* from);
void assign(MaterialRef& to, const sinew_material* from);
/// The shape is lent.
void assign(const sinew_shape*& to, const Shape& from);

template <class Cpp, class C>
void assign(std::optional<Cpp>& to, const C* from) {
    to.reset();
    if (from != nullptr) assign(to.emplace(), *from);
}

template <class Cpp, class C>
    requires std::is_aggregate_v<Cpp> && requires(const C& sized) { sized.struct_size; }
void assign(Cpp& to, const C* from);

// C has no empty material, which a hash tells from the default one. These give it for that, as C++ does by default.
void assign(BodyDesc& to, const sinew_body_desc* from);
void assign(CharacterDesc& to, const sinew_character_desc* from);
void assign(ClothDesc& to, const sinew_cloth_desc* from);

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

void require(const void* pointer, const char* name);

/// `items` may be null if there are none.
template <class Cpp, class C>
std::vector<Cpp> list_of(const C* items, std::size_t count, const char* name) {
    if (count != 0) require(static_cast<const void*>(items), name);
    std::vector<Cpp> list(count);
    for (std::size_t i = 0; i < count; ++i) assign(list[i], items[i]);
    return list;
}

/// A caller's array, as the argument for a span.
template <class C>
struct Items {
    const C* first;
    std::size_t count;
    const char* name;
};

template <class Cpp, class C>
void assign(std::vector<Cpp>& to, Items<C> from) {
    to = list_of<Cpp>(from.first, from.count, from.name);
}

/// Keeps the list in the DeepLoan that is being filled, or else until this thread next fills in that member.
template <auto Member, class C>
const C* lend_items(std::vector<C> items) {
    if (DeepLoan* loan = DeepLoan::current()) return loan->keep(std::move(items)).data();
    thread_local std::vector<C> lent;
    lent = std::move(items);
    return lent.data();
}

/// Points a description at a copy of the list, which is kept likewise.
template <auto Member, class C, class Cpp>
void lend_list(const C*& items, std::uint32_t& count, const std::vector<Cpp>& from) {
    if (from.empty()) return;
    items = lend_items<Member>(list_of<C>(from.data(), from.size(), ""));
    count = static_cast<std::uint32_t>(from.size());
}

/// Points a description at a copy of one that it holds. Only a DeepLoan keeps those, so an _init function gives NULL.
template <class C, class Cpp>
void lend_nested(const C*& to, const Cpp& from) {
    if (DeepLoan* loan = DeepLoan::current()) {
        auto twin = converted<C>(from);
        if constexpr (requires { twin.struct_size; }) twin.struct_size = sizeof(C);
        to = &loan->keep(twin);
    }
}

template <class Cpp, class C>
void assign_if_given(Cpp& to, const C* from) {
    if (from != nullptr) assign(to, from);
}

// ---- Structs that may grow

/// `size` is the caller's size of a struct whose size here is `ours`.
void check_size(std::size_t size, std::size_t ours, std::size_t alignment);

template <class C>
void check_size(std::size_t size) {
    if (size != released_size<C>) check_size(size, sizeof(C), alignof(C));
}

/// The caller's struct, with what it does not know of taken from `defaults`.
template <class C>
C completed(const C* given, C defaults) {
    require(given, "the description");
    check_size<C>(given->struct_size);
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
