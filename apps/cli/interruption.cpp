#include "interruption.hpp"

#include <atomic>
#include <csignal>
#include <thread>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace sinew::cli {
namespace {

struct Temporary {
    std::filesystem::path path;
    const Temporary* next;
};

/// Never freed, as a handler may run at any time. A name has the id of this process, so no other file takes it.
const Temporary* temporaries = nullptr;

// A signal may land on any of the world's threads, so masking it on the main one would not hold it back.
// Above 0, the phase is the number of a signal that is waiting.
constexpr int running = 0;
constexpr int guarded = -1;
constexpr int dying = -2;
std::atomic<int> phase = running;

void remove_in_handler(const std::filesystem::path& path) {
#ifdef _WIN32
    // A handler has a thread of its own here.
    std::error_code ignored;
    remove(path, ignored);
#else
    unlink(path.c_str());
#endif
}

void remove_temporaries_and_die(int signal) {
    for (const Temporary* file = temporaries; file != nullptr; file = file->next) remove_in_handler(file->path);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void on_signal(int signal) {
    for (int seen = phase; seen == running || seen == guarded;) {
        if (!phase.compare_exchange_strong(seen, seen == running ? dying : signal)) continue;
        if (seen == running) remove_temporaries_and_die(signal);
        return;
    }
}

void watch_signals() {
#ifdef _WIN32
    for (const int signal : {SIGINT, SIGTERM, SIGBREAK}) {
        if (std::signal(signal, on_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
#else
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGQUIT, SIGXCPU, SIGXFSZ}) {
        // A signal that the caller ignores, as nohup does, stays ignored.
        struct sigaction before{};
        if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler == SIG_DFL) std::signal(signal, on_signal);
    }
#endif
}

} // namespace

Uninterrupted::Uninterrupted() {
    // This fails only while a handler on another thread is ending the program.
    for (int expected = running; !phase.compare_exchange_strong(expected, guarded); expected = running)
        std::this_thread::yield();
    watch_signals();
}

Uninterrupted::~Uninterrupted() {
    int waiting = guarded;
    if (!phase.compare_exchange_strong(waiting, running)) remove_temporaries_and_die(waiting);
}

void remove_if_interrupted(const Uninterrupted& /*guard*/, const std::filesystem::path& temporary) {
    temporaries = new Temporary{temporary, temporaries};
}

} // namespace sinew::cli
