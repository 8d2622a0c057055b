#include "origin_shift.hpp"

#include "collision/exact_broad_phase.hpp"
#include "internals/internal_calls.hpp"
#include "internals/sleep_spheres.hpp"

namespace sinew::jolt {

void shift_bodies(Solver& solver, std::span<const Pose> poses) {
    solver.insert_waiting();
    std::vector<JPH::BodyID> ids;
    ids.reserve(solver.bodies.records.size());
    for (const BodyRecord& record : solver.bodies.records) {
        if (record.body == nullptr) continue;
        JPH::Body& body = *record.body;
        const JPH::RVec3 before = body.GetCenterOfMassPosition();
        move_unnoticed(body, poses[index_of(body)].position);
        move_sleep_spheres(body, JPH::Vec3(body.GetCenterOfMassPosition() - before));
        ids.push_back(body.GetID());
    }
    // Cached contacts are relative to their bodies, so only the trees need to know. Their boxes just grow, and each
    // now spans both places.
    note_new_bounds(solver.system(), ids);
    solver.tighten_trees();
}

} // namespace sinew::jolt
