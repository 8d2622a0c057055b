#pragma once

#include "bare_jolt.hpp"

namespace sinew::bench {

/// The same mesh as a soft body, with its edges, bends and long range attachments, Jolt's five iterations, and no
/// sleep.
void add_soft_body(BareJolt& jolt, const ClothDesc& desc);

} // namespace sinew::bench
