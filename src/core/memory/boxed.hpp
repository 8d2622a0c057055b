#pragma once

#include <memory>
#include <optional>

// Keeps rarely used fields out of records that are stored densely.

namespace sinew {

/// An optional that is the size of a pointer while it is empty, for large values that few objects have.
template <class T>
class Boxed {
public:
    Boxed() = default;
    Boxed(const std::optional<T>& value) : value_(value ? std::make_unique<T>(*value) : nullptr) {}
    Boxed(const Boxed& other) : Boxed(other.get()) {}
    Boxed(Boxed&&) = default;
    Boxed& operator=(Boxed other) noexcept {
        value_ = std::move(other.value_);
        return *this;
    }

    [[nodiscard]] std::optional<T> get() const { return value_ ? std::optional(*value_) : std::nullopt; }
    operator std::optional<T>() const { return get(); }

    friend bool operator==(const Boxed& a, const Boxed& b) { return a.get() == b.get(); }

private:
    std::unique_ptr<T> value_;
};

} // namespace sinew
