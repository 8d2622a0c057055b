#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <map>
#include <random>
#include <span>
#include <vector>

namespace arena {

/// Two UDP sockets on 127.0.0.1, with ports that the system chooses. Each hears only the other.
std::array<int, 2> open_socket_pair();

/// One end of a bad network: it loses packets, and holds the rest back for so long that they overtake each other.
class Link {
public:
    Link(int socket, unsigned seed) : socket_(socket), random_(seed) {}

    void send(std::span<const std::byte> packet);
    /// Copies a packet of just that size, if one has arrived. It never waits.
    [[nodiscard]] bool receive(std::span<std::byte> packet) const;

    [[nodiscard]] int lost() const { return lost_; }

private:
    int socket_;
    std::mt19937 random_;
    std::multimap<std::chrono::steady_clock::time_point, std::vector<std::byte>> held_; ///< By when each is due.
    int lost_ = 0;
};

} // namespace arena
