#include "reserve.hpp"

#include "allocator.hpp"
#include "system/operating_system.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <utility>

namespace sinew {
namespace {

/// malloc asks the system for this much at a time when its heap cannot be extended.
constexpr std::size_t least_block = std::size_t{1} << 20;
/// What may stay set aside with no use for it, so that small worlds come and go without a system call.
constexpr std::size_t idle_allowance = 8 * least_block;

/// For the whole process: a stack of blocks that together cover what has been promised to all threads.
class Reserve {
public:
    /// Replaces a promise of `before` bytes with one of `after`. If there is not enough, it changes nothing.
    bool promise(std::size_t before, std::size_t after) {
        const std::scoped_lock lock(mutex);
        const std::size_t total = promised_ - before + after;
        if (total > held_) {
            // Growing by a share keeps the blocks few.
            const std::size_t bytes = std::max({total - held_, held_ / 4, least_block});
            void* start = count_ < blocks_.size() ? process_allocator().set_aside(bytes) : nullptr;
            if (start == nullptr) return false;
            blocks_[count_++] = {start, bytes};
            held_ += bytes;
        }
        promised_ = total;
        whole_ = true;
        return true;
    }

    void withdraw(std::size_t bytes) {
        const std::scoped_lock lock(mutex);
        promised_ -= bytes;
        while (held_ > promised_ + idle_allowance && held_ - blocks_[count_ - 1].bytes >= promised_) pop();
    }

    bool draw() {
        const std::scoped_lock lock(mutex);
        // Several threads may fail at once, and the first may have made room for all.
        thread_local std::size_t draws_seen = 0;
        if (count_ > 0) {
            pop();
            whole_ = false;
            ++draws_;
        }
        return std::exchange(draws_seen, draws_) != draws_;
    }

    /// Whether every promise is covered.
    [[nodiscard]] bool is_whole() const { return whole_.load(std::memory_order_relaxed); }

    os::StaticMutex mutex;

private:
    struct Block {
        void* start;
        std::size_t bytes;
    };

    void pop() {
        const Block& block = blocks_[--count_];
        process_allocator().give_back(block.start, block.bytes);
        held_ -= block.bytes;
    }

    std::array<Block, 64> blocks_{};
    std::size_t count_ = 0;
    std::size_t held_ = 0;
    std::size_t promised_ = 0;
    std::size_t draws_ = 0;
    std::atomic<bool> whole_ = false;
};

constinit Reserve reserve;

constinit thread_local std::size_t thread_share = 0;
constinit thread_local std::size_t thread_need = 0; ///< Of its last call, which may be far under its share.

/// Keeps our std::new_handler in front of the program's own, for as long as this library is loaded.
class NewHandler {
public:
    static void install() {
        if (std::get_new_handler() == handle) [[likely]]
            return;
        static const NewHandler removed_at_exit;
        if (const std::new_handler other = std::set_new_handler(handle); other != handle) next = other;
    }

private:
    NewHandler() { protect_reserve_from_forks(); }
    ~NewHandler() {
        if (std::get_new_handler() == handle) std::set_new_handler(next);
    }

    static void handle() {
        // The program's handler may in turn call the one that it found, which is this.
        thread_local bool in_next = false;
        if (reserve.draw()) return;
        const std::new_handler other = next;
        if (other == nullptr || in_next) throw std::bad_alloc();
        const struct Scope {
            ~Scope() { in_next = false; }
        } scope;
        in_next = true;
        other();
    }

    static inline std::atomic<std::new_handler> next = nullptr;
};

bool set_thread_share(std::size_t bytes) {
    if (!reserve.promise(thread_share, bytes)) return false;
    thread_share = bytes;
    // Registering the destructor allocates, so it waits until memory is known to be there.
    thread_local const struct AtThreadExit {
        ~AtThreadExit() { reserve.withdraw(std::exchange(thread_share, 0)); }
    } at_exit;
    return true;
}

} // namespace

std::unexpected<Error> out_of_memory() {
    // Short enough to lie within the string itself.
    return std::unexpected(Error{.code = ErrorCode::LimitReached, .message = "out of memory"});
}

bool is_out_of_memory(const Error& error) {
    return error.code == ErrorCode::LimitReached && error.message == out_of_memory().error().message;
}

Result<> reserve_memory(std::size_t bytes) {
    NewHandler::install();
    thread_need = bytes;
    if (bytes <= thread_share && reserve.is_whole()) [[likely]]
        return {};
    // With some to spare, so that a growing world seldom comes here.
    if (set_thread_share(bytes + bytes / 8) || set_thread_share(bytes)) return {};
    return out_of_memory();
}

Result<> refill_reserve() {
    return reserve_memory(thread_need);
}

void shrink_reserve() {
    if (thread_share > idle_allowance) reserve.withdraw(std::exchange(thread_share, 0));
}

ExtraReserve::ExtraReserve(std::size_t bytes) : bytes_(bytes), granted_(reserve.promise(0, bytes)) {
    NewHandler::install();
}

ExtraReserve::~ExtraReserve() {
    if (granted_) reserve.withdraw(bytes_);
}

void protect_reserve_from_forks() {
    [[maybe_unused]] static const bool registered = [] {
        const auto unlock = [] { reserve.mutex.unlock(); };
        os::on_fork([] { reserve.mutex.lock(); }, unlock, unlock);
        return true;
    }();
}

bool draw_on_reserve() {
    return reserve.draw();
}

} // namespace sinew
