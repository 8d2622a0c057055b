#pragma once

#include "memory/allocator.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

// Saving an array in time that follows what changed. A saved copy is a persistent array: a two-level tree of
// copy-on-write pages. It is complete, yet it shares all pages but those written to with the copy before it.

namespace sinew {

/// Tells apart every save in the process, so that equal stamps mean equal values.
inline std::uint64_t next_stamp() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

/// Whether it may be written to. The fence orders that after the reads of an owner who has just let go.
template <class T>
bool is_sole_owner(const std::shared_ptr<T>& pointer) {
    if (pointer.use_count() != 1) return false;
    std::atomic_thread_fence(std::memory_order_acquire);
    return true;
}

/// A body's slot. One in a spare page would keep a mesh alive for as long as that page is not needed.
template <class T>
concept HoldsShape = requires(T slot) { slot.value.config.shape; };

template <class T>
class History;

/// An immutable copy of an array. Past its end it reads as T{}.
template <class T>
class Saved {
public:
    [[nodiscard]] std::uint32_t size() const { return size_; }

    const T& operator[](std::uint32_t index) const {
        static const T blank{};
        const Page* page = page_at(chunk_at(index / chunk_size), index % chunk_size / page_size);
        return page == nullptr ? blank : page->items[index % page_size];
    }

private:
    friend History<T>;
    // Pages are small because one changed item copies its page. Chunks keep the list that every save copies short.
    static constexpr std::uint32_t page_size = 8;
    static constexpr std::uint32_t pages_in_chunk = 32;
    static constexpr std::uint32_t chunk_size = page_size * pages_in_chunk;

    struct Page {
        std::array<std::uint64_t, page_size> stamps{};
        std::array<T, page_size> items{};
    };
    using Chunk = std::array<std::shared_ptr<Page>, pages_in_chunk>;

    [[nodiscard]] const Chunk* chunk_at(std::size_t chunk) const {
        return chunk < chunks_.size() ? chunks_[chunk].get() : nullptr;
    }
    static const Page* page_at(const Chunk* chunk, std::size_t page) {
        return chunk == nullptr ? nullptr : (*chunk)[page].get();
    }

    std::vector<std::shared_ptr<Chunk>> chunks_;
    std::uint32_t size_ = 0;
};

/// Remembers an array's last saved or restored copy, and which items have been written since.
/// Until the first of those it remembers nothing, and costs nothing.
template <class T>
class History {
public:
    [[nodiscard]] bool started() const { return started_; }

    void touch(std::uint32_t index) {
        if (started_) mark(index);
    }

    /// Calls fill(index, item) for each item that changed. Memory that only `copy` still held is used again.
    template <class Fill>
    void save(std::uint32_t size, Saved<T>& copy, Fill fill) {
        start(size);
        recycle(copy);
        const std::uint64_t stamp = next_stamp();
        base_.size_ = size;
        base_.chunks_.resize((size + chunk_size - 1) / chunk_size);
        for (const std::uint32_t index : written_) {
            if (index >= size) continue;
            Chunk& chunk = writable(base_.chunks_[index / chunk_size], spare_chunks_);
            Page& page = writable(chunk[index % chunk_size / page_size], spare_pages_);
            page.stamps[index % page_size] = stamp;
            fill(index, page.items[index % page_size]);
        }
        copy = base_;
        forget_writes();
    }

    /// Counts every item that may differ from `target` as written.
    void aim_at(std::uint32_t size, const Saved<T>& target) {
        start(size);
        for (std::size_t c = 0; c < std::max(base_.chunks_.size(), target.chunks_.size()); ++c) {
            if (base_.chunk_at(c) == target.chunk_at(c)) continue;
            for (std::size_t p = 0; p < Saved<T>::pages_in_chunk; ++p) {
                const Page* ours = Saved<T>::page_at(base_.chunk_at(c), p);
                const Page* theirs = Saved<T>::page_at(target.chunk_at(c), p);
                for (std::size_t i = 0; i < page_size && ours != theirs; ++i) {
                    if ((ours ? ours->stamps[i] : 0) == (theirs ? theirs->stamps[i] : 0)) continue;
                    mark(static_cast<std::uint32_t>(c * chunk_size + p * page_size + i));
                }
            }
        }
    }

    /// In no fixed order. Valid until the next touch.
    [[nodiscard]] std::span<const std::uint32_t> written() const { return written_; }

    /// Lets go of what the last copy holds of the items that have been written since. Nothing reads those values again.
    void drop_old_values() {
        const std::uint64_t stamp = next_stamp();
        for (const std::uint32_t index : written_) {
            if (index >= base_.size_) continue;
            Chunk& chunk = writable(base_.chunks_[index / chunk_size], spare_chunks_);
            Page& page = writable(chunk[index % chunk_size / page_size], spare_pages_);
            page.stamps[index % page_size] = stamp;
            page.items[index % page_size] = T();
        }
    }

    /// Call once the written items have been given the target's values.
    void arrive_at(const Saved<T>& target) {
        recycle(base_);
        base_ = target;
        forget_writes();
    }

private:
    using Page = Saved<T>::Page;
    using Chunk = Saved<T>::Chunk;
    static constexpr std::uint32_t page_size = Saved<T>::page_size;
    static constexpr std::uint32_t chunk_size = Saved<T>::chunk_size;

    void start(std::uint32_t size) {
        for (std::uint32_t index = 0; index < size && !started_; ++index) mark(index);
        started_ = true;
    }

    void mark(std::uint32_t index) {
        if (index >= is_written_.size()) is_written_.resize(index + 1);
        if (is_written_[index]) return;
        is_written_[index] = true;
        written_.push_back(index);
    }

    void forget_writes() {
        for (const std::uint32_t index : written_) is_written_[index] = false;
        written_.clear();
    }

    template <class Node>
    static Node& writable(std::shared_ptr<Node>& node, std::vector<std::shared_ptr<Node>>& spares) {
        if (is_sole_owner(node)) return *node;
        if (spares.empty()) spares.push_back(std::allocate_shared<Node>(HookedAllocator<Node>()));
        if (node) {
            *spares.back() = *node;
        } else {
            *spares.back() = Node();
        }
        node = std::move(spares.back());
        spares.pop_back();
        return *node;
    }

    /// Keeps no more spares than one whole copy has, so that restoring copies from elsewhere cannot pile them up.
    void recycle(Saved<T>& copy) {
        for (std::shared_ptr<Chunk>& chunk : copy.chunks_) {
            if (!is_sole_owner(chunk) || spare_chunks_.size() >= copy.chunks_.size()) continue;
            for (std::shared_ptr<Page>& page : *chunk) {
                const bool wanted = spare_pages_.size() < copy.chunks_.size() * Saved<T>::pages_in_chunk;
                if (wanted && is_sole_owner(page)) {
                    if constexpr (HoldsShape<T>) *page = Page();
                    spare_pages_.push_back(std::move(page));
                }
                page = nullptr;
            }
            spare_chunks_.push_back(std::move(chunk));
        }
        copy.chunks_.clear();
    }

    bool started_ = false;
    Saved<T> base_;
    std::vector<std::uint32_t> written_;
    std::vector<bool> is_written_;
    std::vector<std::shared_ptr<Page>> spare_pages_;
    std::vector<std::shared_ptr<Chunk>> spare_chunks_;
};

} // namespace sinew
