#include "simd.hpp"

// Before that version, min and max chose the other of two zeros.
static_assert(XSIMD_VERSION_MAJOR >= 14, "Sinew needs xsimd 14 or later");
