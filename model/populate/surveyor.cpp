#include "model/populate/surveyor.h"

#include "model/edit/outlines.h"
#include "simcore/base/random.h"

namespace throng::inline model {
namespace {

using Cell = GroundGrid::Cell;

/// Ground that is more open than this many metres each way is no street.
constexpr float widestStreet = 6;

/// This is Andrew's monotone chain, with the corners that hardly matter left out.
Outline hullOf(std::vector<Vec2> points, float tolerance) {
  std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
  Outline hull;
  for (int side = 0; side < 2; ++side) {
    std::vector<Vec3> chain;
    for (const Vec2 point : points) {
      while (chain.size() > 1 &&
             cross(flat(chain.back() - chain[chain.size() - 2]), point - flat(chain.back())) <= 0) {
        chain.pop_back();
      }
      chain.push_back(atHeight(point, 0));
    }
    std::ranges::transform(simplified(chain, tolerance), std::back_inserter(hull), flat);
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

class Surveyor {
 public:
  Surveyor(const GroundGrid& grid, std::uint64_t seed)
      : grid_(grid), random_(seed), owners_(grid.cells().size()) {}

  /// Gives each cell to the nearest heart on foot. The most open places become hearts first.
  std::vector<Survey::District> findDistricts() {
    const float reach = std::max(std::sqrt(grid_.squareMetres() / 30),
                                 std::min(13.0F, std::sqrt(grid_.squareMetres()) / 2));
    std::vector<std::pair<float, Index>> order;
    order.reserve(grid_.cells().size());
    for (Index cell = 0; cell < grid_.size(); ++cell) {
      order.emplace_back(-std::min(clearanceOf(cell), reach / 2) * random_.between(0.9F, 1), cell);
    }
    std::ranges::sort(order);
    GroundGrid::Flood flood = grid_.dry();
    for (const Index cell : order | std::views::values) {
      // A far corner of a district is no reason for another, but a long passage is.
      if (flood.costs[cell] > reach * (clearanceOf(cell) < 1 ? 1.6F : 1.25F)) {
        for (const Index lowered : grid_.spread(flood, cell)) {
          owners_[lowered] = static_cast<Index>(hearts_.size());
        }
        hearts_.push_back(cell);
      }
    }
    return describeDistricts();
  }

  /// Entrances are the places at the rim of the lowest floor that are farthest from each other on
  /// foot.
  std::vector<Survey::Entrance> findEntrances() {
    const float span = std::sqrt(grid_.squareMetres());
    const auto count = static_cast<std::size_t>(std::clamp(span / 14, 2.0F, 8.0F));
    const float leastClearance =
        std::min(2.0F, 0.5F * std::ranges::max(grid_.cells(), {}, &Cell::clearance).clearance);
    GroundGrid::Flood flood = grid_.dry();
    grid_.spread(flood, hearts_.front());
    std::vector<Vec2> points;
    for (const Cell& cell : grid_.cells()) {
      points.push_back(flat(cell.point.position));
    }
    const Outline rim = hullOf(points, 0.5F);
    std::vector<Survey::Entrance> entrances;
    std::vector<Index> cells;
    while (entrances.size() < count) {
      const auto scoreOf = [&](Index cell) {
        const Cell& own = grid_.cells()[cell];
        const bool isAtRim =
            distanceToSides(rim, flat(own.point.position)) < leastClearance + span / 25 + 1;
        return isAtRim && !own.isUpstairs && own.clearance >= leastClearance ? flood.costs[cell]
                                                                             : 0;
      };
      const Index cell = std::ranges::max(std::views::iota(0, grid_.size()), {}, scoreOf);
      if (scoreOf(cell) < span / 4) {
        break;
      }
      flood = entrances.empty() ? grid_.dry() : std::move(flood);
      grid_.spread(flood, cell);
      cells.push_back(cell);
      entrances.push_back({grid_.positionOf(cell), std::clamp(clearanceOf(cell), 0.8F, 2.0F)});
    }
    entrances.resize(entrances.size() < 2 ? 0 : entrances.size());
    const auto joined = chooseWays(cells, [](Index /*from*/, Index /*to*/) { return true; });
    for (std::size_t index = 0; index < entrances.size(); ++index) {
      entrances[index].exits = joined[index];
    }
    return entrances;
  }

  /// Streets are the narrow stretches of the ways that keep to the middle between districts.
  std::vector<Survey::Street> findStreets(std::span<const Survey::District> districts) {
    std::vector<Survey::Street> streets;
    GroundGrid::Flood laid = grid_.dry();
    std::ranges::fill(laid.costs, 2 * widestStreet);
    for (Index from = 0; from < std::ssize(districts); ++from) {
      GroundGrid::Flood middle = grid_.dry();
      grid_.spread(middle, hearts_[from],
                   [](const Cell& cell) { return 0.05F + 1 / square(cell.clearance); });
      for (const Index to : districts[from].neighbors |
                                std::views::filter([&](Index other) { return other > from; })) {
        std::vector<Index> run;
        for (Index cell = hearts_[to]; cell != noIndex; cell = middle.previous[cell]) {
          const bool isStreet = clearanceOf(cell) < widestStreet && !isTight(cell) &&
                                laid.costs[cell] > clearanceOf(cell);
          run.push_back(cell);
          if (!isStreet || middle.previous[cell] == noIndex) {
            layStreet(std::exchange(run, {cell}), laid, streets);
          }
        }
      }
    }
    return streets;
  }

 private:
  float clearanceOf(Index cell) const { return grid_.cells()[cell].clearance; }

  /// Whether two people could hardly pass each other there.
  bool isTight(Index cell) const {
    const auto isRoomy = [&](Index other) {
      return clearanceOf(other) >= std::max(0.55F, grid_.spacing());
    };
    return !isRoomy(cell) && std::ranges::none_of(grid_.cells()[cell].neighbors, isRoomy);
  }

  /// Joins places by the ways that have no long tight stretch, and by others only where it must.
  std::vector<std::set<Index>> chooseWays(std::span<const Index> places,
                                          const std::function<bool(Index, Index)>& mayJoin) const {
    constexpr float longestTightStretch = 3;
    std::vector<std::tuple<float, Index, Index>> ways;
    for (Index from = 0; from < std::ssize(places); ++from) {
      GroundGrid::Flood flood = grid_.dry();
      grid_.spread(flood, places[from]);
      for (Index to = 0; to < from; ++to) {
        float tight = 0;
        for (Index cell = places[to]; cell != noIndex; cell = flood.previous[cell]) {
          tight += isTight(cell) ? grid_.spacing() : 0;
        }
        if (mayJoin(from, to)) {
          ways.emplace_back(tight, from, to);
        }
      }
    }
    std::ranges::sort(ways);
    std::vector<std::set<Index>> joined(places.size());
    for (const auto& [tight, from, to] : ways) {
      if (tight < longestTightStretch || joined[from].empty() || joined[to].empty()) {
        joined[from].insert(to);
        joined[to].insert(from);
      }
    }
    return joined;
  }

  std::vector<Survey::District> describeDistricts() const {
    std::vector<Survey::District> districts;
    districts.reserve(hearts_.size());
    for (const Index heart : hearts_) {
      districts.push_back({.heart = grid_.positionOf(heart), .clearance = clearanceOf(heart)});
    }
    std::vector<std::vector<Vec2>> corners(districts.size());
    for (Index cell = 0; cell < grid_.size(); ++cell) {
      Survey::District& district = districts[owners_[cell]];
      district.squareMetres += square(grid_.spacing());
      district.height =
          std::max(district.height, 2 * std::abs(grid_.positionOf(cell).y - district.heart.y) + 1);
      for (const Vec2 side : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
        corners[owners_[cell]].push_back(flat(grid_.positionOf(cell)) +
                                         side * (grid_.spacing() / 2));
      }
      for (const Index other : grid_.cells()[cell].neighbors) {
        district.neighbors.insert(owners_[other]);
      }
      district.neighbors.erase(owners_[cell]);
    }
    const auto joined = chooseWays(
        hearts_, [&](Index from, Index to) { return districts[from].neighbors.contains(to); });
    for (std::size_t index = 0; index < districts.size(); ++index) {
      districts[index].neighbors = joined[index];
      districts[index].outline =
          hullOf(std::move(corners[index]), std::sqrt(districts[index].squareMetres) / 25);
    }
    return districts;
  }

  void layStreet(const std::vector<Index>& run, GroundGrid::Flood& laid,
                 std::vector<Survey::Street>& streets) const {
    constexpr float narrowest = 0.9F;
    std::vector<Vec3> points;
    std::vector<float> clearances;
    for (const Index cell : run) {
      points.push_back(grid_.positionOf(cell));
      clearances.push_back(clearanceOf(cell));
    }
    std::ranges::sort(clearances);
    const float clearance = clearances[clearances.size() / 3];
    // Between walls it is several times as long as it is wide. Between two trees it is not.
    if (clearance < narrowest ||
        glm::distance(points.front(), points.back()) < std::max(8.0F, 6 * clearance)) {
      return;
    }
    for (const Index cell : run) {
      grid_.spread(laid, cell);
    }
    streets.push_back({simplified(points, std::max(0.3F * clearance, grid_.spacing())),
                       std::min(1.7F * clearance, 8.0F)});
  }

  const GroundGrid& grid_;
  Random random_;
  std::vector<Index> hearts_;
  std::vector<Index> owners_;  ///< Each cell's district.
};

}  // namespace

void divideGround(const GroundGrid& grid, std::uint64_t seed, Survey& survey) {
  Surveyor surveyor(grid, seed);
  survey.districts = surveyor.findDistricts();
  survey.entrances = surveyor.findEntrances();
  survey.streets = surveyor.findStreets(survey.districts);
}

}  // namespace throng::inline model
