#pragma once

#include "pairs/pair_cache.hpp"

// The solid contacts of each awake body, for the few passes that go from body to body.

namespace sinew::substep {

class ContactGraph {
public:
    /// Of the pairs for which wanted(pair) holds. Each body's list keeps their order.
    template <class Wanted>
    void build(const BodyTable& bodies, std::span<Pair* const> touching, const Wanted& wanted) {
        first_.assign(bodies.awake.size(), none);
        links_.clear();
        for (auto number = static_cast<std::uint32_t>(touching.size()); number-- > 0;) {
            const Pair& pair = *touching[number];
            if (!wanted(pair)) continue;
            for (const std::uint32_t index : {pair.bodies.a, pair.bodies.b}) {
                const BodyRecord& body = bodies[index];
                if (!body.is_dynamic || !body.is_awake()) continue;
                links_.push_back({number, first_[body.slot]});
                first_[body.slot] = static_cast<std::uint32_t>(links_.size() - 1);
            }
        }
    }

    /// Calls visit(the pair's place among the touching ones).
    template <class Visit>
    void for_each_pair(std::uint32_t slot, const Visit& visit) const {
        for (std::uint32_t link = first_[slot]; link != none; link = links_[link].next) visit(links_[link].pair);
    }

private:
    struct Link {
        std::uint32_t pair;
        std::uint32_t next;
    };

    std::vector<std::uint32_t> first_;
    std::vector<Link> links_;
};

} // namespace sinew::substep
