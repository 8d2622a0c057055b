#pragma once

// SINEW_FOR_EACH(macro, a, b, ...) is macro(a) macro(b) ..., for up to 64 arguments. It lists a struct's fields once.
#define SINEW_FOR_EACH(macro, ...) __VA_OPT__(SINEW_RESCAN_64(SINEW_EACH_STEP(macro, __VA_ARGS__)))

#define SINEW_EACH_STEP(macro, first, ...) macro(first) __VA_OPT__(SINEW_EACH_LATER SINEW_CALL(macro, __VA_ARGS__))
#define SINEW_EACH_LATER() SINEW_EACH_STEP
// An empty argument list that only appears in the next scan, so that a step may name itself.
#define SINEW_CALL ()

#define SINEW_RESCAN_64(...) SINEW_RESCAN_16(SINEW_RESCAN_16(SINEW_RESCAN_16(SINEW_RESCAN_16(__VA_ARGS__))))
#define SINEW_RESCAN_16(...) SINEW_RESCAN_4(SINEW_RESCAN_4(SINEW_RESCAN_4(SINEW_RESCAN_4(__VA_ARGS__))))
#define SINEW_RESCAN_4(...) SINEW_RESCAN(SINEW_RESCAN(SINEW_RESCAN(SINEW_RESCAN(__VA_ARGS__))))
#define SINEW_RESCAN(...) __VA_ARGS__
