#include "typed_json.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace sinew::gltf {
namespace {

/// Just past the string or comment that starts there, or else past that one letter.
std::size_t end_of_token(std::string_view source, std::size_t start) {
    const std::string_view rest = source.substr(start);
    if (rest.starts_with("//")) return std::min(source.find('\n', start), source.size());
    if (rest.starts_with("/*")) {
        const std::size_t close = source.find("*/", start + 2);
        if (close == std::string_view::npos) refuse("a comment that starts with /* has no end");
        return close + 2;
    }
    std::size_t end = start + 1;
    if (rest.front() != '"') return end;
    while (end < source.size() && source[end] != '"') end += source[end] == '\\' ? 2U : 1U;
    return std::min(end + 1, source.size());
}

/// Spaces take their place, so that the parser's lines and columns are still the file's.
void blank_comments_and_trailing_commas(std::string& source) {
    char* last = nullptr; // The start of the last token that counts.
    for (std::size_t start = 0, end = 0; start < source.size(); start = end) {
        end = end_of_token(source, start);
        const std::span<char> token = std::span(source).subspan(start, end - start);
        if (token.front() == '/' && token.size() > 1) {
            std::ranges::replace_if(token, [](char letter) { return letter != '\n'; }, ' ');
        } else if (!std::string_view(" \t\r\n").contains(token.front())) {
            if ((token.front() == '}' || token.front() == ']') && last != nullptr && *last == ',') *last = ' ';
            last = token.data();
        }
    }
}

/// For valid JSON.
void check_keys(std::string_view source) {
    std::vector<std::set<std::string_view>> objects;
    std::string_view key;
    std::size_t line = 1;
    for (std::size_t start = 0, end = 0; start < source.size(); start = end) {
        end = end_of_token(source, start);
        const char letter = source[start];
        if (letter == '\n') ++line;
        if (letter == '{') objects.emplace_back();
        if (letter == '}') objects.pop_back();
        if (letter == '"') key = source.substr(start + 1, end - start - 2);
        if (letter == ':' && !objects.back().insert(key).second)
            refuse("line {}: {:?} is given a second time; merge the two", line, key);
    }
}

} // namespace

std::shared_ptr<const nlohmann::json> parse_typed_json(std::string source) {
    if (source.starts_with("\xFF\xFE") || source.starts_with("\xFE\xFF")) refuse("is UTF-16; save it as UTF-8");
    if (source.starts_with("\xEF\xBB\xBF")) source.erase(0, 3);
    blank_comments_and_trailing_commas(source);
    std::shared_ptr<const nlohmann::json> document = parse_json(source);
    // The parser stops at a zero byte, and has not checked what follows.
    check_keys(std::string_view(source).substr(0, source.find('\0')));
    return document;
}

} // namespace sinew::gltf
