#include "bone_search.hpp"

#include "bone_costs.hpp"

#include <algorithm>
#include <cmath>

namespace sinew::scene_v1 {
namespace {

/// What release 0.1's fitter gave at most. A ragdoll with more was authored, and is not searched for.
constexpr std::size_t most_fitted_parts = 32;
/// They bound the depth of the search, which recurses.
constexpr std::size_t most_riders = 256;
constexpr std::size_t most_searched_bones = 4096;
/// The work after which a state counts as another scene's, in bones tried or hashed. The right bones are mostly among
/// the first few assignments, so this is ample, and yet keeps a refusal quick.
constexpr std::int64_t work_limit = 1'000'000;
/// The last bound is the figure's whole reach, so the first is a thousandth of that, and takes in only ties.
constexpr int bound_doublings = 10;

/// Iterative deepening (Korf, 1985) on regret: how much more an assignment costs than taking the best at every choice.
class BoneSearch {
public:
    /// If `trusting`, a ragdoll that looks like today's is taken to have today's bones, and today's riders
    /// are tried first.
    BoneSearch(const Asset& asset, std::span<const RagdollClues> clues, std::uint64_t fingerprint, bool trusting)
        : asset_(asset), clues_(clues), fingerprint_(fingerprint), trusting_(trusting), ragdolls_(clues.size()),
          costs_(clues.size()), is_taken_(asset.desc.nodes.size()) {
        for (std::size_t i = 0; i < clues.size(); ++i) {
            const bool is_known = (trusting && clues[i].is_todays) || clues[i].parts.size() > most_fitted_parts ||
                                  clues[i].riders.size() > most_riders;
            const std::size_t bones = clues[i].parts.size() + clues[i].riders.size();
            bone_count_ += static_cast<std::int64_t>(bones);
            if (is_known || searched_bones_ + bones > most_searched_bones) {
                ragdolls_[i] = asset.desc.ragdolls[i];
            } else {
                costs_[i].emplace(asset, i, clues[i]);
                searched_bones_ += bones;
            }
        }
    }

    std::optional<std::vector<RagdollDesc>> run() {
        for (int power = -bound_doublings; power <= 0 && work_left_ > 0; ++power) {
            if (choose_ragdoll(0, std::ldexp(1.0F, power))) return std::move(ragdolls_);
        }
        return std::nullopt;
    }

private:
    // Each of these makes one choice and all that come after it, with `allowance` left for regret.

    bool choose_ragdoll(std::size_t ragdoll, float allowance) {
        while (ragdoll < costs_.size() && !costs_[ragdoll]) ++ragdoll;
        if (ragdoll < costs_.size()) return choose_part(ragdoll, allowance);
        work_left_ -= bone_count_;
        return asset_.fingerprint.with(ragdolls_).whole() == fingerprint_;
    }

    bool choose_part(std::size_t ragdoll, float allowance) {
        std::vector<RagdollPart>& parts = ragdolls_[ragdoll].parts;
        if (parts.size() == clues_[ragdoll].parts.size()) {
            if (clues_[ragdoll].riders.empty()) return choose_ragdoll(ragdoll + 1, allowance);
            const std::vector<Candidate> riders = costs_[ragdoll]->for_riders(parts, trusting_);
            work_left_ -= static_cast<std::int64_t>(riders.size());
            return choose_riders(ragdoll, riders, clues_[ragdoll].riders.size(), allowance);
        }
        const std::vector<Candidate>& candidates = costs_[ragdoll]->for_next_part(parts);
        std::optional<float> best;
        for (const Candidate& candidate : candidates) {
            if (--work_left_ < 0) break;
            if (is_taken_[candidate.node]) continue;
            best = best.value_or(candidate.cost);
            const float left = allowance - (candidate.cost - *best);
            if (left < 0) break;
            parts.push_back({candidate.node, parts.empty() ? std::nullopt : std::optional(candidate.part)});
            is_taken_[candidate.node] = true;
            if (choose_part(ragdoll, left)) return true;
            is_taken_[candidate.node] = false;
            parts.pop_back();
        }
        return false;
    }

    /// Any `count` of the candidates. The fitter listed a part's riders in order of node.
    bool choose_riders(std::size_t ragdoll, std::span<const Candidate> candidates, std::size_t count, float allowance) {
        if (count == 0) return choose_ragdoll(ragdoll + 1, allowance);
        std::optional<float> best;
        for (std::size_t i = 0; i + count <= candidates.size() && --work_left_ >= 0; ++i) {
            const Candidate& candidate = candidates[i];
            if (is_taken_[candidate.node]) continue;
            // Passing over a candidate brings in the one after the best `count`, which is what that costs.
            float sum = 0;
            for (const Candidate& next : candidates.subspan(i, count)) sum += next.cost;
            best = best.value_or(sum);
            const float left = allowance - (sum - *best);
            if (left < 0) break;
            std::vector<NodeIndex>& riders = ragdolls_[ragdoll].parts[candidate.part].riders;
            riders.insert(std::ranges::upper_bound(riders, candidate.node), candidate.node);
            is_taken_[candidate.node] = true;
            if (choose_riders(ragdoll, candidates.subspan(i + 1), count - 1, left)) return true;
            is_taken_[candidate.node] = false;
            std::erase(riders, candidate.node);
        }
        return false;
    }

    const Asset& asset_;
    std::span<const RagdollClues> clues_;
    std::uint64_t fingerprint_;
    bool trusting_;
    std::vector<RagdollDesc> ragdolls_;
    std::vector<std::optional<BoneCosts>> costs_; ///< None for a ragdoll whose bones are taken as known.
    std::vector<bool> is_taken_;                  ///< By node.
    std::int64_t bone_count_ = 0;
    std::size_t searched_bones_ = 0;
    std::int64_t work_left_ = work_limit;
};

} // namespace

std::optional<std::vector<RagdollDesc>> find_bones(const Asset& asset, std::span<const RagdollClues> clues,
                                                   std::uint64_t fingerprint) {
    if (fingerprint == asset.fingerprint.whole()) return asset.desc.ragdolls;
    auto found = BoneSearch(asset, clues, fingerprint, true).run();
    const auto needs_trust = [](const RagdollClues& it) { return it.is_todays || !it.riders.empty(); };
    if (found || std::ranges::none_of(clues, needs_trust)) return found;
    return BoneSearch(asset, clues, fingerprint, false).run();
}

bool have_same_bones(const RagdollDesc& a, const RagdollDesc& b) {
    return std::ranges::equal(a.parts, b.parts, [](const RagdollPart& x, const RagdollPart& y) {
        return x.node == y.node && x.parent == y.parent && x.riders == y.riders;
    });
}

} // namespace sinew::scene_v1
