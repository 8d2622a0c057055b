#include "triangle_numbers.hpp"

#include "mesh_tree.hpp"

#include <Jolt/AABBTree/NodeCodec/NodeCodecQuadTreeHalfFloat.h>
#include <Jolt/AABBTree/TriangleCodec/TriangleCodecIndexed8BitPackSOA4Flags.h>
#include <Jolt/Core/HashCombine.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

// A triangle's place is the word of the tree at which its leaf starts, plus its index in the leaf. A leaf has more
// words than triangles, so no two share a place. The table is a bit vector of places with Jacobson's rank directory:
//
//     the numbers, in order of place | for each 32 places: their bits, and how many are set before | both counts

namespace sinew::geometry {

namespace {

using Nodes = JPH::NodeCodecQuadTreeHalfFloat;
using Leaves = JPH::TriangleCodecIndexed8BitPackSOA4Flags;

constexpr JPH::uint bits_in_leaf = 3;
constexpr std::uint32_t places_in_group = 32;

/// A triangle's corners on the grid to which Jolt rounds them, each as three times 21 bits.
using GridCorners = std::array<std::uint64_t, 3>;

std::uint64_t packed(JPH::Vec3Arg on_grid) {
    const JPH::UVec4 cell = on_grid.ToInt();
    return std::uint64_t{cell.GetX()} << 42 | std::uint64_t{cell.GetY()} << 21 | cell.GetZ();
}

/// Finds the given triangles by their corners, in a hash table with linear probing.
class TriangleFinder {
public:
    TriangleFinder(const JPH::MeshShapeSettings& settings, const JPH::IndexedTriangleList& given)
        : given_(given), slots_(std::bit_ceil(2 * given.size()), empty) {
        JPH::AABox bounds;
        for (const JPH::IndexedTriangle& kept : settings.mIndexedTriangles)
            bounds.Encapsulate(settings.mTriangleVertices, kept);
        const JPH::Vec3 last = JPH::Vec3::sReplicate(Leaves::COMPONENT_MASK);
        const JPH::Vec3 steps_a_metre = last / JPH::Vec3::sMax(bounds.GetSize(), JPH::Vec3::sReplicate(1e-20F));
        vertices_.reserve(settings.mTriangleVertices.size());
        for (const JPH::Float3& vertex : settings.mTriangleVertices) {
            const JPH::Vec3 steps = (JPH::Vec3(vertex) - bounds.mMin) * steps_a_metre + JPH::Vec3::sReplicate(0.5F);
            // One that no kept triangle uses may be off the grid.
            vertices_.push_back(packed(JPH::Vec3::sClamp(steps, JPH::Vec3::sZero(), last)));
        }
        // Of equal triangles the last wins, as it does in Jolt.
        for (std::uint32_t i = 0; i < given.size(); ++i) slots_[slot_for(corners_of(i))] = i;
    }

    [[nodiscard]] std::uint32_t find(const GridCorners& corners) const {
        const std::uint32_t found = slots_[slot_for(corners)];
        return found != empty ? found : nearest(corners);
    }

private:
    static constexpr std::uint32_t empty = ~0U;

    [[nodiscard]] GridCorners corners_of(std::uint32_t triangle) const {
        const JPH::uint32* index = given_[triangle].mIdx;
        return {vertices_[index[0]], vertices_[index[1]], vertices_[index[2]]};
    }

    [[nodiscard]] std::size_t slot_for(const GridCorners& corners) const {
        std::uint64_t hash = 0;
        for (const std::uint64_t corner : corners) hash = JPH::Hash64(hash ^ corner);
        std::size_t slot = hash & (slots_.size() - 1);
        while (slots_[slot] != empty && corners_of(slots_[slot]) != corners) slot = (slot + 1) & (slots_.size() - 1);
        return slot;
    }

    /// For the rare corner that a Jolt with fused multiply-add has rounded the other way.
    [[nodiscard]] std::uint32_t nearest(const GridCorners& wanted) const {
        std::pair best{~std::uint64_t{0}, 0U};
        for (std::uint32_t i = 0; i < given_.size(); ++i) {
            const GridCorners corners = corners_of(i);
            std::uint64_t steps = 0;
            for (std::size_t part = 0; part < 9; ++part) {
                const std::uint64_t a = corners[part / 3] >> (part % 3 * 21) & Leaves::COMPONENT_MASK;
                const std::uint64_t b = wanted[part / 3] >> (part % 3 * 21) & Leaves::COMPONENT_MASK;
                steps += std::max(a, b) - std::min(a, b);
            }
            best = std::min(best, {steps, i});
        }
        return best.second;
    }

    const JPH::IndexedTriangleList& given_;
    std::vector<std::uint64_t> vertices_;
    std::vector<std::uint32_t> slots_;
};

struct Leaf {
    std::uint32_t start; ///< In words of the tree.
    std::uint32_t count;
    const void* triangles;
};

/// A visitor for Jolt's tree decoder, which fixes the names of its methods.
struct LeafLister {
    // NOLINTBEGIN(readability-identifier-naming)
    static bool ShouldAbort() { return false; }
    static bool ShouldVisitNode(int /*top*/) { return true; }
    /// All four children: the decoder skips those that are not there.
    static int VisitNodes(const auto&... /*bounds_and_children*/) { return 4; }
    void VisitTriangles(const Leaves::DecodingContext& /*decoder*/, const void* triangles, JPH::uint32 count,
                        JPH::uint32 start) {
        leaves.push_back({start, count, triangles});
    }
    // NOLINTEND(readability-identifier-naming)

    std::vector<Leaf> leaves;
};

} // namespace

void number_triangles(const JPH::MeshShape& mesh, const JPH::MeshShapeSettings& settings,
                      const JPH::IndexedTriangleList& given, std::span<const std::uint32_t> numbers) {
    auto& tree = const_cast<JPH::ByteBuffer&>(tree_bytes(mesh));
    // With a unit scale, the decoder gives the corners as they are stored.
    const Leaves::TriangleHeader grid{{0, 0, 0}, {1, 1, 1}};
    const Leaves::DecodingContext decoder(&grid);
    LeafLister lister;
    Nodes::DecodingContext(reinterpret_cast<const Nodes::Header*>(tree.data())).WalkTree(tree.data(), decoder, lister);
    std::ranges::sort(lister.leaves, {}, &Leaf::start);

    const TriangleFinder finder(settings, given);
    const std::uint32_t group_count = (lister.leaves.back().start + lister.leaves.back().count) / places_in_group + 1;
    std::vector<std::uint32_t> groups(std::size_t{2} * group_count);
    std::vector<std::uint32_t> table;
    table.reserve(settings.mIndexedTriangles.size() + groups.size() + 2);
    for (const Leaf& leaf : lister.leaves) {
        std::array<JPH::Vec3, 3 << bits_in_leaf> corners;
        decoder.Unpack(leaf.triangles, leaf.count, corners.data());
        for (std::uint32_t i = 0; i < leaf.count; ++i) {
            const std::uint32_t place = leaf.start + i;
            std::uint32_t* group = &groups[std::size_t{2} * (place / places_in_group)];
            if (group[0] == 0) group[1] = static_cast<std::uint32_t>(table.size());
            group[0] |= 1U << place % places_in_group;
            const JPH::Vec3* own = &corners[std::size_t{3} * i];
            table.push_back(numbers[finder.find({packed(own[0]), packed(own[1]), packed(own[2])})]);
        }
    }
    const auto number_count = static_cast<std::uint32_t>(table.size());
    table.insert(table.end(), groups.begin(), groups.end());
    table.insert(table.end(), {number_count, group_count});

    const std::span added = std::as_bytes(std::span(table));
    const std::size_t end = tree.size();
    tree.reserve(end + added.size());
    tree.resize(end + added.size());
    std::memcpy(tree.data() + end, added.data(), added.size());
}

std::optional<std::uint32_t> triangle_number(const JPH::MeshShape& mesh, const JPH::SubShapeID& id) {
    const JPH::ByteBuffer& tree = tree_bytes(mesh);
    const auto word_before_end = [&](std::size_t words) {
        std::uint32_t word = 0;
        std::memcpy(&word, tree.data() + tree.size() - words * sizeof word, sizeof word);
        return word;
    };
    const std::size_t group_count = word_before_end(1);
    const std::size_t number_count = word_before_end(2);
    const std::size_t groups = 2 + 2 * group_count;

    JPH::SubShapeID in_leaf;
    JPH::SubShapeID rest;
    const JPH::uint32 start = id.PopID(reinterpret_cast<const Nodes::Header*>(tree.data())->mBlockIDBits, in_leaf);
    const std::size_t place = std::size_t{start} + in_leaf.PopID(bits_in_leaf, rest);
    // An id or a tree may have come from a file.
    if (place / places_in_group >= group_count || (groups + number_count) * sizeof(std::uint32_t) > tree.size())
        return {};
    const std::size_t group = groups - 2 * (place / places_in_group);
    const std::uint32_t before = word_before_end(group) & ((1U << place % places_in_group) - 1);
    const std::size_t rank = word_before_end(group - 1) + static_cast<std::size_t>(std::popcount(before));
    if (rank >= number_count) return {};
    return word_before_end(groups + number_count - rank);
}

} // namespace sinew::geometry
