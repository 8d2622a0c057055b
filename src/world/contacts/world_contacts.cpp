#include "bodies/body_checks.hpp"
#include "characters/character_model.hpp"
#include "impulses.hpp"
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

Result<std::vector<ContactPoint>> find_contact_points(const WorldCore& core, BodyId first, BodyId second) {
    SINEW_LET(a, core.find(first));
    SINEW_LET(b, core.find(second));
    const WorldState& state = core.state;
    std::vector<ContactPoint> points;
    const std::uint32_t edge = state.touches.find(a, b);
    if (edge == no_index || state.touches[edge].value.is_trigger) return points;
    float margin = state.physics.contact_margin;
    for (const std::uint32_t body : {a, b}) margin += state.bodies[body].character == no_index ? 0 : character_skin;
    core.backend->contact_points({std::min(a, b), std::max(a, b)}, margin, points);
    for (ContactPoint& point : points) point.normal *= a < b ? 1 : -1;
    return points;
}

} // namespace

Result<bool> World::layers_collide(Layer a, Layer b) const {
    SINEW_TRY(core_->report(__func__, check_layer(std::max(a, b))));
    return core_->state.layers[static_cast<std::size_t>(a)].contains(b);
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

Result<std::vector<ContactPoint>> World::contact_points(BodyId a, BodyId b) const {
    return core_->report(__func__, find_contact_points(*core_, a, b));
}

Result<glm::vec3> World::contact_impulse(BodyId body, BodyId other) const {
    return core_->report(__func__, [&]() -> Result<glm::vec3> {
        SINEW_LET(index, core_->find(body));
        SINEW_LET(other_index, core_->find(other));
        return sinew::contact_impulse(*core_, index, other_index);
    }());
}

} // namespace sinew
