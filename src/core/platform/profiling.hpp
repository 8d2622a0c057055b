#pragma once

// SINEW_ZONE("name") shows the rest of its scope in the Tracy profiler. Without SINEW_TRACY it is nothing.
#ifdef TRACY_ENABLE
#include <tracy/Tracy.hpp>
#define SINEW_ZONE(name) ZoneScopedN(name)
#else
#define SINEW_ZONE(name) static_cast<void>(0)
#endif
