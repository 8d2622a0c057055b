// A networked game in two processes, which exchange nothing but inputs. docs/netcode.md walks through it.

#include "debris.hpp"
#include "level.hpp"
#include "rollback.hpp"

#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <stdexcept>
#include <thread>
#include <utility>

namespace arena {
namespace {

constexpr std::uint32_t last_tick = 420;
/// Four times the speed of a real game, so that the test is soon over.
constexpr std::chrono::milliseconds frame_time(4);

/// Stands in for a gamepad.
Input gamepad(std::size_t player, std::uint32_t tick) {
    return {.run = static_cast<std::int8_t>(1 + (tick / 19 + player) % 2),
            .fire = static_cast<std::uint8_t>((tick / 31 + player) % 3 != 0)};
}

/// Plays to the end, and says whether the other peer has got to the same state. `referee` is a reliable stream to that
/// peer, as a lobby would have, which carries only the last hash.
bool play(std::size_t me, int socket, int referee) {
    const auto seed = static_cast<unsigned>(me) + 1;
    Debris debris(seed, me == 0 ? 2 : 7);
    Level level(me == 0 ? 5 : 9);
    Game game(me, [&](sinew::World& world, glm::vec3 point) { debris.burst(world, point); });
    Link link(socket, seed);
    Rollback rollback(game, link, me);

    std::uint64_t our_hash = 0;
    std::uint64_t their_hash = 0;
    for (bool finished = false;; std::this_thread::sleep_for(frame_time)) {
        // This goes on after the last tick, for as long as the other peer may lack some of our inputs.
        rollback.exchange();
        if (rollback.now() < last_tick && rollback.may_advance()) {
            level.stream(game.world());
            rollback.advance(gamepad(me, rollback.now()));
        }
        if (!finished && rollback.now() == last_tick && rollback.confirmed() == last_tick) {
            finished = true;
            our_hash = game.world().hash();
            send(referee, &our_hash, sizeof our_hash, MSG_NOSIGNAL);
        }
        const auto heard = recv(referee, &their_hash, sizeof their_hash, MSG_DONTWAIT | MSG_PEEK);
        if (heard == 0 || (heard < 0 && errno != EAGAIN)) throw std::runtime_error("the other peer has gone");
        if (finished && std::cmp_equal(heard, sizeof their_hash)) break;
    }
    fmt::print("Peer {} lost {} packets, rolled back {} times, added {} chunks and dropped {}, threw {} chips, and "
               "ends at {}:{} with hash {:016x}.\n",
               me, link.lost(), rollback.count(), level.added(), level.dropped(), debris.thrown(), game.hits_on(1),
               game.hits_on(0), our_hash);
    return our_hash == their_hash;
}

} // namespace
} // namespace arena

int main() {
    const std::array sockets = arena::open_socket_pair();
    std::array<int, 2> referee{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, referee.data()) != 0) return std::perror("socketpair"), 1;
    const pid_t child = fork();
    if (child < 0) return std::perror("fork"), 1;

    const std::size_t me = child == 0 ? 1 : 0;
    close(referee[1 - me]);
    const bool agree = arena::play(me, sockets[me], referee[me]);
    if (child == 0) return agree ? 0 : 1;

    int status = 0;
    const bool both = waitpid(child, &status, 0) == child && status == 0 && agree;
    std::puts(both ? "The peers agree." : "The peers differ.");
    return both ? 0 : 1;
}
