#include "rollback.hpp"

#include <algorithm>

namespace arena {
namespace {

/// Each repeats the inputs that have not been acknowledged, so any may be lost or late.
struct Packet {
    std::uint32_t acknowledged = 0;
    std::uint32_t first_tick = 0;
    std::uint32_t count = 0;
    std::array<Input, std::size_t{2} * Rollback::most_guesses> inputs{};
};

} // namespace

void Rollback::exchange() {
    if (const std::uint32_t wrong = receive(); wrong < now()) {
        ring_.restore(game_.world(), wrong).value();
        catch_up();
        ++rollbacks_;
    }
    send();
}

void Rollback::advance(Input mine) {
    inputs_[me_].push_back(mine);
    catch_up();
}

void Rollback::catch_up() {
    for (std::uint64_t tick = game_.world().tick_count(); tick < now(); ++tick) {
        ring_.save(game_.world()).value();
        game_.tick({input_of(0, tick), input_of(1, tick)});
    }
}

/// What has not arrived is guessed to be the same as the last that has.
Input Rollback::input_of(std::size_t player, std::uint64_t tick) const {
    const std::vector<Input>& known = inputs_[player];
    if (known.empty()) return {};
    return tick < known.size() ? known[tick] : known.back();
}

void Rollback::send() {
    Packet packet{.acknowledged = confirmed(), .first_tick = acknowledged_};
    for (; packet.count < packet.inputs.size() && packet.first_tick + packet.count < now(); ++packet.count) {
        packet.inputs[packet.count] = inputs_[me_][packet.first_tick + packet.count];
    }
    link_.send(std::as_bytes(std::span(&packet, 1)));
}

std::uint32_t Rollback::receive() {
    std::uint32_t first_wrong = now();
    for (Packet packet; link_.receive(std::as_writable_bytes(std::span(&packet, 1)));) {
        acknowledged_ = std::max(acknowledged_, packet.acknowledged);
        for (std::uint32_t tick = confirmed(); tick < packet.first_tick + packet.count; ++tick) {
            const Input input = packet.inputs.at(tick - packet.first_tick);
            if (input != input_of(other_, tick)) first_wrong = std::min(first_wrong, tick);
            inputs_[other_].push_back(input);
        }
    }
    return first_wrong;
}

} // namespace arena
