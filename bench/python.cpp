#include "measure.hpp"
#include "scenes.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <sched.h>
#include <sys/socket.h>
#include <unistd.h>

namespace sinew::bench {
namespace {

[[noreturn]] void python_failed() {
    give_up({.operation = "python_vs_cpp", .message = "the Python side did not answer"});
}

/// python_side.py, which takes one tick for each line that it is sent.
class PythonSide {
public:
    explicit PythonSide(const std::vector<std::byte>& snapshot) {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) python_failed();
        const std::string command = fmt::format("{} {} {}", SINEW_PYTHON_COMMAND, ends[1], snapshot.size());
        answers_ = popen(command.c_str(), "r"); // NOLINT(bugprone-command-processor): the build chose the command.
        close(ends[1]);
        requests_ = ends[0];
        if (answers_ == nullptr) python_failed();
        ask(snapshot);
    }

    ~PythonSide() {
        shutdown(requests_, SHUT_WR);
        pclose(answers_);
        close(requests_);
    }

    PythonSide(const PythonSide&) = delete;
    PythonSide& operator=(const PythonSide&) = delete;

    /// The milliseconds that it took, by Python's own clock.
    double tick() { return ask(std::array{std::byte{'\n'}}); }

private:
    double ask(std::span<const std::byte> request) {
        std::array<char, 64> answer{};
        if (send(requests_, request.data(), request.size(), MSG_NOSIGNAL) != std::ssize(request) ||
            std::fgets(answer.data(), answer.size(), answers_) == nullptr) {
            python_failed();
        }
        return std::stod(answer.data());
    }

    int requests_ = -1;
    std::FILE* answers_ = nullptr;
};

/// Keeps this thread, and the processes that it starts, on one core: two cores can differ by more than the target.
class OnOneCore {
public:
    OnOneCore() {
        sched_getaffinity(0, sizeof allowed_, &allowed_);
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        sched_setaffinity(0, sizeof one, &one);
    }
    ~OnOneCore() { sched_setaffinity(0, sizeof allowed_, &allowed_); }

private:
    cpu_set_t allowed_{};
};

/// Both restore one snapshot, and then step and copy all poses, in turns.
std::vector<Measurement> python_beside_cpp(bool quick) {
    const OnOneCore pinned;
    const auto bytes = must(must(build_world(field(10'000), 1).snapshot()).to_bytes());
    PythonSide python(bytes);
    World world = must(World::create({.require_backend = true, .threads = 1}));
    must(world.restore(must(Snapshot::from_bytes(bytes))));
    std::vector<Pose> poses(world.poses().size());

    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = quick ? 30 : 400; round > 0; --round) {
        ours.push_back(python.tick());
        theirs.push_back(milliseconds([&] {
            must(world.step());
            std::ranges::copy(world.poses(), poses.begin());
        }));
    }
    return {summarise(ours, theirs)};
}

} // namespace

const bool python_rows = add_benchmarks({{"python_vs_cpp", 1.02, python_beside_cpp}});

} // namespace sinew::bench
