#pragma once

#include "contact_graph.hpp"

// A body that slides over level ground meets the edge of each piece that it comes to, and would trip on it. Such a
// ghost contact is told from a real one by the ground alone: the body lies on a face of one piece, and the other piece
// rises no higher than the plane of that face.

namespace sinew::substep {

class SeamFilter {
public:
    /// Marks the ghosts, within a compound and among separate bodies that are not dynamic.
    void run(const BodyTable& bodies, std::span<Pair* const> touching, Crew& crew);

private:
    ContactGraph grounds_;
};

} // namespace sinew::substep
