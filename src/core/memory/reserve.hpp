#pragma once

#include "platform/compiler.hpp"

#include <sinew/error.hpp>

#include <cstddef>
#include <new>

// How running out of memory becomes an error. Work that cannot stop half-way, such as a step on many threads, first has
// the most that it may need set aside, and is refused if that fails. An allocation that then fails, on any thread,
// takes from this reserve and tries again: a solver's by draw_on_reserve, and operator new by a std::new_handler.
// The reserve is address space only, as nothing touches it.

namespace sinew {

/// LimitReached. Making it allocates nothing.
SINEW_COLD std::unexpected<Error> out_of_memory();
bool is_out_of_memory(const Error& error);

/// Sees to it that `bytes` are set aside for this thread. They stay so for its later calls, which then take no lock.
Result<> reserve_memory(std::size_t bytes);
/// Replaces what has been drawn since this thread's last reserve_memory.
Result<> refill_reserve();
/// Gives back this thread's share if it is large, for when the world that needed it is gone.
void shrink_reserve();

/// More on top of the thread's share, for a scope.
class ExtraReserve {
public:
    explicit ExtraReserve(std::size_t bytes);
    ~ExtraReserve();
    ExtraReserve(const ExtraReserve&) = delete;
    ExtraReserve& operator=(const ExtraReserve&) = delete;

    /// Whether there was that much.
    explicit operator bool() const { return granted_; }

private:
    std::size_t bytes_;
    bool granted_;
};

/// Gives a part of the reserve back, so that an allocation may be tried again. False if nothing is left.
bool draw_on_reserve();

/// Has a fork wait until no thread is using the reserve. Only the first call does anything.
void protect_reserve_from_forks();

/// Returns work(), which gives a Result, or out_of_memory() if an allocation in it throws.
template <class Work>
auto catch_out_of_memory(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return out_of_memory();
    }
}

} // namespace sinew
