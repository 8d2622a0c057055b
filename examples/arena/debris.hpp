#pragma once

#include <sinew/sinew.hpp>

#include <deque>
#include <random>

namespace arena {

/// Chips that fly from each hit. Each peer has its own, in its own number, as a graphics setting would have it.
class Debris {
public:
    Debris(unsigned seed, int chips_per_hit) : random_(seed), chips_per_hit_(chips_per_hit) {}

    void burst(sinew::World& world, glm::vec3 point) {
        std::uniform_real_distribution<float> spread(-3, 3);
        for (int chip = 0; chip < chips_per_hit_; ++chip, ++thrown_) {
            const glm::vec3 velocity{spread(random_), 2, spread(random_)};
            chips_.push_back(
                world
                    .create_cosmetic_body(
                        {.shape = shape_, .position = point + 0.1F * velocity, .linear_velocity = velocity})
                    .value());
        }
        for (; chips_.size() > most_chips; chips_.pop_front()) world.destroy_cosmetic_body(chips_.front()).value();
    }

    [[nodiscard]] int thrown() const { return thrown_; }

private:
    static constexpr std::size_t most_chips = 24;

    std::mt19937 random_;
    int chips_per_hit_;
    int thrown_ = 0;
    sinew::Shape shape_ = sinew::Box{glm::vec3(0.1F)};
    std::deque<sinew::CosmeticBodyId> chips_; ///< Oldest first.
};

} // namespace arena
