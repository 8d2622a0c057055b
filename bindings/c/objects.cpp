#include "objects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <shared_mutex>
#include <unordered_map>

namespace sinew::c {
namespace {

struct Registry {
    std::shared_mutex mutex;
    std::unordered_map<const void*, std::shared_ptr<Object>> objects;
    std::uintptr_t last_token = 0x51000000;

    std::mutex text_mutex;
    std::set<std::string, std::less<>> texts;
};

/// Never destroyed, so that a host may still call in from its own exit handlers.
Registry& registry() {
    static auto* const instance = new Registry;
    return *instance;
}

} // namespace

void* add_object(std::string_view kind, std::shared_ptr<void> value, Access access) {
    auto object = std::make_shared<Object>();
    object->kind = kind;
    object->access = access;
    object->value = std::move(value);
    const std::scoped_lock lock(registry().mutex);
    registry().last_token += alignof(std::max_align_t);
    auto* token = reinterpret_cast<void*>(registry().last_token); // NOLINT(performance-no-int-to-ptr): never followed.
    registry().objects.emplace(token, std::move(object));
    return token;
}

std::shared_ptr<Object> find_object(const void* token, std::string_view kind, Access wanted) {
    if (token == nullptr) fail(ErrorCode::InvalidHandle, fmt::format("the {} is NULL", kind));
    const std::shared_lock lock(registry().mutex);
    const auto found = registry().objects.find(token);
    if (found == registry().objects.end()) {
        fail(ErrorCode::InvalidHandle, fmt::format("the {} was destroyed, or did not come from Sinew", kind));
    }
    if (found->second->kind != kind) {
        fail(ErrorCode::InvalidHandle, fmt::format("a sinew_{} was given as the {}", found->second->kind, kind));
    }
    if (wanted == Access::Full && found->second->access != Access::Full) {
        fail(ErrorCode::InvalidState, fmt::format("this {} is lent, and can only be read", kind));
    }
    return found->second;
}

void remove_object(const void* token) {
    std::unique_lock lock(registry().mutex);
    const auto removed = registry().objects.extract(token);
    lock.unlock(); // Freeing a large world must not hold up the other threads.
}

void destroy_object(const void* token, const char* kind) {
    if (token == nullptr) return;
    const auto object = find_object(token, kind, Access::Full);
    if (object->usage.held_by_this_thread()) {
        fail(ErrorCode::InvalidState, fmt::format("a {} cannot be destroyed from its own callback", kind));
    }
    const bindings::Claim claim(object->usage, true, kind);
    remove_object(token);
}

const char* keep_for_good(std::string_view text) {
    thread_local std::string_view last = "";
    if (text != last) {
        const std::scoped_lock lock(registry().text_mutex);
        auto found = registry().texts.find(text);
        if (found == registry().texts.end()) found = registry().texts.emplace(text).first;
        last = *found;
    }
    return last.data(); // NOLINT(bugprone-suspicious-stringview-data-usage): it views a whole string.
}

Loans::~Loans() {
    if (shape != nullptr) remove_object(shape);
}

const sinew_shape* Loans::lend(const Shape& lent) {
    if (DeepLoan* loan = DeepLoan::current()) {
        const std::shared_ptr<const sinew_shape> token(make_object<sinew_shape>(lent, Access::ReadOnly), remove_object);
        loan->hold(token);
        return token.get();
    }
    if (shape != nullptr) remove_object(std::exchange(shape, nullptr));
    if (!lent.empty()) shape = make_object<sinew_shape>(lent);
    return shape;
}

Loans& loans() {
    thread_local Loans instance;
    return instance;
}

void HostWorld::forget_dead_bindings() {
    for (Binding& binding : bindings) {
        if (binding.body && !world().contains(binding.body)) binding = {};
    }
}

void HostAsset::mark_new_clip(std::size_t index) {
    new_clips.resize(scene.clips.size());
    new_clips[index] = true;
}

/// The texts that C was given stay where they are, as each is too long to be inside its string.
void HostAsset::add_warnings(std::span<const std::string> added) {
    for (const std::string& warning : added) {
        if (std::ranges::find(warnings, warning) == warnings.end()) warnings.push_back(warning);
    }
}

} // namespace sinew::c
