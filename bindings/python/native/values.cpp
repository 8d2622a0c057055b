#include "records.hpp"

#include <fmt/format.h>

namespace sinew::python {
namespace {

constexpr std::array<std::pair<const char*, bool AxisLocks::*>, 6> lock_names{{
    {"move_x", &AxisLocks::move_x},
    {"move_y", &AxisLocks::move_y},
    {"move_z", &AxisLocks::move_z},
    {"turn_x", &AxisLocks::turn_x},
    {"turn_y", &AxisLocks::turn_y},
    {"turn_z", &AxisLocks::turn_z},
}};

std::string describe(nb::handle object) {
    return nb::str(import_name("reprlib", "repr")(object)).c_str();
}

[[noreturn]] void out_of_range(std::string_view expected, nb::handle given) {
    throw Mismatch{.problem = fmt::format("expected {}, got {}", expected, describe(given)), .wrong_type = false};
}

nb::object read_whole(nb::handle object) {
    if (PyIndex_Check(object.ptr()) == 0) mismatch("a whole number", object);
    auto whole = nb::steal(PyNumber_Index(object.ptr()));
    if (!whole.is_valid()) throw nb::python_error();
    return whole;
}

void read_floats(nb::handle object, std::span<float> numbers) {
    if (PySequence_Check(object.ptr()) == 0 || nb::isinstance<nb::str>(object) ||
        PySequence_Size(object.ptr()) != std::ssize(numbers)) {
        PyErr_Clear();
        mismatch(fmt::format("{} numbers", numbers.size()), object);
    }
    for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = static_cast<float>(read_number(object[i]));
}

} // namespace

nb::handle import_name(const char* module, const char* name) {
    return nb::getattr(nb::module_::import_(module), name).release();
}

void mismatch(std::string_view expected, nb::handle given) {
    throw Mismatch{.problem = fmt::format("expected {}, got {}", expected, describe(given))};
}

Native& Context::enter(nb::handle object, bool changes) {
    auto& native = native_of<Native>(object, class_of<World>());
    native_ = object.attr("_native");
    claim_.emplace(native.usage, changes, "world");
    world = object;
    return native;
}

double read_number(nb::handle object) {
    const double number = PyFloat_AsDouble(object.ptr());
    if (number == -1 && PyErr_Occurred() != nullptr) {
        PyErr_Clear();
        mismatch("a number", object);
    }
    return number;
}

std::uint64_t read_unsigned(nb::handle object, std::uint64_t largest) {
    std::uint64_t value = 0;
    if (!nb::try_cast(read_whole(object), value) || value > largest) {
        out_of_range(fmt::format("a number from 0 to {}", largest), object);
    }
    return value;
}

void read(Context&, nb::handle object, int& value) {
    if (!nb::try_cast(read_whole(object), value)) out_of_range("a number of 32 bits", object);
}

nb::object write(Context&, const int& value) {
    return nb::int_(value);
}

void read(Context&, nb::handle object, bool& value) {
    const bool is_numpy_bool =
        !nb::isinstance<nb::int_>(object) && nb::isinstance(object, import_name("numpy", "bool_"));
    if (!nb::isinstance<nb::int_>(object) && !is_numpy_bool) mismatch("True or False", object);
    value = static_cast<bool>(nb::bool_(object));
}

nb::object write(Context&, const bool& value) {
    return nb::bool_(value);
}

// The enumerations are StrEnums with their members in the order of C++.
std::size_t read_member(nb::handle object, nb::handle enumeration) {
    const auto members = nb::borrow<nb::dict>(enumeration.attr("_value2member_map_"));
    std::string names;
    std::size_t index = 0;
    for (const auto [name, member] : members) {
        if (nb::isinstance<nb::str>(object) && name.equal(object)) return index;
        ++index;
    }
    for (const auto [name, member] : members) names += (names.empty() ? "one of " : ", ") + describe(name);
    if (nb::isinstance<nb::str>(object)) out_of_range(names, object);
    mismatch(names, object);
}

nb::object member_at(nb::handle enumeration, std::size_t index) {
    return nb::borrow<nb::dict>(enumeration.attr("_value2member_map_")).values()[index];
}

std::uint64_t read_handle(Context& context, nb::handle object, nb::handle type) {
    if (!nb::isinstance(object, type))
        mismatch(fmt::format("a sinew.{}", nb::str(type.attr("__name__")).c_str()), object);
    // A copy of a world has the same numbers, so they alone would not tell.
    if (!object.attr("world").is(context.world))
        fail(ErrorCode::InvalidHandle, describe(object) + " is of another world");
    return read_unsigned(object.attr("id"), ~std::uint64_t{0});
}

nb::object write_handle(Context& context, std::uint64_t value, nb::handle type) {
    if (value == 0) return nb::none();
    return context.world.is_valid() ? type(context.world, value) : nb::int_(value);
}

void read(Context& context, nb::handle object, BodyOrWorld& value) {
    if (object.is(context.world))
        value = the_world;
    else if (nb::isinstance(object, class_of<BodyId>()))
        value = read_as<BodyId>(context, object);
    else
        mismatch("a sinew.Body, or its world", object);
}

nb::object write(Context& context, const BodyOrWorld& value) {
    const auto* body = std::get_if<BodyId>(&value);
    return body != nullptr ? write(context, *body) : nb::borrow(context.world);
}

void read(Context&, nb::handle object, std::string_view& value) {
    if (!nb::isinstance<nb::str>(object)) mismatch("a str", object);
    Py_ssize_t size = 0;
    const char* text = PyUnicode_AsUTF8AndSize(object.ptr(), &size);
    if (text == nullptr) throw nb::python_error();
    value = {text, static_cast<std::size_t>(size)};
}

nb::object write(Context&, const std::string_view& value) {
    return nb::steal(PyUnicode_DecodeUTF8(value.data(), static_cast<Py_ssize_t>(value.size()), "backslashreplace"));
}

void read(Context& context, nb::handle object, std::string& value) {
    value = read_as<std::string_view>(context, object);
}

nb::object write(Context& context, const std::string& value) {
    return write(context, std::string_view(value));
}

void read(Context&, nb::handle object, std::filesystem::path& value) {
    PyObject* encoded = nullptr;
    if (PyUnicode_FSConverter(object.ptr(), static_cast<void*>(&encoded)) == 0) throw nb::python_error();
    value = nb::steal<nb::bytes>(encoded).c_str();
}

void read(Context&, nb::handle object, std::vector<std::byte>& value) {
    if (PyObject_CheckBuffer(object.ptr()) == 0) mismatch("bytes", object);
    const nb::bytes bytes(object);
    const auto* first = static_cast<const std::byte*>(bytes.data());
    value.assign(first, first + bytes.size());
}

nb::object write(Context&, const std::vector<std::byte>& value) {
    return nb::bytes(value.data(), value.size());
}

void read(Context&, nb::handle object, nb::object& value) {
    value = nb::borrow(object);
}

nb::object write(Context&, const nb::object& value) {
    return value;
}

void read(Context&, nb::handle object, glm::vec2& value) {
    read_floats(object, {&value.x, 2});
}

nb::object write(Context&, const glm::vec2& value) {
    return nb::make_tuple(value.x, value.y);
}

void read(Context&, nb::handle object, glm::vec3& value) {
    read_floats(object, {&value.x, 3});
}

nb::object write(Context&, const glm::vec3& value) {
    return class_of<glm::vec3>()(value.x, value.y, value.z);
}

void read(Context&, nb::handle object, glm::quat& value) {
    read_floats(object, {&value.x, 4});
}

nb::object write(Context&, const glm::quat& value) {
    return class_of<glm::quat>()(value.x, value.y, value.z, value.w);
}

// NumPy indexes a matrix by row first, and glm by column.
void read(Context& context, nb::handle object, glm::mat4& value) {
    const auto rows = read_as<std::vector<glm::quat>>(context, object);
    if (rows.size() != 4) mismatch("a 4 x 4 matrix", object);
    std::memcpy(&value[0][0], rows.data(), sizeof value);
    value = glm::transpose(value);
}

nb::object write(Context& context, const glm::mat4& value) {
    return write(context, std::span<const float>(&value[0][0], 16)).attr("reshape")(4, 4).attr("T");
}

void read(Context&, nb::handle object, Layer& value) {
    value = static_cast<Layer>(read_unsigned(object, layer_count - 1));
}

nb::object write(Context&, const Layer& value) {
    const nb::int_ number(static_cast<std::uint32_t>(value));
    return value <= Layer::User4 ? class_of<Layer>()(number) : nb::borrow(number);
}

void read(Context& context, nb::handle object, LayerMask& value) {
    value = object.is_none() ? LayerMask::all() : LayerMask{};
    if (object.is_none()) return;
    for (const nb::handle layer : read_items(object)) value = value.with(read_as<Layer>(context, layer));
}

nb::object write(Context& context, const LayerMask& value) {
    if (value == LayerMask::all()) return nb::none();
    std::vector<Layer> layers;
    for (std::uint32_t layer = 0; layer < layer_count; ++layer) {
        if (value.contains(Layer{layer})) layers.push_back(Layer{layer});
    }
    return write(context, layers);
}

void read(Context&, nb::handle object, AxisLocks& value) {
    value = {};
    const nb::handle type = import_name("sinew", "AxisLock");
    for (const nb::handle lock : read_items(object)) value.*lock_names.at(read_member(lock, type)).second = true;
}

nb::object write(Context&, const AxisLocks& value) {
    nb::list locks;
    for (const auto& [name, member] : lock_names) {
        if (value.*member) locks.append(import_name("sinew", "AxisLock")(name));
    }
    return nb::tuple(locks);
}

MaterialLibrary& material_library() {
    static MaterialLibrary library;
    return library;
}

void read(Context& context, nb::handle object, MaterialRef& value) {
    if (object.is_none())
        value = {};
    else if (nb::isinstance<nb::str>(object))
        value = take(material_library().find(read_as<std::string>(context, object)));
    else
        value = read_as<Material>(context, object);
}

nb::object write(Context& context, const MaterialRef& value) {
    if (value.empty() && context.inside_shape) return nb::none();
    nb::object& known = context.converted[&*value];
    if (!known.is_valid()) known = write(context, *value);
    return known;
}

void read(Context&, nb::handle object, Shape& value) {
    value = object.is_none() ? Shape{} : native_of<Shape>(object, class_of<Shape>());
}

nb::object write(Context& context, const Shape& value) {
    if (value.empty()) return nb::none();
    nb::object& known = context.converted[value.geometry()];
    if (known.is_valid()) return known;
    const bool was_inside = std::exchange(context.inside_shape, true);
    std::visit(
        [&]<class Kind>(const Kind& geometry) {
            nb::dict fields;
            write_fields(context, geometry, fields);
            known = class_of<Kind>().attr("_around")(nb::cast(value, nb::rv_policy::copy), fields);
        },
        *value.geometry());
    context.inside_shape = was_inside;
    return known;
}

nb::list read_items(nb::handle object) {
    if (nb::isinstance<nb::str>(object) || !nb::isinstance<nb::iterable>(object)) mismatch("a list", object);
    return nb::list(object);
}

ReadArray read_array(nb::handle object, nb::dlpack::dtype type, std::size_t columns) {
    const auto name = fmt::format("{}{}", type == nb::dtype<float>() ? "float" : "uint", type.bits);
    const nb::object array = import_name("sinew._arrays", "checked_array")(object, name.c_str(), columns);
    return nb::cast<ReadArray>(array, false);
}

nb::object array_view(const void* items, nb::dlpack::dtype type, std::size_t count, std::size_t columns,
                      std::shared_ptr<const void> owner, bool writable) {
    using Owner = std::shared_ptr<const void>;
    const nb::capsule keeper(new Owner(std::move(owner)),
                             [](void* kept) noexcept { delete static_cast<Owner*>(kept); });
    static const std::uint64_t no_items = 0;
    const std::array shape{count, columns};
    const std::size_t rank = columns == 0 ? 1 : 2;
    void* data = const_cast<void*>(count != 0 ? items : &no_items);
    if (writable) return nb::cast(nb::ndarray<nb::numpy>(data, rank, shape.data(), keeper, nullptr, type));
    return nb::cast(nb::ndarray<nb::numpy, nb::ro>(data, rank, shape.data(), keeper, nullptr, type));
}

void read_field(Context& context, nb::handle record, const char* name, void* field, FieldReader reader) {
    try {
        reader(context, record.attr(name), field);
    } catch (Mismatch& found) {
        found.place = found.place.empty() ? name : fmt::format("{}.{}", name, found.place);
        throw;
    }
}

nb::object construct(nb::handle type, const nb::dict& fields) {
    return type(**fields);
}

} // namespace sinew::python
