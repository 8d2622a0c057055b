#pragma once

#include "scenes.hpp"

#include <memory>

namespace sinew::bench {

/// A scene on Jolt alone, with Sinew's solver settings, Jolt's own thread pool, no listener and nothing read back.
/// A Sinew world must have been made first, since that sets the library up.
class BareJolt {
public:
    BareJolt(const Scene& scene, int threads);
    ~BareJolt();

    void step();
    /// Jolt's own SaveState and RestoreState, with the recorder that it comes with.
    void save();
    void restore();

private:
    struct System;
    std::unique_ptr<System> system_;
};

} // namespace sinew::bench
