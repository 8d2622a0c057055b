#include "cloth_job.hpp"

#include "world_core.hpp"

// Gravity, the air and the force generators, as each particle feels them over one tick.

namespace sinew::cloth {
namespace {

/// The drag along a sheet, as a share of that across it.
constexpr float skin_friction = 0.03F;

template <class Kind>
concept ActsOnCloth = std::constructible_from<decltype(Field::generator), Kind>;

/// What the fields add up to for one particle.
struct Felt {
    glm::vec3 acceleration{0};
    float damping = 0; ///< 1/s. A medium that flows also adds its velocity times this to the acceleration.
    glm::vec3 air{0};
    float thickness = 0; ///< The air's density times its drag coefficient, or 0 where no wind blows.
};

struct Particle {
    glm::vec3 position; ///< In the world.
    glm::vec3 velocity;
    glm::vec3 area;
    float frontal_rope; ///< m^2.
    float inverse_mass;
};

/// Adds one field to each particle's sum.
class FieldSampler {
public:
    FieldSampler(const Job& job, const Field& field, glm::vec3 gravity)
        : gravity_(gravity), model_(job.model()), field_(field), bounds_(bounds_of(*job.record)) {
        const auto* wind = std::get_if<Wind>(&field.generator);
        for (std::size_t i = 0; wind != nullptr && i < corners_.size(); ++i) {
            const glm::vec3 corner =
                glm::mix(bounds_.low, bounds_.high, glm::bvec3((i & 1) != 0, (i & 2) != 0, (i & 4) != 0));
            // Drag goes with the square of the speed.
            const float strength = field.context.strength;
            corners_[i] =
                air_velocity(*wind, corner, field.context) * std::copysign(std::sqrt(std::abs(strength)), strength);
        }
    }

    /// For those that give every mass the same acceleration.
    template <class Kind>
    void operator()(const Kind& generator, const Particle& particle, Felt& felt) const {
        felt.acceleration += force_of(generator, {.mass = {particle.position, 1}}, field_.context).force;
    }

    void operator()(const ConstantForce& constant, const Particle& /*particle*/, Felt& felt) const {
        felt.acceleration += constant.force * (field_.context.strength / model_.mass);
    }

    void operator()(const Drag& drag, const Particle& particle, Felt& felt) const {
        felt.damping +=
            (drag.linear + drag.quadratic * glm::length(particle.velocity)) * field_.context.strength / model_.mass;
    }

    /// Gusts are larger than most cloths, so those at the corners of its bounds stand for the rest.
    void operator()(const Wind& wind, const Particle& particle, Felt& felt) const {
        const glm::vec3 at = (particle.position - bounds_.low) / glm::max(bounds_.high - bounds_.low, glm::vec3(1e-3F));
        const auto along_x = [&](std::size_t i) { return corners_[i] + (corners_[i + 1] - corners_[i]) * at.x; };
        const auto along_y = [&](std::size_t i) { return along_x(i) + (along_x(i + 2) - along_x(i)) * at.y; };
        felt.air += along_y(0) + (along_y(4) - along_y(0)) * at.z;
        felt.thickness = std::max({felt.thickness, wind.density * wind.drag_coefficient, 1e-9F});
    }

    /// Each particle under the surface displaces its share of the volume.
    void operator()(const Buoyancy& fluid, const Particle& particle, Felt& felt) const {
        const float depth = fluid.level - glm::dot(unit_vector(fluid.up), particle.position);
        const float under = std::clamp(depth / (2 * model_.desc.radius) + 0.5F, 0.0F, 1.0F) * field_.context.strength;
        const float volume_per_kg = model_.volume > 0 ? model_.volume / model_.mass : 1 / model_.desc.material->density;
        const float displaced = fluid.density * volume_per_kg * under;
        const float drag = fluid.density * fluid.drag_coefficient * glm::length(particle.area) * particle.inverse_mass *
                           glm::distance(particle.velocity, fluid.current) / 4;
        const float damping = displaced * fluid.linear_drag + drag * under;
        felt.damping += damping;
        felt.acceleration += fluid.current * damping - gravity_ * (displaced * model_.desc.gravity_factor);
    }

    void operator()(const Explosion& explosion, const Particle& particle, Felt& felt) const {
        Explosion own{
            .center = explosion.center, .radius = explosion.radius, .impulse = explosion.impulse / model_.mass};
        if (const glm::vec3 away = particle.position - explosion.center; explosion.impulse_per_area != 0) {
            const float facing = std::abs(glm::dot(particle.area, away)) / std::max(glm::length(away), 1e-9F);
            own.impulse = explosion.impulse_per_area * (facing + particle.frontal_rope) * particle.inverse_mass;
        }
        felt.acceleration += force_of(own, {.mass = {particle.position, 1}}, field_.context).force;
    }

private:
    glm::vec3 gravity_;
    const ClothModel& model_;
    const Field& field_;
    Bounds bounds_;
    std::array<glm::vec3, 8> corners_{};
};

bool is_inside(const Fields& fields, const Field& field, glm::vec3 point) {
    if (!field.volume) return true;
    const glm::vec3 inside = glm::conjugate(field.volume->pose.rotation) * (point - field.volume->pose.position);
    const std::size_t count = ShapeData::of(field.volume->shape)->parts.size();
    return std::ranges::any_of(std::span(fields.obstacles).subspan(field.first_obstacle, count),
                               [&](const Obstacle& part) { return part.nearest(inside).height(inside) <= 0; });
}

bool may_reach(const std::optional<Volume>& volume, const ClothRecord& record) {
    if (!volume) return true;
    return bounds_of(record).meets(
        around(volume->pose.position, static_cast<float>(ShapeData::of(volume->shape)->radius)));
}

Particle particle_at(const Job& job, std::uint32_t i) {
    const ClothModel& model = job.model();
    // The air reaches only one side of a closed mesh.
    return {job.record->center + xyz(job.positions[i]), xyz(job.velocities[i]),
            xyz(job.areas[i]) * (model.volume > 0 ? 0.5F : 1.0F), model.rope_lengths[i] * 2 * model.desc.radius,
            model.inverse_masses[i]};
}

// Until the drag has been worked out, `keeps` and `sails` hold the rest of each particle's sum.
Felt felt_by(const Job& job, std::uint32_t i) {
    return {xyz(job.accelerations[i]), job.keeps[i][0], xyz(job.sails[i]), job.sails[i][3]};
}

void note_felt(Job& job, std::uint32_t i, const Felt& felt) {
    job.accelerations[i] = quad(felt.acceleration);
    job.keeps[i] = Quad{felt.damping, 0, 0, 0};
    job.sails[i] = quad(felt.air, felt.thickness);
}

/// The drag equation, F = rho Cd A |v| v / 2, with |v| as the tick begins. Backward Euler keeps it stable.
void add_air(Job& job, std::uint32_t i) {
    const Felt felt = felt_by(job, i);
    const Particle particle = particle_at(job, i);
    const float step = job.substep();
    const float thickness = (felt.thickness > 0 ? felt.thickness : Wind().density) * job.model().desc.drag_coefficient;
    const float per_area = thickness * glm::distance(felt.air, particle.velocity) * particle.inverse_mass / 2;
    const float area = glm::length(particle.area);
    const float all_round = per_area * (skin_friction * area + particle.frontal_rope);
    const float across = per_area * (1 - skin_friction) * area * step;
    const glm::vec3 sail = particle.area * (std::sqrt(across / (1 + across)) / std::max(area, 1e-20F));
    job.accelerations[i] = quad(felt.acceleration + felt.air * all_round);
    job.keeps[i] = quad(glm::vec3(1 / (1 + std::max(felt.damping + all_round, 0.0F) * step)));
    job.sails[i] = quad(sail, glm::dot(sail, felt.air));
}

} // namespace

void gather_fields(const WorldCore& core, double dt, LeafIndices& indices, Fields& fields) {
    const WorldState& state = core.state;
    fields.list.clear();
    fields.obstacles.clear();
    state.forces.edges().for_each([&](std::uint32_t force) {
        const ForceRecord& record = state.forces[force].value;
        const ForceDesc& desc = record.desc;
        if (!desc.enabled || desc.bodies) return;
        ForceContext context{state.physics.gravity, state.clock.time(), static_cast<float>(dt), desc.strength};
        context.origin = {state.origin[0], state.origin[1], state.origin[2]};
        if (const auto* explosion = std::get_if<Explosion>(&desc.generator);
            explosion != nullptr && explosion->duration > 0)
            context.share = static_cast<float>(std::min(explosion->duration - record.age, dt) / explosion->duration);
        std::visit(
            [&]<class Kind>(const Kind& generator) {
                if constexpr (ActsOnCloth<Kind>) {
                    Field& field = fields.list.emplace_back(
                        Field{generator, context, desc.layers, desc.volume, fields.obstacles.size()});
                    if (!field.volume) return;
                    field.volume->pose.rotation = normalized(field.volume->pose.rotation);
                    for (const ShapePart& part : ShapeData::of(field.volume->shape)->parts)
                        fields.obstacles.emplace_back(part, indices);
                }
            },
            desc.generator);
    });
}

bool acts_on(const ForceDesc& force, const ClothRecord& record) {
    const bool is_field = std::visit(
        []<class Kind>(const Kind&) { return ActsOnCloth<Kind> || std::same_as<Kind, GravityZone>; }, force.generator);
    if (!is_field || force.bodies || !force.layers.contains(record.model().layer())) return false;
    const auto* explosion = std::get_if<Explosion>(&force.generator);
    if (explosion != nullptr && !bounds_of(record).meets(around(explosion->center, explosion->radius))) return false;
    return may_reach(force.volume, record);
}

void apply_fields(Job& job, const Fields& fields, glm::vec3 gravity) {
    const ClothModel& model = job.model();
    measure_areas(job);
    for (std::uint32_t i = 0; i < model.size(); ++i)
        note_felt(job, i, {gravity * model.desc.gravity_factor, model.desc.linear_damping});
    for (const Field& field : fields.list) {
        if (!field.layers.contains(model.layer()) || !may_reach(field.volume, *job.record)) continue;
        const FieldSampler sample(job, field, gravity);
        const auto* wind = std::get_if<Wind>(&field.generator);
        job.disturbed |= wind != nullptr && wind->turbulence > 0 && model.desc.drag_coefficient > 0;
        std::visit(
            [&](const auto& generator) {
                for (std::uint32_t i = 0; i < model.size(); ++i) {
                    const Particle particle = particle_at(job, i);
                    if (!is_inside(fields, field, particle.position)) continue;
                    Felt felt = felt_by(job, i);
                    sample(generator, particle, felt);
                    note_felt(job, i, felt);
                }
            },
            field.generator);
    }
    float strongest = 0;
    for (std::uint32_t i = 0; i < model.size(); ++i) {
        add_air(job, i);
        strongest = std::max(strongest, dot3(job.accelerations[i], job.accelerations[i]));
    }
    // A blast must not throw a particle through what it was thought to be too far from.
    job.travel = std::max(job.travel, std::sqrt(strongest) * job.dt * job.dt);
}

} // namespace sinew::cloth
