#pragma once

#include "crush_limit.hpp"
#include "stepping/simulation.hpp"
#include "substep_demand.hpp"

// Finds the islands of a step, chooses the substeps that each needs, and deals them into groups for the threads. An
// island's result does not depend on the group that it is in.

namespace sinew::substep {

struct ContactLink {
    Manifold* manifold;
    std::uint32_t slot_a;
    std::uint32_t slot_b; ///< `none` unless b is dynamic.
    std::uint32_t b;
    std::uint32_t point_count;
};

struct JointLink {
    JointRecord* joint;
    std::uint32_t slot_a; ///< `none` unless it is dynamic.
    std::uint32_t slot_b;

    /// Of a dynamic end, by which its island is found.
    [[nodiscard]] std::uint32_t slot() const { return std::min(slot_a, slot_b); }
};

/// Islands that take the same number of substeps. Contacts are in order of their bodies, and joints of their index.
struct Group {
    std::span<const std::uint32_t> slots;
    std::span<const ContactLink> contacts;
    std::span<const JointLink> joints;
    int substeps;

    [[nodiscard]] std::size_t size() const { return slots.size() + contacts.size() + joints.size(); }
};

struct Island {
    std::uint32_t bodies = 0;
    std::uint32_t constraints = 0;
    SubstepDemand demand;
    CrushLimit crush_limit;
    bool hangs = false;     ///< A joint ties it to something that is not dynamic.
    bool is_driven = false; ///< By a kinematic body, a surface or a motor.
    bool is_touching = false;
    bool rests = true;
    bool is_held = false;
    std::uint32_t group = 0;
};

class Islands {
public:
    /// One of at least this size is solved by all threads together.
    static constexpr std::size_t shared_size = 1536;

    void find(Simulation& simulation, std::span<Pair* const> touching, float dt);

    [[nodiscard]] std::span<const Group> groups() const { return groups_; }
    /// By the slot of a dynamic body: its place in its group.
    [[nodiscard]] std::span<const std::uint32_t> places() const { return places_; }
    /// Null for a kinematic body, and for one that has woken since.
    Island* island_of(std::uint32_t slot) {
        return slot >= numbers_.size() || numbers_[slot] == none ? nullptr : &islands_[numbers_[slot]];
    }
    [[nodiscard]] std::span<const JointLink> joints() const { return joints_; }
    [[nodiscard]] std::size_t contact_count() const { return contacts_.size(); }

private:
    struct GroupSize {
        std::uint32_t bodies = 0;
        std::uint32_t contacts = 0;
        std::uint32_t joints = 0;
        int level = 0;
    };

    void link(Simulation& simulation, std::span<Pair* const> touching);
    std::uint32_t root_of(std::uint32_t slot);
    void join(std::uint32_t a, std::uint32_t b);
    void survey(const BodyTable& bodies, float h);
    /// Calls weigh(island, body) once for each body of the islands that `wanted` is true of.
    template <class Wanted, class Weigh>
    void weigh_bodies(const BodyTable& bodies, const Wanted& wanted, const Weigh& weigh);
    void weigh_hanging_islands(const Simulation& simulation);
    void limit_crushes(const Simulation& simulation, float h);
    void deal(BodyTable& bodies, int substeps);

    std::vector<std::uint32_t> parents_;
    std::vector<std::uint32_t> numbers_; ///< By slot, of its island.
    std::vector<bool> is_weighed_;
    std::vector<Island> islands_;
    std::vector<ContactLink> contacts_;
    std::vector<JointLink> joints_;

    std::vector<GroupSize> sizes_;
    std::vector<Group> groups_;
    std::vector<std::uint32_t> places_;
    std::vector<std::uint32_t> dealt_slots_;
    std::vector<ContactLink> dealt_contacts_;
    std::vector<JointLink> dealt_joints_;
};

} // namespace sinew::substep
