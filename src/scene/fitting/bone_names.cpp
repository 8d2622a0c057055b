#include "bone_names.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>

namespace sinew::fitting {
namespace {

using Words = std::set<std::string, std::less<>>;

struct Vocabulary {
    NameHint hint;
    std::string_view words;
};

/// The first match counts: LeftHandThumb1 is a detail, and lowerarm_twist_01 a twist.
constexpr std::array vocabularies{
    Vocabulary{NameHint::Loose, "hair ponytail braid skirt cloth cape cloak coat scarf ribbon sleeve"},
    Vocabulary{NameHint::Prop, "weapon prop sword shield gun socket handslot"},
    Vocabulary{NameHint::Twist, "twist roll helper tweak"},
    Vocabulary{NameHint::Detail,
               "finger fingers palm thumb index pinky toe toes eye jaw tongue ear breast bust horn antler"},
    Vocabulary{NameHint::Tail, "tail"},
    Vocabulary{NameHint::Head, "head skull"},
    Vocabulary{NameHint::Girdle, "clavicle collar scapula"},
    Vocabulary{NameHint::End, "hand wrist foot ankle paw"},
    Vocabulary{NameHint::Lower, "forearm lowerarm elbow calf shin knee lowerleg"},
    Vocabulary{NameHint::Upper, "upperarm uparm thigh upleg upperleg"},
};

bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// Its words in lower case, and its numbers.
std::vector<std::string> tokens_of(std::string_view name) {
    std::vector<std::string> tokens;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char c = name[i];
        const char before = i > 0 ? name[i - 1] : ' ';
        const bool is_letter = is_upper(c) || is_lower(c);
        if (!is_letter && !is_digit(c)) continue;
        const bool starts_word = is_upper(c) && (is_lower(before) || (i + 1 < name.size() && is_lower(name[i + 1])));
        const bool goes_on = is_letter ? (is_upper(before) || is_lower(before)) && !starts_word : is_digit(before);
        if (!goes_on) tokens.emplace_back();
        tokens.back() += is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return tokens;
}

/// With each two neighbours also joined: "LeftForeArm" has "fore", "arm" and "forearm".
Words words_of(std::string_view name) {
    Words words;
    std::string previous;
    for (const std::string& word : tokens_of(name)) {
        if (is_digit(word.front())) continue;
        words.insert({word, previous + word});
        previous = word;
    }
    return words;
}

std::string without_side(std::string_view name) {
    std::string rest;
    for (const std::string& token : tokens_of(name)) {
        if (token != "left" && token != "l" && token != "right" && token != "r") rest += token + ' ';
    }
    return rest;
}

bool has_any(const Words& words, std::string_view list) {
    for (std::size_t start = 0; start < list.size();) {
        const std::size_t end = std::min(list.find(' ', start), list.size());
        if (words.contains(list.substr(start, end - start))) return true;
        start = end + 1;
    }
    return false;
}

LimbName limb_named(const Words& words) {
    if (has_any(words, "wing wings")) return LimbName::Wing;
    if (has_any(words, "leg legs")) return LimbName::Leg;
    return has_any(words, "arm arms") ? LimbName::Arm : LimbName::None;
}

} // namespace

std::vector<BoneName> read_bone_names(std::span<const std::string_view> names) {
    std::vector<Words> all;
    std::map<std::string, std::size_t> uses;
    for (const std::string_view name : names) {
        for (const std::string& word : all.emplace_back(words_of(name))) ++uses[word];
    }
    std::vector<BoneName> result;
    for (Words& words : all) {
        // A word in nine names of ten is a prefix of the rig, such as its character's name.
        std::erase_if(words, [&](const std::string& word) { return 10 * uses[word] >= 9 * names.size(); });
        const auto found = std::ranges::find_if(vocabularies, [&](const auto& v) { return has_any(words, v.words); });
        result.push_back({found == vocabularies.end() ? NameHint::None : found->hint,
                          int{has_any(words, "left l")} - int{has_any(words, "right r")}, limb_named(words),
                          without_side(names[result.size()])});
    }
    return result;
}

} // namespace sinew::fitting
