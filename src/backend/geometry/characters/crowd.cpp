#include "crowd.hpp"

#include "character_surroundings.hpp"
#include "threads/parallel_for.hpp"

#include <Jolt/Core/TempAllocator.h>

#include <algorithm>

namespace sinew::geometry {
namespace {

/// With fewer to move, waking a thread costs more than it saves.
constexpr std::size_t fewest_for_threads = 32;
constexpr std::size_t characters_per_task = 16;
/// A move costs as much as finding out whom this many bodies disturb.
constexpr std::size_t searches_per_move = 4;

/// The box within which a character's searches must stay for it to be idle, and so that in which a body can disturb
/// one.
JPH::AABox in_earshot_of(const JPH::Body& body, float dt) {
    JPH::AABox box = body.GetWorldSpaceBounds();
    box.ExpandBy(JPH::Vec3::sReplicate(max_predicted_speed * dt + 0.75F));
    return box;
}

bool is_still(const JPH::Body& body) {
    return body.GetLinearVelocity() == JPH::Vec3::sZero() && body.GetAngularVelocity() == JPH::Vec3::sZero();
}

/// Whether the two ask for the same move.
bool asks_the_same(const backend::Character& a, const backend::Character& b) {
    const auto input = [](const backend::Character& c) {
        return std::tie(c.body, c.walk_velocity, c.motion, c.radius, c.height, c.max_slope, c.step_height,
                        c.snap_distance, c.mass, c.strength, c.gravity, c.up, c.acceleration);
    };
    return input(a) == input(b);
}

/// Whether an early move is what it would be now. No body may be able to get within its reach in this tick.
bool still_holds(const CollisionWorld& world, const CharacterNotes& notes, float dt) {
    if (notes.spoilt) return false;
    return std::ranges::none_of(notes.overlooked, [&](std::uint32_t index) {
        const JPH::Body& body = *world.colliders[index].body;
        const JPH::AABox& bounds = body.GetWorldSpaceBounds();
        const JPH::Vec3 lever =
            JPH::Vec3(body.GetCenterOfMassPosition() - bounds.GetCenter()).Abs() + bounds.GetExtent();
        const float speed = body.GetLinearVelocity().Length() + body.GetAngularVelocity().Length() * lever.Length();
        JPH::AABox reach = notes.reached;
        reach.ExpandBy(JPH::Vec3::sReplicate(1.01F * (speed + notes.ground_speed) * dt + 0.01F));
        return reach.Overlaps(bounds);
    });
}

} // namespace

void Crowd::note_step() {
    if (std::exchange(has_moved_, false) || members_.empty()) return;
    *this = {};
}

void Crowd::enrol(const Tick& tick, std::span<const backend::Character> characters) {
    if (!std::exchange(remembers_, false) || dt_ != tick.dt) {
        statuses_.clear();
        for (Member& member : members_) member.notes.sensed.lasts = false;
    }
    dt_ = tick.dt;
    briefs_.resize(characters.size());
    members_.resize(characters.size());
    statuses_.resize(characters.size(), Status::Due);
    if (characters.back().body >= places_.size()) places_.resize(characters.back().body + 1, Roster::nobody);
    roster_ = {characters, places_};

    const auto is_there = [&](const SeenBody& seen) { return seen.is_still_there(tick.world.colliders); };
    idle_count_ = 0;
    for (std::size_t place = 0; place < characters.size(); ++place) {
        const Brief& brief = briefs_[place];
        places_[characters[place].body] = static_cast<std::uint32_t>(place);
        const bool idle =
            statuses_[place] == Status::Idle && asks_the_same(characters[place], brief.result) &&
            (brief.only_met ? is_there(*brief.only_met) : std::ranges::all_of(members_[place].notes.met, is_there));
        statuses_[place] = idle ? Status::Idle : Status::Due;
        idle_count_ += idle ? 1 : 0;
    }
}

void Crowd::drop_stale_contacts(const Tick& tick) {
    if (tick.news.changed.empty()) return;
    const auto is_changed = [&](const SeenBody& seen) {
        return std::ranges::binary_search(tick.news.changed, seen.index);
    };
    for (std::size_t place = 0; place < members_.size(); ++place) {
        // It would not be idle if one of them had been.
        if (statuses_[place] == Status::Idle) continue;
        SensedPlace& sensed = members_[place].notes.sensed;
        sensed.lasts = sensed.lasts && std::ranges::none_of(sensed.bodies, is_changed);
    }
}

void Crowd::stir_around(const Tick& tick, std::uint32_t body) {
    struct Stirrer final : JPH::CollideShapeBodyCollector {
        Stirrer(Crowd& owner, const JPH::AABox& box) : crowd(owner), bounds(box) {}
        void AddHit(const JPH::BodyID& id) override {
            const std::uint32_t place = crowd.roster_.place_of(id.GetIndex());
            if (place == Roster::nobody || crowd.statuses_[place] != Status::Idle) return;
            if (!crowd.members_[place].notes.searched.Overlaps(bounds)) return;
            crowd.statuses_[place] = Status::Due;
            --crowd.idle_count_;
        }
        Crowd& crowd;
        const JPH::AABox& bounds;
    };
    const JPH::Body* source = tick.world.colliders[body].body;
    if (idle_count_ == 0 || source == nullptr) return;
    Stirrer stirrer(*this, source->GetWorldSpaceBounds());
    tick.world.system.GetBroadPhaseQuery().CollideAABox(in_earshot_of(*source, tick.dt), stirrer,
                                                        JPH::SpecifiedBroadPhaseLayerFilter(moving_tree));
}

void Crowd::hear_news(const Tick& tick) {
    if (idle_count_ == 0) return;
    const News& news = tick.news;
    const auto stir_all = [&] {
        std::ranges::fill(statuses_, Status::Due);
        idle_count_ = 0;
    };
    const std::size_t most_searches = searches_per_move * idle_count_;
    if (std::max(news.awake.size(), news.moved.size()) > most_searches + idle_count_) return stir_all();

    for (const std::uint32_t body : news.changed) {
        const std::uint32_t place = roster_.place_of(body);
        if (place != Roster::nobody && std::exchange(statuses_[place], Status::Due) == Status::Idle) --idle_count_;
    }
    // The bodies of idle characters may be awake, but have no news. Listed first, so that a stir does not spread.
    due_.assign(news.changed.begin(), news.changed.end());
    const auto note = [&](std::uint32_t body) {
        const std::uint32_t place = roster_.place_of(body);
        if (place == Roster::nobody || statuses_[place] != Status::Idle || !is_still(*tick.world.colliders[body].body))
            due_.push_back(body);
    };
    for (const JPH::BodyID id : news.awake) note(id.GetIndex());
    for (const backend::MovedBody& moved : news.moved) {
        const JPH::Body* body = tick.world.colliders[moved.body].body;
        if (body != nullptr && !body->IsActive()) note(moved.body);
    }
    if (due_.size() > most_searches) return stir_all();
    for (const std::uint32_t body : due_) stir_around(tick, body);
}

void Crowd::move_one(const Tick& tick, std::size_t place, bool early, JPH::TempAllocator& scratch) {
    Member& member = members_[place];
    backend::Character& result = briefs_[place].result = roster_.all[place];
    member.contacts.clear();
    member.notes.begin_move(early);
    move_character(tick.world, result, roster_, tick.dt, scratch, member.notes, member.contacts, member.effects);
}

void Crowd::move_early(const Tick& tick) {
    if (tick.pool.thread_count() < 2 || statuses_.size() - idle_count_ < fewest_for_threads) return;
    due_.clear();
    for (std::uint32_t place = 0; place < statuses_.size(); ++place) {
        if (statuses_[place] != Status::Due) continue;
        statuses_[place] = Status::Early;
        due_.push_back(place);
    }
    parallel_for(tick.pool, due_.size(), characters_per_task, [&](std::size_t begin, std::size_t end) {
        JPH::TempAllocatorMalloc scratch;
        for (std::size_t i = begin; i < end; ++i) move_one(tick, due_[i], true, scratch);
    });
}

void Crowd::move(const Tick& tick, std::span<backend::Character> characters,
                 std::vector<backend::FoundContact>& contacts, const Apply& apply) {
    if (characters.empty()) return;
    enrol(tick, characters);
    hear_news(tick);
    drop_stale_contacts(tick);
    move_early(tick);

    for (std::size_t place = 0; place < characters.size(); ++place) {
        backend::Character& character = characters[place];
        Member& member = members_[place];
        Brief& brief = briefs_[place];
        const Status status = statuses_[place];
        if (status == Status::Due || (status == Status::Early && !still_holds(tick.world, member.notes, tick.dt)))
            move_one(tick, place, false, tick.scratch);
        character.ground_body = brief.result.ground_body;
        character.ground_surface = brief.result.ground_surface;
        character.idle = status == Status::Idle && character.may_idle;
        if (!character.idle) contacts.insert(contacts.end(), member.contacts.begin(), member.contacts.end());
        if (status == Status::Idle) continue;

        const CharacterEffects& effects = member.effects;
        const JPH::Body& body = *tick.world.colliders[character.body].body;
        const bool was_still = is_still(body);
        const bool rests = was_still && !effects.velocity && effects.pushed.empty() &&
                           character.walk_velocity == glm::vec3(0) && character.motion == brief.result.motion &&
                           in_earshot_of(body, tick.dt).Contains(member.notes.searched);
        character.motion = brief.result.motion;
        statuses_[place] = rests ? Status::Idle : Status::Due;
        if (rests) {
            brief.only_met = member.notes.met.size() == 1 ? std::optional(member.notes.met.front()) : std::nullopt;
            ++idle_count_;
            continue;
        }
        apply(character.body, effects);
        // What was moving has been in the news.
        if (was_still && effects.velocity) stir_around(tick, character.body);
        for (const CharacterEffects::Pushed& pushed : effects.pushed) stir_around(tick, pushed.body);
    }
    remembers_ = has_moved_ = true;
}

} // namespace sinew::geometry
