#pragma once

#include "failure.hpp"
#include "terminal.hpp"

#include <sinew/animation.hpp>

#include <fmt/format.h>

#include <cmath>
#include <iterator>
#include <utility>

// A writer of JSON as plain text, for --json and --trace, which write a line for every step.

namespace sinew::cli {

/// Appends to one line. The key of a member is part of the text that comes before its value.
class JsonLine {
public:
    JsonLine& raw(std::string_view json) {
        text_ += json;
        return *this;
    }

    /// In the fewest digits that read back as the same value.
    template <class Number>
    JsonLine& number(Number value) {
        if (!std::isfinite(value)) throw Failure{ExitStatus::RunFailed, "the simulation gave a non-finite number"};
        const std::size_t start = text_.size();
        fmt::format_to(std::back_inserter(text_), "{}", value);
        if (std::is_floating_point_v<Number> && text_.find_first_of(".e", start) == std::string::npos) text_ += ".0";
        return *this;
    }

    JsonLine& boolean(bool value) { return raw(value ? "true" : "false"); }
    JsonLine& node(std::optional<NodeIndex> index) { return index ? number(*index) : raw("null"); }
    JsonLine& vector(glm::vec3 v) { return numbers({v.x, v.y, v.z}); }
    JsonLine& rotation(glm::quat q) { return numbers({q.x, q.y, q.z, q.w}); }

    /// What could steer a terminal is escaped, and so reads back exactly. A byte that is no UTF-8 becomes U+FFFD.
    JsonLine& string(std::string_view value) {
        text_ += '"';
        while (!value.empty()) {
            const Letter letter = first_letter(value);
            if (letter.malformed || letter.steers()) {
                text_ += fmt::format("\\u{:04x}", letter.malformed ? 0xFFFDU : static_cast<unsigned>(letter.code));
            } else {
                if (letter.code == '"' || letter.code == '\\') text_ += '\\';
                text_ += value.substr(0, letter.size);
            }
            value.remove_prefix(letter.size);
        }
        return raw("\"");
    }

    template <class Range, class Write>
    JsonLine& array(Range&& items, Write write) {
        std::string_view separator;
        raw("[");
        for (const auto& item : items) {
            raw(std::exchange(separator, ", "));
            write(item);
        }
        return raw("]");
    }

    std::string take() { return std::move(text_); }

private:
    JsonLine& numbers(std::initializer_list<float> values) {
        return array(values, [this](float value) { number(value); });
    }

    std::string text_;
};

} // namespace sinew::cli
