#include "body_checks.hpp"
#include "world_core.hpp"

#include <algorithm>

// World: what collides, and what has.

namespace sinew {
namespace {

template <class Graph>
Result<bool> are_linked(const WorldCore& core, const Graph& graph, BodyId first, BodyId second) {
    SINEW_LET(a, core.find(first));
    SINEW_LET(b, core.find(second));
    return graph.find(a, b) != no_index;
}

} // namespace

Result<> World::set_layers_collide(Layer a, Layer b, bool collide) {
    return core_->run(__func__, call::SetLayersCollide{a, b, collide});
}

Result<bool> World::layers_collide(Layer a, Layer b) const {
    SINEW_TRY(core_->report(__func__, check_layer(std::max(a, b))));
    return core_->state.layers[static_cast<std::size_t>(a)].contains(b);
}

Result<> World::set_pair_ignored(BodyId a, BodyId b, bool ignored) {
    return core_->run(__func__, call::SetPairIgnored{a, b, ignored});
}

Result<bool> World::is_pair_ignored(BodyId a, BodyId b) const {
    return core_->report(__func__, are_linked(*core_, core_->state.ignored, a, b));
}

std::span<const Event> World::events() const {
    return core_->events.all();
}

Result<std::vector<Event>> World::events(BodyId body) const {
    if (tag_of(body.value) != core_->state.tag) SINEW_TRY(core_->report(__func__, core_->find(body)));
    return core_->events.of(body);
}

std::uint64_t World::dropped_event_count() const {
    return core_->events.dropped();
}

Result<bool> World::is_touching(BodyId a, BodyId b) const {
    return core_->report(__func__, are_linked(*core_, core_->state.touches, a, b));
}

Result<std::vector<BodyId>> World::touching(BodyId body) const {
    return core_->read(__func__, body, [&](std::uint32_t index) {
        const PairGraph<Touch>& touches = core_->state.touches;
        std::vector<BodyId> others;
        touches.for_each_of(index,
                            [&](std::uint32_t edge) { others.push_back(core_->body_id(touches[edge].other(index))); });
        std::ranges::sort(others, {}, &BodyId::index);
        return others;
    });
}

} // namespace sinew
