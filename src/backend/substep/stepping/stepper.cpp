#include "stepper.hpp"

#include "failure.hpp"
#include "memory/reserve.hpp"
#include "platform/profiling.hpp"
#include "write_back.hpp"

namespace sinew::substep {
namespace {

/// For how many steps a padded box should hold a body that keeps its velocity.
constexpr float steps_in_a_box = 4;

struct Dismissal {
    Crew& crew;
    ~Dismissal() { crew.dismiss(); }
};

} // namespace

Result<> Stepper::reserve_for_step(std::size_t other_bytes) {
    // Manifolds, batches, reports and the world's events, each in an array that may double.
    constexpr std::size_t bytes_per_contact = 3072;
    constexpr std::size_t bytes_per_marked_body = 256;
    constexpr std::size_t spare_contacts = 1024;
    BodyTable& bodies = simulation_.bodies;
    PairCache& pairs = simulation_.pairs;
    const auto reserve = [&] {
        const std::size_t contacts = std::max({2 * bodies.awake.size(), pairs.all().size(), islands_.contact_count()});
        return reserve_memory(other_bytes + (contacts + spare_contacts + islands_.joints().size()) * bytes_per_contact +
                              bodies.marked.size() * bytes_per_marked_body);
    };
    SINEW_TRY(reserve());
    // Bodies that have been put somewhere may have any number of pairs. Finding them early changes no result.
    if (bodies.marked.size() < 16 || pairs.seeker_count() == 0) return {};
    return catch_out_of_memory([&] {
        const Dismissal dismissal{simulation_.crew};
        pairs.append_new_pairs(bodies, simulation_.rules, simulation_.crew);
        pairs.merge();
        return reserve();
    });
}

backend::StepReport Stepper::step(float dt, int collision_steps) {
    const Dismissal dismissal{simulation_.crew};
    begin();
    try {
        for (int done = 0; done < collision_steps; ++done)
            collision_step(dt / static_cast<float>(collision_steps), done == 0);
    } catch (const std::bad_alloc&) {
        // Even the reserve is gone. Some manifolds are in the arena that the next step will clear.
        for (Pair& pair : simulation_.pairs.all()) pair.count = 0;
        throw;
    }
    finish();
    backend::StepReport report{moved_, found_, lost_, solved_joints_, overloaded_joints_};
    if (left_contacts_out_) {
        report.failure = fail(ErrorCode::LimitReached,
                              "the tick had more contacts than the fixed capacity.contacts of {}, so some were left "
                              "out; raise it, or let it grow",
                              simulation_.capacity.contacts)
                             .error();
    }
    return report;
}

void Stepper::begin() {
    BodyTable& bodies = simulation_.bodies;
    ++simulation_.step_number;
    for (const std::uint32_t index : rechecked_) bodies[index].rechecked = false;
    clear_and_trim(rechecked_);
    rechecked_.assign(bodies.marked.begin(), bodies.marked.end());
    for (const std::uint32_t index : rechecked_) bodies[index].rechecked = bodies[index].changed;
    for (AwakeBody& awake : bodies.awake) awake.is_finite = true;
    found_.clear();
    lost_.clear();
    solved_joints_.clear();
    left_contacts_out_ = false;
}

void Stepper::collision_step(float dt, bool is_first) {
    BodyTable& bodies = simulation_.bodies;
    const PhysicsSettings& physics = simulation_.config.physics;
    {
        SINEW_ZONE("sinew collide");
        narrow_phase_.run(dt, is_first, lost_);
        limit_warm_start(dt);
        seams_.run(bodies, narrow_phase_.touching(), simulation_.crew);
        if (simulation_.capacity.fixed) limit_contacts();
        reports_.before_solving(simulation_, narrow_phase_.touching(), dt, found_);
        bodies.clear_marks();
    }
    {
        SINEW_ZONE("sinew substeps");
        for (AwakeBody& awake : bodies.awake) {
            awake.head_start = {};
            awake.rests = awake.is_held = awake.is_carried = awake.has_bounced = awake.left_its_box = false;
            bodies[awake.index].simulated_in = simulation_.step_number;
        }
        islands_.find(simulation_, narrow_phase_.touching(), dt);
        bounces_.run(simulation_, narrow_phase_.touching(), dt, dt / static_cast<float>(usual_substeps(physics, dt)));
        sweeps_.note_starts(bodies);
        solve(dt);
        reports_.after_solving(simulation_, found_);
    }
    settle_bodies(dt);
    sweeps_.run(simulation_, dt, found_);
    if (!sweeps_.met().empty()) strike_swept_pairs(dt);
    for (const JointLink& link : islands_.joints()) {
        if (std::exchange(link.joint->solved, true)) continue;
        solved_joints_.push_back(static_cast<std::uint32_t>(link.joint - simulation_.joints.records.data()));
    }
}

/// A force is an impulse over a substep, so that of a very short step is mostly error, which a long one would act on.
void Stepper::limit_warm_start(float dt) {
    constexpr float largest_ratio = 32;
    const float last_dt = std::exchange(simulation_.last_dt, dt);
    if (last_dt == 0 || dt <= largest_ratio * last_dt) return;
    for (const Pair* pair : narrow_phase_.touching()) {
        for (Manifold& manifold : pair->manifolds()) manifold.forget_forces();
    }
    for (const std::uint32_t index : simulation_.joints.awake_joints(simulation_.bodies)) {
        JointMemory& memory = simulation_.joints.records[index].memory;
        memory = {.state = memory.state};
    }
}

void Stepper::limit_contacts() {
    std::size_t count = 0;
    for (const Pair* pair : narrow_phase_.touching()) {
        for (Manifold& manifold : pair->manifolds()) {
            if (!manifold.pushes() || ++count <= simulation_.capacity.contacts) continue;
            manifold.set(Manifold::Dropped, true);
            left_contacts_out_ = true;
        }
    }
}

void Stepper::strike_swept_pairs(float dt) {
    narrow_phase_.look_again(sweeps_.met(), lost_);
    reports_.before_solving(simulation_, narrow_phase_.touching(), dt, found_);
    bounces_.strike(simulation_, narrow_phase_.touching(), dt);
    reports_.after_solving(simulation_, found_);
}

void Stepper::solve(float dt) {
    const std::span groups = islands_.groups();
    std::size_t small_work = 0;
    for (const Group& group : groups) {
        if (group.size() >= Islands::shared_size) {
            solvers_[0].solve(simulation_, group, islands_.places(), dt, &simulation_.crew);
        } else {
            small_work += group.size() * static_cast<std::size_t>(group.substeps);
        }
    }
    // With less, waking a thread costs more than it saves.
    constexpr std::size_t least_work = 1024;
    simulation_.crew.share(groups.size(), small_work < least_work ? groups.size() : 1,
                           [&](std::size_t begin, std::size_t end, std::size_t worker) {
                               for (const Group& group : groups.subspan(begin, end - begin)) {
                                   if (group.size() >= Islands::shared_size) continue;
                                   solvers_[worker].solve(simulation_, group, islands_.places(), dt, nullptr);
                               }
                           });
}

void Stepper::settle_bodies(float dt) {
    BodyTable& bodies = simulation_.bodies;
    bool any_fault = false;
    for (std::uint32_t slot = 0; slot < bodies.awake.size(); ++slot) {
        AwakeBody& awake = bodies.awake[slot];
        if (islands_.island_of(slot) == nullptr) move_kinematic(simulation_, awake, dt);
        if (awake.left_its_box) simulation_.pairs.refit(bodies, awake.index, simulation_.margin(), steps_in_a_box * dt);
        any_fault |= !awake.is_finite;
    }
    if (!any_fault) return;
    // The forces that are kept for their contacts would bring the fault back.
    for (Pair* pair : narrow_phase_.touching()) {
        const auto is_faulty = [&](std::uint32_t index) {
            return bodies[index].is_awake() && !bodies.awake[bodies[index].slot].is_finite;
        };
        if (!is_faulty(pair->bodies.a) && !is_faulty(pair->bodies.b)) continue;
        pair->count = 0;
        lost_.push_back(pair->bodies);
    }
}

void Stepper::find_resting_islands() {
    BodyTable& bodies = simulation_.bodies;
    for (const JointLink& link : islands_.joints()) {
        const std::uint32_t slot = link.slot();
        if (link.joint->stirs) bodies.wake(bodies.awake[slot].index);
        if (link.joint->drives_on || link.joint->stirs) islands_.island_of(slot)->is_driven = true;
    }
    for (std::uint32_t slot = 0; slot < bodies.awake.size(); ++slot) {
        if (Island* island = islands_.island_of(slot)) island->is_held |= bodies.awake[slot].is_held;
    }
    for (std::uint32_t slot = 0; slot < bodies.awake.size(); ++slot) {
        const AwakeBody& awake = bodies.awake[slot];
        if (Island* island = islands_.island_of(slot)) {
            island->rests &=
                awake.rests && !awake.is_carried && !island->is_driven && (island->is_held || !awake.falls_slowly);
        }
    }
}

void Stepper::finish() {
    BodyTable& bodies = simulation_.bodies;
    find_resting_islands();
    moved_.resize(bodies.awake.size());
    simulation_.crew.share(bodies.awake.size(), 1024, [&](std::size_t begin, std::size_t end, std::size_t /*worker*/) {
        for (auto slot = static_cast<std::uint32_t>(begin); slot < end; ++slot) {
            const AwakeBody& awake = bodies.awake[slot];
            const BodyRecord& record = bodies[awake.index];
            JPH::Body& body = *record.body;
            const Island* island = islands_.island_of(slot);
            const bool rests = !awake.is_finite || (island != nullptr ? island->rests : awake.rests);
            // As Body::GetPosition, without asking the shape.
            const JPH::RVec3 origin = body.GetCenterOfMassPosition() - body.GetRotation() * Vec3(record.center);
            moved_[slot] = {awake.index, {to_glm(origin), to_glm(body.GetRotation())}, !rests, awake.is_finite};
            body.GetMotionProperties()->ResetForce();
            body.GetMotionProperties()->ResetTorque();
        }
    });
    for (const backend::MovedBody& moved : moved_) {
        if (!moved.awake) simulation_.put_to_sleep(moved.body);
    }
    if (!moved_.empty()) simulation_.trees.note_step();

    overloaded_joints_.clear();
    for (const std::uint32_t index : solved_joints_) {
        JointRecord& joint = simulation_.joints.records[index];
        joint.solved = joint.stirs = false;
        if (std::exchange(joint.overloaded, false)) overloaded_joints_.push_back(index);
    }
}

} // namespace sinew::substep
