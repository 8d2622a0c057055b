#include "failure.hpp"
#include "memory/reserve.hpp"
#include "null_backend.hpp"
#include "start_jolt.hpp"
#include "start_substep.hpp"

#include <sinew/backend.hpp>

#include <map>
#include <mutex>

namespace sinew::backend {
namespace {

struct Registry {
    std::mutex mutex;
    std::map<std::string, Factory, std::less<>> factories{
        {"jolt", jolt::start}, {"null", start_null}, {"substep", substep::start}};
};

Registry& registry() {
    static Registry instance;
    return instance;
}

Result<> add_factory(std::string name, Factory factory) {
    if (name.empty() || !factory) return bad_argument("a backend needs a name and a factory");
    const std::scoped_lock lock(registry().mutex);
    if (registry().factories.contains(name)) return bad_argument("there is already a backend named \"{}\"", name);
    registry().factories.emplace(std::move(name), std::move(factory));
    return {};
}

Factory find_factory(std::string_view name) {
    const std::scoped_lock lock(registry().mutex);
    const auto found = registry().factories.find(name);
    return found == registry().factories.end() ? nullptr : found->second;
}

Result<std::unique_ptr<Backend>> start_backend(std::string_view name, const Setup& setup) {
    const Factory factory = find_factory(name);
    if (!factory) {
        std::string known;
        for (const std::string& other : names()) known += (known.empty() ? "" : ", ") + other;
        return fail(ErrorCode::NotFound, "no backend is named \"{}\"; there are: {}", name, known);
    }
    if (!setup.pool) return bad_argument("a backend needs a worker pool");
    auto started = factory(setup);
    // A lack of memory passes, and is no reason to fall back on another backend.
    if (started ? *started != nullptr : is_out_of_memory(started.error())) return started;
    return fail(ErrorCode::BackendFailure, "the backend \"{}\" cannot start: {}", name,
                started ? "its factory returned nothing" : started.error().message);
}

} // namespace

Result<> add(std::string name, Factory factory) {
    return named("backend::add", add_factory(std::move(name), std::move(factory)));
}

std::vector<std::string> names() {
    const std::scoped_lock lock(registry().mutex);
    std::vector<std::string> result;
    result.reserve(registry().factories.size());
    for (const auto& entry : registry().factories) result.push_back(entry.first);
    return result;
}

Result<std::unique_ptr<Backend>> start(std::string_view name, const Setup& setup) {
    return named("backend::start", start_backend(name, setup));
}

} // namespace sinew::backend
