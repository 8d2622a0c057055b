#pragma once

// The hints that standard C++ has no words for. None changes a result, and no other file names a compiler's own.

#if defined(__GNUC__)
#define SINEW_INLINE [[gnu::always_inline]] inline
/// It follows the lambda's parameters.
#define SINEW_INLINE_LAMBDA __attribute__((always_inline))
#define SINEW_NOINLINE [[gnu::noinline]]
#define SINEW_COLD [[gnu::cold]]
#define SINEW_UNROLL _Pragma("GCC unroll 16")
#elif defined(_MSC_VER)
#include <intrin.h>
#define SINEW_INLINE __forceinline
#define SINEW_INLINE_LAMBDA [[msvc::forceinline]]
#define SINEW_NOINLINE [[msvc::noinline]]
#define SINEW_COLD
#define SINEW_UNROLL
#else
#define SINEW_INLINE inline
#define SINEW_INLINE_LAMBDA
#define SINEW_NOINLINE
#define SINEW_COLD
#define SINEW_UNROLL
#endif

namespace sinew {

SINEW_INLINE void prefetch_to_read([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#elif defined(_M_X64)
    _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#endif
}

SINEW_INLINE void prefetch_to_write(const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address, 1);
#else
    prefetch_to_read(address);
#endif
}

/// Tells the processor that the thread is spinning.
SINEW_INLINE void spin_pause() {
#if defined(__GNUC__) && defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(_M_X64)
    _mm_pause();
#endif
}

#if defined(__GNUC__) && defined(__x86_64__) && !defined(__AVX2__) && !defined(_WIN32)
[[gnu::target("avx2"), gnu::flatten]] void with_avx2(auto work) {
    work();
}

/// Runs the same arithmetic in fewer instructions where the processor has them. `work` must be inlined by force.
void with_best_instructions(auto work) {
    __builtin_cpu_supports("avx2") ? with_avx2(work) : work();
}
#else
void with_best_instructions(auto work) {
    work();
}
#endif

} // namespace sinew
