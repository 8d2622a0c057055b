#pragma once

#include "content_hasher.hpp"
#include "failure.hpp"

#include <sinew/snapshot.hpp>

// Walks two values of one type together, as the hash walks one, to the first leaf in which they differ.

namespace sinew {

class FieldComparer {
public:
    /// Compares the two under that name, which may be empty, unless a difference has been found already.
    template <class T>
    void operator()(std::string_view name, const T& a, const T& b) {
        if (found_) return;
        compare(a, b);
        if (!found_ || name.empty()) return;
        std::string& path = found_->field;
        path.insert(0, std::string(name) + (path.empty() || path.front() == '[' ? "" : "."));
    }

    /// What has been found, as a difference of that object. `index` is left out for the world itself.
    [[nodiscard]] std::optional<SnapshotDifference> of(std::string_view kind, std::optional<std::uint32_t> index = {},
                                                       std::uint32_t game_id = 0) const;

private:
    void note(std::string first, std::string second) {
        found_ = SnapshotDifference{.first = std::move(first), .second = std::move(second)};
    }

    template <class T>
    void compare(const T& a, const T& b) {
        if constexpr (IsRecord<T>) {
            Record<T>::fields([&](std::uint32_t number, std::string_view name, auto member) {
                if (!is_ignorable<T>(number)) (*this)(name, a.*member, b.*member);
            });
        } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
            if (!identical(a, b)) note(spelt(a), spelt(b));
        } else {
            compare_hashes(a, b);
        }
    }
    void compare(glm::vec2 a, glm::vec2 b) {
        (*this)("x", a.x, b.x);
        (*this)("y", a.y, b.y);
    }
    void compare(glm::vec3 a, glm::vec3 b) {
        compare(glm::vec2(a.x, a.y), glm::vec2(b.x, b.y));
        (*this)("z", a.z, b.z);
    }
    void compare(glm::quat a, glm::quat b) {
        compare(glm::vec3(a.x, a.y, a.z), glm::vec3(b.x, b.y, b.z));
        (*this)("w", a.w, b.w);
    }
    void compare(const Pose& a, const Pose& b) {
        (*this)("position", a.position, b.position);
        (*this)("rotation", a.rotation, b.rotation);
    }
    void compare(const std::string& a, const std::string& b) {
        if (a != b) note('"' + a + '"', '"' + b + '"');
    }
    void compare(LayerMask a, LayerMask b) {
        if (a.bits() != b.bits()) note(text("{:#x}", a.bits()), text("{:#x}", b.bits()));
    }
    void compare(const MaterialRef& a, const MaterialRef& b) {
        if (both_set(!a.empty(), !b.empty())) compare(*a, *b);
    }
    template <class Kind>
    void compare(Handle<Kind> a, Handle<Kind> b) {
        if (both_set(static_cast<bool>(a), static_cast<bool>(b))) (*this)("index", a.index(), b.index());
    }
    template <class T>
    void compare(const std::optional<T>& a, const std::optional<T>& b) {
        if (both_set(a.has_value(), b.has_value())) compare(*a, *b);
    }
    template <class T>
    void compare(const Compact<T>& a, const Compact<T>& b) {
        compare(a.get(), b.get());
    }
    template <class T>
    void compare(const std::vector<T>& a, const std::vector<T>& b) {
        compare_items(a, b);
    }
    template <class T, std::size_t N>
    void compare(const std::array<T, N>& a, const std::array<T, N>& b) {
        compare_items(a, b);
    }
    template <class... Kinds>
    void compare(const std::variant<Kinds...>& a, const std::variant<Kinds...>& b) {
        (*this)("alternative", a.index(), b.index());
        if (!found_) std::visit([&]<class Held>(const Held& held) { compare(held, std::get<Held>(b)); }, a);
    }

    void compare_items(const auto& a, const auto& b) {
        for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
            compare(a[i], b[i]);
            if (!found_) continue;
            found_->field.insert(0, text("[{}]{}", i, found_->field.empty() || found_->field[0] == '[' ? "" : "."));
            return;
        }
        (*this)("size", a.size(), b.size());
    }

    /// For what has no fields to name, such as a shape.
    void compare_hashes(const auto& a, const auto& b) {
        const auto hash = [](const auto& value) {
            ContentHasher hasher;
            hasher(value);
            return hasher.digest();
        };
        if (hash(a) != hash(b)) note(text("hash {:016x}", hash(a)), text("hash {:016x}", hash(b)));
    }

    /// Notes a difference if only one is.
    bool both_set(bool a, bool b) {
        if (a != b) note(a ? "set" : "none", b ? "set" : "none");
        return a && b;
    }

    template <class T>
    static std::string spelt(T value) {
        if constexpr (IsEnumeration<T>) {
            const auto place = static_cast<std::size_t>(value);
            return place < Enumeration<T>::names.size() ? Enumeration<T>::names[place] : text("{}", place);
        } else if constexpr (std::is_enum_v<T>) {
            return text("{}", static_cast<std::uint64_t>(value));
        } else {
            return text("{}", value);
        }
    }

    std::optional<SnapshotDifference> found_;
};

} // namespace sinew
