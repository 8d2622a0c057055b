#include "calls.hpp"

#include <sinew/debug_draw.hpp>

using namespace sinew;
using namespace sinew::c;

static_assert(sizeof(DebugVertex) == sizeof(sinew_debug_vertex) &&
              offsetof(DebugVertex, color) == offsetof(sinew_debug_vertex, color));

namespace {

/// Lends what draw(lists) appends. Each caller's `draw` has a type, and so lists, of its own.
template <class Draw>
const sinew_debug_lists* lend_drawing(const char* operation, const Draw& draw) {
    return guard(operation, [&]() -> const sinew_debug_lists* {
        thread_local DebugLists lists;
        thread_local sinew_debug_lists view;
        lists.clear();
        take(draw(lists));
        view = {reinterpret_cast<const sinew_debug_vertex*>(lists.lines.data()),
                reinterpret_cast<const sinew_debug_vertex*>(lists.triangles.data()), lists.lines.size() / 2,
                lists.triangles.size() / 3};
        return &view;
    });
}

Result<> draw_world(const sinew_world* world, const DebugOptions& options, DebugLists& lists) {
    const Use host(world);
    return host->is_scene() ? debug_draw_scene(host->scene(), options, lists)
                            : debug_draw(host->world(), options, lists);
}

} // namespace

const sinew_debug_lists* sinew_debug_draw(const sinew_world* world, uint32_t overlays) {
    return lend_drawing(__func__, [&](DebugLists& lists) {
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
        return draw_world(world, options, lists);
    });
}

const sinew_debug_lists* sinew_debug_draw_world(const sinew_world* world, const sinew_debug_options* options) {
    return lend_drawing(__func__,
                        [&](DebugLists& lists) { return draw_world(world, converted<DebugOptions>(options), lists); });
}

const sinew_debug_lists* sinew_debug_draw_shape(const sinew_shape* shape, const sinew_debug_options* options) {
    return lend_drawing(__func__, [&](DebugLists& lists) {
        return debug_draw_shape(*share(shape), converted<DebugOptions>(options), lists);
    });
}

const sinew_debug_lists* sinew_debug_draw_limits(const sinew_joint_desc* joint, const sinew_debug_options* options) {
    return lend_drawing(__func__, [&](DebugLists& lists) {
        return debug_draw_limits(converted<JointDesc>(joint), converted<DebugOptions>(options), lists);
    });
}
