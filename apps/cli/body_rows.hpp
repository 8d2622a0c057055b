#pragma once

#include <sinew/scene.hpp>

#include <optional>
#include <string_view>
#include <vector>

// The list of a scene's bodies that the summary, the JSON and `sinew inspect` all start from.

namespace sinew::cli {

/// What the reports say of a body beside its state.
struct BodyRow {
    BodyId id;
    std::optional<NodeIndex> node;
    std::string_view name; ///< Lives as long as the scene.
    std::string_view motion;
    float mass; ///< kg. As in glTF, 0 stands for infinity, which a static body has too.
    bool trigger;
};

std::vector<BodyRow> body_rows(const Scene& scene);

} // namespace sinew::cli
