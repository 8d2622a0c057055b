#include "tree_checks.hpp"

#include "failure.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/AABBTree/NodeCodec/NodeCodecQuadTreeHalfFloat.h>
#include <Jolt/AABBTree/TriangleCodec/TriangleCodecIndexed8BitPackSOA4Flags.h>

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <array>
#include <cstring>

namespace sinew::geometry {
namespace {

/// A tree is two headers, then nodes of four children and leaves of triangles, and last the vertices.
class TreeChecker {
public:
    TreeChecker(std::span<const std::byte> tree, const TreeLimits& limits)
        : tree_(tree), limits_(limits), bytes_left_(tree.size()) {}

    Result<> run() {
        Nodes::Header header;
        Leaves::TriangleHeader grid{};
        if (!read(0, header) || !read(sizeof header, grid)) return bad_argument("it ends within its header");
        id_bits_ = header.mBlockIDBits;
        if (id_bits_ > Nodes::OFFSET_BITS) return bad_argument("its triangles' ids are too wide");

        const Bounds root{widened(header.mRootBoundsMin), widened(header.mRootBoundsMax)};
        origin_ = widened(grid.mOffset);
        step_ = widened(grid.mScale);
        const glm::dvec3 last = origin_ + step_ * double{Leaves::COMPONENT_MASK};
        const Bounds allowed{glm::dvec3(-limits_.reach), glm::dvec3(limits_.reach)};
        if (!allowed.holds(root.low) || !allowed.holds(root.high) || !allowed.holds(origin_) || !allowed.holds(last))
            return bad_argument("it is larger than its mesh");
        // Boxes are fitted to the corners before those are rounded to the grid.
        slack_ = glm::abs(step_) + 1e-6 * glm::max(glm::abs(origin_), glm::abs(last)) + 1e-7;
        return visit(header.mRootProperties, root, 0);
    }

private:
    using Nodes = JPH::NodeCodecQuadTreeHalfFloat;
    using Leaves = JPH::TriangleCodecIndexed8BitPackSOA4Flags;

    static constexpr JPH::uint32 most_in_leaf = 8;
    /// A walk keeps three siblings for each level on its stack, and writes four children above them.
    static constexpr int deepest = (Nodes::StackSize - 5) / 3;

    struct Bounds {
        glm::dvec3 low;
        glm::dvec3 high;

        /// False for NaN.
        [[nodiscard]] bool holds(glm::dvec3 point, glm::dvec3 slack = glm::dvec3(0)) const {
            return glm::all(glm::greaterThanEqual(point, low - slack)) &&
                   glm::all(glm::lessThanEqual(point, high + slack));
        }
    };

    static glm::dvec3 widened(const JPH::Float3& v) { return {v.x, v.y, v.z}; }
    static glm::dvec3 widened(JPH::HalfFloat x, JPH::HalfFloat y, JPH::HalfFloat z) {
        const JPH::Vec4 v = JPH::HalfFloatConversion::ToFloat(JPH::UVec4(x | JPH::uint32{y} << 16, z, 0, 0));
        return {v.GetX(), v.GetY(), v.GetZ()};
    }
    static auto out_of_range() { return bad_argument("it points beyond its end"); }

    template <class T>
    bool read(std::size_t offset, T& value) const {
        if (offset > tree_.size() || sizeof value > tree_.size() - offset) return false;
        std::memcpy(static_cast<void*>(&value), &tree_[offset], sizeof value);
        return true;
    }

    /// Branches that meet again would let a few bytes take any time to walk.
    Result<> spend(std::size_t bytes) {
        if (bytes > bytes_left_) return bad_argument("its branches overlap");
        bytes_left_ -= bytes;
        return {};
    }

    Result<> visit(JPH::uint32 properties, const Bounds& bounds, int depth) {
        const JPH::uint32 triangles = properties >> Nodes::TRIANGLE_COUNT_SHIFT;
        const JPH::uint32 word = properties & Nodes::OFFSET_MASK;
        const std::size_t offset = std::size_t{word} << Nodes::OFFSET_NON_SIGNIFICANT_BITS;
        if (triangles == 0) return visit_node(offset, bounds, depth);
        if (triangles > most_in_leaf) return bad_argument("a leaf has too many triangles");
        if (word >> id_bits_ != 0) return bad_argument("its triangles' ids are too narrow");
        return visit_leaf(offset, triangles, bounds);
    }

    Result<> visit_node(std::size_t offset, const Bounds& bounds, int depth) {
        if (depth > deepest) return bad_argument("it is over {} levels deep", deepest);
        Nodes::Node node{};
        if (!read(offset, node)) return out_of_range();
        SINEW_TRY(spend(sizeof node));
        for (std::size_t i = 0; i < Nodes::NumChildrenPerNode; ++i) {
            if (node.mNodeProperties[i] >> Nodes::TRIANGLE_COUNT_SHIFT == Nodes::TRIANGLE_COUNT_MASK) continue;
            const Bounds own{widened(node.mBoundsMinX[i], node.mBoundsMinY[i], node.mBoundsMinZ[i]),
                             widened(node.mBoundsMaxX[i], node.mBoundsMaxY[i], node.mBoundsMaxZ[i])};
            if (!own.holds(own.low)) return bad_argument("a box is inside out");
            SINEW_TRY(visit(node.mNodeProperties[i], {glm::max(own.low, bounds.low), glm::min(own.high, bounds.high)},
                            depth + 1));
        }
        return {};
    }

    Result<> visit_leaf(std::size_t offset, JPH::uint32 triangles, const Bounds& bounds) {
        Leaves::TriangleBlockHeader header{};
        if (!read(offset, header)) return out_of_range();
        const std::size_t vertices = offset + (std::size_t{header.mFlags & Leaves::OFFSET_TO_VERTICES_MASK}
                                               << Leaves::OFFSET_NON_SIGNIFICANT_BITS);
        const std::size_t blocks = offset + sizeof header;
        for (std::size_t i = 0; 4 * i < triangles; ++i) {
            Leaves::TriangleBlock block{};
            if (!read(blocks + i * sizeof block, block)) return out_of_range();
            SINEW_TRY(spend(sizeof block));
            // Jolt decodes all four, also those that only pad the last block.
            for (std::size_t lane = 0; lane < 4; ++lane)
                SINEW_TRY(check_triangle(vertices, block, lane, 4 * i + lane < triangles ? &bounds : nullptr));
        }
        const std::size_t skipped = header.mFlags >> Leaves::OFFSET_TO_VERTICES_BITS;
        for (std::size_t i = 0; skipped != 0 && i < triangles; ++i) {
            JPH::uint32 user_data = 0;
            if (!read(blocks + skipped * sizeof(Leaves::TriangleBlock) + i * sizeof user_data, user_data))
                return out_of_range();
            if (user_data >= limits_.user_data) return bad_argument("a triangle is not one of its mesh");
        }
        return {};
    }

    /// Without bounds, it is padding.
    Result<> check_triangle(std::size_t vertices, const Leaves::TriangleBlock& block, std::size_t lane,
                            const Bounds* bounds) const {
        std::array<glm::uvec3, 3> cells{};
        for (std::size_t corner = 0; corner < cells.size(); ++corner) {
            Leaves::VertexData packed{};
            if (!read(vertices + block.mIndices[corner][lane] * sizeof packed, packed)) return out_of_range();
            cells[corner] = {packed.mVertexXY & Leaves::COMPONENT_MASK,
                             (packed.mVertexXY >> Leaves::COMPONENT_Y1) |
                                 (packed.mVertexZY >> Leaves::COMPONENT_Y2 << Leaves::COMPONENT_Y1_BITS),
                             packed.mVertexZY & Leaves::COMPONENT_MASK};
            if (bounds != nullptr && !bounds->holds(origin_ + step_ * glm::dvec3(cells[corner]), slack_))
                return bad_argument("a triangle is outside its box");
        }
        if (bounds != nullptr && (cells[0] == cells[1] || cells[1] == cells[2] || cells[2] == cells[0]))
            return bad_argument("a triangle has two equal corners");
        return {};
    }

    std::span<const std::byte> tree_;
    TreeLimits limits_;
    std::size_t bytes_left_;
    JPH::uint32 id_bits_ = 0;
    glm::dvec3 origin_{0};
    glm::dvec3 step_{0};
    glm::dvec3 slack_{0};
};

} // namespace

Result<> check_tree(std::span<const std::byte> tree, const TreeLimits& limits) {
    return TreeChecker(tree, limits).run();
}

} // namespace sinew::geometry
