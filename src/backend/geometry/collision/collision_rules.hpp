#pragma once

#include <sinew/backend.hpp>

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayer.h>
#include <Jolt/Physics/Collision/CollisionGroup.h>

#include <algorithm>
#include <memory_resource>
#include <unordered_set>

// Which bodies may collide, in the forms that Jolt's broad phase asks for: trees, layers and ignored pairs.

namespace sinew::geometry {

// A Jolt object layer is Sinew's layer plus the broad-phase tree, so a static body sits in the non-moving tree whatever
// its layer.
inline constexpr JPH::BroadPhaseLayer non_moving_tree{0};
inline constexpr JPH::BroadPhaseLayer moving_tree{1};
/// No step looks in it. It holds the query-only bodies, and those with no shape, which often lie in one place and would
/// all be paired up.
inline constexpr JPH::BroadPhaseLayer intangible_tree{2};
inline constexpr JPH::uint tree_count = 3;

inline JPH::ObjectLayer object_layer(const BodyDesc& body) {
    const JPH::BroadPhaseLayer tree = body.shape.empty() || body.query_only ? intangible_tree
                                      : body.motion == MotionType::Static   ? non_moving_tree
                                                                            : moving_tree;
    return static_cast<JPH::ObjectLayer>(static_cast<std::uint32_t>(*body.layer) + tree.GetValue() * layer_count);
}

inline JPH::BroadPhaseLayer tree_of(JPH::ObjectLayer layer) {
    return JPH::BroadPhaseLayer(static_cast<JPH::BroadPhaseLayer::Type>(layer / layer_count));
}

/// Whether it can have contacts at all.
inline bool is_tangible(const JPH::Body& body) {
    return tree_of(body.GetObjectLayer()) != intangible_tree;
}

inline Layer layer_of(JPH::ObjectLayer layer) {
    return Layer{layer % layer_count};
}

inline backend::BodyPair make_pair(std::uint32_t a, std::uint32_t b) {
    return {std::min(a, b), std::max(a, b)};
}

class Trees final : public JPH::BroadPhaseLayerInterface {
public:
    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return tree_count; }
    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
        return tree_of(layer);
    }
#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
    const char* GetBroadPhaseLayerName(JPH::BroadPhaseLayer tree) const override {
        return tree == moving_tree ? "moving" : tree == non_moving_tree ? "non-moving" : "intangible";
    }
#endif
};

/// The layers that each tree has ever held, so that a ray for the ground need not search a crowd.
class LayersInTrees {
public:
    void note(JPH::ObjectLayer layer) { bits_[tree_of(layer).GetValue()] |= LayerMask{layer_of(layer)}.bits(); }
    [[nodiscard]] bool may_hold(JPH::BroadPhaseLayer tree, LayerMask layers) const {
        return (bits_[tree.GetValue()] & layers.bits()) != 0;
    }

private:
    std::array<std::uint32_t, tree_count> bits_{};
};

class TreeRules final : public JPH::ObjectVsBroadPhaseLayerFilter {
public:
    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer layer, JPH::BroadPhaseLayer tree) const override {
        return tree != intangible_tree && tree_of(layer) != intangible_tree;
    }
};

class LayerRules final : public JPH::ObjectLayerPairFilter {
public:
    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer a, JPH::ObjectLayer b) const override {
        return (matrix[a % layer_count].bits() >> (b % layer_count) & 1) != 0;
    }

    backend::LayerMatrix matrix{};
};

/// Pairs that never collide. Only their bodies carry this filter, with their index as their group.
class IgnoredPairs final : public JPH::GroupFilter {
public:
    [[nodiscard]] bool CanCollide(const JPH::CollisionGroup& a, const JPH::CollisionGroup& b) const override {
        return a.GetGroupFilter() != b.GetGroupFilter() ||
               !pairs_.contains(key(make_pair(a.GetGroupID(), b.GetGroupID())));
    }

    void set(backend::BodyPair pair, bool ignored) {
        if (ignored) {
            pairs_.insert(key(pair));
        } else {
            pairs_.erase(key(pair));
        }
    }

private:
    static std::uint64_t key(backend::BodyPair pair) { return std::uint64_t{pair.a} << 32 | pair.b; }

    /// A running figure's feet come and go with each stride, which must not allocate.
    std::pmr::unsynchronized_pool_resource nodes_;
    std::pmr::unordered_set<std::uint64_t> pairs_{&nodes_};
};

} // namespace sinew::geometry
