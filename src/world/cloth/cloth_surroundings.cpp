#include "cloth_job.hpp"

#include "queries/query_extras.hpp"
#include "sort_unique.hpp"
#include "world_core.hpp"

// What a cloth needs of the world for one tick: its anchors' paths, and the bodies near it.

namespace sinew::cloth {
namespace {

/// m. A body that has gone through a cloth in the tick is still found, unless it has left it farther behind than this.
constexpr float body_margin = 0.25F;
constexpr float most_substeps = 1000;

LayerMask layers_met(const WorldState& state, const ClothModel& model) {
    return LayerMask::from_bits(state.layers[static_cast<std::size_t>(model.layer())].bits() &
                                ~model.desc.ignored_layers.bits());
}

bool is_solid_to(const WorldCore& core, const ClothModel& model, std::uint32_t body) {
    const BodyConfig& config = core.state.bodies[body].config;
    return config.enabled && !config.trigger && !config.query_only && !config.shape.empty() &&
           layers_met(core.state, model).contains(core.layer_of(body));
}

/// Moves the centre by whole metres, once the cloth is over a metre from it.
void recentre(ClothRecord& record) {
    const glm::vec3 moved = record.center + glm::trunc(Bounds{record.low, record.high}.center());
    const glm::vec3 by = moved - std::exchange(record.center, moved);
    if (by == glm::vec3(0)) return;
    for (glm::vec3& position : record.positions) position -= by;
    record.low -= by;
    record.high -= by;
}

/// Returns the longest.
float trace_anchors(Job& job) {
    ClothRecord& record = *job.record;
    const ClothModel& model = job.model();
    job.anchor_paths.clear();
    float longest = 0;
    for (const Anchor& anchor : model.anchors) {
        const glm::vec3 from = model.skinned(anchor.particle, record.joints, record.center);
        const glm::vec3 to =
            record.targets.empty() ? from : model.skinned(anchor.particle, record.targets, record.center);
        job.anchor_paths.push_back({from, to});
        longest = std::max(longest, glm::distance(from, to));
    }
    if (!record.targets.empty()) record.joints = record.targets;
    record.targets.clear();
    return longest;
}

Neighbour neighbour_of(const WorldCore& core, const Job& job, std::uint32_t index) {
    const ClothRecord& record = *job.record;
    const BodyConfig& config = core.state.bodies[index].config;
    const RareBodyConfig rare = rare_fields(config);
    const Pose& from = core.state.previous_poses[index];
    const Pose& to = core.state.poses[index];
    Neighbour body{.body = index,
                   .shape = &config.shape,
                   .material = &config.material,
                   .from = {from.position - record.center, from.rotation},
                   .to = {to.position - record.center, to.rotation},
                   .surface_velocity = rare.surface_velocity,
                   .surface_spin = rare.surface_angular_velocity,
                   .one_way = rare.one_way};
    if (from != to) {
        const float farthest =
            glm::length(glm::max(glm::abs(record.low - body.to.position), glm::abs(record.high - body.to.position)));
        const auto lever = static_cast<float>(std::min<double>(farthest, ShapeData::of(config.shape)->radius));
        const glm::quat turn = to.rotation * glm::conjugate(from.rotation);
        // A turn moves a point by a chord: twice the sine of half the angle, for each metre.
        body.travel =
            glm::distance(from.position, to.position) + 2 * glm::length(glm::vec3(turn.x, turn.y, turn.z)) * lever;
    }
    body.is_static = config.motion == MotionType::Static;
    const auto touch = std::ranges::find(record.touches, core.body_id(index), &ClothTouch::body);
    body.touched_before = touch != record.touches.end();
    if (body.touched_before) body.before = *touch;
    if (config.motion != MotionType::Dynamic) return body;

    const backend::MassState mass = core.backend->read_mass(index);
    body.center_of_mass = glm::conjugate(to.rotation) * (mass.center - to.position);
    body.mass = mass.inverse_mass > 0 ? 1 / mass.inverse_mass : 0;
    body.sleeps = core.backend->read_body(index).asleep;
    body.yields = !body.sleeps;
    if (body.sleeps) return body;
    body.inverse_mass = mass.inverse_mass;
    body.inverse_inertia = mass.inverse_inertia;
    if (body.before.lent) {
        body.shift = body.before.lag;
        body.velocity = -body.before.lag / job.dt;
    }
    return body;
}

void add_pieces(Job& job, std::uint32_t neighbour, LeafIndices& indices) {
    const Neighbour& body = job.neighbours[neighbour];
    const ShapeData& shape = *ShapeData::of(*body.shape);
    const Bounds reached =
        Bounds{job.record->low, job.record->high}.grown(job.model().desc.radius + job.travel + body.travel);
    for (const ShapePart& part : shape.parts) {
        if (!reached.meets(around(to_world(body.from, glm::vec3(part.offset)) + body.shift, radius_of(part)))) continue;
        if (!CompiledFilter::collide(nullptr, shape.surfaces[part.first_surface].filter.get())) continue;
        job.pieces.push_back({Obstacle(part, indices), neighbour});
    }
}

} // namespace

Bounds bounds_of(const ClothRecord& record) {
    return {record.center + record.low, record.center + record.high};
}

float search_margin(const ClothRecord& record) {
    return record.model().desc.radius + body_margin;
}

Result<> find_bodies(const WorldCore& core, const ClothRecord& record, float reach,
                     std::vector<std::uint32_t>& bodies) {
    const Bounds bounds = bounds_of(record).grown(search_margin(record) + reach);
    const Box box{glm::min(record.high - record.low + 2 * (search_margin(record) + reach), glm::vec3(1e6F))};
    backend::Query query{.start = {bounds.center()}, .layers = layers_met(core.state, record.model())};
    bodies.clear();
    if (const auto* extended = backend::find_extension<backend::ExtendedQueries>(*core.backend)) {
        SINEW_TRY(extended->overlap_with(query, {.primitive = box}, bodies));
    } else {
        const Shape shape = box;
        query.shape = &shape;
        SINEW_TRY(core.backend->overlap(query, bodies));
    }
    for (const ClothTouch& touch : record.touches) {
        if (core.holds(core.state.bodies, touch.body)) bodies.push_back(touch.body.index());
    }
    sort_unique(bodies);
    std::erase_if(bodies, [&](std::uint32_t body) { return !is_solid_to(core, record.model(), body); });
    return {};
}

Result<> gather(const WorldCore& core, Job& job, LeafIndices& indices, std::vector<std::uint32_t>& bodies) {
    ClothRecord& record = *job.record;
    const ClothModel& model = job.model();
    // The slack keeps rounding from adding a substep.
    job.substeps =
        static_cast<int>(std::clamp(std::ceil(job.dt * model.desc.substep_rate - 1e-3F), 1.0F, most_substeps));
    for (std::vector<Quad>* each :
         {&job.positions, &job.predicted, &job.velocities, &job.accelerations, &job.keeps, &job.sails, &job.areas}) {
        each->resize(model.size() + 1);
    }
    recentre(record);
    const float pulled = trace_anchors(job);
    float fastest = 0;
    for (const glm::vec3 velocity : record.velocities) fastest = std::max(fastest, glm::dot(velocity, velocity));
    // With room for what it gains in the tick: twice what 100 m/s^2 would add.
    job.travel = std::max(std::sqrt(fastest) * job.dt, pulled) + 100 * job.dt * job.dt + model.desc.radius;
    job.disturbed = pulled > core.state.physics.sleep_speed * job.dt;

    job.neighbours.clear();
    job.pieces.clear();
    SINEW_TRY(find_bodies(core, record, job.travel, bodies));
    float struck = 0;
    for (const std::uint32_t index : bodies) {
        const Neighbour& body = job.neighbours.emplace_back(neighbour_of(core, job, index));
        job.disturbed |= core.state.previous_poses[index] != core.state.poses[index];
        struck = std::max(struck, body.travel);
    }
    job.travel = std::max(job.travel, struck);
    // What comes last wins where a particle has no room between two bodies, so the ground does.
    for (const bool is_static : {false, true}) {
        for (std::uint32_t i = 0; i < job.neighbours.size(); ++i) {
            if (job.neighbours[i].is_static == is_static) add_pieces(job, i, indices);
        }
    }
    const auto is_of_static = [&](const Piece& piece) { return job.neighbours[piece.neighbour].is_static; };
    const bool has_both = !job.pieces.empty() && is_of_static(job.pieces.front()) != is_of_static(job.pieces.back());
    job.presses.reserve(model.size());
    job.presses.resize(has_both ? model.size() : 0);
    // Room for each particle to meet two things, so that a steady tick allocates nothing.
    job.candidates.reserve(2 * std::size_t{model.size()});
    return {};
}

} // namespace sinew::cloth
