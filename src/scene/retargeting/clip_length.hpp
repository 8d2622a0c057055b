#pragma once

#include "rig.hpp"

// A clip lasts to its latest key, which may be in a track that does not carry over. Its loops and events need that.

namespace sinew::retargeting {

/// Seconds. Its ordinary tracks must have been checked.
Result<float> length_of(const ClipDesc& clip);
/// Makes tracks for that figure last so long, and changes no pose.
void hold_until(float end, const Rig& rig, std::vector<TrackDesc>& tracks);

} // namespace sinew::retargeting
