#pragma once

#include "bare_jolt.hpp"

#include <memory>

namespace sinew::bench {

/// Jolt's own wheeled vehicles, with rays for their wheels, as near to Sinew's descriptions as its settings allow.
class BareCars {
public:
    /// It must outlive them.
    explicit BareCars(BareJolt& jolt);
    ~BareCars();

    /// The chassis is a box with a mass, and the vehicle has an engine.
    void add(const BodyDesc& chassis, const VehicleDesc& desc, const VehicleInput& input);
    /// m/s.
    [[nodiscard]] float slowest_speed() const;

private:
    struct Cars;
    std::unique_ptr<Cars> cars_;
};

} // namespace sinew::bench
