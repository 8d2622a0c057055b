#include "link.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

#include <cerrno>
#include <system_error>

namespace arena {
namespace {

constexpr unsigned loss_percent = 20;
constexpr unsigned least_delay_ms = 10;
constexpr unsigned jitter_ms = 15;

int checked(int result, const char* call) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), call);
    return result;
}

} // namespace

std::array<int, 2> open_socket_pair() {
    std::array<int, 2> sockets{};
    std::array<sockaddr_in, 2> addresses{};
    const auto address = [&](std::size_t end) { return reinterpret_cast<sockaddr*>(&addresses[end]); };
    socklen_t size = sizeof(sockaddr_in);
    for (std::size_t end = 0; end < 2; ++end) {
        addresses[end].sin_family = AF_INET;
        addresses[end].sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        sockets[end] = checked(socket(AF_INET, SOCK_DGRAM, 0), "socket");
        checked(bind(sockets[end], address(end), size), "bind");
        checked(getsockname(sockets[end], address(end), &size), "getsockname");
    }
    for (std::size_t end = 0; end < 2; ++end) checked(connect(sockets[end], address(1 - end), size), "connect");
    return sockets;
}

void Link::send(std::span<const std::byte> packet) {
    const auto now = std::chrono::steady_clock::now();
    if (random_() % 100 < loss_percent) {
        ++lost_;
    } else {
        const std::chrono::milliseconds delay(least_delay_ms + random_() % jitter_ms);
        held_.emplace(now + delay, std::vector(packet.begin(), packet.end()));
    }
    while (!held_.empty() && held_.begin()->first <= now) {
        const std::vector<std::byte>& due = held_.begin()->second;
        // One that does not fit into the socket's buffer is just one more that is lost.
        ::send(socket_, due.data(), due.size(), MSG_DONTWAIT);
        held_.erase(held_.begin());
    }
}

bool Link::receive(std::span<std::byte> packet) const {
    return recv(socket_, packet.data(), packet.size(), MSG_DONTWAIT) == std::ssize(packet);
}

} // namespace arena
