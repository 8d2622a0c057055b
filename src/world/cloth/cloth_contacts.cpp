#include "cloth_job.hpp"

#include "bodies/one_way.hpp"
#include "materials/material_combining.hpp"
#include "maths.hpp"

// Particles against bodies. A particle is held outside the facet that was nearest before it moved, so however fast it
// is, it does not come out on the far side of something thin.

namespace sinew::cloth {
namespace {

/// m/s at which a particle leaves a body that it was inside of already. Any faster would throw it.
constexpr float escape_speed = 0.5F;
/// m by which a cloth must part from a body for their contact to end.
constexpr float parting_gap = 0.005F;
/// m that a particle still keeps from each of two bodies that squeeze it.
constexpr float thinnest = 0.001F;
// An edge that is stretched round a corner pulls its particle into the body, and would hook it there with no limit to
// the force. So friction fades out up to the first of these strains, and past the second the particle slips through.
constexpr float sliding_strain = 0.05F;
constexpr float slipping_strain = 1;
/// m. More would search many triangles for a particle that the next substep looks at again.
constexpr float longest_search = 0.5F;

/// A neighbour at some moment of the tick.
struct Placed {
    Placed(const Neighbour& body, float fraction) : origin(body.to.position) {
        glm::quat rotation = body.to.rotation;
        if (body.travel > 0) {
            origin += (body.from.position - body.to.position) * (1 - fraction);
            const float side = glm::dot(body.from.rotation, rotation) < 0 ? -1 : 1;
            rotation = glm::normalize(body.from.rotation * (side * (1 - fraction)) + rotation * fraction);
        }
        axes = glm::mat3_cast(rotation);
        center_of_mass = origin + axes * body.center_of_mass;
    }

    [[nodiscard]] SINEW_INLINE glm::vec3 inside(const Neighbour& body, glm::vec3 point) const {
        if (body.yields) point -= body.shift + glm::cross(body.turn, point - center_of_mass);
        return (point - origin) * axes;
    }

    glm::vec3 origin;
    glm::mat3 axes;
    glm::vec3 center_of_mass;
};

void set_friction(Candidate& candidate, const Material& own, const Neighbour& body) {
    const Material& other = *material_at(*body.shape, candidate.facet.surface, *body.material);
    candidate.static_friction =
        combine(own.static_friction, own.friction_combine, other.static_friction, other.friction_combine);
    candidate.dynamic_friction =
        combine(own.dynamic_friction, own.friction_combine, other.dynamic_friction, other.friction_combine);
}

/// Finds the facet for where the particle last was.
void probe(Candidate& candidate, const Obstacle& obstacle, const Neighbour& body, const ClothDesc& desc, float reach) {
    candidate.probe = candidate.last;
    if (obstacle.is_convex()) {
        candidate.facet = obstacle.nearest(candidate.probe);
    } else {
        candidate.clearance = desc.radius + std::min(reach, longest_search);
        candidate.facet = obstacle.nearest(candidate.probe, candidate.clearance, 3 * desc.radius);
        set_friction(candidate, *desc.material, body);
    }
    if (body.one_way == glm::vec3(0)) return;
    candidate.solid = is_solid_side(body.one_way, no_rotation, candidate.facet.normal) &&
                      candidate.facet.height(candidate.probe) >= 0;
}

float squared_length(glm::vec3 vector) {
    return glm::dot(vector, vector);
}

/// Coulomb's law, for positions: friction undoes as much of the sliding as its coefficient times the push.
glm::vec3 friction_for(const Candidate& candidate, glm::vec3 moved, float push) {
    const glm::vec3 slid = moved - candidate.facet.normal * glm::dot(candidate.facet.normal, moved);
    const float squared = squared_length(slid);
    const float held = candidate.static_friction * push;
    if (squared <= held * held) return -slid;
    return slid * -std::min(candidate.dynamic_friction * push / std::sqrt(squared), 1.0F);
}

/// Shares a move of the particle against the body between the two, and returns the particle's part.
glm::vec3 share_with(Neighbour& body, glm::vec3 lever, glm::vec3 move, float inverse_mass, float rate) {
    const glm::vec3 axis = glm::cross(lever, move);
    const float turning = glm::dot(axis, body.inverse_inertia * axis) / std::max(squared_length(move), 1e-30F);
    const float mass = 1 / (inverse_mass + body.inverse_mass + turning);
    const glm::vec3 shift = move * (-mass * body.inverse_mass);
    const glm::vec3 turn = body.inverse_inertia * axis * -mass;
    body.shift += shift;
    body.velocity += shift * rate;
    body.turn += turn;
    body.spin += turn * rate;
    body.impulse -= move * (mass * rate);
    body.angular_impulse -= axis * (mass * rate);
    return move * (mass * inverse_mass);
}

/// Cloth gives way where a body lies on it: the ground pushes a particle out to its radius only as far as there is
/// room.
float within_room(const Facet& press, glm::vec3 position, glm::vec3 outwards, float push, float height) {
    const float facing = -glm::dot(press.normal, outwards);
    if (facing < 0.1F) return push;
    return std::min(push, std::max((press.height(position) - thinnest) / facing, thinnest - height));
}

void note_press(Facet& press, glm::vec3 position, glm::vec3 outwards, float height) {
    if (height < press.height(position)) press = {outwards, glm::dot(outwards, position) - height};
}

void solve_piece(Job& job, const Piece& piece, std::span<Candidate> candidates, float fraction) {
    const ClothModel& model = job.model();
    const float radius = model.desc.radius;
    const float step = job.substep();
    const bool convex = piece.obstacle.is_convex();
    // How far a facet is trusted from its probe.
    const float trusted = radius * radius / 16;
    Neighbour& body = job.neighbours[piece.neighbour];
    const Placed placed(body, fraction);
    const bool carries = body.surface_velocity != glm::vec3(0) || body.surface_spin != glm::vec3(0);
    const float touching = radius + (body.touched_before ? parting_gap : 0);

    for (Candidate& candidate : candidates) {
        const glm::vec3 position = xyz(job.positions[candidate.particle]);
        glm::vec3 now = placed.inside(body, position);
        float height = candidate.facet.height(now);
        const float clear = std::max(candidate.clearance - radius, 0.0F);
        const bool may_meet = convex ? height < touching : squared_length(now - candidate.probe) >= clear * clear;
        if (may_meet && squared_length(candidate.last - candidate.probe) > trusted) {
            probe(candidate, piece.obstacle, body, model.desc, 2 * (radius + glm::distance(now, candidate.last)));
            height = candidate.facet.height(now);
        }
        if (height < touching && candidate.solid && candidate.squared_strain < slipping_strain * slipping_strain) {
            if (!std::exchange(body.touches, true)) body.point = position;
            float push = std::min(radius, candidate.facet.height(candidate.last) + escape_speed * step) - height;
            if (!job.presses.empty()) {
                Facet& press = job.presses[candidate.particle];
                const glm::vec3 outwards = placed.axes * candidate.facet.normal;
                if (body.is_static) push = within_room(press, position, outwards, push, height);
                if (!body.is_static) note_press(press, position, outwards, height);
            }
            if (push > 0) {
                glm::vec3 moved = now - candidate.last;
                if (carries) moved -= (body.surface_velocity + glm::cross(body.surface_spin, now)) * step;
                const glm::vec3 correction =
                    candidate.facet.normal * push +
                    friction_for(candidate, moved,
                                 push * std::max(1 - std::sqrt(candidate.squared_strain) / sliding_strain, 0.0F));
                now += correction;
                glm::vec3 move = placed.axes * correction;
                if (body.yields || body.sleeps) {
                    move = share_with(body, position - placed.center_of_mass, move,
                                      model.inverse_masses[candidate.particle], 1 / step);
                }
                job.positions[candidate.particle] += quad(move);
            }
        }
        candidate.last = now;
    }
}

/// Whether its anchor keeps it under that facet, so that a contact would only fight with the anchor.
bool is_held_under(const Job& job, const Candidate& candidate, const Placed& placed, const Neighbour& body) {
    const std::vector<Anchor>& anchors = job.model().anchors;
    const auto anchor = std::ranges::lower_bound(anchors, candidate.particle, {}, &Anchor::particle);
    if (anchor == anchors.end() || anchor->particle != candidate.particle) return false;
    const auto [particle, limit] = *anchor;
    const glm::vec3 place = job.anchor_paths[static_cast<std::size_t>(anchor - anchors.begin())][1];
    return candidate.facet.height(placed.inside(body, place)) + limit < job.model().desc.radius;
}

} // namespace

void find_candidates(Job& job) {
    const ClothModel& model = job.model();
    job.candidates.clear();
    for (Piece& piece : job.pieces) {
        const Neighbour& body = job.neighbours[piece.neighbour];
        const Placed placed(body, 0);
        const float reach = job.travel + body.travel;
        Candidate candidate;
        if (piece.obstacle.is_convex()) {
            candidate.facet = piece.obstacle.nearest(glm::vec3(0));
            set_friction(candidate, *model.desc.material, body);
        }
        for (std::uint32_t particle = 0; particle < model.size(); ++particle) {
            if (model.inverse_masses[particle] == 0) continue;
            candidate.particle = particle;
            candidate.last = placed.inside(body, xyz(job.positions[particle]));
            // Neighbouring particles are mostly far above the same facet.
            if (piece.obstacle.is_convex() && candidate.facet.height(candidate.last) > model.desc.radius + reach)
                continue;
            probe(candidate, piece.obstacle, body, model.desc, reach);
            const float gap = piece.obstacle.is_convex() ? candidate.facet.height(candidate.last) : candidate.clearance;
            if (body.is_static && piece.obstacle.is_convex() && is_held_under(job, candidate, placed, body)) continue;
            if (gap < model.desc.radius + reach) job.candidates.push_back(candidate);
        }
        piece.contacts_end = job.candidates.size();
    }
}

void solve_contacts(Job& job, float fraction) {
    const float step = job.substep();
    for (Neighbour& body : job.neighbours) {
        if (!body.yields) continue;
        if (body.before.lent) body.velocity -= body.before.support * (body.inverse_mass * step);
        body.shift += body.velocity * step;
        body.turn += body.spin * step;
    }
    std::ranges::fill(job.presses, Facet());
    const float per_spacing = 1 / job.model().spacing;
    for (Candidate& candidate : job.candidates) {
        const Quad pulled = job.positions[candidate.particle] - job.predicted[candidate.particle];
        candidate.squared_strain = dot3(pulled, pulled) * (per_spacing * per_spacing);
    }
    std::size_t first = 0;
    for (const Piece& piece : job.pieces) {
        if (first != piece.contacts_end)
            solve_piece(job, piece, std::span(job.candidates).subspan(first, piece.contacts_end - first), fraction);
        first = piece.contacts_end;
    }
}

} // namespace sinew::cloth
