#include "calls.hpp"

#include <sinew/debug_draw.hpp>

using namespace sinew;
using namespace sinew::c;

static_assert(sizeof(DebugVertex) == sizeof(sinew_debug_vertex) &&
              offsetof(DebugVertex, color) == offsetof(sinew_debug_vertex, color));

const sinew_debug_lists* sinew_debug_draw(const sinew_world* world, uint32_t overlays) {
    return with(__func__, world, [&](HostWorld& host) -> const sinew_debug_lists* {
        if (overlays >= 2 * SINEW_DRAW_ANIMATION)
            fail(ErrorCode::InvalidArgument, "the overlays have a bit that is no SINEW_DRAW_");
        const auto wants = [&](std::uint32_t bit) { return (overlays & bit) != 0; };
        const DebugOptions options{.colliders = wants(SINEW_DRAW_COLLIDERS),
                                   .solid_colliders = wants(SINEW_DRAW_SOLID_COLLIDERS),
                                   .centers_of_mass = wants(SINEW_DRAW_CENTERS_OF_MASS),
                                   .contacts = wants(SINEW_DRAW_CONTACTS),
                                   .joints = wants(SINEW_DRAW_JOINTS),
                                   .velocities = wants(SINEW_DRAW_VELOCITIES),
                                   .forces = wants(SINEW_DRAW_FORCES),
                                   .animation = wants(SINEW_DRAW_ANIMATION)};
        thread_local DebugLists lists;
        thread_local sinew_debug_lists view;
        lists.clear();
        take(host.is_scene() ? debug_draw_scene(host.scene(), options, lists)
                             : debug_draw(host.world(), options, lists));
        view = {reinterpret_cast<const sinew_debug_vertex*>(lists.lines.data()),
                reinterpret_cast<const sinew_debug_vertex*>(lists.triangles.data()), lists.lines.size() / 2,
                lists.triangles.size() / 3};
        return &view;
    });
}
