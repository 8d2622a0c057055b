#include "cloth_model.hpp"

#include "content_hasher.hpp"
#include "failure.hpp"
#include "maths.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <queue>

namespace sinew {
namespace cloth {
namespace {

constexpr double weld_step = 1e-5;    // m.
constexpr double sheet_density = 0.2; // kg/m^2.
constexpr double rope_density = 0.1;  // kg/m.
/// A triangle that is lower than this share of its base has no direction to bend about.
constexpr double sliver = 1e-3;

template <std::size_t Particles>
struct Constraint {
    std::array<std::uint32_t, Particles> particles;
    std::array<double, Particles> weights;
    double stiffness;
};

struct Edge {
    double area = 0; ///< Of the triangles beside it.
    bool is_rope = false;
    std::vector<std::uint32_t> opposite{};
};

class ModelBuilder {
public:
    explicit ModelBuilder(ClothModel& model) : model_(model), desc_(model.desc) {}

    Result<> build() {
        weld();
        SINEW_TRY(connect());
        SINEW_TRY(measure_volume());
        spread_mass();
        anchor();
        paths_.resize(model_.size());
        for (const auto& [ends, edge] : edges_) add_edge(ends[0], ends[1], edge);
        add_rope_bends();
        model_.edges = in_batches(stretches_);
        if (desc_.bend_stiffness > 0) model_.bends = in_batches(bends_);
        for (const Batch<4>& batch : model_.bends) {
            for (std::size_t lane = 0; lane < 4 && batch.particles[0][lane] != model_.size(); ++lane) {
                const float squared = batch.inverse_mass[lane] / std::max(batch.compliance[lane], 1e-30F);
                model_.bend_frequency = std::max(model_.bend_frequency, std::sqrt(squared));
            }
        }
        // Tethers would stiffen a cloth that is meant to stretch.
        if (desc_.stretch_stiffness == infinity) add_tethers();
        return {};
    }

private:
    [[nodiscard]] glm::dvec3 at(std::uint32_t particle) const { return model_.rest[particle]; }
    Edge& edge(std::uint32_t a, std::uint32_t b) { return edges_[{std::min(a, b), std::max(a, b)}]; }

    /// The first of the vertices at one place gives the particle its skin.
    void weld() {
        std::map<std::array<std::int64_t, 3>, std::uint32_t> known;
        for (std::size_t vertex = 0; vertex < desc_.vertices.size(); ++vertex) {
            const glm::dvec3 cell = glm::floor(glm::dvec3(desc_.vertices[vertex]) / weld_step + 0.5);
            const std::array key{std::int64_t(cell.x), std::int64_t(cell.y), std::int64_t(cell.z)};
            const auto [found, is_new] = known.try_emplace(key, model_.size());
            model_.particle_of.push_back(found->second);
            if (!is_new) continue;
            model_.rest.push_back(desc_.vertices[vertex]);
            if (desc_.skin_joints.empty()) continue;
            const float* weights = &desc_.skin_weights[4 * vertex];
            Influences& influences = model_.skin.emplace_back();
            for (std::size_t i = 0; i < 4; ++i) {
                influences.joints[i] = desc_.skin_joints[4 * vertex + i];
                influences.weights[i] = weights[i] / (weights[0] + weights[1] + weights[2] + weights[3]);
            }
        }
        if (!desc_.skin_joints.empty()) model_.joint_count = std::ranges::max(desc_.skin_joints) + 1;
    }

    Result<> connect() {
        masses_.resize(model_.size());
        model_.rope_lengths.resize(model_.size());
        const auto particle = [&](std::uint32_t vertex) { return model_.particle_of[vertex]; };
        bool has_area = false;
        for (std::size_t i = 0; i < desc_.triangles.size(); i += 3) {
            const Corners corners{particle(desc_.triangles[i]), particle(desc_.triangles[i + 1]),
                                  particle(desc_.triangles[i + 2])};
            const auto [a, b, c] = corners;
            // Welding closes those at the pole of a sphere.
            if (a == b || b == c || c == a) continue;
            const double area = glm::length(glm::cross(at(b) - at(a), at(c) - at(a))) / 2;
            has_area |= area > sliver * sliver * glm::dot(at(b) - at(a), at(b) - at(a));
            model_.triangles.push_back(corners);
            for (std::size_t side = 0; side < 3; ++side) {
                masses_[corners[side]] += sheet_density * area / 3;
                Edge& beside = edge(corners[side], corners[(side + 1) % 3]);
                beside.area += area;
                beside.opposite.push_back(corners[(side + 2) % 3]);
            }
        }
        if (!desc_.triangles.empty() && !has_area)
            return bad_argument("none of its {} triangles has an area", desc_.triangles.size() / 3);
        for (std::size_t i = 0; i < desc_.segments.size(); i += 2) {
            const std::array ends{particle(desc_.segments[i]), particle(desc_.segments[i + 1])};
            if (ends[0] == ends[1]) return bad_argument("segment {} has no length", i / 2);
            if (std::exchange(edge(ends[0], ends[1]).is_rope, true)) continue;
            const double half = glm::distance(at(ends[0]), at(ends[1])) / 2;
            for (const std::uint32_t end : ends) {
                masses_[end] += rope_density * half;
                model_.rope_lengths[end] += static_cast<float>(half);
            }
        }
        std::vector<bool> joined(model_.size());
        for (const auto& [ends, unused] : edges_) joined[ends[0]] = joined[ends[1]] = true;
        for (std::uint32_t vertex = 0; vertex < desc_.vertices.size(); ++vertex) {
            if (!joined[particle(vertex)])
                return bad_argument("vertex {} is in no triangle with three corners and no segment; remove it", vertex);
        }
        return {};
    }

    Result<> measure_volume() {
        const bool closed =
            !model_.triangles.empty() && is_closed({.vertices = {}, .corners = model_.triangles, .material_slots = {}});
        const float volume = closed ? enclosed_volume(model_.triangles, model_.rest) : 0;
        // A sheet with triangles on both sides is closed, but encloses only rounding errors.
        const double area = std::accumulate(masses_.begin(), masses_.end(), 0.0) / sheet_density;
        const bool is_flat = std::abs(volume) <= 1e-6 * area * std::sqrt(area);
        model_.volume = is_flat ? 0 : std::max(volume, 0.0F);
        if (model_.volume > 0 || (desc_.pressure == 0 && desc_.volume_stiffness == 0)) return {};
        return bad_argument("it has a pressure or a volume_stiffness, but its mesh {}",
                            !closed   ? "is not closed"
                            : is_flat ? "encloses no volume"
                                      : "is inside out; reverse its triangles");
    }

    /// A particle that is far lighter than its neighbours would pass no force between them.
    void spread_mass() {
        const double natural = std::accumulate(masses_.begin(), masses_.end(), 0.0);
        for (double& mass : masses_) mass = std::max(mass, 0.05 * natural / model_.size());
        model_.mass = desc_.mass.value_or(static_cast<float>(natural));
        const double scale = model_.mass / std::accumulate(masses_.begin(), masses_.end(), 0.0);
        for (const double mass : masses_) model_.inverse_masses.push_back(static_cast<float>(1 / (mass * scale)));
    }

    void anchor() {
        std::vector<float> limits(model_.size(), infinity);
        for (std::size_t vertex = 0; vertex < desc_.max_distances.size(); ++vertex) {
            float& limit = limits[model_.particle_of[vertex]];
            limit = std::min(limit, desc_.max_distances[vertex]);
        }
        for (const std::uint32_t vertex : desc_.pinned) limits[model_.particle_of[vertex]] = 0;
        std::vector<double> holds(model_.joint_count);
        for (std::uint32_t particle = 0; particle < model_.size(); ++particle) {
            const float limit = limits[particle];
            if (limit == 0) model_.inverse_masses[particle] = 0;
            if (limit != infinity) model_.anchors.push_back({particle, limit});
            for (std::size_t i = 0; i < 4 && !model_.skin.empty(); ++i)
                holds[model_.skin[particle].joints[i]] +=
                    model_.skin[particle].weights[i] / (std::min(limit, 1e3F) + 0.01);
        }
        model_.main_joint = static_cast<std::uint32_t>(std::ranges::max_element(holds) - holds.begin());
    }

    void add_path(std::uint32_t a, std::uint32_t b, double length) {
        paths_[a].emplace_back(b, length);
        paths_[b].emplace_back(a, length);
    }

    /// A membrane's edge has the stiffness E A / l^2 (Van Gelder, 1998), and a rope's E / l.
    void add_edge(std::uint32_t a, std::uint32_t b, const Edge& edge) {
        const double length = glm::distance(at(a), at(b));
        const double share = std::max(edge.area / (length * length) + (edge.is_rope ? 1 / length : 0), sliver);
        stretches_.push_back({{a, b}, {1, -1}, desc_.stretch_stiffness * share});
        model_.spacing += static_cast<float>(length / static_cast<double>(edges_.size()));
        add_path(a, b, length);
        for (std::size_t i = 1; i < edge.opposite.size(); ++i) add_hinge(a, b, edge.opposite[i - 1], edge.opposite[i]);
    }

    /// About the edge a b, with the energy D l^2 angle^2 / 2 A for triangles that together have the area A.
    void add_hinge(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
        const glm::dvec3 base = at(b) - at(a);
        const double length = glm::length(base);
        const auto foot = [&](std::uint32_t tip) { return glm::dot(at(tip) - at(a), base) / (length * length); };
        const auto height = [&](std::uint32_t tip) { return glm::distance(at(tip), at(a) + base * foot(tip)); };
        const double high_c = height(c);
        const double high_d = height(d);
        if (c == d || std::min(high_c, high_d) < sliver * length) return;
        const double at_b = foot(c) / high_c + foot(d) / high_d;
        bends_.push_back({{a, b, c, d},
                          {at_b - 1 / high_c - 1 / high_d, -at_b, 1 / high_c, 1 / high_d},
                          desc_.bend_stiffness * 2 * length / (high_c + high_d)});
        // Unfolded, the two triangles have a way straight across, if that meets their edge.
        const double crossing = (foot(c) * high_d + foot(d) * high_c) / (high_c + high_d);
        if (crossing > 0 && crossing < 1)
            add_path(c, d, glm::length(glm::dvec2((foot(c) - foot(d)) * length, high_c + high_d)));
    }

    /// Where just two segments meet, with the energy E I angle^2 / 2 l.
    void add_rope_bends() {
        std::vector<std::vector<std::uint32_t>> neighbours(model_.size());
        for (const auto& [ends, edge] : edges_) {
            if (!edge.is_rope) continue;
            neighbours[ends[0]].push_back(ends[1]);
            neighbours[ends[1]].push_back(ends[0]);
        }
        for (std::uint32_t middle = 0; middle < model_.size(); ++middle) {
            if (neighbours[middle].size() != 2) continue;
            const std::uint32_t a = neighbours[middle][0];
            const std::uint32_t b = neighbours[middle][1];
            const double before = glm::distance(at(a), at(middle));
            const double after = glm::distance(at(b), at(middle));
            bends_.push_back({{a, middle, b, model_.size()},
                              {1 / before, -1 / before - 1 / after, 1 / after, 0},
                              desc_.bend_stiffness * 2 / (before + after)});
        }
    }

    /// Dijkstra's search from all the pins at once.
    void add_tethers() {
        using Reached = std::tuple<double, std::uint32_t, std::uint32_t>;
        std::priority_queue<Reached, std::vector<Reached>, std::greater<>> queue;
        for (const auto [particle, limit] : model_.anchors) {
            if (limit == 0) queue.emplace(0, particle, particle);
        }
        std::vector<bool> done(model_.size());
        while (!queue.empty()) {
            const auto [length, particle, pin] = queue.top();
            queue.pop();
            if (done[particle]) continue;
            done[particle] = true;
            if (particle != pin) model_.tethers.push_back({particle, pin, static_cast<float>(length)});
            for (const auto& [next, step] : paths_[particle]) {
                if (!done[next]) queue.emplace(length + step, next, pin);
            }
        }
        std::ranges::sort(model_.tethers, {}, &Tether::particle);
    }

    /// By greedy colouring. One that finds all 64 colours taken has a batch to itself.
    template <std::size_t Particles>
    [[nodiscard]] std::vector<Batch<Particles>> in_batches(const std::vector<Constraint<Particles>>& all) const {
        const std::uint32_t spare = model_.size();
        std::vector<std::uint64_t> taken(spare + 1);
        std::array<std::vector<const Constraint<Particles>*>, 65> colours;
        for (const Constraint<Particles>& constraint : all) {
            const auto is_fixed = [&](std::uint32_t it) { return it == spare || model_.inverse_masses[it] == 0; };
            if (std::ranges::all_of(constraint.particles, is_fixed)) continue;
            std::uint64_t used = 0;
            for (const std::uint32_t particle : constraint.particles) used |= taken[particle];
            colours[static_cast<std::size_t>(std::countr_one(used))].push_back(&constraint);
            for (const std::uint32_t particle : constraint.particles) taken[particle] |= ~used & (used + 1);
            taken[spare] = 0;
        }
        std::vector<Batch<Particles>> batches;
        for (std::size_t colour = 0; colour < colours.size(); ++colour) {
            for (std::size_t i = 0; i < colours[colour].size(); ++i) {
                const std::size_t lane = colour == 64 ? 0 : i % 4;
                if (lane == 0) {
                    Batch<Particles>& fresh = batches.emplace_back();
                    fresh.particles.fill({spare, spare, spare, spare});
                    fresh.inverse_mass += 1;
                }
                fill_lane(batches.back(), lane, *colours[colour][i]);
            }
        }
        return batches;
    }

    template <std::size_t Particles>
    void fill_lane(Batch<Particles>& batch, std::size_t lane, const Constraint<Particles>& constraint) const {
        glm::dvec3 sum(0);
        double inverse_mass = 0;
        for (std::size_t i = 0; i < Particles; ++i) {
            const std::uint32_t particle = batch.particles[i][lane] = constraint.particles[i];
            if (particle == model_.size()) continue;
            const double weight = constraint.weights[i];
            batch.weights[i][lane] = static_cast<float>(weight);
            batch.moves[i][lane] = static_cast<float>(weight * model_.inverse_masses[particle]);
            inverse_mass += weight * weight * model_.inverse_masses[particle];
            sum += weight * at(particle);
        }
        batch.rest[lane] = static_cast<float>(glm::length(sum));
        batch.inverse_mass[lane] = static_cast<float>(std::clamp(inverse_mass, 1e-20, 1e30));
        batch.compliance[lane] = static_cast<float>(std::min(1 / constraint.stiffness, 1e20));
    }

    ClothModel& model_;
    const ClothDesc& desc_;
    std::map<std::array<std::uint32_t, 2>, Edge> edges_;
    std::vector<double> masses_;
    std::vector<Constraint<2>> stretches_;
    std::vector<Constraint<4>> bends_;
    std::vector<std::vector<std::pair<std::uint32_t, double>>> paths_;
};

} // namespace
} // namespace cloth

glm::vec3 ClothModel::skinned(std::uint32_t particle, std::span<const glm::vec3> joints, glm::vec3 center) const {
    const glm::vec3 point = rest[particle];
    const auto moved_by = [&](std::size_t joint) {
        const glm::vec3* columns = &joints[4 * joint];
        return columns[0] * point.x + columns[1] * point.y + columns[2] * point.z + (columns[3] - center);
    };
    if (skin.empty()) return moved_by(0);
    glm::vec3 sum(0);
    for (std::size_t i = 0; i < 4; ++i) {
        if (const float weight = skin[particle].weights[i]; weight > 0)
            sum += moved_by(skin[particle].joints[i]) * weight;
    }
    return sum;
}

Result<std::shared_ptr<const ClothModel>> model_cloth(const ClothDesc& desc) {
    SINEW_TRY(check_cloth(desc));
    auto model = std::make_shared<ClothModel>();
    model->desc = desc;
    SINEW_TRY(cloth::ModelBuilder(*model).build());
    ContentHasher hasher;
    hasher(desc);
    model->hash = hasher.digest();
    return model;
}

float enclosed_volume(std::span<const cloth::Corners> triangles, std::span<const glm::vec3> positions) {
    const auto from_first = [&](std::uint32_t particle) { return glm::dvec3(positions[particle] - positions[0]); };
    double sum = 0;
    for (const auto& [a, b, c] : triangles) sum += glm::dot(from_first(a), glm::cross(from_first(b), from_first(c)));
    return static_cast<float>(sum / 6);
}

} // namespace sinew
