#pragma once

#include "coloring.hpp"
#include "contact_batch.hpp"
#include "islands.hpp"
#include "joints/joint_batch.hpp"

// Takes one group through the substeps of a step (Macklin and others, "Small Steps in Physics Simulation", 2019), with
// a pushing and a relaxing pass in each (Catto, "Solver2D", 2024).

namespace sinew::substep {

/// One for each thread, as it keeps its working memory.
class alignas(64) GroupSolver {
public:
    /// With a crew, all its threads work on the group together.
    void solve(Simulation& simulation, const Group& group, std::span<const std::uint32_t> places, float dt, Crew* crew);

private:
    /// A run of batches that may be solved in any order.
    struct Stage {
        std::uint32_t begin;
        std::uint32_t end;
        bool of_joints;
    };

    /// A constraint, with the slots that its bodies have here.
    struct Entry {
        std::uint32_t color;
        std::uint32_t kind; ///< Its layout or its number of points, by which a colour is sorted.
        std::uint32_t number;
        std::uint32_t a;
        std::uint32_t b;
    };

    std::uint32_t add_fixed_body(const BodyRecord& body);
    void sort_entries();
    void batch_joints(const Simulation& simulation, const Group& group, std::span<const std::uint32_t> places);
    /// Those whose second body is of that kind.
    void batch_contacts(const Simulation& simulation, const Group& group, std::span<const std::uint32_t> places,
                        MotionType kind);
    void mend_joints(std::size_t blocks, float h);
    void part_overlaps(std::size_t blocks, const PhysicsSettings& physics, float h);
    void run_pass(Pass pass, float h);
    template <class Work>
    void for_each(std::size_t count, std::size_t least, const Work& work);

    Crew* crew_ = nullptr;
    std::vector<BodyEntry> body_entries_;
    SolverBodies bodies_;
    std::vector<Motion> kept_velocities_;
    Coloring coloring_;
    std::vector<Entry> entries_;
    std::vector<Entry> sorted_;
    std::vector<std::uint32_t> counts_;
    std::vector<Stage> stages_;
    std::vector<ContactBatch> contacts_;
    std::vector<JointBatch> joints_;
    std::vector<Wide> joint_room_;
};

} // namespace sinew::substep
