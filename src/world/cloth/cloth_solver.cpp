#include "cloth_job.hpp"

#include "checks.hpp"
#include "maths.hpp"

// Extended position-based dynamics with one iteration in each of many substeps (Macklin et al., "Small Steps in Physics
// Simulation", 2019). A constraint C moves each particle by -C grad C / m, over sum |grad C|^2 / m + compliance / h^2.

namespace sinew::cloth {
namespace {

SINEW_INLINE void move_lanes(Quad* x, const QuadIndices& particles, const Quads& steps, Quad by) {
    x[particles[0]] -= steps.x * by[0];
    x[particles[1]] -= steps.y * by[1];
    x[particles[2]] -= steps.z * by[2];
    x[particles[3]] -= steps.w * by[3];
}

/// The sum that one lane of a batch constrains. The weights add up to 0, so it counts from a particle, for precision.
template <std::size_t Particles>
SINEW_INLINE Quad weighted_sum(const Quad* x, const Batch<Particles>& batch, std::size_t lane) {
    const auto at = [&](std::size_t i) { return x[batch.particles[i][lane]]; };
    if constexpr (Particles == 2) {
        return at(0) - at(1);
    } else {
        return (at(1) - at(0)) * batch.weights[1][lane] + (at(2) - at(0)) * batch.weights[2][lane] +
               (at(3) - at(0)) * batch.weights[3][lane];
    }
}

template <std::size_t Particles>
void solve_batches(Quad* x, const std::vector<Batch<Particles>>& batches, float per_squared_step) {
    for (const Batch<Particles>& batch : batches) {
        const Quads sums{weighted_sum(x, batch, 0), weighted_sum(x, batch, 1), weighted_sum(x, batch, 2),
                         weighted_sum(x, batch, 3)};
        const Quads by_axis = sums.transposed();
        const Quad length = sqrt(by_axis.x * by_axis.x + by_axis.y * by_axis.y + by_axis.z * by_axis.z) + 1e-12F;
        const Quad scale =
            (length - batch.rest) / (length * (batch.inverse_mass + batch.compliance * per_squared_step));
        SINEW_UNROLL
        for (std::size_t i = 0; i < Particles; ++i) move_lanes(x, batch.particles[i], sums, scale * batch.moves[i]);
    }
}

/// The gradient of the volume is each particle's area, and the pressure p0 V0 / V + K (V0 - V) / V0 is taken at the end
/// of the substep, to first order.
void solve_volume(Job& job) {
    const ClothModel& model = job.model();
    measure_areas(job);
    double volume = 0;
    double inverse_mass = 0;
    for (std::uint32_t i = 0; i < model.size(); ++i) {
        volume += dot3(job.positions[i] - job.positions[0], job.areas[i]) / 3.0;
        inverse_mass += dot3(job.areas[i], job.areas[i]) * model.inverse_masses[i];
    }
    if (!(inverse_mass > 0)) return;
    const double squared_step = double{job.substep()} * job.substep();
    const double squeezed = std::max(volume, 0.01 * model.volume);
    const double gas = double{model.desc.pressure} * model.volume / squeezed;
    const double stiffness = std::min<double>(model.desc.volume_stiffness, 1e30) / model.volume;
    const auto push = static_cast<float>(squared_step * (gas + stiffness * (model.volume - volume)) /
                                         (1 + squared_step * (gas / squeezed + stiffness) * inverse_mass));
    for (std::uint32_t i = 0; i < model.size(); ++i)
        job.positions[i] += job.areas[i] * (push * model.inverse_masses[i]);
}

SINEW_INLINE void keep_within(Quad& position, Quad center, float distance) {
    const Quad away = position - center;
    if (const float squared = dot3(away, away); squared > distance * distance)
        position = center + away * (distance / std::sqrt(squared));
}

Quad anchor_at(const Job& job, std::size_t anchor, float fraction) {
    const auto& [from, to] = job.anchor_paths[anchor];
    return quad(to + (from - to) * (1 - fraction));
}

void integrate(Job& job, float fraction) {
    const ClothModel& model = job.model();
    const float step = job.substep();
    Quad* const x = job.positions.data();
    Quad* const v = job.velocities.data();
    for (std::uint32_t i = 0, count = model.size(); i < count; ++i) {
        const Quad sail = job.sails[i];
        const Quad free = (v[i] + job.accelerations[i] * step) * job.keeps[i];
        v[i] = free - sail * Quad{1, 1, 1, 0} * (dot3(sail, free) - sail[3]);
        x[i] += v[i] * step;
        job.predicted[i] = x[i];
    }
    for (std::size_t i = 0; i < model.anchors.size(); ++i) {
        const auto [particle, limit] = model.anchors[i];
        if (limit != 0) continue;
        job.predicted[particle] = x[particle] = anchor_at(job, i, fraction);
        v[particle] = quad((job.anchor_paths[i][1] - job.anchor_paths[i][0]) / job.dt);
    }
}

/// Most fabric bends so slowly that one push can stand for those of several substeps, at 120 Hz or more.
int substeps_per_bend(const Job& job) {
    constexpr float most_phase = 0.25F; // rad of the quickest swing.
    const float seconds = std::min(most_phase / std::max(job.model().bend_frequency, 1e-6F), 1.01F / 120);
    return static_cast<int>(std::clamp(seconds / job.substep(), 1.0F, static_cast<float>(job.substeps)));
}

/// The bends push for `bent` substeps, which may be none.
void run_substep(Job& job, float fraction, int bent) {
    const ClothModel& model = job.model();
    const float rate = 1 / job.substep();
    Quad* const x = job.positions.data();
    integrate(job, fraction);
    if (model.desc.pressure > 0 || model.desc.volume_stiffness > 0) solve_volume(job);
    if (bent > 0) solve_batches(x, model.bends, rate * rate / static_cast<float>(bent));
    solve_batches(x, model.edges, rate * rate);
    for (const auto [particle, pin, length] : model.tethers) keep_within(x[particle], x[pin], length);
    for (std::size_t i = 0; i < model.anchors.size(); ++i) {
        const auto [particle, limit] = model.anchors[i];
        if (limit != 0) keep_within(x[particle], anchor_at(job, i, fraction), limit);
    }
    // Last, so that nothing pulls a particle back into a body.
    solve_contacts(job, fraction);
    // Only what the constraints did, as the rest of the move has been rounded to the position's precision.
    for (std::uint32_t i = 0, count = model.size(); i < count; ++i)
        job.velocities[i] += (x[i] - job.predicted[i]) * rate;
}

} // namespace

void measure_areas(Job& job) {
    std::ranges::fill(job.areas, Quad{});
    const Quad* const x = job.positions.data();
    Quad* const areas = job.areas.data();
    for (const auto& [a, b, c] : job.model().triangles) {
        const Quad third = cross3(x[b] - x[a], x[c] - x[a]) * (1.0F / 6);
        areas[a] += third;
        areas[b] += third;
        areas[c] += third;
    }
}

float solve(Job& job, const Fields& fields, glm::vec3 gravity, float max_speed) {
    ClothRecord& record = *job.record;
    const std::uint32_t count = job.model().size();
    for (std::uint32_t i = 0; i < count; ++i) {
        job.positions[i] = quad(record.positions[i]);
        job.velocities[i] = quad(record.velocities[i]);
    }
    job.positions[count] = Quad{};
    apply_fields(job, fields, gravity);
    find_candidates(job);
    const int per_bend = substeps_per_bend(job);
    for (int done = 0; done < job.substeps; ++done) {
        run_substep(job, static_cast<float>(done + 1) / static_cast<float>(job.substeps),
                    done % per_bend == 0 ? std::min(per_bend, job.substeps - done) : 0);
    }

    record.previous = record.positions;
    Bounds bounds{xyz(job.positions[0]), xyz(job.positions[0])};
    float farthest = 0;
    float sum = 0;
    bool finite = true;
    for (std::uint32_t i = 0; i < count; ++i) {
        keep_within(job.velocities[i], Quad{}, max_speed);
        const glm::vec3 position = record.positions[i] = xyz(job.positions[i]);
        record.velocities[i] = xyz(job.velocities[i]);
        finite = finite && is_within(position, largest_length) && is_within(record.velocities[i], largest_value);
        bounds = bounds.joined({position, position});
        const float squared = glm::dot(position - record.previous[i], position - record.previous[i]);
        farthest = std::max(farthest, squared);
        sum += squared;
    }
    if (!finite) {
        record.positions = record.previous;
        return infinity;
    }
    record.low = bounds.low;
    record.high = bounds.high;
    // A wrinkle may tremble for a long time in a cloth that is otherwise still, and then counts for down to a quarter.
    return std::sqrt(std::clamp(16 * sum / static_cast<float>(count), farthest / 16, farthest));
}

} // namespace sinew::cloth
