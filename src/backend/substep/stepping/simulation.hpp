#pragma once

#include "bodies/query_trees.hpp"
#include "joints/joint_table.hpp"
#include "pairs/pair_cache.hpp"
#include "threads/crew.hpp"

#include <sinew/backend_contacts.hpp>

// The state that the parts of this module share.

namespace sinew::substep {

struct Simulation {
    explicit Simulation(const backend::Setup& setup)
        : capacity(setup.capacity), crew(setup.pool), trees(setup, rules.layers), pairs(crew.worker_count()) {}

    /// Wakes it, or starts its wait for sleep again.
    void wake(std::uint32_t index) {
        if (!bodies[index].is_awake() && !bodies[index].is_static) {
            pairs.seek_pairs(bodies, index);
            trees.note_change(*bodies[index].body);
        }
        bodies.wake(index);
    }

    /// Stops it, too.
    void put_to_sleep(std::uint32_t index) {
        if (bodies[index].is_static) return;
        bodies[index].body->GetMotionProperties()->ResetMotion();
        bodies.leave_awake(index);
        trees.note_change(*bodies[index].body);
    }

    [[nodiscard]] float margin() const { return config.physics.contact_margin; }

    backend::Config config{};
    Capacity capacity;
    Crew crew;
    PairRules rules;
    BodyTable bodies;
    QueryTrees trees;
    PairCache pairs;
    JointTable joints;
    const backend::ContactModifier* modifier = nullptr;
    float last_dt = 0; ///< Of the last collision step.
    std::uint32_t step_number = 1;
};

} // namespace sinew::substep
