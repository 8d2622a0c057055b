#pragma once

#include <string_view>

// The bytes of the .glb files that samples start from, which are built into the program.

namespace sinew::gallery::models {

/// A person, with the clips idle, walk, run, run_ahead, rise_from_back and rise_from_front.
std::string_view riser();
/// A lemur with no clips, whose bones have Mixamo's names, and whose tail is Tail1 to Tail5.
std::string_view tailed();
std::string_view spider();
std::string_view showcase();
std::string_view stunt();

} // namespace sinew::gallery::models
