#pragma once

#include <sinew/backend.hpp>

// Queries that need more than backend::Query can say.

namespace sinew::backend {

/// A body as a query is to find it, whatever the backend has for it.
struct PlacedBody {
    std::uint32_t body;
    const Shape* shape; ///< Not empty.
    Pose pose;
};

/// What is looked with, where making a Shape of it would allocate.
using Primitive = std::variant<std::monostate, Sphere, Box>;

struct QueryExtras {
    Primitive primitive{}; ///< In place of Query::shape.
    /// They have passed the query's filter, and are among those that it ignores.
    std::span<const PlacedBody> placed{};
};

class ExtendedQueries : public Extension {
public:
    static constexpr std::string_view ability = "queries into the past";

    /// As Backend::cast and Backend::overlap.
    virtual Result<> cast_with(const Query& query, const QueryExtras& extras, HitMode mode,
                               std::vector<BodyHit>& hits) const = 0;
    virtual Result<> overlap_with(const Query& query, const QueryExtras& extras,
                                  std::vector<std::uint32_t>& bodies) const = 0;

protected:
    ~ExtendedQueries() = default;
};

} // namespace sinew::backend
