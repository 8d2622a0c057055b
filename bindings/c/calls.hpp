#pragma once

#include "values.hpp"

#include <ranges>

// The edge of the library: every C function is one of these calls, given its own name for the error.

namespace sinew::c {

void note_success() noexcept;
/// For the exception that is being handled.
void note_failure(const char* operation) noexcept;

/// What C gets for a value: 0 for none, and a number for a flag, a handle or an index.
template <class Action>
auto outcome(const Action& action) {
    if constexpr (std::is_void_v<decltype(action())>) {
        action();
        return 0;
    } else if constexpr (std::is_void_v<decltype(take(action()))>) {
        take(action());
        return 0;
    } else {
        const auto value = take(action());
        using Value = std::remove_const_t<decltype(value)>;
        if constexpr (std::is_pointer_v<Value> || std::same_as<Value, double> || std::same_as<Value, std::int64_t>) {
            return value;
        } else if constexpr (requires { Value::index_bits; }) {
            return converted<std::uint64_t>(value);
        } else {
            return static_cast<int>(value);
        }
    }
}

/// Lets no exception out.
template <class Action>
auto guard(const char* operation, const Action& action) noexcept {
    using Returned = decltype(outcome(action));
    try {
        const Returned result = outcome(action);
        note_success();
        return result;
    } catch (...) {
        note_failure(operation);
        if constexpr (std::is_signed_v<Returned>)
            return Returned{-1};
        else
            return Returned{};
    }
}

/// Runs action(object).
template <class Token, class Action>
auto with(const char* operation, Token* token, const Action& action) noexcept {
    return guard(operation, [&] { return action(*Use(token)); });
}

template <class Token>
int destroy(const char* operation, Token* token) noexcept {
    return guard(operation, [&] { destroy_object(token, Kind<Token>::name); });
}

/// A caller's struct or value to write to. It is checked when it is made, so before anything changes.
template <class C>
class Out {
public:
    explicit Out(C* place, std::size_t size = sizeof(C)) : place_(place), size_(size) {
        require(static_cast<const void*>(place), "the output");
        check_size<C>(size);
    }

    /// `index` counts the caller's structs, which may be smaller than ours.
    template <class Cpp>
    void write(const Cpp& value, std::size_t index = 0) const {
        auto twin = converted<C>(value);
        if constexpr (requires { twin.struct_size; }) twin.struct_size = static_cast<std::uint32_t>(size_);
        std::memcpy(reinterpret_cast<std::byte*>(place_) + index * size_, static_cast<const void*>(&twin), size_);
    }

private:
    C* place_;
    std::size_t size_;
};

/// Writes what fits, and returns how many there are.
template <class C, std::ranges::range Range>
int write_list(Range&& values, C* out, std::size_t capacity, std::size_t size = sizeof(C)) {
    const auto place = capacity != 0 ? std::optional(Out(out, size)) : std::nullopt;
    std::size_t count = 0;
    for (const auto& value : values) {
        if (count < capacity) place->write(value, count);
        ++count;
    }
    return static_cast<int>(count);
}

/// An _init function.
template <class C, class Defaults>
int initialise(const char* operation, C* out, std::size_t size, const Defaults& defaults) noexcept {
    return guard(operation, [&] { Out(out, size).write(defaults); });
}

template <class Owner>
Owner& owner_in(Owner& object) {
    return object;
}

template <class Owner>
Owner& owner_in(HostWorld& host)
    requires(!std::same_as<Owner, HostWorld>)
{
    return host.as<Owner>();
}

/// What holds an argument while a member function runs.
template <class Parameter>
struct Held {
    using Type = Parameter;
};
template <class Item>
struct Held<std::span<const Item>> {
    using Type = std::vector<Item>;
};

// Calls a member function with the twins of C's arguments.
template <class Object, class R, class Owner, class... Parameters, class... Arguments>
R invoke(Object& object, R (Owner::*member)(Parameters...), const Arguments&... arguments) {
    return (owner_in<Owner>(object).*
            member)(converted<typename Held<std::remove_cvref_t<Parameters>>::Type>(arguments)...);
}

template <class Object, class R, class Owner, class... Parameters, class... Arguments>
R invoke(Object& object, R (Owner::*member)(Parameters...) const, const Arguments&... arguments) {
    return (owner_in<Owner>(object).*
            member)(converted<typename Held<std::remove_cvref_t<Parameters>>::Type>(arguments)...);
}

/// Returns the member's result.
template <class Token, class Member, class... Arguments>
auto call(const char* operation, Token* token, Member member, const Arguments&... arguments) noexcept {
    return with(operation, token, [&](auto& object) { return c::invoke(object, member, arguments...); });
}

/// Writes it to `out`, whose size the caller knows as `size`.
template <class Token, class C, class Member, class... Arguments>
int get_sized(const char* operation, Token* token, C* out, std::size_t size, Member member,
              const Arguments&... arguments) noexcept {
    return with(operation, token, [&](auto& object) {
        const Out place(out, size);
        place.write(take(c::invoke(object, member, arguments...)));
    });
}

template <class Token, class C, class Member, class... Arguments>
int get(const char* operation, Token* token, C* out, Member member, const Arguments&... arguments) noexcept {
    return get_sized(operation, token, out, sizeof(C), member, arguments...);
}

/// Lists it, as items whose size the caller knows as `size`.
template <class Token, class C, class Member, class... Arguments>
int list_sized(const char* operation, Token* token, C* out, std::size_t capacity, std::size_t size, Member member,
               const Arguments&... arguments) noexcept {
    return with(operation, token, [&](auto& object) {
        return write_list(take(c::invoke(object, member, arguments...)), out, capacity, size);
    });
}

template <class Token, class C, class Member, class... Arguments>
int list(const char* operation, Token* token, C* out, std::size_t capacity, Member member,
         const Arguments&... arguments) noexcept {
    return list_sized(operation, token, out, capacity, sizeof(C), member, arguments...);
}

// A field that came after its struct was released, and lives in one of the reserved words.

template <class C>
int set_reserved(const char* operation, C* its, std::size_t word, float value) noexcept {
    return guard(operation, [&] {
        require(its, "the struct");
        its->reserved[word] = std::bit_cast<std::uint32_t>(value);
    });
}

template <class C>
int get_reserved(const char* operation, const C* its, std::size_t word, float* out) noexcept {
    return guard(operation, [&] {
        require(its, "the struct");
        Out(out).write(std::bit_cast<float>(its->reserved[word]));
    });
}

} // namespace sinew::c
