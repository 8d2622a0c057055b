#pragma once

#include "store.hpp"

#include <array>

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

    [[nodiscard]] const Store<Edge, HasHandles>& edges() const { return edges_; }
    const Edge& operator[](std::uint32_t edge) const { return edges_[edge]; }
    T& edit(std::uint32_t edge) { return edges_.edit(edge).value; }

    /// The body's newest edge, or no_index.
    [[nodiscard]] std::uint32_t first(std::uint32_t body) const { return head(body).first; }
    [[nodiscard]] std::uint32_t count_of(std::uint32_t body) const { return head(body).count; }

    /// Calls visit(edge) for each edge of the body. It may remove that edge.
    template <class Visit>
    void for_each_of(std::uint32_t body, Visit visit) const {
        for (std::uint32_t edge = first(body); edge != no_index;) visit(std::exchange(edge, after(edge, body)));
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
        const std::uint32_t edge = edges_.add({std::move(value), {a, b}, {first(a), first(b)}});
        for (const std::uint32_t body : {a, b}) {
            if (body == no_index) continue;
            heads_.grow_to(body + 1);
            Head& list = heads_.edit(body);
            if (list.first != no_index) link(list.first, body, &Edge::previous) = edge;
            list = {edge, list.count + 1};
        }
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

private:
    [[nodiscard]] Head head(std::uint32_t body) const { return body < heads_.size() ? heads_[body] : Head{}; }

    [[nodiscard]] std::uint32_t after(std::uint32_t edge, std::uint32_t body) const {
        return edges_[edge].next[edges_[edge].side_of(body)];
    }

    std::uint32_t& link(std::uint32_t edge, std::uint32_t body, std::array<std::uint32_t, 2> Edge::* direction) {
        Edge& record = edges_.edit(edge);
        return (record.*direction)[record.side_of(body)];
    }

    Store<Edge, HasHandles> edges_;
    Column<Head> heads_;
};

} // namespace sinew
