#pragma once

#include <sinew/worker_pool.hpp>

#include <cstddef>
#include <memory>

// The threads of one step. A step has hundreds of short stages, each of which must end before the next begins, so its
// helpers stay and spin instead of being woken for each. The caller takes work too, and never waits for one to start.

namespace sinew::substep {

class Crew {
public:
    explicit Crew(std::shared_ptr<WorkerPool> pool);
    ~Crew();
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    /// The caller is worker 0.
    [[nodiscard]] std::size_t worker_count() const;

    /// Calls work(begin, end, worker) for ranges that cover [0, count), and waits for them all. Under `least` items
    /// are not worth a thread. If one throws, this throws that once all have ended.
    template <class Work>
    void share(std::size_t count, std::size_t least, const Work& work) {
        if (count < 2 || count < 2 * least || worker_count_ == 1) {
            if (count > 0) work(std::size_t{0}, count, std::size_t{0});
            return;
        }
        run(count, least, &work, [](const void* context, std::size_t begin, std::size_t end, std::size_t worker) {
            (*static_cast<const Work*>(context))(begin, end, worker);
        });
    }

    /// Lets the helpers go back to their pool. The next work that is worth sharing calls them again.
    void dismiss();

private:
    using Job = void (*)(const void* context, std::size_t begin, std::size_t end, std::size_t worker);
    struct Board;

    void run(std::size_t count, std::size_t least, const void* context, Job job);
    void call_helpers();

    std::shared_ptr<WorkerPool> pool_;
    std::size_t worker_count_;
    Board* board_; ///< Counts its users, as a pool may start a task long after the crew has gone.
};

inline std::size_t Crew::worker_count() const {
    return worker_count_;
}

} // namespace sinew::substep
