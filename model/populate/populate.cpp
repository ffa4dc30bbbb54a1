#include "model/populate/populate.h"

#include <numeric>

#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/edit/outlines.h"
#include "model/edit/usual_choices.h"
#include "simcore/base/angles.h"
#include "simcore/pack/pack.h"
#include "simcore/types/limits.h"

namespace throng::inline model {
namespace {

using District = Survey::District;
using List = Value::List;

struct DistrictKind {
  const char* noun;
  float leastClearance;
  float density;  ///< Against a square's.
  double longestDwell;
};

/// People linger in squares, and hardly at all where they would be in the way.
const DistrictKind& kindOf(const District& district) {
  static constexpr auto kinds = std::to_array<DistrictKind>(
      {{"square", 5, 1, 10}, {"street", 1.5F, 0.8F, 5}, {"passage", 0, 0.4F, 0}});
  return *std::ranges::find_if(
      kinds, [&](const DistrictKind& kind) { return district.clearance >= kind.leastClearance; });
}

double tenths(double number) {
  return std::round(number * 10) / 10;
}

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

List picked(const List& all, const std::set<Index>& indices) {
  List some;
  for (const Index index : indices) {
    some.push_back(all[index]);
  }
  return some;
}

/// Adds an object whose id comes from its name. Ids seed the crowd, so the same ground then always
/// gets the same one.
Id createNamed(Transaction& edit, std::string_view typeName, const Value::Map& values) {
  Id drawn = createObject(edit, typeName, values);
  const RecordPtr record = edit.level().object(drawn);
  Id id =
      QString::fromStdString(edit.level().nameOf(drawn)).toLower().replace(' ', '-').toStdString();
  if (edit.level().object(id)) {
    return drawn;
  }
  edit.remove(drawn);
  edit.put(id, record);
  return id;
}

/// Returns the crowd's agent list, or a new one of people alone and in twos and threes.
Id findOrAddList(Transaction& edit) {
  if (Id list = crowdListOf(edit.level()); !list.empty()) {
    return list;
  }
  Id walker = crowdArchetypeOf(edit.level());
  if (walker.empty()) {
    walker = createNamed(edit, Archetype::typeName, {{"name", "Citizen"}});
  }
  const List entries = {
      Value::Map{{"archetype", walker}, {"frequency", 14}},
      Value::Map{{"archetype", walker}, {"frequency", 4}, {"groupMembers", List(1, walker)}},
      Value::Map{{"archetype", walker}, {"groupMembers", List(2, walker)}}};
  return createNamed(edit, AgentList::typeName, {{"name", "Citizens"}, {"entries", entries}});
}

class Populator {
 public:
  Populator(Transaction& edit, const Survey& survey)
      : edit_(edit), survey_(survey), list_(findOrAddList(edit)) {
    for (const District& district : survey.districts) {
      extent_.include(district.heart);
      weights_.push_back(district.squareMetres * kindOf(district).density);
    }
  }

  void addAreas(int people) {
    const std::vector<double> frequencies = balancedFrequencies();
    const double total = std::accumulate(weights_.begin(), weights_.end(), 0.0);
    List areas;
    double shared = 0;
    for (std::size_t index = 0; index < weights_.size(); ++index) {
      const District& district = survey_.districts[index];
      const double before =
          std::round(std::exchange(shared, shared + people * weights_[index] / total));
      const Vec3 position = positionValue(district.heart).vector();
      areas.emplace_back(createObject(
          edit_, Area::typeName,
          {{"name", nameAt(district.heart, kindOf(district).noun)},
           {"position", positionValue(position)},
           {"points", outlineValue(district.outline, flat(position))},
           {"height", std::ceil(district.height)},
           {"population", std::round(shared) - before},
           {"agentList", list_},
           {"frequency", std::max(std::round(100 * frequencies[index]) / 100, 0.01)},
           {"wanderStops", kindOf(district).longestDwell > 0 ? List{2, 5} : List{1, 2}},
           {"dwellTime", List{0, kindOf(district).longestDwell}}}));
    }
    for (std::size_t index = 0; index < areas.size(); ++index) {
      edit_.set(areas[index].text(), "nextDestinations",
                picked(areas, survey_.districts[index].neighbors));
    }
  }

  void addLanes() {
    for (const Survey::Street& street : survey_.streets) {
      createNamed(edit_, Lane::typeName,
                  {{"name", nameAt(street.points[street.points.size() / 2], "lane")},
                   {"points", pathValue(street.points)},
                   {"width", tenths(street.width)},
                   {"cost", 0.7}});
    }
  }

  void addEntrances(int people) {
    List entrances;
    for (const Survey::Entrance& entrance : survey_.entrances) {
      entrances.emplace_back(createNamed(edit_, Destination::typeName,
                                         {{"name", nameAt(entrance.position, "entrance")},
                                          {"position", positionValue(entrance.position)},
                                          {"radius", tenths(entrance.radius)},
                                          {"spawnRadius", tenths(entrance.radius)},
                                          {"killWhenReached", true},
                                          {"fleeDestination", true}}));
    }
    for (std::size_t index = 0; index < entrances.size(); ++index) {
      edit_.set(entrances[index].text(), "nextDestinations",
                picked(entrances, survey_.entrances[index].exits));
    }
    if (people > 0) {
      createNamed(edit_, Spawner::typeName,
                  {{"name", "Passers-by"},
                   {"agentList", list_},
                   {"spawnPoints", entrances},
                   {"spawnNum", people},
                   {"spawnRate", std::max(tenths(people / 30.0), 0.2)},
                   {"onlySpawnHidden", true}});
    }
  }

 private:
  /// North is -Z, which is up in the view from above.
  std::string nameAt(Vec3 position, const std::string& noun) const {
    constexpr std::array winds = {"South", "South-east", "East", "North-east",
                                  "North", "North-west", "West", "South-west"};
    const Vec2 offset = flat(position - extent_.centre());
    const bool isCentral =
        glm::length(offset) <= 0.15F * glm::length(flat(extent_.high - extent_.low));
    const auto wind =
        static_cast<std::size_t>(std::lround(yawOfDirection(offset) / 45) + 8) % winds.size();
    return (isCentral ? "Central" : winds[wind]) + (" " + noun);
  }

  /// Returns the frequencies with which people, who choose among a district's neighbours, stay
  /// spread as they began. A district draws its frequency times the sum of its neighbours'.
  std::vector<double> balancedFrequencies() const {
    std::vector<double> frequencies(weights_.size(), 1);
    for (int round = 0; round < 12; ++round) {
      for (std::size_t index = 0; index < weights_.size(); ++index) {
        double around = 1e-9;
        for (const Index neighbor : survey_.districts[index].neighbors) {
          around += frequencies[neighbor];
        }
        frequencies[index] = std::sqrt(frequencies[index] * weights_[index] / around);
      }
    }
    const double greatest = std::ranges::max(frequencies);
    std::ranges::for_each(frequencies, [&](double& frequency) { frequency /= greatest; });
    return frequencies;
  }

  Transaction& edit_;
  const Survey& survey_;
  Id list_;
  Bounds extent_;
  std::vector<double> weights_;
};

}  // namespace

int suggestedHeadcount(const Survey& survey) {
  // Small ground looks empty at a density that makes a town look busy.
  return 5 * static_cast<int>(std::clamp(std::pow(survey.squareMetres, 0.75F) / 15, 1.0F, 400.0F));
}

int greatestHeadcount(const Survey& survey) {
  return static_cast<int>(std::min<float>(survey.squareMetres, mostAgents));
}

std::string populate(Transaction& edit, const Survey& survey, int people) {
  if (survey.builtUp) {
    createNamed(edit, Volume::typeName,
                {{"name", "Built-up ground"},
                 {"position", positionValue(survey.builtUp->centre())},
                 {"size", positionValue(survey.builtUp->high - survey.builtUp->low)},
                 {"effect", "bounds"}});
  }
  // An entrance passes only so many, however full the ground is.
  const int passing = std::min(people / 5, 25 * static_cast<int>(survey.entrances.size()));
  Populator populator(edit, survey);
  populator.addAreas(people - passing);
  populator.addLanes();
  populator.addEntrances(passing);
  return "Added " + counted(survey.districts.size(), "area") + ", " +
         counted(survey.streets.size(), "lane") + " and " +
         counted(survey.entrances.size(), "entrance") + " for " +
         (people == 1 ? "1 person." : std::to_string(people) + " people.");
}

}  // namespace throng::inline model
