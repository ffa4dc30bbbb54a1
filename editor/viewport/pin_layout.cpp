#include <QLineF>
#include <ranges>

#include "editor/viewport/pin_art.h"
#include "editor/viewport/pins.h"
#include "model/document/editor_types.h"
#include "model/document/prefab_expansion.h"
#include "model/document/resolve.h"

namespace throng::inline editor {
namespace {

constexpr std::size_t mostInFull = 300;
// Limits on the pins drawn in full in a crowded view: their number, and metres per pixel.
constexpr std::size_t mostOfTheNearest = 100;
constexpr float coarsestScale = 0.08F;
// Pins merge from this many metres a pixel, when their badges are within this many pixels.
constexpr float mergingScale = 0.045F;
constexpr double mergingReach = 40;

}  // namespace

void Pins::reset() {
  spots_.clear();
  grounds_.clear();
  hiddenGeometry_.clear();
  pinCount_ = 0;
  for (const auto& [id, record] : session_.level().objects) {
    update(id);
  }
  findSpawners();
  placedFor_.reset();
}

void Pins::follow(const ChangeSet& changes) {
  bool areSpawnersStale = false;
  std::set<Id> copies;
  for (const auto& [id, before, after] : changes) {
    update(id);
    if (!before || !after) {
      copies.insert((after ? after : before)->copy);
    }
    areSpawnersStale |= !before || !after || after->hasRole(role::spawner);
    for (const Id& vehicle :
         after && after->hasRole(role::route) ? session_.level().withRole(role::vehicle) : Ids()) {
      update(vehicle);
    }
  }
  for (const Id& copy : copies) {
    update(copy);
  }
  if (areSpawnersStale) {
    findSpawners();
  }
  placedFor_.reset();
}

void Pins::setShown(bool isShown) {
  isShown_ = isShown;
  placedFor_.reset();
}

void Pins::setOptions(const PinOptions& options) {
  options_ = options;
  placedFor_.reset();
}

bool Pins::isCrowded() const {
  return pinCount_ > mostInFull;
}

std::vector<std::pair<Id, Ids>> Pins::featured() const {
  std::vector<std::pair<Id, Ids>> objects;
  const auto add = [&](const Spot& spot) {
    Ids& spawners = objects.emplace_back(spot.pin.id, Ids()).second;
    std::ranges::transform(spot.spawners, std::back_inserter(spawners), &Pin::id);
  };
  if (isCrowded()) {
    place();
    std::ranges::for_each(inFull_, [&](const VisiblePin& detection) { add(*detection.spot); });
  } else if (isShown_) {
    for (const auto& [id, spot] : spots_) {
      if (passesFilter(id)) {
        add(spot);
      }
    }
  }
  return objects;
}

Pin Pins::pinOf(const Id& id) const {
  const RecordPtr record = session_.level().object(id);
  // A copy is shown by its members, if it has any.
  const bool isFullCopy = record->hasRole(role::prefab) && !membersOf(session_.level(), id).empty();
  const bool isBare =
      record->hasRole(role::geometry) || isFullCopy || record->own("isHidden").flag();
  return {.id = id,
          .look = isBare ? nullptr : &lookOf(record->typeName),
          .isDimmed = record->own("isEnabled") == Value(false) || record->hasRole(role::prefab),
          .isLocked = record->own("isLocked").flag(),
          .isDot = record->hasRole(role::queuePoint)};
}

void Pins::update(const Id& id) {
  const Level& level = session_.level();
  pinCount_ -= spots_.contains(id) && spots_[id].pin.look != nullptr ? 1 : 0;
  hiddenGeometry_.erase(id);
  const RecordPtr record = level.object(id);
  if (!record || !record->hasPlace()) {
    if (spots_.erase(id) > 0) {
      grounds_.clear();
    }
    return;
  }
  if (record->hasRole(role::geometry) && record->own("isHidden").flag()) {
    hiddenGeometry_.insert(id);
  }
  const auto [entry, isNew] = spots_.try_emplace(id);
  Pin& pin = entry->second.pin = pinOf(id);
  pin.ground = positionOf(level, id);
  if (isNew) {
    grounds_.clear();
  } else if (!grounds_.empty()) {
    grounds_[entry->second.row].first = pin.ground;
  }
  pin.label = QString::fromStdString(level.nameOf(id));
  pinCount_ += pin.look != nullptr ? 1 : 0;
}

void Pins::findSpawners() {
  for (auto& [id, spot] : spots_) {
    spot.spawners.clear();
  }
  for (const Id& id : session_.level().withRole(role::spawner)) {
    const Pin pin = pinOf(id);
    for (const Value& point : session_.level().object(id)->own("spawnPoints").list()) {
      if (const auto spot = spots_.find(point.text());
          spot != spots_.end() && pin.look != nullptr) {
        spot->second.spawners.push_back(pin);
      }
    }
  }
}

std::vector<Pins::VisiblePin> Pins::sight() const {
  const QRectF view = QRectF(QPointF(), camera_.size).adjusted(-40, -10, 40, 120);
  const glm::mat4 toClip = camera_.viewProjection();
  const Vec3 eye = camera_.eye();
  const float scaleAtUnitW = camera_.metresPerPixel(eye + camera_.forward());
  std::vector<VisiblePin> visible;
  if (grounds_.empty()) {
    for (const auto& [id, spot] : spots_) {
      spot.row = grounds_.size();
      grounds_.emplace_back(spot.pin.ground, &spot);
    }
  }
  for (const auto& [ground, spot] : grounds_) {
    const glm::vec4 clip = toClip * glm::vec4(ground - eye, 1);
    const QPointF foot((1 + clip.x / clip.w) * camera_.size.width() / 2.0,
                       (1 - clip.y / clip.w) * camera_.size.height() / 2.0);
    if (clip.w <= 0.01F || !view.contains(foot) || camera_.isCutAway(ground)) {
      continue;
    }
    const Id& id = spot->pin.id;
    if ((spot->pin.look != nullptr || !spot->spawners.empty()) && passesFilter(id)) {
      visible.push_back({spot, foot, session_.isSelected(id) ? 0 : scaleAtUnitW * clip.w});
    }
  }
  return visible;
}

void Pins::place() const {
  if (std::exchange(placedFor_, camera_) == camera_) {
    return;
  }
  inFull_ = isShown_ ? sight() : std::vector<VisiblePin>();
  specks_.clear();
  if (inFull_.size() > mostInFull) {
    std::ranges::partial_sort(inFull_, inFull_.begin() + mostOfTheNearest, {}, &VisiblePin::scale);
    const auto rest =
        std::find_if(inFull_.begin(), inFull_.begin() + mostOfTheNearest,
                     [](const VisiblePin& seen) { return seen.scale > coarsestScale; });
    std::copy_if(rest, inFull_.end(), std::back_inserter(specks_),
                 [](const VisiblePin& seen) { return seen.spot->pin.look != nullptr; });
    inFull_.erase(rest, inFull_.end());
  }
  std::ranges::stable_sort(inFull_, {}, [](const VisiblePin& seen) {
    return std::pair(!seen.spot->pin.isDot, -seen.scale);
  });
  placements_.clear();
  // The nearest pin of each group gives it its place.
  std::vector<std::vector<VisiblePin>> groups;
  const auto merges = [](const VisiblePin& seen) {
    return seen.scale > mergingScale && !seen.spot->pin.isDot;
  };
  for (const VisiblePin& detection : inFull_ | std::views::reverse) {
    if (isBehindWall(detection)) {
      continue;
    }
    const auto near = std::ranges::find_if(groups, [&](const std::vector<VisiblePin>& group) {
      return merges(detection) && merges(group.front()) &&
             QLineF(group.front().foot, detection.foot).length() < mergingReach;
    });
    (near != groups.end() ? *near : groups.emplace_back()).push_back(detection);
  }
  for (const std::vector<VisiblePin>& group : groups | std::views::reverse) {
    if (group.size() == 1) {
      placeInFull(group.front());
    } else {
      placeMerged(group);
    }
  }
}

QPointF Pins::badgeOf(const VisiblePin& detection) const {
  constexpr float aboveHeads = 2.6F;
  const float upright = camera_.isOrthographic ? camera_.up().y : 1;
  const float stem = std::clamp(
      upright * aboveHeads / camera_.metresPerPixel(detection.spot->pin.ground), 20.0F, 110.0F);
  return detection.foot - QPointF(0, stem);
}

void Pins::placeMerged(std::span<const VisiblePin> group) const {
  const Spot& first = *group.front().spot;
  Pin pin{.look = first.pin.look != nullptr ? first.pin.look : first.spawners.front().look};
  for (const VisiblePin& detection : group) {
    pin.merged.push_back(detection.spot->pin.id);
    if (detection.spot->pin.look != nullptr) {
      specks_.push_back(detection);
    }
  }
  placements_.push_back({std::move(pin), group.front().foot, badgeOf(group.front())});
}

void Pins::placeInFull(const VisiblePin& detection) const {
  const Spot& spot = *detection.spot;
  const auto add = [&](Pin pin, int shift) {
    pin.isSelected = session_.isSelected(pin.id);
    pin.shift = shift;
    const Forecast& forecast = session_.builds().latest()->forecast;
    if (const auto load = forecast.find(pin.id); load != forecast.end()) {
      pin.label += " · " + QString::fromStdString(summaryOf(load->second));
    }
    pin.users = options_.showsUsers ? usersOf(pin.id) : nullptr;
    const QPointF badge =
        pin.isDot ? detection.foot : badgeOf(detection) - QPointF((2 * badgeRadius + 2) * shift, 0);
    placements_.push_back({std::move(pin), detection.foot, badge});
  };
  int shift = 0;
  for (const Pin& spawner : spot.spawners) {
    add(spawner, ++shift);
  }
  if (spot.pin.look != nullptr) {
    add(spot.pin, 0);
  }
}

}  // namespace throng::inline editor
