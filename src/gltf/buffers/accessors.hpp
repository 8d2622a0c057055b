#pragma once

#include "buffers.hpp"
#include "container/json_view.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

// The top layer of glTF's binary data: typed arrays over the views of buffers.hpp.

namespace sinew::gltf {

/// Reads accessors of any layout: interleaved, quantized, normalised or sparse.
class Accessors {
public:
    /// Checks the bounds of every accessor, used or not. `buffers` must outlive this.
    Accessors(const JsonView& root, Buffers& buffers);

    // `reference` is a place that holds the index of an accessor.

    /// All components, each finite, of an accessor that must be of `type`, such as "VEC3".
    std::vector<float> floats(const JsonView& reference, std::string_view type);
    std::vector<std::uint32_t> indices(const JsonView& reference);
    [[nodiscard]] JsonView json_of(const JsonView& reference) const { return table_[reference.index_into(table_)]; }

    /// The bytes of the buffer view whose index is at `reference`.
    std::string_view view(const JsonView& reference) { return buffers_->view(reference.index_into(views_)); }
    ReadBudget& budget() { return buffers_->budget(); }
    [[nodiscard]] const UnreadExtensions& unread_extensions() const { return buffers_->unread_extensions(); }

private:
    template <class T>
    std::vector<T> read(const JsonView& accessor);

    JsonView table_;
    JsonView views_;
    Buffers* buffers_;
};

} // namespace sinew::gltf
