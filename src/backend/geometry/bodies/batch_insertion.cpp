#include "batch_insertion.hpp"

#include "threads/parallel_for.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace sinew::geometry {
namespace {

/// A smaller batch is built as one tree, on the calling thread.
constexpr std::size_t least_for_regions = 8192;
/// Enough for a rough median, and odd so that it has a middle.
constexpr std::size_t sample_count = 255;

using Regions = std::array<std::vector<JPH::BodyID>, 4>;

/// Cuts along the two axes on which a sample of the bodies is most spread out, at its medians.
Regions cut_into_regions(const JPH::BodyLockInterfaceNoLock& bodies, std::span<const JPH::BodyID> ids) {
    const auto place_of = [&](JPH::BodyID id) { return JPH::Vec3(bodies.TryGetBody(id)->GetCenterOfMassPosition()); };
    JPH::Vec3 middle = JPH::Vec3::sZero();
    JPH::Vec3 spread = JPH::Vec3::sZero();
    for (JPH::uint axis = 0; axis < 3; ++axis) {
        std::array<float, sample_count> sample{};
        for (std::size_t i = 0; i < sample_count; ++i) sample[i] = place_of(ids[i * ids.size() / sample_count])[axis];
        std::ranges::sort(sample);
        middle.SetComponent(axis, sample[sample_count / 2]);
        spread.SetComponent(axis, sample[sample_count * 3 / 4] - sample[sample_count / 4]);
    }
    const auto narrowest = static_cast<JPH::uint>(spread.GetLowestComponentIndex());
    const auto side = [&](JPH::Vec3Arg place, JPH::uint axis) { return place[axis % 3] < middle[axis % 3] ? 0U : 1U; };

    Regions regions;
    for (auto& region : regions) region.reserve(ids.size() / 3);
    for (const JPH::BodyID id : ids) {
        const JPH::Vec3 place = place_of(id);
        regions[2 * side(place, narrowest + 1) + side(place, narrowest + 2)].push_back(id);
    }
    return regions;
}

} // namespace

void insert_batch(JPH::PhysicsSystem& system, std::span<JPH::BodyID> ids, WorkerPool& pool) {
    JPH::BodyInterface& bodies = system.GetBodyInterfaceNoLock();
    const auto prepare = [&](std::span<JPH::BodyID> part) {
        return bodies.AddBodiesPrepare(part.data(), static_cast<int>(part.size()));
    };
    const auto finish = [&](std::span<JPH::BodyID> part, JPH::BodyInterface::AddState prepared) {
        if (part.empty()) return;
        bodies.AddBodiesFinalize(part.data(), static_cast<int>(part.size()), prepared, JPH::EActivation::DontActivate);
    };
    if (ids.size() < least_for_regions) return finish(ids, prepare(ids));

    Regions regions = cut_into_regions(system.GetBodyLockInterfaceNoLock(), ids);
    std::array<JPH::BodyInterface::AddState, std::tuple_size_v<Regions>> prepared{};
    parallel_for(pool, regions.size(), 1,
                 [&](std::size_t region, std::size_t) { prepared[region] = prepare(regions[region]); });
    for (std::size_t region = 0; region < regions.size(); ++region) finish(regions[region], prepared[region]);
}

} // namespace sinew::geometry
