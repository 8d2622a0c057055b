#pragma once

#include "content_hasher.hpp"
#include "pair_graph.hpp"

// How a kind of object enters a world's hash.

namespace sinew {

/// Adds nothing while there is no such object, so that a new kind changes no hash of a world that does not use it.
template <class Objects>
void hash_objects(ContentHasher& hasher, std::uint32_t kind, const Objects& objects) {
    const StoreOf<Objects>& store = store_of(objects);
    if (store.count() == 0) return;
    hasher(kind, store.count());
    store.for_each([&](std::uint32_t index) {
        hasher(index, store.counted_generation(index));
        if constexpr (IsPairGraph<Objects>) {
            hasher(store[index].body, store[index].value);
        } else {
            hasher(store[index]);
        }
    });
}

} // namespace sinew
