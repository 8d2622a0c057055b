#pragma once

#include "store.hpp"

#include <array>

// Contacts, joints and springs: a graph whose vertices are bodies, as intrusive doubly linked adjacency lists.

namespace sinew {

/// Records about pairs of bodies, each linked into a list at both its bodies. It holds indices only, so it can be
/// copied for a snapshot, and it has no hash order to leak into results.
template <class T, bool HasHandles = false>
class PairGraph {
public:
    struct Edge {
        T value{};
        std::array<std::uint32_t, 2> body{no_index, no_index}; ///< An end with no_index is in no list.
        std::array<std::uint32_t, 2> next{no_index, no_index};
        std::array<std::uint32_t, 2> previous{no_index, no_index};

        [[nodiscard]] std::size_t side_of(std::uint32_t index) const { return body[0] == index ? 0 : 1; }
        [[nodiscard]] std::uint32_t other(std::uint32_t index) const { return body[1 - side_of(index)]; }
    };

    struct Head {
        std::uint32_t first = no_index;
        std::uint32_t count = 0;
    };

    using Edges = Store<Edge, HasHandles>;

    struct Copy {
        Edges::Copy edges;
        Saved<Head> heads;
    };

    [[nodiscard]] const Edges& edges() const { return edges_; }
    const Edge& operator[](std::uint32_t edge) const { return edges_[edge]; }
    T& edit(std::uint32_t edge) { return edges_.edit(edge).value; }

    /// The body's newest edge, or no_index.
    [[nodiscard]] std::uint32_t first(std::uint32_t body) const { return head(body).first; }
    [[nodiscard]] std::uint32_t count_of(std::uint32_t body) const { return head(body).count; }

    /// Calls visit(edge) for each edge of the body, in an order that files do not keep. It may remove that edge.
    template <class Visit>
    void for_each_of(std::uint32_t body, Visit visit) const {
        for (std::uint32_t edge = first(body); edge != no_index;) visit(std::exchange(edge, after(edge, body)));
    }

    /// In order of index, for work whose order shows in results.
    [[nodiscard]] std::vector<std::uint32_t> edges_of(std::uint32_t body) const {
        std::vector<std::uint32_t> found;
        for_each_of(body, [&](std::uint32_t edge) { found.push_back(edge); });
        std::ranges::sort(found);
        return found;
    }

    /// An edge between the two for which accept(value) holds, or no_index.
    template <class Accept>
    [[nodiscard]] std::uint32_t find(std::uint32_t a, std::uint32_t b, Accept accept) const {
        if (head(a).count > head(b).count) std::swap(a, b);
        std::uint32_t edge = first(a);
        while (edge != no_index && !(edges_[edge].other(a) == b && accept(edges_[edge].value))) edge = after(edge, a);
        return edge;
    }
    [[nodiscard]] std::uint32_t find(std::uint32_t a, std::uint32_t b) const {
        return find(a, b, [](const T&) { return true; });
    }

    std::uint32_t add(std::uint32_t a, std::uint32_t b, T value) {
        return add_at(edges_.next_index(), a, b, std::move(value));
    }

    // As for a Store.
    void reserve_first(std::uint32_t count) { edges_.reserve_first(count); }
    std::uint32_t add_at(std::uint32_t edge, std::uint32_t a, std::uint32_t b, T value) {
        edges_.add_at(edge, {std::move(value), {a, b}});
        attach(edge);
        return edge;
    }

    void remove(std::uint32_t edge) {
        const Edge& old = edges_[edge];
        for (std::size_t side = 0; side < 2; ++side) {
            const std::uint32_t body = old.body[side];
            if (body == no_index) continue;
            Head& list = heads_.edit(body);
            (old.previous[side] == no_index ? list.first : link(old.previous[side], body, &Edge::next)) =
                old.next[side];
            if (old.next[side] != no_index) link(old.next[side], body, &Edge::previous) = old.previous[side];
            --list.count;
        }
        edges_.remove(edge);
    }

    void save(Copy& copy) {
        edges_.save(copy.edges);
        heads_.save(copy.heads);
    }
    void aim_at(const Copy& copy) {
        edges_.aim_at(copy.edges);
        heads_.aim_at(copy.heads);
    }
    void restore(const Copy& copy) {
        edges_.restore(copy.edges);
        heads_.restore(copy.heads);
    }

    /// Fills an empty graph with edges from a file, which have their bodies but no links.
    void load(Edges edges) {
        edges_ = std::move(edges);
        edges_.for_each([&](std::uint32_t edge) { attach(edge); });
    }

private:
    void attach(std::uint32_t edge) {
        for (const std::uint32_t body : edges_[edge].body) {
            if (body == no_index) continue;
            heads_.grow_to(body + 1);
            Head& list = heads_.edit(body);
            link(edge, body, &Edge::next) = list.first;
            if (list.first != no_index) link(list.first, body, &Edge::previous) = edge;
            list = {edge, list.count + 1};
        }
    }

    [[nodiscard]] Head head(std::uint32_t body) const { return body < heads_.size() ? heads_[body] : Head{}; }

    [[nodiscard]] std::uint32_t after(std::uint32_t edge, std::uint32_t body) const {
        return edges_[edge].next[edges_[edge].side_of(body)];
    }

    std::uint32_t& link(std::uint32_t edge, std::uint32_t body, std::array<std::uint32_t, 2> Edge::* direction) {
        Edge& record = edges_.edit(edge);
        return (record.*direction)[record.side_of(body)];
    }

    Edges edges_;
    Column<Head> heads_;
};

template <class Objects>
concept IsPairGraph = requires { typename Objects::Edges; };

/// The Store that holds the objects of a Store or PairGraph; or likewise for a saved copy of either.
const auto& store_of(const auto& objects) {
    if constexpr (requires { objects.edges(); }) {
        return objects.edges();
    } else if constexpr (requires { objects.edges.slots; }) {
        return objects.edges;
    } else {
        return objects;
    }
}

template <class Objects>
using StoreOf = std::remove_cvref_t<decltype(store_of(std::declval<Objects>()))>;

} // namespace sinew
