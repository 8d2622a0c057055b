#pragma once

#include "history.hpp"
#include "memory/large_vector.hpp"

#include <sinew/handle.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

// Where a world keeps its objects: a generational slot map with a free list, which can be saved incrementally.

namespace sinew {

inline constexpr std::uint32_t no_index = ~0U;

/// An array that is written only through edit(), so that it can tell what has changed.
template <class T>
class Column {
public:
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(items_.size()); }
    const T& operator[](std::uint32_t index) const { return items_[index]; }
    T& edit(std::uint32_t index) {
        history_.touch(index);
        return items_[index];
    }

    void grow_to(std::uint32_t count) {
        if (count > items_.size()) items_.resize(count);
    }

    void save(Saved<T>& copy) {
        history_.save(size(), copy, [&](std::uint32_t index, T& item) { item = items_[index]; });
    }

    void drop_old_values() { history_.drop_old_values(); }

    // Restoring has two steps, between which written() lists the items that are about to change.
    void aim_at(const Saved<T>& copy) { history_.aim_at(size(), copy); }
    [[nodiscard]] std::span<const std::uint32_t> written() const { return history_.written(); }
    void restore(const Saved<T>& copy) {
        items_.resize(copy.size());
        for (const std::uint32_t index : written()) {
            if (index < size()) items_[index] = copy[index];
        }
        history_.arrive_at(copy);
    }

private:
    LargeVector<T> items_;
    History<T> history_;
};

// A handle is, from its low bits up: the index, the generation of that slot, and the tag of its world.
inline constexpr int generation_bits = 16;
inline constexpr int tag_bits = 15;
inline constexpr std::uint32_t most_slots = 1U << BodyId::index_bits;
inline constexpr std::uint32_t last_generation = (1U << generation_bits) - 1;
static_assert(BodyId::index_bits + generation_bits + tag_bits == 53, "A double must hold a handle exactly");

constexpr std::uint64_t make_handle(std::uint64_t tag, std::uint32_t generation, std::uint32_t index) {
    return (tag << generation_bits | generation) << BodyId::index_bits | index;
}

constexpr std::uint64_t tag_of(std::uint64_t handle) {
    return handle >> (BodyId::index_bits + generation_bits);
}

/// Objects at stable indices. Which index comes next depends only on the calls made so far.
/// With `HasHandles`, a slot is retired after its last generation, so that no handle ever comes back.
/// The first slots may be reserved: add() gives one of those out only when asked for it, and never retires it.
template <class T, bool HasHandles = true>
class Store {
public:
    struct Slot {
        [[no_unique_address]] T value{}; ///< The rest may then fit in its padding.
        bool alive = false;
        std::uint16_t generation = 0;
        std::uint32_t next_free = no_index;
    };

    [[nodiscard]] std::uint32_t count() const { return count_; }
    [[nodiscard]] std::uint32_t slot_count() const { return slots_.size(); }
    [[nodiscard]] bool alive(std::uint32_t index) const { return index < slots_.size() && slots_[index].alive; }
    [[nodiscard]] std::uint32_t generation(std::uint32_t index) const {
        return index < slots_.size() ? slots_[index].generation : 0;
    }
    /// Where add() will put its value.
    [[nodiscard]] std::uint32_t next_index() const {
        return first_free_ == no_index ? std::max(slots_.size(), reserved_) : first_free_;
    }

    /// No copy holds the count, so set it again after a restore.
    void reserve_first(std::uint32_t count) { reserved_ = count; }
    [[nodiscard]] bool is_reserved(std::uint32_t index) const { return index < reserved_; }
    /// The generation as far as results and hashes may depend on it: a reserved slot has no past.
    [[nodiscard]] std::uint32_t counted_generation(std::uint32_t index) const {
        return is_reserved(index) ? 0 : generation(index);
    }

    const T& operator[](std::uint32_t index) const { return slots_[index].value; }
    T& edit(std::uint32_t index) { return slots_.edit(index).value; }

    std::uint32_t add(T value) { return add_at(next_index(), std::move(value)); }

    /// `index` is next_index(), or a reserved slot that is empty.
    std::uint32_t add_at(std::uint32_t index, T value) {
        slots_.grow_to(index + 1);
        Slot& slot = slots_.edit(index);
        if (!is_reserved(index)) first_free_ = slot.next_free;
        const std::uint32_t generation = HasHandles ? slot.generation % last_generation + 1 : 0;
        slot = {std::move(value), true, static_cast<std::uint16_t>(generation), no_index};
        note_presence(index);
        ++count_;
        return index;
    }

    /// For an object in a reserved slot, which is to keep its handle through a restore.
    void set_generation(std::uint32_t index, std::uint32_t generation) {
        slots_.edit(index).generation = static_cast<std::uint16_t>(generation);
    }

    void remove(std::uint32_t index) {
        Slot& slot = slots_.edit(index);
        slot.value = T();
        slot.alive = false;
        if (slot.generation != last_generation && !is_reserved(index))
            slot.next_free = std::exchange(first_free_, index);
        note_presence(index);
        --count_;
    }

    /// Calls visit(index) for each object, in order. It may add and remove.
    template <class Visit>
    void for_each(Visit visit) const {
        for (std::uint32_t index = 0; index / 64 < present_.size();) {
            const std::uint64_t ahead = present_[index / 64] >> index % 64;
            if (ahead == 0) {
                index = (index / 64 + 1) * 64;
                continue;
            }
            index += static_cast<std::uint32_t>(std::countr_zero(ahead));
            visit(index++);
        }
    }

    struct Copy {
        Saved<Slot> slots;
        std::uint32_t first_free = no_index;
        std::uint32_t count = 0;
    };

    void save(Copy& copy) {
        slots_.save(copy.slots);
        copy.first_free = first_free_;
        copy.count = count_;
    }
    /// Otherwise the objects that have been removed or changed since the last save live on until the next.
    void drop_old_values() { slots_.drop_old_values(); }
    void aim_at(const Copy& copy) { slots_.aim_at(copy.slots); }
    [[nodiscard]] std::span<const std::uint32_t> written() const { return slots_.written(); }
    void restore(const Copy& copy) {
        for (const std::uint32_t index : written())
            set_presence(index, index < copy.slots.size() && copy.slots[index].alive);
        slots_.restore(copy.slots);
        first_free_ = copy.first_free;
        count_ = copy.count;
    }

    /// Whether the slot holds the same object as a saved one, or both are empty.
    [[nodiscard]] bool matches(std::uint32_t index, const Slot& saved) const {
        return alive(index) == saved.alive && (!saved.alive || generation(index) == saved.generation);
    }

    /// Whether the free list keeps clear of the reserved slots, which that of a file need not.
    [[nodiscard]] bool frees_no_reserved_slot() const {
        std::uint32_t index = first_free_;
        while (index != no_index && !is_reserved(index)) index = slots_[index].next_free;
        return index == no_index;
    }

    /// Fills an empty store from a file. Returns false unless `free` lists free slots, each once.
    bool load(std::vector<Slot> slots, std::span<const std::uint32_t> free) {
        std::vector<bool> listed(slots.size());
        for (auto index = free.rbegin(); index != free.rend(); ++index) {
            if (*index >= slots.size() || listed[*index]) return false;
            if (slots[*index].alive || slots[*index].generation == last_generation) return false;
            listed[*index] = true;
            slots[*index].next_free = std::exchange(first_free_, *index);
        }
        slots_.grow_to(static_cast<std::uint32_t>(slots.size()));
        for (std::uint32_t index = 0; index < slots.size(); ++index) {
            count_ += slots[index].alive ? 1 : 0;
            slots_.edit(index) = std::move(slots[index]);
            note_presence(index);
        }
        return true;
    }

private:
    void note_presence(std::uint32_t index) { set_presence(index, slots_[index].alive); }
    void set_presence(std::uint32_t index, bool alive) {
        if (index / 64 >= present_.size()) present_.resize(index / 64 + 1);
        const std::uint64_t bit = std::uint64_t{1} << index % 64;
        present_[index / 64] = alive ? present_[index / 64] | bit : present_[index / 64] & ~bit;
    }

    Column<Slot> slots_;
    std::vector<std::uint64_t> present_; ///< A bit for each slot, so that for_each passes quickly over empty ones.
    std::uint32_t reserved_ = 0;
    std::uint32_t first_free_ = no_index;
    std::uint32_t count_ = 0;
};

} // namespace sinew
