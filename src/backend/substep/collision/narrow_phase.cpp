#include "narrow_phase.hpp"

#include "collision/contact_rules.hpp"
#include "manifolds.hpp"
#include "special_contacts.hpp"

#include <algorithm>

namespace sinew::substep {
namespace {

/// Points are measured from the first body, so that is the one for which they are most exact.
bool leads(const BodyRecord& a, const BodyRecord& b) {
    if (a.is_dynamic != b.is_dynamic) return a.is_dynamic;
    return a.is_static != b.is_static ? b.is_static : a.reach <= b.reach;
}

bool may_bounce(const Manifold& manifold, const JPH::Body& a, const JPH::Body& b, float least_speed) {
    return manifold.restitution > 0 && std::ranges::any_of(manifold.used_points(), [&](const Quad& point) {
               return -relative_velocity(a, b, manifold, point.xyz()).Dot(manifold.normal.xyz()) > least_speed;
           });
}

} // namespace

void NarrowPhase::run(float dt, bool begins_tick, std::vector<backend::BodyPair>& lost) {
    BodyTable& bodies = simulation_.bodies;
    PairCache& pairs = simulation_.pairs;
    dt_ = dt;
    lead_ = dt / 2;
    begins_tick_ = begins_tick;
    arena_ = &pairs.next_arena();
    for (Worker& worker : workers_) worker.room = {};

    wake_joined_bodies(0);
    pairs.append_new_pairs(bodies, simulation_.rules, simulation_.crew);
    pairs.merge();
    // A sleeper has no manifolds, so a heap wakes in waves, each of which finds the next.
    for (std::span wave = pairs.all(); !wave.empty();) {
        const std::size_t awake_before = bodies.awake.size();
        look_at(wave);
        wake_touched_bodies(wave, lost);
        wake_joined_bodies(awake_before);
        wave = pairs.append_new_pairs(bodies, simulation_.rules, simulation_.crew);
    }
    pairs.merge();

    touching_.clear();
    std::size_t over = 0;
    for (Pair& pair : pairs.all()) {
        if (pair.count > 0) touching_.push_back(&pair);
        over += pair.is_over ? 1 : 0;
    }
    if (4 * over > pairs.all().size()) pairs.ask_for_sweep();
}

void NarrowPhase::look_again(std::span<const backend::BodyPair> bodies, std::vector<backend::BodyPair>& lost) {
    PairCache& pairs = simulation_.pairs;
    for (const backend::BodyPair pair : bodies) {
        if (pairs.find(pair) == nullptr) pairs.append({pair});
    }
    pairs.merge();
    begins_tick_ = false;
    lead_ = 0;
    touching_.clear();
    for (const backend::BodyPair wanted : bodies) {
        Pair& pair = *std::ranges::lower_bound(pairs.all(), wanted, {}, &Pair::bodies);
        look_at(pair, workers_[0]);
        wake_touched_bodies({&pair, 1}, lost);
        if (pair.count > 0) touching_.push_back(&pair);
    }
}

void NarrowPhase::look_at(std::span<Pair> pairs) {
    simulation_.crew.share(pairs.size(), 48, [&](std::size_t begin, std::size_t end, std::size_t worker) {
        for (Pair& pair : pairs.subspan(begin, end - begin)) look_at(pair, workers_[worker]);
    });
}

void NarrowPhase::look_at(Pair& pair, Worker& worker) const {
    std::span<const Manifold> old = pair.manifolds();
    pair.count = 0;
    pair.began = pair.ended = pair.may_bounce = pair.is_refused = pair.is_loaded = pair.carries = false;
    if (pair.is_over) return;
    const BodyRecord& a = simulation_.bodies[pair.bodies.a];
    const BodyRecord& b = simulation_.bodies[pair.bodies.b];
    if (a.is_new || b.is_new) old = {};
    // Sleep parts nothing, so it is not reported.
    pair.is_over = !a.is_tangible || !b.is_tangible || !needs_looking_at(a, b);
    if (pair.is_over) return;

    JPH::AABox reach = a.body->GetWorldSpaceBounds();
    reach.ExpandBy(Vec3::sReplicate(simulation_.margin()));
    if (!reach.Overlaps(b.body->GetWorldSpaceBounds())) {
        pair.is_over = !a.padded_box().Overlaps(b.padded_box());
    } else if (simulation_.rules.may_collide(a, b)) {
        find_manifolds(pair, old, worker);
    } else {
        pair.is_over = true;
    }
    pair.began = pair.count > 0 && old.empty();
    pair.ended = pair.count == 0 && !old.empty();
}

void NarrowPhase::find_manifolds(Pair& pair, std::span<const Manifold> old, Worker& worker) const {
    const BodyRecord& low = simulation_.bodies[pair.bodies.a];
    const BodyRecord& high = simulation_.bodies[pair.bodies.b];
    const BodyRecord& a = leads(low, high) ? low : high;
    const BodyRecord& b = &a == &low ? high : low;
    const bool senses = a.is_trigger || b.is_trigger;
    if (!senses && (a.has_traits || b.has_traits)) [[unlikely]] {
        find_special_manifolds(pair, a, b, old, worker);
    } else if (!old.empty() && !senses && !a.changed && !b.changed && old.front().a == index_of(*a.body) &&
               still_serve(old, a, b, simulation_.margin())) {
        pair.first = arena_->take(old.size(), worker.room);
        pair.count = static_cast<std::uint8_t>(old.size());
        std::ranges::copy(old, pair.first);
        for (Manifold& manifold : pair.manifolds()) manifold.set(Manifold::Fresh, false);
    } else {
        make_manifolds(pair, worker.finder.find(a, b, senses ? 0 : simulation_.margin(), senses ? 0 : lead_, nullptr),
                       a, b, worker);
        if (!senses) inherit_forces(pair.manifolds(), old);
    }
    for (Manifold& manifold : pair.manifolds()) {
        if (begins_tick_) manifold.impulse = {};
        if (a.kicked || b.kicked) manifold.let_slide();
        manifold.set(Manifold::Ghost, false);
        manifold.set(Manifold::Dropped, senses);
        pair.is_loaded |= manifold.normal.w > 0;
        pair.may_bounce |=
            !senses && may_bounce(manifold, *a.body, *b.body, simulation_.config.physics.min_bounce_speed);
    }
}

void NarrowPhase::make_manifolds(Pair& pair, std::span<const Patch> patches, const BodyRecord& a, const BodyRecord& b,
                                 Worker& worker) const {
    if (patches.empty()) return;
    pair.first = arena_->take(patches.size(), worker.room);
    pair.count = static_cast<std::uint8_t>(patches.size());
    for (std::size_t i = 0; i < patches.size(); ++i) make_manifold(pair.first[i], patches[i], a, b);
}

void NarrowPhase::find_special_manifolds(Pair& pair, const BodyRecord& a, const BodyRecord& b,
                                         std::span<const Manifold> old, Worker& worker) const {
    OneWayTest test{a, b, std::nullopt, simulation_.config.physics, dt_};
    for (const Manifold& manifold : old) test.held_depth = std::max(test.held_depth.value_or(0), -manifold.least_gap());
    const OneWayTest* one_way = is_one_way(a) || is_one_way(b) ? &test : nullptr;
    make_manifolds(pair, worker.finder.find(a, b, simulation_.margin(), lead_, one_way), a, b, worker);
    if (pair.count == 0) return;
    const std::span found = pair.manifolds();
    pair.count = 0;
    for (Manifold& manifold : found) {
        if (!apply_traits(simulation_, manifold, a, b)) continue;
        pair.carries |= manifold.surface_velocity.all() != Vec4::sZero();
        pair.first[pair.count++] = manifold;
    }
    pair.is_refused = pair.count == 0;
    inherit_forces(pair.manifolds(), old);
}

void NarrowPhase::wake_joined_bodies(std::size_t first_slot) {
    BodyTable& bodies = simulation_.bodies;
    if (bodies.awake.size() == bodies.movable_count) return;
    for (std::size_t slot = first_slot; slot < bodies.awake.size(); ++slot) {
        const BodyRecord& body = bodies[bodies.awake[slot].index];
        if (body.first_joint == none || !(body.is_dynamic || body.changed || body.is_driven())) continue;
        simulation_.joints.for_each_neighbour(body, [&](std::uint32_t other) {
            if (other != none && bodies[other].is_dynamic && !bodies[other].is_awake()) simulation_.wake(other);
        });
    }
}

void NarrowPhase::wake_touched_bodies(std::span<Pair> pairs, std::vector<backend::BodyPair>& lost) {
    BodyTable& bodies = simulation_.bodies;
    const bool any_sleeps = bodies.awake.size() != bodies.movable_count;
    for (const Pair& pair : pairs) {
        if (pair.ended) lost.push_back(pair.bodies);
        if (!any_sleeps || pair.count == 0) continue;
        const std::uint32_t sleeper = bodies[pair.bodies.a].is_awake() ? pair.bodies.b : pair.bodies.a;
        if (!bodies[sleeper].is_dynamic || bodies[sleeper].is_awake()) continue;
        const BodyRecord& other = bodies[pair.other_than(sleeper)];
        if ((other.is_dynamic || other.is_driven()) && std::ranges::any_of(pair.manifolds(), &Manifold::pushes)) {
            simulation_.wake(sleeper);
        }
    }
}

} // namespace sinew::substep
