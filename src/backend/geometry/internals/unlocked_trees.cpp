#include "unlocked_trees.hpp"

#include "private_members.hpp"

namespace sinew::geometry {

SINEW_PRIVATE_MEMBER(first_tree, JPH::BroadPhaseQuadTree, mLayers)
SINEW_PRIVATE_MEMBER(number_of_trees, JPH::BroadPhaseQuadTree, mNumLayers)
SINEW_PRIVATE_MEMBER(places_in_trees, JPH::BroadPhaseQuadTree, mTracking)

UnlockedTrees::UnlockedTrees(JPH::BroadPhaseQuadTree& phase)
    : trees_(first_tree(phase), number_of_trees(phase)), tracking_(places_in_trees(phase)) {}

} // namespace sinew::geometry
