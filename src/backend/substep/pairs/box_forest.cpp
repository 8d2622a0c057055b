#include "box_forest.hpp"

#include <algorithm>
#include <limits>

namespace sinew::substep {
namespace {

/// Overlaps nothing, not even an endless box.
JPH::AABox no_box() {
    const Vec3 nowhere = Vec3::sReplicate(std::numeric_limits<float>::quiet_NaN());
    return {nowhere, nowhere};
}

/// A list keeps memory for this many, so that steady motion does not regrow it and one large level does not pin it.
constexpr std::size_t largest_kept_list = 16384;

} // namespace

void BoxForest::Node::set(std::size_t child, const JPH::AABox& box) {
    for (JPH::uint axis = 0; axis < 3; ++axis) {
        low[axis][child] = box.mMin[axis];
        high[axis][child] = box.mMax[axis];
    }
}

JPH::AABox BoxForest::Node::get(std::size_t child) const {
    return {Vec3(low[0][child], low[1][child], low[2][child]), Vec3(high[0][child], high[1][child], high[2][child])};
}

JPH::AABox BoxForest::Node::bounds() const {
    JPH::AABox whole;
    for (std::size_t child = 0; child < fan_out && !std::isnan(low[0][child]); ++child) whole.Encapsulate(get(child));
    return whole;
}

void BoxForest::put(std::uint32_t item, const JPH::AABox& box) {
    if (item >= places_.size()) places_.resize(item + 1, none);
    erase(item);
    Loose& loose = loose_.emplace_back();
    box.mMin.StoreFloat3(&loose.low);
    box.mMax.StoreFloat3(&loose.high);
    loose.item = item;
    places_[item] = most_trees << place_bits | static_cast<std::uint32_t>(loose_.size() - 1);
}

void BoxForest::erase(std::uint32_t item) {
    if (item >= places_.size() || places_[item] == none) return;
    const std::uint32_t number = places_[item] >> place_bits;
    const std::uint32_t place = places_[item] & ((1U << place_bits) - 1);
    if (number == most_trees) {
        places_[loose_.back().item] = places_[item];
        loose_[place] = loose_.back();
        loose_.pop_back();
    } else {
        Tree& tree = trees_[number];
        tree.nodes[place / fan_out].set(place % fan_out, no_box());
        tree.items[place] = none;
        --tree.live;
    }
    places_[item] = none;
}

void BoxForest::tidy() {
    if (loose_.empty()) return;
    std::uint32_t first_merged = tree_count_;
    std::size_t younger = loose_.size();
    for (std::uint32_t number = tree_count_; number-- > 0;) {
        const Tree& tree = trees_[number];
        if (4 * younger > tree.live || 2 * tree.live < tree.items.size()) first_merged = number;
        younger += tree.live;
    }
    for (const Tree& tree : std::span(trees_).subspan(first_merged, tree_count_ - first_merged)) {
        for (std::size_t place = 0; place < tree.items.size(); ++place) {
            if (tree.items[place] == none) continue;
            const Node& node = tree.nodes[place / fan_out];
            const std::size_t child = place % fan_out;
            loose_.push_back({{node.low[0][child], node.low[1][child], node.low[2][child]},
                              {node.high[0][child], node.high[1][child], node.high[2][child]},
                              tree.items[place]});
        }
    }
    build(first_merged);
    tree_count_ = first_merged + 1;
    loose_.clear();
    centers_.clear();
    if (loose_.capacity() > largest_kept_list) {
        loose_.shrink_to_fit();
        centers_.shrink_to_fit();
    }
}

/// Halves the range along its longest side, at a border between whole subtrees, until each part fills one leaf.
void BoxForest::partition(std::span<Center> centers) {
    if (centers.size() <= fan_out) return;
    std::size_t subtree = fan_out;
    while (subtree * fan_out < centers.size()) subtree *= fan_out;
    const std::size_t half = (centers.size() + subtree - 1) / subtree / 2 * subtree;
    JPH::AABox spread;
    // A sample serves, as only the speed of searches depends on the choice.
    for (std::size_t i = 0; i < centers.size(); i += centers.size() / 32 + 1) {
        spread.Encapsulate(Vec3(centers[i].at[0], centers[i].at[1], centers[i].at[2]));
    }
    const auto axis = static_cast<std::size_t>(spread.GetSize().GetHighestComponentIndex());
    std::nth_element(centers.begin(), centers.begin() + static_cast<std::ptrdiff_t>(half), centers.end(),
                     [axis](const Center& a, const Center& b) { return a.at[axis] < b.at[axis]; });
    partition(centers.first(half));
    partition(centers.subspan(half));
}

void BoxForest::build(std::uint32_t tree_number) {
    for (const Loose& loose : loose_) {
        centers_.push_back({{loose.low.x + loose.high.x, loose.low.y + loose.high.y, loose.low.z + loose.high.z},
                            static_cast<std::uint32_t>(centers_.size())});
    }
    partition(centers_);

    Tree& tree = trees_[tree_number];
    std::uint32_t node_count = 0;
    auto width = static_cast<std::uint32_t>(loose_.size());
    for (tree.top_level = 0;; ++tree.top_level) {
        tree.level_start[tree.top_level] = node_count;
        width = (width + fan_out - 1) / fan_out;
        node_count += width;
        if (width == 1) break;
    }
    Node empty{};
    for (std::size_t child = 0; child < fan_out; ++child) empty.set(child, no_box());
    tree.nodes.clear();
    tree.nodes.resize(node_count, empty);
    tree.items.resize(loose_.size());
    tree.live = loose_.size();
    for (std::uint32_t place = 0; place < loose_.size(); ++place) {
        const Loose& loose = loose_[centers_[place].loose];
        tree.nodes[place / fan_out].set(place % fan_out, loose.box());
        tree.items[place] = loose.item;
        places_[loose.item] = tree_number << place_bits | place;
    }
    for (std::uint32_t level = 0; level < tree.top_level; ++level) {
        const std::uint32_t first = tree.level_start[level];
        const std::uint32_t parents = tree.level_start[level + 1];
        for (std::uint32_t node = 0; first + node < parents; ++node) {
            tree.nodes[parents + node / fan_out].set(node % fan_out, tree.nodes[first + node].bounds());
        }
    }
}

} // namespace sinew::substep
