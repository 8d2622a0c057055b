#pragma once

#include "layouts.hpp"

namespace sinew::bench {

using Scene = gallery::Layout;
using gallery::body_descs, gallery::chains, gallery::field, gallery::hulls_on_terrain, gallery::mixed_pile,
    gallery::net, gallery::pile, gallery::pyramid, gallery::sparse;

World build_world(const Scene& scene, int threads);
World build_world_on(const std::string& backend, const Scene& scene, int threads);
double widest_joint_gap_mm(const World& world);

/// The value of a call that has no reason to fail here. Ends the program if it does.
[[noreturn]] void give_up(const Error& error);
template <class T>
T must(Result<T> result) {
    if (!result) give_up(result.error());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

} // namespace sinew::bench
