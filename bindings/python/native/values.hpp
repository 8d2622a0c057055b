#pragma once

#include "context.hpp"
#include "for_each.hpp"

#include <sinew/debug_draw.hpp>
#include <sinew/replay_page.hpp>

#include <nanobind/ndarray.h>

#include <concepts>
#include <cstring>
#include <filesystem>
#include <span>

// read(context, object, value) sets a C++ value from a Python one, and write(context, value) makes a Python one.

namespace sinew::python {

/// The class in the sinew package that stands for T.
template <class T>
inline constexpr const char* class_name = nullptr;

template <class T>
nb::handle class_of() {
    static nb::handle type; // No guard, which could deadlock with the interpreter's lock during the import.
    if (!type.is_valid()) type = import_name("sinew", class_name<T>);
    return type;
}

#define SINEW_CLASS(Type, name)                                                                                        \
    template <>                                                                                                        \
    inline constexpr const char* class_name<Type> = name;
#define SINEW_SAME_CLASS(Type) SINEW_CLASS(Type, #Type)

// Those of the schema are in records.hpp.
SINEW_CLASS(glm::vec3, "Vec3")
SINEW_CLASS(glm::quat, "Quat")
SINEW_FOR_EACH(SINEW_SAME_CLASS, World, Shape, Snapshot, SnapshotRing, Profiles, Recording, ReplayPage, Layer, Pose)
SINEW_SAME_CLASS(PreparedAsset)

/// Kept inside a Python object, rather than converted.
template <class T>
concept Wrapped = std::same_as<T, Snapshot> || std::same_as<T, SnapshotRing> || std::same_as<T, Profiles> ||
                  std::same_as<T, Recording> || std::same_as<T, ReplayPage> || std::same_as<T, PreparedAsset>;

/// Has visit(value, visitor), which calls visitor(name, field) for each field. See records.hpp.
template <class T>
struct Fields;
template <class T>
concept Record = requires { sizeof(Fields<T>); };

template <>
struct Fields<Pose> {
    static void visit(auto& value, const auto& visitor) {
        visitor("position", value.position);
        visitor("rotation", value.rotation);
    }
};

// ---- Single values

double read_number(nb::handle object);
std::uint64_t read_unsigned(nb::handle object, std::uint64_t largest);
std::size_t read_member(nb::handle object, nb::handle enumeration);
nb::object member_at(nb::handle enumeration, std::size_t index);
std::uint64_t read_handle(Context& context, nb::handle object, nb::handle type);
nb::object write_handle(Context& context, std::uint64_t value, nb::handle type);

#define SINEW_BOTH_WAYS(Type)                                                                                          \
    void read(Context& context, nb::handle object, Type& value); /* NOLINT(bugprone-macro-parentheses) */              \
    nb::object write(Context& context, const Type& value);
SINEW_FOR_EACH(SINEW_BOTH_WAYS, bool, int, std::string, std::string_view, glm::vec2, glm::vec3, glm::quat, glm::mat4,
               Layer, LayerMask, AxisLocks, BodyOrWorld, MaterialRef, Shape, std::vector<std::byte>, nb::object)
void read(Context& context, nb::handle object, std::filesystem::path& value);
SINEW_BOTH_WAYS(SkinMesh)

template <std::floating_point T>
void read(Context&, nb::handle object, T& value) {
    value = static_cast<T>(read_number(object));
}

template <std::unsigned_integral T>
void read(Context&, nb::handle object, T& value) {
    value = static_cast<T>(read_unsigned(object, std::numeric_limits<T>::max()));
}

template <class T>
    requires std::floating_point<T> || std::unsigned_integral<T>
nb::object write(Context&, const T& value) {
    return nb::cast(value);
}

template <class T>
    requires std::is_enum_v<T>
void read(Context&, nb::handle object, T& value) {
    value = static_cast<T>(read_member(object, class_of<T>()));
}

template <class T>
    requires std::is_enum_v<T>
nb::object write(Context&, const T& value) {
    return member_at(class_of<T>(), static_cast<std::size_t>(value));
}

template <class Kind>
void read(Context& context, nb::handle object, Handle<Kind>& value) {
    value.value = read_handle(context, object, class_of<Handle<Kind>>());
}

template <class Kind>
nb::object write(Context& context, const Handle<Kind>& value) {
    return write_handle(context, value.value, class_of<Handle<Kind>>());
}

template <Wrapped T>
nb::object write(Context&, const T& value) {
    return class_of<T>().attr("_around")(nb::cast(value, nb::rv_policy::copy));
}

// ---- Arrays

/// How a list of T is an array: its number type, and the numbers in a row, if it has rows.
template <class T>
struct ArrayItem;
template <class T, std::size_t Columns = 0>
struct ArrayOf {
    using Number = T;
    static constexpr std::size_t columns = Columns;
};
template <class T>
    requires std::same_as<T, float> || std::same_as<T, std::uint32_t> || std::same_as<T, std::uint64_t>
struct ArrayItem<T> : ArrayOf<T> {};
template <>
struct ArrayItem<glm::vec3> : ArrayOf<float, 3> {};
template <>
struct ArrayItem<glm::quat> : ArrayOf<float, 4> {};
template <>
struct ArrayItem<Pose> : ArrayOf<float, 7> {};
template <>
struct ArrayItem<Transform> : ArrayOf<float, 10> {};
template <>
struct ArrayItem<DebugVertex> : ArrayOf<std::uint8_t, sizeof(DebugVertex)> {};
template <class T>
concept InArray = requires { sizeof(ArrayItem<T>); };

using ReadArray = nb::ndarray<nb::ro, nb::c_contig, nb::device::cpu>;
/// `columns` is 0 for single numbers, which may come in any shape.
ReadArray read_array(nb::handle object, nb::dlpack::dtype type, std::size_t columns);
/// It does not copy: `owner` keeps the items alive.
nb::object array_view(const void* items, nb::dlpack::dtype type, std::size_t count, std::size_t columns,
                      std::shared_ptr<const void> owner, bool writable);

template <InArray T>
inline constexpr std::size_t columns_of = ArrayItem<T>::columns;
static_assert(sizeof(Pose) == 7 * sizeof(float) && sizeof(Transform) == 10 * sizeof(float));

// ---- Values that hold others

template <class T>
void read(Context& context, nb::handle object, std::optional<T>& value);
template <class T>
nb::object write(Context& context, const std::optional<T>& value);
template <class T>
void read(Context& context, nb::handle object, std::vector<T>& value);
template <class T>
nb::object write(Context& context, std::span<const T> value);
template <class T>
nb::object write(Context& context, const std::vector<T>& value);
template <class... T>
void read(Context& context, nb::handle object, std::variant<T...>& value);
template <class... T>
nb::object write(Context& context, const std::variant<T...>& value);
template <Record T>
void read(Context& context, nb::handle object, T& value);
template <Record T>
nb::object write(Context& context, const T& value);

template <class T>
T read_as(Context& context, nb::handle object) {
    T value{};
    read(context, object, value);
    return value;
}

template <class T>
void read(Context& context, nb::handle object, std::optional<T>& value) {
    value.reset();
    if (!object.is_none()) value = read_as<T>(context, object);
}

template <class T>
nb::object write(Context& context, const std::optional<T>& value) {
    return value ? write(context, *value) : nb::none();
}

/// Anything that can be iterated but a string.
nb::list read_items(nb::handle object);

template <class T>
void read(Context& context, nb::handle object, std::vector<T>& value) {
    if constexpr (InArray<T>) {
        const ReadArray array = read_array(object, nb::dtype<typename ArrayItem<T>::Number>(), columns_of<T>);
        value.resize(array.nbytes() / sizeof(T));
        if (!value.empty()) std::memcpy(static_cast<void*>(value.data()), array.data(), array.nbytes());
    } else {
        value.clear();
        for (const nb::handle item : read_items(object)) value.push_back(read_as<T>(context, item));
    }
}

template <class T>
nb::object write(Context& context, std::span<const T> value) {
    if constexpr (InArray<T>) {
        const auto copy = std::make_shared<std::vector<T>>(value.begin(), value.end());
        return array_view(copy->data(), nb::dtype<typename ArrayItem<T>::Number>(), value.size(), columns_of<T>, copy,
                          !context.inside_shape);
    } else {
        nb::list items;
        for (const T& item : value) items.append(write(context, item));
        return nb::tuple(items);
    }
}

template <class T>
nb::object write(Context& context, const std::vector<T>& value) {
    return write(context, std::span<const T>(value));
}

template <class... T>
void read(Context& context, nb::handle object, std::variant<T...>& value) {
    const auto read_if = [&]<class Held>(std::type_identity<Held>) {
        if (!nb::isinstance(object, class_of<Held>())) return false;
        value = read_as<Held>(context, object);
        return true;
    };
    if ((read_if(std::type_identity<T>()) || ...)) return;
    std::string names;
    ((names += (names.empty() ? "one of " : ", ") + std::string(class_name<T>)), ...);
    mismatch(names, object);
}

template <class... T>
nb::object write(Context& context, const std::variant<T...>& value) {
    return std::visit([&](const auto& held) { return write(context, held); }, value);
}

template <class T>
inline constexpr bool is_handle = false;
template <class Kind>
inline constexpr bool is_handle<Handle<Kind>> = true;

using FieldReader = void (*)(Context&, nb::handle, void*);
void read_field(Context& context, nb::handle record, const char* name, void* field, FieldReader reader);

/// From any object with those attributes.
template <Record T>
void read_fields(Context& context, nb::handle object, T& value) {
    Fields<T>::visit(value, [&]<class Field>(const char* name, Field& field) {
        read_field(context, object, name, &field, [](Context& its, nb::handle given, void* to) {
            // In a record, None is the null handle, which the field holds already.
            if (!is_handle<Field> || !given.is_none()) read(its, given, *static_cast<Field*>(to));
        });
    });
}

template <Record T>
void write_fields(Context& context, const T& value, nb::dict& fields) {
    Fields<T>::visit(value, [&](const char* name, const auto& field) { fields[name] = write(context, field); });
}

nb::object construct(nb::handle type, const nb::dict& fields);

template <Record T>
void read(Context& context, nb::handle object, T& value) {
    if (!nb::isinstance(object, class_of<T>())) mismatch(std::string("a sinew.") + class_name<T>, object);
    read_fields(context, object, value);
}

template <Record T>
nb::object write(Context& context, const T& value) {
    nb::dict fields;
    write_fields(context, value, fields);
    return construct(class_of<T>(), fields);
}

/// The library that names of materials are looked up in.
MaterialLibrary& material_library();

} // namespace sinew::python
