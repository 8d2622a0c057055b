#include "bone_words.hpp"

#include <cstdint>
#include <ranges>

namespace sinew::retargeting {
namespace {

enum class Letter : std::uint8_t { Separator, Digit, Capital, Small };

/// What is not ASCII counts as small letters.
Letter letter_at(std::string_view name, std::size_t place) {
    const auto c = static_cast<unsigned char>(place < name.size() ? name[place] : ' ');
    if (c >= '0' && c <= '9') return Letter::Digit;
    if (c >= 'A' && c <= 'Z') return Letter::Capital;
    return (c >= 'a' && c <= 'z') || c > 127 ? Letter::Small : Letter::Separator;
}

} // namespace

BoneWords::BoneWords(std::string_view name) {
    name.remove_prefix(name.find_last_of(":|") + 1);
    Letter before = Letter::Separator;
    for (std::size_t i = 0; i < name.size(); before = letter_at(name, i++)) {
        const Letter letter = letter_at(name, i);
        if (letter == Letter::Separator) continue;
        const bool ends_capitals = letter == Letter::Capital && letter_at(name, i + 1) == Letter::Small;
        const bool goes_on = letter == before ? !ends_capitals : before == Letter::Capital && letter == Letter::Small;
        if (!goes_on || words_.back() == "left" || words_.back() == "right") words_.emplace_back();
        words_.back() += letter == Letter::Capital ? static_cast<char>(name[i] - 'A' + 'a') : name[i];
    }
}

bool BoneWords::has(std::string_view list) const {
    for (const auto part : std::views::split(list, ' ')) {
        const std::string_view wanted(part);
        for (std::size_t i = 0; i < words_.size(); ++i) {
            if (!wanted.starts_with(words_[i])) continue;
            const std::string_view rest = wanted.substr(words_[i].size());
            if (rest.empty() || (i + 1 < words_.size() && rest == words_[i + 1])) return true;
        }
    }
    return false;
}

std::string BoneWords::key() const {
    std::string joined;
    for (const std::string& word : words_) joined += word;
    return joined;
}

} // namespace sinew::retargeting
