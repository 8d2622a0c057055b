#pragma once

#include <sinew/backend.hpp>

// Lets a world learn that a step cannot have its memory while the tick has still changed nothing.

namespace sinew::backend {

class StepMemory : public Extension {
public:
    static constexpr std::string_view ability = "reserving a step's memory";

    /// Grows what the next step needs, and calls reserve_memory for the step, for what the world will make of its
    /// report, and for `other_bytes`. It changes no result, whether or not it fails.
    virtual Result<> reserve_for_step(std::size_t other_bytes) = 0;

protected:
    ~StepMemory() = default;
};

} // namespace sinew::backend
