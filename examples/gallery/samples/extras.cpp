#include "props.hpp"

namespace sinew::gallery::extras_sample {

const bool added = add({
    .name = "extras",
    .topic = Topic::Assets,
    .hint = "examples/stunt.glb, whose extras give it cloth and timed cues.",
    .view = {{0, 1, 0}, 12, true},
    .model = models::stunt,
});

} // namespace sinew::gallery::extras_sample
