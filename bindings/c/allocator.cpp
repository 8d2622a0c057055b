#include "calls.hpp"

#include <sinew/allocator.hpp>

int sinew_set_allocator(sinew_allocate_function allocate, sinew_free_function release, void* user) {
    return sinew::c::guard(__func__, [&] { return sinew::set_allocator({allocate, release, user}); });
}
