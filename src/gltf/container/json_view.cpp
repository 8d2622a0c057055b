#include "json_view.hpp"

#include "maths.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <tuple>

namespace sinew::gltf {

using Json = nlohmann::json;

namespace {

constexpr double largest_whole = 0x1p40;
constexpr std::size_t longest_quote = 60;
/// The JSON library copies and writes by recursion.
constexpr int deepest_json = 256;
constexpr std::size_t most_json_values = 50'000'000;
/// In a file up to this size, the parser finds the first fault soon enough.
constexpr std::size_t quickly_parsed = 1 << 22;
constexpr std::string_view bare_word = "unexpected text; JSON has no NaN, Infinity, comments or bare words";
constexpr std::string_view huge_number = "a number is too large";

[[noreturn]] void refuse_at(std::string_view source, std::size_t offset, std::string_view cause) {
    const std::string_view before = source.substr(0, offset);
    const std::size_t line_start = before.rfind('\n') + 1; // npos wraps to 0.
    refuse("line {}, column {}: {}", std::ranges::count(before, '\n') + 1, before.size() - line_start + 1, cause);
}

[[noreturn]] void refuse_syntax(std::string_view source, std::size_t offset, std::string_view cause) {
    refuse_at(source, offset, text("not valid JSON: {}", cause));
}

/// The parser's message without its code and position, and without the text last read, which may be megabytes long.
std::string_view cause_of(std::string_view message) {
    if (const std::size_t dash = message.find(" - "); dash != std::string_view::npos) message.remove_prefix(dash + 3);
    if (message.starts_with("invalid literal")) return bare_word;
    return message.substr(0, message.find("; last read"));
}

/// The offset of the quote that ends the string, or npos.
std::size_t end_of_string(std::string_view source, std::size_t start) {
    for (std::size_t at = source.find('"', start + 1); at != std::string_view::npos; at = source.find('"', at + 1)) {
        // A quote is escaped if an odd number of backslashes come before it.
        const std::size_t backslashes = at - 1 - source.find_last_not_of('\\', at - 1);
        if (backslashes % 2 == 0) return at;
    }
    return std::string_view::npos;
}

/// Refuses the value that starts after `at`, if it is one of the ways in which programs write what is not finite.
void check_finite(std::string_view source, std::size_t at) {
    const std::size_t start = std::min(source.find_first_not_of(" \t\r\n-", at + 1), source.size());
    const std::string_view rest = source.substr(start);
    for (const std::string_view word : {"NaN", "nan", "Inf", "inf"}) {
        if (rest.starts_with(word)) refuse_syntax(source, start, bare_word);
    }
    if (rest.empty() || rest[0] < '1' || rest[0] > '9') return;
    const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789.eE+-"));
    if (number.size() < 300 && number.find_first_of("eE") == std::string_view::npos) return;
    if (number.contains('-')) return; // If anything it is too small, and reads as 0.
    try {
        std::ignore = Json::parse(number);
    } catch (const Json::out_of_range&) {
        refuse_syntax(source, start, huge_number);
    } catch (const Json::parse_error&) {
        return; // The caller has words for that.
    }
}

/// A quick pass, since the parser builds the whole document before it finds a fault at the end.
void check_outline(std::string_view source) {
    const bool is_large = source.size() > quickly_parsed;
    int depth = 0;
    std::size_t values = 0;
    for (std::size_t at = 0; at < source.size(); ++at) {
        const char letter = source[at];
        if (letter == '"') at = std::min(end_of_string(source, at), source.size());
        if (letter == ']' || letter == '}') --depth;
        if (is_large && (letter == ',' || letter == '[' || letter == ':')) check_finite(source, at);
        if (letter != ',' && letter != '[' && letter != '{') continue;
        if (letter != ',' && ++depth > deepest_json) {
            refuse_at(source, at, text("the JSON is nested over the limit of {} levels", deepest_json));
        }
        if (++values > most_json_values) refuse("the JSON has over the limit of {} values", most_json_values);
    }
    if (depth > 0 && is_large) {
        refuse_syntax(source, source.size(), "the file is cut off, or lacks a closing quote or bracket");
    }
}

/// A message holds the file's keys and values, and its reader may print it. This is fmt's escaping of what is not
/// printable, without its quoting.
std::string without_controls(std::string_view message) {
    const std::string quoted = text("{:?}", message);
    std::string plain;
    for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
        if (quoted[i] == '\\' && (quoted[i + 1] == '"' || quoted[i + 1] == '\\')) ++i;
        plain += quoted[i];
    }
    return plain;
}

std::string describe(const Json& value) {
    if (value.is_object()) return "an object";
    if (value.is_array()) return "an array";
    if (value.is_string() && value.get_ref<const std::string&>().size() > longest_quote) return "a string";
    return value.dump();
}

} // namespace

std::shared_ptr<const Json> parse_json(std::string_view source) {
    // Some exporters pad the chunk of a .glb file with zeros.
    source = source.substr(0, source.find_last_not_of('\0') + 1);
    check_outline(source);
    try {
        return std::make_shared<const Json>(Json::parse(source));
    } catch (const Json::parse_error& error) {
        const std::size_t offset = error.byte - 1;
        if (offset >= source.size()) refuse_syntax(source, offset, "the file is cut off, or lacks a closing bracket");
        if (source[offset] == '\0') refuse_syntax(source, offset, "a zero byte, so the file is damaged");
        const bool foreign = static_cast<unsigned char>(source[offset]) > 127 &&
                             std::string_view(error.what()).contains("invalid literal");
        refuse_syntax(source, offset,
                      foreign
                          ? "a character that belongs only inside a string, such as a no-break space or a curly quote"
                          : cause_of(error.what()));
    } catch (const Json::out_of_range& error) {
        // This error has no position, but quotes the number.
        const std::string_view message = error.what();
        const std::size_t start = message.find('\'') + 1;
        refuse_syntax(source, source.find(message.substr(start, message.rfind('\'') - start)), huge_number);
    }
}

JsonView::JsonView(const Json* value, std::string pointer) : value_(value), pointer_(std::move(pointer)) {}

bool JsonView::is_object() const {
    return *this && value_->is_object();
}

bool JsonView::is_array() const {
    return *this && value_->is_array();
}

bool JsonView::is_string() const {
    return *this && value_->is_string();
}

JsonView JsonView::operator[](std::string_view key) const {
    const Json* member = nullptr;
    if (*this) {
        if (!value_->is_object()) refuse_type("an object");
        if (const auto found = value_->find(key); found != value_->end()) member = &*found;
    }
    return {member, pointer_to(key)};
}

JsonView JsonView::operator[](std::size_t index) const {
    return {index < size() ? &(*value_)[index] : nullptr, pointer_to(std::to_string(index))};
}

std::size_t JsonView::size() const {
    if (!*this) return 0;
    if (!value_->is_array()) refuse_type("an array");
    return value_->size();
}

std::vector<JsonView> JsonView::items() const {
    std::vector<JsonView> items(size());
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = (*this)[i];
    return items;
}

std::vector<std::string_view> JsonView::keys() const {
    std::vector<std::string_view> keys;
    if (!*this) return keys;
    if (!value_->is_object()) refuse_type("an object");
    for (auto member = value_->begin(); member != value_->end(); ++member) keys.emplace_back(member.key());
    return keys;
}

std::string_view JsonView::string() const {
    if (!*this || !value_->is_string()) refuse_type("a string");
    return value_->get_ref<const std::string&>();
}

std::string_view JsonView::name() const {
    const JsonView name = (*this)["name"];
    return name && !name.value_->is_null() ? name.string() : "";
}

bool JsonView::boolean_or(bool fallback) const {
    if (!*this) return fallback;
    if (value_->is_boolean()) return value_->get<bool>();
    // Some exporters write 0 and 1.
    if (value_->is_number() && (number() == 0 || number() == 1)) return number() == 1;
    refuse_type("true or false");
}

float JsonView::number() const {
    if (!*this || !value_->is_number()) refuse_type("a number");
    const auto value = value_->get<double>();
    if (std::abs(value) > std::numeric_limits<float>::max()) refuse_type("a number that fits in a 32-bit float");
    return static_cast<float>(value);
}

float JsonView::positive_or(float fallback) const {
    if (*this && number() <= 0) refuse_type("above 0");
    return number_or(fallback);
}

float JsonView::not_negative_or(float fallback) const {
    if (*this && number() < 0) refuse_type("0 or more");
    return number_or(fallback);
}

std::uint64_t JsonView::whole() const {
    if (*this && value_->is_number()) {
        const auto value = value_->get<double>();
        if (value >= 0 && value <= largest_whole && value == std::floor(value))
            return static_cast<std::uint64_t>(value);
    }
    refuse_type("a whole number from 0 to 2^40");
}

std::uint32_t JsonView::bits() const {
    if (*this && value_->is_number()) {
        const auto value = value_->get<double>();
        if (value >= -0x1p31 && value < 0x1p32 && value == std::floor(value))
            return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
    }
    refuse_type("a whole number of 32 bits");
}

bool JsonView::names_an_entry() const {
    return *this && !(value_->is_number() && value_->get<double>() == -1);
}

std::uint32_t JsonView::index_into(const JsonView& table) const {
    const std::uint64_t index = whole();
    const std::size_t count = table.size();
    if (index >= count)
        refuse("is {}, but {} has {} {}", index, table.pointer_, count, count == 1 ? "entry" : "entries");
    return static_cast<std::uint32_t>(index);
}

void JsonView::numbers(std::span<float> out) const {
    if (size() != out.size()) refuse("has {} entries, but needs {} numbers", size(), out.size());
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = (*this)[i].number();
}

glm::vec3 JsonView::vector_or(glm::vec3 fallback) const {
    if (!*this) return fallback;
    std::array<float, 3> xyz{};
    numbers(xyz);
    return {xyz[0], xyz[1], xyz[2]};
}

glm::quat JsonView::rotation() const {
    if (!*this) return no_rotation;
    std::array<float, 4> xyzw{};
    numbers(xyzw);
    if (xyzw == std::array<float, 4>{}) refuse("is all zeros, which is no quaternion; no rotation is [0, 0, 0, 1]");
    return normalized(glm::quat::wxyz(xyzw[3], xyzw[0], xyzw[1], xyzw[2]));
}

void JsonView::warn_of_other_keys(Warnings& warnings, std::span<const std::string_view> known) const {
    static constexpr std::array<std::string_view, 3> of_any_object{"name", "extras", "extensions"};
    for (const std::string_view key : keys()) {
        if (!std::ranges::contains(known, key) && !std::ranges::contains(of_any_object, key))
            warn(warnings, "the unknown key {:?} is ignored", key);
    }
}

std::string JsonView::pointer_to(std::string_view child) const {
    std::string pointer;
    pointer.reserve(pointer_.size() + 1 + child.size());
    pointer.append(pointer_).append(1, '/').append(child);
    return pointer;
}

std::string JsonView::located(std::string_view message) const {
    return without_controls(text("{}: {}", pointer_.empty() ? "the document" : pointer_, message));
}

void JsonView::refuse_type(std::string_view wanted) const {
    refuse("is {}, but must be {}", *this ? describe(*value_) : "missing", wanted);
}

} // namespace sinew::gltf
