#include "contact_reports.hpp"

#include "collision/body_pairs.hpp"
#include "collision/manifolds.hpp"
#include "collision/special_contacts.hpp"

namespace sinew::substep {

void ContactReports::before_solving(const Simulation& simulation, std::span<Pair* const> touching, float dt,
                                    std::vector<backend::FoundContact>& found) {
    reported_.clear();
    for (const Pair* pair : touching) {
        const BodyRecord& low = simulation.bodies[pair->bodies.a];
        const BodyRecord& high = simulation.bodies[pair->bodies.b];
        const bool is_wanted = pair->began || low.changed || high.changed || low.persist_events ||
                               high.persist_events || simulation.config.persist_events;
        const bool has_traits = low.has_traits || high.has_traits;
        if (!is_wanted && !has_traits) continue;
        const std::uint32_t second = pair->other_than(pair->first->a);
        const BodyRecord& a = simulation.bodies[pair->first->a];
        const BodyRecord& b = simulation.bodies[second];
        for (const Manifold& manifold : pair->manifolds()) {
            const auto report = [&](Vec3Arg point) -> backend::FoundContact& {
                if (manifold.pushes())
                    reported_.push_back({point, &manifold, second, static_cast<std::uint32_t>(found.size())});
                return found.emplace_back(describe(manifold, a, b, point));
            };
            if (is_wanted) report(manifold.center.xyz());
            if (!has_traits || !manifold.pushes()) continue;
            // As far as a bounce looks ahead.
            if (const std::optional point = impact_point(manifold, a, b, 1.5F * dt))
                report(*point).kind = backend::ContactKind::Impact;
        }
    }
}

void ContactReports::after_solving(const Simulation& simulation, std::vector<backend::FoundContact>& found) const {
    for (const Reported& reported : reported_) {
        const Manifold& manifold = *reported.manifold;
        backend::FoundContact& report = found[reported.place];
        float impulse = manifold.impulse.w;
        // A touch is reported within the margin, which may be a step before the blow. It then counts what is to come.
        if ((manifold.flags & Manifold::Fresh) != 0 || report.kind == backend::ContactKind::Impact) {
            impulse += impulse_to_come(manifold, *simulation.bodies[manifold.a].body,
                                       *simulation.bodies[reported.b].body, reported.point, simulation.config.physics);
        }
        report.contact.impulse = std::isfinite(impulse) ? impulse + 0.0F : 0;
    }
}

backend::PairStatus pair_status(const Simulation& simulation, backend::BodyPair pair) {
    using enum backend::PairStatus;
    const BodyRecord& a = simulation.bodies[pair.a];
    const BodyRecord& b = simulation.bodies[pair.b];
    if (!simulation.rules.allow(a, b)) return Filtered;
    if (a.shape == nullptr || b.shape == nullptr) return Separated;
    if (!a.is_tangible || !b.is_tangible) return Filtered;
    if (a.simulated_in == simulation.step_number || b.simulated_in == simulation.step_number) {
        const Pair* near = simulation.pairs.find(pair);
        if (near == nullptr) return Separated;
        return near->count > 0 ? Touching : near->is_refused ? Filtered : Separated;
    }
    // Sleepers have no manifolds. They still touch, unless someone has moved or changed a body.
    if (!a.rechecked && !b.rechecked) return Touching;
    const bool a_leads = a.body->GetMotionType() >= b.body->GetMotionType();
    return shapes_touch(a_leads ? a : b, a_leads ? b : a, simulation.margin()) ? Touching : Separated;
}

std::optional<glm::vec3> contact_impulse(const Simulation& simulation, backend::BodyPair pair) {
    const Pair* near = simulation.pairs.find(pair);
    if (near == nullptr || near->count == 0 || simulation.bodies[pair.a].is_new || simulation.bodies[pair.b].is_new)
        return {};
    Vec3 sum = Vec3::sZero();
    for (const Manifold& manifold : near->manifolds())
        sum += manifold.a == pair.a ? manifold.impulse.xyz() : -manifold.impulse.xyz();
    return to_glm(sum);
}

} // namespace sinew::substep
