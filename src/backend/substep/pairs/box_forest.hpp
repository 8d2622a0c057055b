#pragma once

#include "lanes/wide.hpp"

#include <Jolt/Geometry/AABox.h>

#include <bit>
#include <span>
#include <vector>

// Finds the boxes that overlap a box. It is a few trees that never change shape, each at least four times as large as
// the next: a box that moves is struck from its tree and joins the next one to be built, and small trees are merged as
// they catch up (the logarithmic method of Bentley and Saxe, 1980). So what is still sinks into one large tree that
// costs nothing to keep, and no tree ever degrades.

namespace sinew::substep {

class BoxForest {
public:
    /// Adds the item, or moves it.
    void put(std::uint32_t item, const JPH::AABox& box);
    void erase(std::uint32_t item);
    /// Builds a tree of the items that have been put since, which are until then searched one by one.
    void tidy();
    [[nodiscard]] std::size_t untidy_count() const { return loose_.size(); }

    /// Calls found(item) for each, in any order. Safe on many threads at once.
    template <class Found>
    void find(const JPH::AABox& box, const Found& found) const {
        for (const Loose& loose : loose_) {
            if (loose.box().Overlaps(box)) found(loose.item);
        }
        const Probe probe(box);
        for (const Tree& tree : std::span(trees_).first(tree_count_)) search(tree, probe, found);
    }

private:
    static constexpr std::uint32_t fan_out = 8;
    /// Enough for 4^14 items.
    static constexpr std::uint32_t most_trees = 15;
    static constexpr std::uint32_t place_bits = 28;

    /// The boxes of eight children.
    struct alignas(32) Node {
        std::array<std::array<float, fan_out>, 3> low;
        std::array<std::array<float, fan_out>, 3> high;

        void set(std::size_t child, const JPH::AABox& box);
        [[nodiscard]] JPH::AABox get(std::size_t child) const;
        [[nodiscard]] JPH::AABox bounds() const;
    };

    /// Complete, so it needs no links: child c of node n is node 8 n + c of the level below, or that item.
    struct Tree {
        std::vector<Node> nodes;
        std::vector<std::uint32_t> items;            ///< `none` where one has been struck out.
        std::array<std::uint32_t, 11> level_start{}; ///< From the leaves up.
        std::uint32_t top_level = 0;
        std::size_t live = 0;
    };

    struct Loose {
        JPH::Float3 low;
        JPH::Float3 high;
        std::uint32_t item;

        [[nodiscard]] JPH::AABox box() const { return {Vec3(low), Vec3(high)}; }
    };

    struct Probe {
        explicit Probe(const JPH::AABox& box)
            : low{splat(box.mMin.GetX()), splat(box.mMin.GetY()), splat(box.mMin.GetZ())},
              high{splat(box.mMax.GetX()), splat(box.mMax.GetY()), splat(box.mMax.GetZ())} {}

        /// A bit for each child that it overlaps.
        [[nodiscard]] JPH_INLINE unsigned overlaps(const Node& node) const {
            unsigned children = 0;
            for (std::size_t first = 0; first < fan_out; first += lane_count) {
                WideMask all = ~WideMask{};
                for (std::size_t axis = 0; axis < 3; ++axis) {
                    Wide from;
                    Wide to;
                    std::memcpy(&from, &node.low[axis][first], sizeof from);
                    std::memcpy(&to, &node.high[axis][first], sizeof to);
                    all &= (from <= high[axis]) & (to >= low[axis]);
                }
                children |= bits(all) << first;
            }
            return children;
        }

        std::array<Wide, 3> low;
        std::array<Wide, 3> high;
    };

    template <class Found>
    static void search(const Tree& tree, const Probe& probe, const Found& found) {
        struct Visit {
            std::uint32_t level;
            std::uint32_t node;
        };
        std::array<Visit, 80> stack; // NOLINT(cppcoreguidelines-pro-type-member-init)
        stack[0] = {tree.top_level, 0};
        for (std::size_t size = 1; size > 0;) {
            const Visit visit = stack[--size];
            unsigned children = probe.overlaps(tree.nodes[tree.level_start[visit.level] + visit.node]);
            for (; children != 0; children &= children - 1) {
                const auto child = visit.node * fan_out + static_cast<std::uint32_t>(std::countr_zero(children));
                if (visit.level == 0) {
                    found(tree.items[child]);
                } else {
                    stack[size++] = {visit.level - 1, child};
                }
            }
        }
    }

    struct Center {
        std::array<float, 3> at;
        std::uint32_t loose;
    };

    static void partition(std::span<Center> centers);
    void build(std::uint32_t tree_number);

    std::array<Tree, most_trees> trees_;
    std::uint32_t tree_count_ = 0;
    std::vector<Loose> loose_;
    std::vector<Center> centers_;
    /// By item: its tree, or most_trees if it is loose, above its place there.
    std::vector<std::uint32_t> places_;
};

} // namespace sinew::substep
