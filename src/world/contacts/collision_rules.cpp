#include "collision_rules.hpp"

#include "bodies/body_checks.hpp"
#include "cloth/cloths.hpp"
#include "world_core.hpp"

namespace sinew {
namespace {

void set_entry(backend::LayerMatrix& matrix, Layer a, Layer b, bool collide) {
    for (const auto& [row, column] : {std::pair{a, b}, {b, a}}) {
        LayerMask& mask = matrix[static_cast<std::size_t>(row)];
        mask = collide ? mask.with(column) : mask.without(column);
    }
}

} // namespace

backend::LayerMatrix default_layer_matrix() {
    using enum Layer;
    backend::LayerMatrix matrix;
    matrix.fill(LayerMask::all());
    for (const auto& [a, b] : {std::pair{Static, Static},
                               {Static, Terrain},
                               {Terrain, Terrain},
                               {Trigger, Static},
                               {Trigger, Terrain},
                               {Trigger, Trigger},
                               {Debris, Debris},
                               {Debris, Trigger}}) {
        set_entry(matrix, a, b, false);
    }
    return matrix;
}

Result<> apply(WorldCore& core, const call::SetLayersCollide& call) {
    SINEW_TRY(check_layer(call.a));
    SINEW_TRY(check_layer(call.b));
    WorldState& state = core.state;
    if (state.layers[static_cast<std::size_t>(call.a)].contains(call.b) == call.collide) return {};
    set_entry(state.layers, call.a, call.b, call.collide);
    core.configure_backend();
    // A sleeper would not notice that it has lost its support, or is now inside something.
    state.bodies.for_each([&](std::uint32_t index) {
        const Layer layer = core.layer_of(index);
        if (layer == call.a || layer == call.b) core.wake(index);
    });
    wake_all_cloths(core);
    return {};
}

Result<> apply(WorldCore& core, const call::SetPairIgnored& call) {
    SINEW_LET(a, core.find(call.a));
    SINEW_LET(b, core.find(call.b));
    if (a == b) return bad_argument("both are body {}, and a body never collides with itself", a);
    const std::uint32_t edge = core.state.ignored.find(a, b);
    if ((edge != no_index) == call.ignored) return {};
    if (call.ignored) {
        core.state.ignored.add(a, b, {});
    } else {
        core.state.ignored.remove(edge);
    }
    refresh_exception(core, a, b);
    core.wake(a);
    core.wake(b);
    return {};
}

bool is_excepted(const WorldState& state, std::uint32_t a, std::uint32_t b) {
    const auto keeps_apart = [](const JointConfig& joint) { return joint.enabled && !joint.collide; };
    return state.ignored.find(a, b) != no_index || state.joints.find(a, b, keeps_apart) != no_index;
}

void refresh_exception(WorldCore& core, std::uint32_t a, std::uint32_t b) {
    core.backend->set_pair_ignored(pair_of(a, b), is_excepted(core.state, a, b));
}

void remove_exceptions(WorldCore& core, std::uint32_t body) {
    for (const std::uint32_t edge : core.state.ignored.edges_of(body)) {
        core.backend->set_pair_ignored(pair_of(body, core.state.ignored[edge].other(body)), false);
        core.state.ignored.remove(edge);
    }
}

} // namespace sinew
