#include "accessors.hpp"

#include "container/container.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sinew::gltf {
namespace {

template <class T>
double load(std::string_view bytes, std::size_t offset) {
    return read_at<T>(bytes, offset);
}

struct Component {
    std::uint64_t code;
    std::size_t size;
    double (*load)(std::string_view bytes, std::size_t offset);
    double one; ///< The value that stands for 1 when normalised.
    bool can_index;
};

/// The codes are OpenGL's: BYTE, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT and FLOAT.
constexpr std::array components{
    Component{5120, 1, load<std::int8_t>, 127, false},          Component{5121, 1, load<std::uint8_t>, 255, true},
    Component{5122, 2, load<std::int16_t>, 32767, false},       Component{5123, 2, load<std::uint16_t>, 65535, true},
    Component{5125, 4, load<std::uint32_t>, 4294967295., true}, Component{5126, 4, load<float>, 1, false},
};

Component component_of(const JsonView& owner) {
    const JsonView code = owner["componentType"];
    const auto found = std::ranges::find(components, code.whole(), &Component::code);
    if (found == components.end()) code.refuse("is {}, which is no component type of glTF", code.whole());
    return *found;
}

Component index_component_of(const JsonView& owner) {
    const Component component = component_of(owner);
    if (!component.can_index) owner["componentType"].refuse("is {}, but indices must be unsigned", component.code);
    return component;
}

std::size_t width_of(const JsonView& accessor) {
    using Type = std::pair<std::string_view, std::size_t>;
    constexpr std::array<Type, 7> types{
        {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT2", 4}, {"MAT3", 9}, {"MAT4", 16}}};
    const JsonView type = accessor["type"];
    const auto found = std::ranges::find(types, type.string(), &Type::first);
    if (found == types.end()) type.refuse("is {:?}, which is no accessor type of glTF", type.string());
    return found->second;
}

/// Elements that are known to lie inside their buffer view.
struct StridedRange {
    std::uint32_t view;
    std::uint64_t offset;
    std::uint64_t stride;
};

StridedRange range_of(const JsonView& owner, const JsonView& views, std::uint64_t count, std::size_t element_size) {
    const std::uint32_t index = owner["bufferView"].index_into(views);
    const JsonView view = views[index];
    const JsonView stated_stride = view["byteStride"];
    // Older exporters write 0 for elements that are packed.
    const std::uint64_t stride = stated_stride.whole_or(0) == 0 ? element_size : stated_stride.whole();
    // 252 is the most that the specification allows.
    if (stride < element_size || stride > 252) {
        stated_stride.refuse("is {}, but must be from {} to 252 for {}", stride, element_size, owner.pointer());
    }
    const std::uint64_t offset = owner["byteOffset"].whole_or(0);
    const std::uint64_t end = count == 0 ? offset : offset + (count - 1) * stride + element_size;
    if (const std::uint64_t length = view["byteLength"].whole(); end > length) {
        owner.refuse("is out of bounds: its {} elements end at byte {}, but {} has {} bytes", count, end,
                     view.pointer(), length);
    }
    return {index, offset, stride};
}

/// An accessor's elements are those of `dense`, or zeros if it has none, with the sparse ones written over them.
struct Layout {
    Component component;
    std::size_t width;
    std::uint64_t count;
    std::optional<StridedRange> dense{};
    std::uint64_t sparse_count = 0;
    Component sparse_component{};
    StridedRange sparse_indices{};
    StridedRange sparse_values{};
};

Layout layout_of(const JsonView& accessor, const JsonView& views) {
    Layout layout{component_of(accessor), width_of(accessor), accessor["count"].whole()};
    const std::size_t element_size = layout.width * layout.component.size;
    if (accessor["bufferView"]) layout.dense = range_of(accessor, views, layout.count, element_size);
    if (const JsonView sparse = accessor["sparse"]) {
        layout.sparse_count = sparse["count"].whole();
        layout.sparse_component = index_component_of(sparse["indices"]);
        layout.sparse_indices = range_of(sparse["indices"], views, layout.sparse_count, layout.sparse_component.size);
        layout.sparse_values = range_of(sparse["values"], views, layout.sparse_count, element_size);
    }
    return layout;
}

} // namespace

Accessors::Accessors(const JsonView& root, Buffers& buffers)
    : table_(root["accessors"]), views_(root["bufferViews"]), buffers_(&buffers) {
    for (const JsonView& accessor : table_.items()) layout_of(accessor, views_);
}

template <class T>
std::vector<T> Accessors::read(const JsonView& accessor) {
    unread_extensions().refuse_on(accessor);
    const Layout layout = layout_of(accessor, views_);
    const std::uint64_t cost = layout.dense ? 1 : ReadBudget::cost_of_a_zero;
    budget().spend(accessor, (cost * layout.count + layout.sparse_count) * layout.width);
    const std::string_view dense_bytes = layout.dense ? buffers_->view(layout.dense->view) : std::string_view();
    const bool normalised = std::is_floating_point_v<T> && accessor["normalized"].boolean_or(false);

    std::vector<T> values(layout.count * layout.width);
    const auto copy = [&](std::string_view bytes, const StridedRange& range, std::uint64_t from, std::uint64_t to) {
        for (std::size_t i = 0; i < layout.width; ++i) {
            double value = layout.component.load(bytes, range.offset + from * range.stride + i * layout.component.size);
            if (!std::isfinite(value)) accessor.refuse("element {} is not a finite number", to);
            // The specification's rule: -128 and -127 both stand for -1.
            if (normalised && layout.component.one != 1) value = std::max(value / layout.component.one, -1.0);
            values[to * layout.width + i] = static_cast<T>(value);
        }
    };
    for (std::uint64_t i = 0; layout.dense && i < layout.count; ++i) copy(dense_bytes, *layout.dense, i, i);
    if (layout.sparse_count == 0) return values;

    const StridedRange& indices = layout.sparse_indices;
    const std::string_view index_bytes = buffers_->view(indices.view);
    const std::string_view value_bytes = buffers_->view(layout.sparse_values.view);
    for (std::uint64_t i = 0; i < layout.sparse_count; ++i) {
        const auto target =
            static_cast<std::uint64_t>(layout.sparse_component.load(index_bytes, indices.offset + i * indices.stride));
        if (target >= layout.count) {
            accessor["sparse"]["indices"].refuse("index {} is {}, but there are {} elements", i, target, layout.count);
        }
        copy(value_bytes, layout.sparse_values, i, target);
    }
    return values;
}

std::vector<float> Accessors::floats(const JsonView& reference, std::string_view type) {
    const JsonView accessor = json_of(reference);
    if (const JsonView stated = accessor["type"]; stated.string() != type) {
        stated.refuse("is {}, but {} needs {}", stated.string(), reference.pointer(), type);
    }
    return read<float>(accessor);
}

std::vector<std::uint32_t> Accessors::indices(const JsonView& reference) {
    const JsonView accessor = json_of(reference);
    if (width_of(accessor) != 1) accessor["type"].refuse("must be SCALAR for {}", reference.pointer());
    index_component_of(accessor);
    return read<std::uint32_t>(accessor);
}

} // namespace sinew::gltf
