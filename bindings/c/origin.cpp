#include "calls.hpp"

#include <algorithm>

using namespace sinew;
using namespace sinew::c;

int sinew_world_get_origin(const sinew_world* world, double* xyz) {
    return with(__func__, world, [&](HostWorld& host) {
        require(static_cast<const void*>(xyz), "the output");
        std::ranges::copy(host.world().origin(), xyz);
    });
}
