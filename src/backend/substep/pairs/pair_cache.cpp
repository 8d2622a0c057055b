#include "pair_cache.hpp"

#include <algorithm>

namespace sinew::substep {
namespace {

JPH::AABox needed_box(const BodyRecord& record, float margin) {
    JPH::AABox box = record.body->GetWorldSpaceBounds();
    // With some to spare for rounding, which grows with the distance from the origin.
    box.ExpandBy(Vec3::sReplicate(margin * 0.51F) + Vec3::sMax(box.mMax, -box.mMin) * (2 * FLT_EPSILON));
    return box;
}

} // namespace

bool PairCache::fits(const BodyRecord& record, float margin) {
    return !record.is_tangible || record.padded_box().Contains(needed_box(record, margin));
}

void PairCache::refit(BodyTable& bodies, std::uint32_t index, float margin, float seconds) {
    BodyRecord& record = bodies[index];
    if (!record.is_tangible) return forest_.erase(index);
    JPH::AABox box = needed_box(record, margin);
    if (record.is_awake()) {
        box.ExpandBy(Vec3::sReplicate(std::clamp(0.15F * record.reach, 0.005F, 0.1F)));
        // A long box would pair a fast body with all that is near its path.
        const Vec3 most = Vec3::sReplicate(2 * record.reach);
        const Vec3 travel = Vec3::sClamp(record.body->GetLinearVelocity() * seconds, -most, most);
        box.mMin += Vec3::sMin(travel, Vec3::sZero());
        box.mMax += Vec3::sMax(travel, Vec3::sZero());
    }
    box.mMin.StoreFloat3(&record.padded_low);
    box.mMax.StoreFloat3(&record.padded_high);
    forest_.put(index, box);
    seek_pairs(bodies, index);
}

void PairCache::seek_pairs(BodyTable& bodies, std::uint32_t index) {
    if (!bodies[index].seeks_pairs) seekers_.push_back(index);
    bodies[index].seeks_pairs = true;
}

/// A pair needs one body that is awake, so when a level has been loaded it is quicker to ask those.
void PairCache::choose_seekers(BodyTable& bodies) {
    const bool ask_the_awake = seekers_.size() > 2 * bodies.awake.size();
    std::erase_if(seekers_, [&](std::uint32_t index) {
        BodyRecord& record = bodies[index];
        const bool is_needless = ask_the_awake && !record.is_awake() && !(record.changed && bodies.trigger_count > 0);
        record.seeks_pairs = record.is_tangible && !is_needless;
        return !record.seeks_pairs;
    });
    if (!ask_the_awake) return;
    for (const AwakeBody& awake : bodies.awake) {
        if (bodies[awake.index].is_tangible) seek_pairs(bodies, awake.index);
    }
}

std::span<Pair> PairCache::append_new_pairs(BodyTable& bodies, const PairRules& rules, Crew& crew) {
    if (seekers_.empty()) return {};
    choose_seekers(bodies);
    forest_.tidy();
    crew.share(seekers_.size(), 32, [&](std::size_t begin, std::size_t end, std::size_t worker) {
        for (const std::uint32_t index : std::span(seekers_).subspan(begin, end - begin)) {
            const BodyRecord& seeker = bodies[index];
            forest_.find(seeker.padded_box(), [&](std::uint32_t other_index) {
                const BodyRecord& other = bodies[other_index];
                // Two that both seek would find each other twice.
                if (other_index == index || (other.seeks_pairs && other_index < index)) return;
                if (!needs_looking_at(seeker, other)) return;
                const Pair pair{make_pair(index, other_index)};
                if (find(pair.bodies) == nullptr && rules.may_collide(seeker, other))
                    found_[worker].keys.push_back(pair.key());
            });
        }
    });

    std::vector<std::uint64_t>& keys = found_[0].keys;
    for (Found& found : std::span(found_).subspan(1)) {
        keys.insert(keys.end(), found.keys.begin(), found.keys.end());
        found.keys.clear();
    }
    std::ranges::sort(keys);
    const std::size_t first = pairs_.size();
    if (first + keys.size() > pairs_.capacity()) pairs_.reserve((first + keys.size()) * 5 / 4);
    // Only now, so that a lack of memory loses nothing.
    for (const std::uint32_t index : seekers_) bodies[index].seeks_pairs = false;
    clear_and_trim(seekers_);
    for (const std::uint64_t key : keys) {
        pairs_.push_back({{static_cast<std::uint32_t>(key >> 32), static_cast<std::uint32_t>(key)}});
    }
    clear_and_trim(keys);
    return std::span(pairs_).subspan(first);
}

void PairCache::merge() {
    if (!std::exchange(needs_sweep_, false) && sorted_count_ == pairs_.size()) return;
    const std::span old = std::span(pairs_).first(sorted_count_);
    const std::span added = std::span(pairs_).subspan(sorted_count_);
    if (!std::ranges::is_sorted(added, {}, &Pair::key)) std::ranges::sort(added, {}, &Pair::key);
    merged_.clear();
    merged_.reserve(pairs_.capacity());
    const auto keep = [&](const Pair& pair) {
        if (pair.is_over) return;
        if (merged_.empty() || merged_.back().key() != pair.key()) return merged_.push_back(pair);
        // A restore brings the manifolds of a pair that is here, and a body that wakes may find one again.
        merged_.back() = pair;
    };
    auto next_old = old.begin();
    for (const Pair& pair : added) {
        for (; next_old != old.end() && next_old->key() <= pair.key(); ++next_old) keep(*next_old);
        keep(pair);
    }
    std::for_each(next_old, old.end(), keep);
    std::swap(pairs_, merged_);
    sorted_count_ = pairs_.size();
}

const Pair* PairCache::find(backend::BodyPair bodies) const {
    const std::uint64_t key = Pair{bodies}.key();
    const Pair* first = pairs_.data();
    // Without branches, which a search mispredicts half of.
    for (std::size_t left = sorted_count_; left > 1;) {
        const std::size_t half = left / 2;
        first = first[half].key() <= key ? first + half : first;
        left -= half;
    }
    return sorted_count_ > 0 && first->key() == key && !first->is_over ? first : nullptr;
}

} // namespace sinew::substep
