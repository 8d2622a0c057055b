#include "calls.hpp"

#include <fmt/format.h>

using namespace sinew;
using namespace sinew::c;

namespace {

class HostJobSystem final : public WorkerPool {
public:
    HostJobSystem(int threads, sinew_submit_function function, void* user)
        : threads_(threads), submit_(function), user_(user) {}

    [[nodiscard]] int thread_count() const override { return threads_; }
    void submit(Task task, void* context) override { submit_(task, context, user_); }

private:
    int threads_;
    sinew_submit_function submit_;
    void* user_;
};

} // namespace

namespace sinew::c {

SINEW_KIND(worker_pool, std::shared_ptr<WorkerPool>);

void assign(std::shared_ptr<WorkerPool>& to, const sinew_worker_pool* from) {
    to = from != nullptr ? *share(from) : nullptr;
}

/// Only defaults go this way.
void assign(const sinew_worker_pool*& to, const std::shared_ptr<WorkerPool>& /*from*/) {
    to = nullptr;
}

} // namespace sinew::c

sinew_worker_pool* sinew_worker_pool_create(int32_t threads) {
    return guard(__func__, [&] { return make_object<sinew_worker_pool>(take(make_worker_pool(threads))); });
}

sinew_worker_pool* sinew_worker_pool_create_custom(int32_t threads, sinew_submit_function submit, void* user) {
    return guard(__func__, [&] {
        constexpr int most_threads = 256;
        if (threads < 1 || threads > most_threads) {
            fail(ErrorCode::InvalidArgument,
                 fmt::format("the thread count is {}, but must be from 1 to {}", threads, most_threads));
        }
        if (submit == nullptr) fail(ErrorCode::InvalidArgument, "the submit function is NULL");
        return make_object<sinew_worker_pool>(std::make_shared<HostJobSystem>(threads, submit, user));
    });
}

int sinew_worker_pool_destroy(sinew_worker_pool* pool) {
    return destroy(__func__, pool);
}

int sinew_worker_pool_get_thread_count(const sinew_worker_pool* pool) {
    return guard(__func__, [&] { return (*share(pool))->thread_count(); });
}
