#pragma once

#include "memory/borrowed.hpp"
#include "queries/query_extras.hpp"

// From a user's question to the backend's, and back, with no allocation.

namespace sinew {

struct WorldCore;

/// What a query looks with. The default is a ray or a point.
struct Probe {
    const Shape* shape = nullptr;
    backend::Primitive primitive{};
    glm::quat rotation = no_rotation;
};

using FoundHits = Borrowed<backend::BodyHit, struct HitsOfACast>;
using FoundBodies = Borrowed<std::uint32_t, struct BodiesOfAnOverlap>;

/// Checks a filter and a probe once, for any number of queries on any threads.
class Searcher {
public:
    explicit Searcher(const WorldCore& core) : core_(core) {}

    /// Call it first.
    Result<> prepare(const QueryFilter& filter, const Probe& probe);

    /// After prepare, for an overlap: lets the backend pass over all bodies but this one, which is solid and enabled.
    void narrow_to(std::uint32_t body);

    /// For a checked ray. Replaces `found` with the hits, nearest first.
    Result<> cast(const Ray& ray, backend::HitMode mode, FoundHits& found) const;
    [[nodiscard]] Hit hit(const Ray& ray, const backend::BodyHit& found) const;

    /// Gives each body once, in order.
    Result<> overlap(glm::vec3 position, FoundBodies& found) const;

private:
    Result<> take_probe(const Probe& probe);
    Result<> go_back(const QueryFilter& filter);

    const WorldCore& core_;
    backend::Query query_;
    backend::QueryExtras extras_;
    const backend::ExtendedQueries* extended_ = nullptr; ///< Null unless there are extras.
    Shape built_;                                        ///< Of a primitive, for a backend that takes none.
    Borrowed<std::uint32_t, struct IgnoredBodies> ignore_;
    std::optional<Borrowed<backend::PlacedBody, struct PlacedBodies>> placed_; ///< In order of body.
};

} // namespace sinew
