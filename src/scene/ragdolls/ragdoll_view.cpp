#include "ragdoll_view.hpp"

#include "queries/searcher.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Runs a query that fills a list, again if the list was too short.
std::span<const BodyId> collect(std::vector<BodyId>& room, auto query) {
    if (room.empty()) room.resize(64);
    const std::size_t count = query(room).value_or(0);
    if (count > room.size()) {
        room.resize(2 * count);
        (void)query(room);
    }
    return std::span(room).first(count);
}

} // namespace

RagdollMode RagdollView::acting_mode(std::uint32_t part) const {
    return state.balance && state.balance->posture == Posture::Down ? RagdollMode::Limp : state.parts[part].mode;
}

glm::vec3 RagdollView::up() const {
    return is_paired() ? core.world_core.state.characters[state.pairing->character.index()].up : glm::vec3(0, 1, 0);
}

bool RagdollView::owns(BodyId other) const {
    if (state.pairing && state.pairing->body == other) return true;
    const Bond* bond = core.bond_of(other);
    return bond != nullptr && slots.contains(bond->slot) && model.owners[bond->slot - slots.first] != no_index;
}

std::optional<Hit> RagdollView::cast(const Ray& ray, bool firm, BodyId also) const {
    using enum Layer;
    const LayerMask scenery = LayerMask::all().without(Ragdoll).without(Character).without(Debris).without(Projectile);
    std::vector<BodyId>& ignored = scratch().ignored;
    ignored.clear();
    for (;;) {
        auto hit = core.world.cast_ray(ray, {scenery, ignored});
        if (!hit || !*hit) return std::nullopt;
        const BodyId found = (*hit)->body;
        const BodyConfig& config = core.world_core.state.bodies[found.index()].config;
        const bool is_loose = firm && config.motion == MotionType::Dynamic && found != also;
        if (!config.query_only && !is_loose && !owns(found)) return std::move(*hit);
        ignored.push_back(found);
    }
}

std::optional<Hit> RagdollView::ground_below(glm::vec3 point, float depth, bool firm, BodyId also) const {
    std::optional<Hit> hit = cast({point, -up(), depth}, firm, also);
    if (hit && hit->distance == 0) hit.reset();
    return hit;
}

bool RagdollView::overlaps(const Shape& shape, const Pose& at, BodyId other) const {
    if (!core.world.contains(other)) return false;
    const BodyConfig& config = core.world_core.state.bodies[other.index()].config;
    Searcher searcher(core.world_core);
    if (!config.enabled || config.trigger || config.shape.empty() ||
        !searcher.prepare({}, {.shape = &shape, .rotation = at.rotation}))
        return false;
    searcher.narrow_to(other.index());
    FoundBodies found;
    return searcher.overlap(at.position, found) && std::ranges::contains(found, other.index());
}

std::span<const BodyId> RagdollView::overlapping(const Shape& shape, const Pose& at,
                                                 std::span<const BodyId> ignore) const {
    return collect(scratch().found, [&](std::span<BodyId> room) {
        return core.world.overlap_shape_into(shape, at, room, {.ignore = ignore});
    });
}

std::span<const BodyId> RagdollView::bodies_within(float radius, glm::vec3 center) const {
    return collect(scratch().found,
                   [&](std::span<BodyId> room) { return core.world.overlap_sphere_into(radius, center, room); });
}

bool RagdollView::set_ignored(BodyId a, BodyId b, bool ignored) const {
    if (!core.world.contains(a) || !core.world.contains(b) || core.world.is_pair_ignored(a, b) == ignored) return false;
    core.note(core.world.set_pair_ignored(a, b, ignored));
    return true;
}

/// Events arise before the step, which has yet to be counted.
void RagdollView::raise(RagdollEventType type) const {
    const auto index = static_cast<std::uint32_t>(&pose - core.ragdolls.data());
    core.ragdoll_events.push_back({type, core.handle<RagdollId>(index, pose.instance), core.world.tick_count() + 1});
}

} // namespace sinew
