#include "group_solver.hpp"

#include "stepping/write_back.hpp"

#include <numeric>

namespace sinew::substep {
namespace {

/// Fewer batches or blocks are not worth a second thread.
constexpr std::size_t least_batches = 6;
constexpr std::size_t least_blocks = 24;

} // namespace

template <class Work>
void GroupSolver::for_each(std::size_t count, std::size_t least, const Work& work) {
    const auto range = [&](std::size_t begin, std::size_t end, std::size_t /*worker*/) {
        for (std::size_t i = begin; i < end; ++i) work(i);
    };
    return crew_ != nullptr ? crew_->share(count, least, range) : range(0, count, 0);
}

/// Each constraint has its own copy, so that none has to wait for another.
std::uint32_t GroupSolver::add_fixed_body(const BodyRecord& body) {
    body_entries_.push_back({body.body, false});
    return static_cast<std::uint32_t>(body_entries_.size() - 1);
}

/// By colour and then kind, into `sorted_`, by two counting sorts.
void GroupSolver::sort_entries() {
    sorted_.resize(entries_.size());
    for (const auto key : {&Entry::kind, &Entry::color}) {
        counts_.clear();
        for (const Entry& entry : entries_) {
            if (entry.*key >= counts_.size()) counts_.resize(entry.*key + 1);
            ++counts_[entry.*key];
        }
        if (counts_.back() == entries_.size()) continue;
        std::exclusive_scan(counts_.begin(), counts_.end(), counts_.begin(), 0U);
        for (const Entry& entry : entries_) sorted_[counts_[entry.*key]++] = entry;
        std::swap(entries_, sorted_);
    }
    std::swap(entries_, sorted_);
}

void GroupSolver::batch_joints(const Simulation& simulation, const Group& group,
                               std::span<const std::uint32_t> places) {
    joints_.clear();
    if (group.joints.empty()) return;
    coloring_.start(group.slots.size());
    entries_.clear();
    for (const JointLink& link : group.joints) {
        const backend::Joint& joint = link.joint->joint;
        const auto place_of = [&](std::uint32_t slot, std::uint32_t index, const Pose& frame) {
            const BodyRecord& body = simulation.bodies.or_world(index);
            if (slot == none) return add_fixed_body(body);
            float& longest = body_entries_[places[slot]].longest_lever;
            longest = std::max(longest, (to_jolt(frame.position) - Vec3(body.center)).LengthSq());
            return places[slot];
        };
        const std::uint32_t a = place_of(link.slot_a, joint.a, joint.frames.a);
        const std::uint32_t b = place_of(link.slot_b, joint.b, joint.frames.b);
        entries_.push_back({coloring_.choose(link.slot_a == none ? none : a, link.slot_b == none ? none : b),
                            link.joint->layout->number, static_cast<std::uint32_t>(entries_.size()), a, b});
    }
    sort_entries();

    std::size_t room = 0;
    for (std::size_t first = 0; first < sorted_.size();) {
        const Entry& lead = sorted_[first];
        const auto number = static_cast<std::uint32_t>(joints_.size());
        if (first == 0 || sorted_[first - 1].color != lead.color) stages_.push_back({number, number, true});
        ++stages_.back().end;
        JointBatch& batch = joints_.emplace_back();
        batch.count = 0;
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            const bool joins =
                first < sorted_.size() && sorted_[first].color == lead.color && sorted_[first].kind == lead.kind;
            const Entry& entry = joins ? sorted_[first++] : lead;
            batch.count += joins ? 1 : 0;
            batch.joints[lane] = group.joints[entry.number].joint;
            batch.slots_a[lane] = entry.a;
            batch.slots_b[lane] = entry.b;
        }
        batch.room_offset = room;
        room += JointBatch::room_for(*batch.joints[0]->layout);
    }
    if (room > joint_room_.size()) joint_room_.resize(room + room / 4);
}

void GroupSolver::batch_contacts(const Simulation& simulation, const Group& group,
                                 std::span<const std::uint32_t> places, MotionType kind) {
    const bool with_static = kind == MotionType::Static;
    entries_.clear();
    for (std::uint32_t number = 0; number < group.contacts.size(); ++number) {
        const ContactLink& link = group.contacts[number];
        if (kind != (link.slot_b != none                   ? MotionType::Dynamic
                     : simulation.bodies[link.b].is_static ? MotionType::Static
                                                           : MotionType::Kinematic)) {
            continue;
        }
        if (entries_.empty()) coloring_.start(group.slots.size());
        const std::uint32_t a = places[link.slot_a];
        const std::uint32_t b = link.slot_b == none ? none : places[link.slot_b];
        entries_.push_back({coloring_.choose(a, b), link.point_count - 1U, number, a,
                            b != none || with_static ? b : add_fixed_body(simulation.bodies[link.b])});
    }
    if (entries_.empty()) return;
    sort_entries();

    for (std::size_t first = 0; first < sorted_.size();) {
        const Entry& lead = sorted_[first];
        const auto number = static_cast<std::uint32_t>(contacts_.size());
        if (first == 0 || sorted_[first - 1].color != lead.color) stages_.push_back({number, number, false});
        ++stages_.back().end;
        ContactBatch& batch = contacts_.emplace_back();
        batch.count = 0;
        batch.b_is_static = with_static;
        batch.b_is_dynamic = kind == MotionType::Dynamic;
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            const bool joins = first < sorted_.size() && sorted_[first].color == lead.color;
            const Entry& entry = joins ? sorted_[first++] : lead;
            batch.count += joins ? 1 : 0;
            batch.manifolds[lane] = group.contacts[entry.number].manifold;
            batch.slots_a[lane] = entry.a;
            batch.slots_b[lane] = entry.b;
        }
        batch.point_count = sorted_[first - 1].kind + 1;
    }
}

/// Closes torn joints by moving their bodies, which keep their velocities. Only those joints take part, so the islands
/// beside them in the group stay as they are.
void GroupSolver::mend_joints(std::size_t blocks, float h) {
    constexpr int most_passes = 48;
    const auto any_torn = [&] { return std::ranges::any_of(joints_, &JointBatch::is_torn); };
    if (!any_torn()) return;
    const std::span velocities = std::span(bodies_.velocities).first(blocks * lane_count);
    kept_velocities_.assign(velocities.begin(), velocities.end());
    for (int pass = 0; pass < most_passes && any_torn(); ++pass) {
        std::ranges::fill(velocities, Motion{});
        for (JointBatch& batch : joints_) batch.mend(bodies_);
        for_each(blocks, least_blocks, [&](std::size_t block) { bodies_.displace(block); });
        for_each(joints_.size(), least_batches, [&](std::size_t i) { joints_[i].measure_again(bodies_); });
    }
    std::ranges::copy(kept_velocities_, velocities.begin());
    for (JointBatch& batch : joints_) batch.begin_rows(h);
}

/// Moves bodies out of each other without giving them speed, which in a crowd would add up to an explosion.
void GroupSolver::part_overlaps(std::size_t blocks, const PhysicsSettings& physics, float h) {
    const float slop = physics.penetration_slop;
    const std::span velocities = std::span(bodies_.velocities).first(blocks * lane_count);
    const auto overlaps = [&](const ContactBatch& batch) { return batch.overlaps(h, slop); };
    int pass = 0;
    for (; pass < physics.position_iterations && std::ranges::any_of(contacts_, overlaps); ++pass) {
        if (pass == 0) kept_velocities_.assign(velocities.begin(), velocities.end());
        std::ranges::fill(velocities, Motion{});
        for (const Stage& stage : stages_) {
            if (stage.of_joints) continue;
            for_each(stage.end - stage.begin, least_batches,
                     [&](std::size_t i) { contacts_[stage.begin + i].part(bodies_, h, slop); });
        }
        for (const Stage& stage : stages_) {
            if (!stage.of_joints) break;
            for_each(stage.end - stage.begin, least_batches,
                     [&](std::size_t i) { joints_[stage.begin + i].hold(bodies_); });
        }
        for_each(blocks, least_blocks, [&](std::size_t block) { bodies_.displace(block); });
        for_each(contacts_.size(), 4 * least_batches, [&](std::size_t i) { contacts_[i].measure_again(bodies_); });
    }
    if (pass == 0) return;
    std::ranges::copy(kept_velocities_, velocities.begin());
    for_each(joints_.size(), least_batches, [&](std::size_t i) {
        joints_[i].measure_again(bodies_);
        joints_[i].begin_rows(h);
    });
}

void GroupSolver::run_pass(Pass pass, float h) {
    for (const Stage& stage : stages_) {
        if (stage.of_joints) {
            for_each(stage.end - stage.begin, least_batches,
                     [&](std::size_t i) { joints_[stage.begin + i].run(pass, bodies_, h); });
        } else {
            for_each(stage.end - stage.begin, least_batches,
                     [&](std::size_t i) { contacts_[stage.begin + i].run(pass, bodies_, h); });
        }
    }
}

void GroupSolver::solve(Simulation& simulation, const Group& group, std::span<const std::uint32_t> places, float dt,
                        Crew* crew) {
    crew_ = crew;
    BodyTable& table = simulation.bodies;
    const PhysicsSettings& physics = simulation.config.physics;
    const float h = dt / static_cast<float>(group.substeps);
    body_entries_.clear();
    for (const std::uint32_t slot : group.slots) {
        body_entries_.push_back({table[table.awake[slot].index].body, true, 0, table.awake[slot].head_start.xyz()});
    }
    stages_.clear();
    contacts_.clear();
    // Doubling would leave as much again behind. Each colour ends in a batch that is not full.
    if (const std::size_t batches = group.contacts.size() / lane_count; batches > contacts_.capacity())
        contacts_.reserve(batches + batches / 4 + 64);
    batch_joints(simulation, group, places);
    // The ground comes last, so that it has the last word.
    for (const MotionType kind : {MotionType::Dynamic, MotionType::Kinematic, MotionType::Static})
        batch_contacts(simulation, group, places, kind);

    const std::size_t blocks = bodies_.resize(body_entries_.size());
    for_each(blocks, least_batches, [&](std::size_t block) { bodies_.load(block, body_entries_, physics, h); });
    for_each(joints_.size(), least_batches, [&](std::size_t i) {
        joints_[i].prepare(table, bodies_, joint_room_.data() + joints_[i].room_offset, h, dt);
    });
    mend_joints(blocks, h);
    for_each(contacts_.size(), least_batches,
             [&](std::size_t i) { contacts_[i].prepare(bodies_, h, physics.slip_speed); });

    part_overlaps(blocks, physics, h);
    for (int substep = 0; substep < group.substeps; ++substep) {
        for_each(blocks, 4 * least_blocks, [&](std::size_t block) { bodies_.accelerate(block); });
        run_pass(Pass::WarmStart, h);
        run_pass(Pass::Push, h);
        for_each(blocks, least_blocks,
                 [&](std::size_t block) { bodies_.advance(block, physics, h, !joints_.empty()); });
        run_pass(Pass::Relax, h);
    }

    // A door that its spring eases shut is slower than a body at rest may be.
    const float resting_drift = physics.sleep_speed * physics.sleep_delay / 15;
    for_each(joints_.size(), least_batches, [&](std::size_t i) { joints_[i].finish(h, dt, resting_drift); });
    for_each(contacts_.size(), least_batches, [&](std::size_t i) { contacts_[i].finish(h); });
    for_each(blocks, least_batches, [&](std::size_t block) {
        bodies_.finish(block);
        for (std::size_t i = block * lane_count; i < std::min((block + 1) * lane_count, group.slots.size()); ++i) {
            write_back(simulation, table.awake[group.slots[i]], bodies_.velocities[i], bodies_.travels[i],
                       bodies_.postures[i].rotation.rotation(), dt);
        }
    });
}

} // namespace sinew::substep
