#pragma once

#include "fault.hpp"

#include <sinew/pose.hpp>

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Checked reads of JSON. A view carries its JSON pointer (RFC 6901), so every message says where the mistake is.

namespace sinew::gltf {

/// Throws a Fault with the line and column of a mistake.
std::shared_ptr<const nlohmann::json> parse_json(std::string_view source);

/// A place in a JSON document, which must outlive it. The place is empty if the key is absent.
/// A read of the wrong type, or of an empty place with no default, throws a Fault with the JSON pointer.
/// A null is of the wrong type, not absent: it is how many libraries write NaN.
class JsonView {
public:
    JsonView() = default;
    explicit JsonView(const nlohmann::json& root) : value_(&root) {}

    explicit operator bool() const { return value_ != nullptr; }
    [[nodiscard]] const std::string& pointer() const { return pointer_; }

    [[nodiscard]] bool is_object() const;
    [[nodiscard]] bool is_array() const;
    [[nodiscard]] bool is_string() const;

    // An empty place reads as an empty object or array.
    JsonView operator[](std::string_view key) const;
    JsonView operator[](std::size_t index) const;
    [[nodiscard]] JsonView extension(std::string_view name) const { return (*this)["extensions"][name]; }
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::vector<JsonView> items() const;
    [[nodiscard]] std::vector<std::string_view> keys() const;

    [[nodiscard]] std::string_view string() const;
    /// The name of this object, or "". Nothing depends on it, so it may be null.
    [[nodiscard]] std::string_view name() const;
    [[nodiscard]] bool boolean_or(bool fallback) const;
    /// Always finite.
    [[nodiscard]] float number() const;
    [[nodiscard]] float number_or(float fallback) const { return *this ? number() : fallback; }
    [[nodiscard]] float positive_or(float fallback) const;
    [[nodiscard]] float not_negative_or(float fallback) const;
    /// From 0 to 2^40, so that a sum of a few, or a product with a stride, cannot overflow.
    [[nodiscard]] std::uint64_t whole() const;
    [[nodiscard]] std::uint64_t whole_or(std::uint64_t fallback) const { return *this ? whole() : fallback; }
    /// Any that fits in 32 bits, with a sign or without.
    [[nodiscard]] std::uint32_t bits() const;
    /// False for an absent index, and for the -1 that OMI writes in its place.
    [[nodiscard]] bool names_an_entry() const;
    /// A valid index into the array `table`.
    [[nodiscard]] std::uint32_t index_into(const JsonView& table) const;
    /// Reads an array of exactly that many numbers.
    void numbers(std::span<float> out) const;
    [[nodiscard]] glm::vec3 vector_or(glm::vec3 fallback) const;
    /// Normalised; no rotation for an empty place.
    [[nodiscard]] glm::quat rotation() const;

    template <class... Args>
    [[noreturn]] void refuse(fmt::format_string<const Args&...> pattern, const Args&... arguments) const {
        throw Fault{located(text(pattern, arguments...))};
    }
    template <class... Args>
    void warn(Warnings& warnings, fmt::format_string<const Args&...> pattern, const Args&... arguments) const {
        warnings.push_back(located(text(pattern, arguments...)));
    }
    /// A misspelt key would otherwise silently leave a default in force. Any object may have a name, extras and
    /// extensions.
    void warn_of_other_keys(Warnings& warnings, std::span<const std::string_view> known) const;
    void warn_of_other_keys(Warnings& warnings, std::initializer_list<std::string_view> known) const {
        warn_of_other_keys(warnings, std::span(known));
    }

private:
    JsonView(const nlohmann::json* value, std::string pointer);

    [[nodiscard]] std::string pointer_to(std::string_view child) const;
    [[nodiscard]] std::string located(std::string_view message) const;
    [[noreturn]] void refuse_type(std::string_view wanted) const;

    const nlohmann::json* value_ = nullptr;
    std::string pointer_;
};

} // namespace sinew::gltf
