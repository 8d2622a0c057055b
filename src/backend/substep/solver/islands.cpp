#include "islands.hpp"

#include "collision/collision_rules.hpp"

#include <algorithm>
#include <numeric>

namespace sinew::substep {
namespace {

/// Small enough to stay in a core's own cache, and large enough to fill the lanes.
constexpr std::uint32_t group_size = 640;

/// Times as far as other joints that a powered limb's may give, since its motors yield long before its locks do.
constexpr float limb_leeway = 32;

bool is_powered_limb(const JointRecord& record, const BodyTable& bodies) {
    const auto is_part = [&](std::uint32_t body) {
        return body != none && geometry::layer_of(bodies[body].body->GetObjectLayer()) == Layer::Ragdoll;
    };
    return record.has_servo && is_part(record.joint.a) && is_part(record.joint.b);
}

} // namespace

void Islands::find(Simulation& simulation, std::span<Pair* const> touching, float dt) {
    const int substeps = usual_substeps(simulation.config.physics, dt);
    link(simulation, touching);
    const float h = dt / static_cast<float>(substeps);
    survey(simulation.bodies, h);
    if (!joints_.empty()) weigh_hanging_islands(simulation);
    for (Island& island : islands_) island.demand.choose_level(island.bodies, island.constraints, substeps, h);
    limit_crushes(simulation, h);
    deal(simulation.bodies, substeps);
}

std::uint32_t Islands::root_of(std::uint32_t slot) {
    while (parents_[slot] != slot) slot = parents_[slot] = parents_[parents_[slot]];
    return slot;
}

/// The lowest slot is the root.
void Islands::join(std::uint32_t a, std::uint32_t b) {
    if (parents_[a] == parents_[b]) return;
    a = root_of(a);
    b = root_of(b);
    parents_[std::max(a, b)] = std::min(a, b);
}

void Islands::link(Simulation& simulation, std::span<Pair* const> touching) {
    BodyTable& bodies = simulation.bodies;
    parents_.resize(bodies.awake.size());
    std::iota(parents_.begin(), parents_.end(), 0U);
    const auto slot_if_dynamic = [](const BodyRecord& body) { return body.is_dynamic ? body.slot : none; };

    contacts_.clear();
    for (const Pair* pair : touching) {
        const std::uint32_t b = pair->other_than(pair->first->a);
        const std::uint32_t slot_a = slot_if_dynamic(bodies[pair->first->a]);
        const std::uint32_t slot_b = slot_if_dynamic(bodies[b]);
        if (slot_a == none) continue;
        for (const std::uint32_t slot : {slot_a, slot_b}) {
            if (slot == none) continue;
            bodies.awake[slot].is_held |= pair->is_loaded;
            bodies.awake[slot].is_carried |= pair->carries;
        }
        for (Manifold& manifold : pair->manifolds()) {
            if (!manifold.pushes()) continue;
            contacts_.push_back({&manifold, slot_a, slot_b, b, manifold.count});
            if (slot_b != none) join(slot_a, slot_b);
        }
    }
    joints_.clear();
    for (const std::uint32_t index : simulation.joints.awake_joints(bodies)) {
        JointRecord& record = simulation.joints.records[index];
        const JointLink& joint = joints_.emplace_back(&record, slot_if_dynamic(bodies.or_world(record.joint.a)),
                                                      slot_if_dynamic(bodies.or_world(record.joint.b)));
        if (joint.slot_a != none && joint.slot_b != none) join(joint.slot_a, joint.slot_b);
    }
}

void Islands::survey(const BodyTable& bodies, float h) {
    islands_.clear();
    numbers_.resize(bodies.awake.size());
    for (std::uint32_t slot = 0; slot < bodies.awake.size(); ++slot) {
        const BodyRecord& body = bodies[bodies.awake[slot].index];
        if (!body.is_dynamic) {
            numbers_[slot] = none;
            continue;
        }
        // A parent has a lower slot, and so has its number already.
        numbers_[slot] =
            parents_[slot] == slot ? static_cast<std::uint32_t>(islands_.size()) : numbers_[parents_[slot]];
        Island& island = parents_[slot] == slot ? islands_.emplace_back() : islands_[numbers_[slot]];
        island.demand.add_body(body, island.bodies++ == 0);
    }
    for (const ContactLink& contact : contacts_) {
        Island& island = islands_[numbers_[contact.slot_a]];
        const BodyRecord& b = bodies[contact.b];
        island.is_held = island.is_touching = true;
        if (contact.slot_b == none && !b.is_static) {
            island.is_driven |= b.is_driven();
            island.crush_limit.add_kinematic(b);
        }
        // A large island keeps the usual substeps whatever its strain.
        if (++island.constraints > most_constraint_substeps / 2) continue;
        island.demand.add_contact(*contact.manifold, bodies[contact.manifold->a], b, h);
    }
    for (const JointLink& joint : joints_) {
        Island& island = islands_[numbers_[joint.slot()]];
        ++island.constraints;
        const bool is_limb = joint.joint->is_limb = is_powered_limb(*joint.joint, bodies);
        island.demand.add_joint(*joint.joint, is_limb ? limb_leeway : 1);
        // Only a contact can be crushed.
        if (island.is_touching) island.crush_limit.add_joint(*joint.joint, bodies);
        if (joint.slot_a != none && joint.slot_b != none) continue;
        island.is_held = true;
        island.hangs |= !is_limb;
        island.is_driven |= bodies.or_world(joint.joint->end(joint.slot_a == none ? 0 : 1)).is_driven();
    }
}

/// In order of the constraints, since a sum of floats depends on its order, and that of the slots on the past.
template <class Wanted, class Weigh>
void Islands::weigh_bodies(const BodyTable& bodies, const Wanted& wanted, const Weigh& weigh) {
    is_weighed_.assign(numbers_.size(), false);
    const auto weigh_ends = [&](std::uint32_t slot_a, std::uint32_t slot_b) {
        Island& island = *island_of(std::min(slot_a, slot_b));
        if (!wanted(island)) return;
        for (const std::uint32_t slot : {slot_a, slot_b}) {
            if (slot == none || is_weighed_[slot]) continue;
            is_weighed_[slot] = true;
            weigh(island, bodies[bodies.awake[slot].index]);
        }
    };
    for (const JointLink& joint : joints_) weigh_ends(joint.slot_a, joint.slot_b);
    for (const ContactLink& contact : contacts_) weigh_ends(contact.slot_a, contact.slot_b);
}

void Islands::weigh_hanging_islands(const Simulation& simulation) {
    const auto hangs = [](const Island& island) {
        return island.hangs && island.constraints <= most_constraint_substeps / 8;
    };
    if (std::ranges::none_of(islands_, hangs)) return;
    weigh_bodies(simulation.bodies, hangs, [&](Island& island, const BodyRecord& body) {
        island.demand.add_weight(body, simulation.config.physics);
    });
    for (const JointLink& joint : joints_) {
        Island& island = *island_of(joint.slot());
        if (hangs(island)) island.demand.add_bearer(*joint.joint, simulation.bodies);
    }
}

void Islands::limit_crushes(const Simulation& simulation, float h) {
    const auto is_limited = [](const Island& island) { return island.crush_limit.applies(); };
    if (std::ranges::none_of(islands_, is_limited)) return;
    weigh_bodies(simulation.bodies, is_limited, [&](Island& island, const BodyRecord& body) {
        island.crush_limit.add_body(body, simulation.config.physics);
    });
    for (const ContactLink& contact : contacts_) {
        if (Island& island = *island_of(contact.slot_a); is_limited(island))
            island.crush_limit.add_contact(*contact.manifold);
    }
    const auto is_crushed = [&](const Island& island) { return island.crush_limit.share_kept(h) < 1; };
    if (std::ranges::none_of(islands_, is_crushed)) return;

    for (Island& island : islands_) {
        if (is_crushed(island)) island.demand.level = island.demand.level_age = 0;
    }
    for (const ContactLink& contact : contacts_)
        contact.manifold->scale_forces(island_of(contact.slot_a)->crush_limit.share_kept(h));
    for (const JointLink& joint : joints_) {
        const float share = island_of(joint.slot())->crush_limit.share_kept(h);
        for (float& force : joint.joint->memory.forces) force *= share;
    }
}

void Islands::deal(BodyTable& bodies, int substeps) {
    sizes_.clear();
    // For each level, the group that is being filled and its size so far.
    std::array<std::pair<std::uint32_t, std::uint32_t>, highest_substep_level + 1> open{};
    open.fill({none, 0});
    for (Island& island : islands_) {
        const std::uint32_t size = island.bodies + island.constraints;
        auto& [group, filled] = open[island.demand.level];
        island.group = size >= shared_size || group == none ? static_cast<std::uint32_t>(sizes_.size()) : group;
        if (island.group == sizes_.size()) sizes_.push_back({.level = island.demand.level});
        if (size >= shared_size) continue;
        filled += size;
        group = island.group;
        // Those with more substeps are smaller, so that the threads can share them out evenly.
        if (filled >= group_size >> std::min<int>(island.demand.level, 1)) open[island.demand.level] = {none, 0};
    }

    const auto size_at = [&](std::uint32_t slot) -> GroupSize& { return sizes_[islands_[numbers_[slot]].group]; };
    places_.resize(numbers_.size());
    for (std::uint32_t slot = 0; slot < numbers_.size(); ++slot) {
        if (numbers_[slot] == none) continue;
        BodyRecord& body = bodies[bodies.awake[slot].index];
        body.substep_level = islands_[numbers_[slot]].demand.level;
        body.level_age = islands_[numbers_[slot]].demand.level_age;
        places_[slot] = size_at(slot).bodies++;
    }
    dealt_slots_.resize(numbers_.size());
    groups_.clear();
    if (sizes_.size() == 1) {
        for (std::uint32_t slot = 0; slot < numbers_.size(); ++slot) {
            if (numbers_[slot] != none) dealt_slots_[places_[slot]] = slot;
        }
        return groups_.push_back(
            {std::span(dealt_slots_).first(sizes_[0].bodies), contacts_, joints_, substeps << sizes_[0].level});
    }

    // A counting sort by group, which keeps the order within each.
    for (const ContactLink& contact : contacts_) ++size_at(contact.slot_a).contacts;
    for (const JointLink& joint : joints_) ++size_at(joint.slot()).joints;
    dealt_contacts_.resize(contacts_.size());
    dealt_joints_.resize(joints_.size());
    GroupSize next;
    for (GroupSize& size : sizes_) {
        groups_.push_back({std::span(dealt_slots_).subspan(next.bodies, size.bodies),
                           std::span(dealt_contacts_).subspan(next.contacts, size.contacts),
                           std::span(dealt_joints_).subspan(next.joints, size.joints), substeps << size.level});
        size =
            std::exchange(next, {next.bodies + size.bodies, next.contacts + size.contacts, next.joints + size.joints});
    }
    for (std::uint32_t slot = 0; slot < numbers_.size(); ++slot) {
        if (numbers_[slot] != none) dealt_slots_[size_at(slot).bodies++] = slot;
    }
    for (const ContactLink& contact : contacts_) dealt_contacts_[size_at(contact.slot_a).contacts++] = contact;
    for (const JointLink& joint : joints_) dealt_joints_[size_at(joint.slot()).joints++] = joint;
}

} // namespace sinew::substep
