#include "editor/viewport/pin_art.h"
#include "editor/viewport/pins.h"
#include "model/document/resolve.h"

namespace throng::inline editor {
namespace {

constexpr std::size_t mostInFull = 300;
// Limits on the pins drawn in full in a crowded view: their number, and metres per pixel.
constexpr std::size_t mostOfTheNearest = 100;
constexpr float coarsestScale = 0.08F;

}  // namespace

void Pins::reset() {
  spots_.clear();
  pinCount_ = 0;
  for (const auto& [id, record] : session_.level().objects) {
    update(id);
  }
  findSpawners();
  placedFor_.reset();
}

void Pins::follow(const ChangeSet& changes) {
  bool areSpawnersStale = false;
  for (const auto& [id, before, after] : changes) {
    update(id);
    areSpawnersStale |= !before || !after || after->hasRole(role::spawner);
    for (const Id& vehicle :
         after && after->hasRole(role::route) ? session_.level().withRole(role::vehicle) : Ids()) {
      update(vehicle);
    }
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
    std::ranges::for_each(spots_, [&](const auto& spot) { add(spot.second); });
  }
  return objects;
}

Pin Pins::pinOf(const Id& id) const {
  const RecordPtr record = session_.level().object(id);
  const bool isBare = record->hasRole(role::geometry) || record->own("isHidden").flag();
  return {.id = id,
          .look = isBare ? nullptr : &lookOf(record->typeName),
          .isDimmed = record->own("isEnabled") == Value(false),
          .isLocked = record->own("isLocked").flag(),
          .isDot = record->hasRole(role::queuePoint)};
}

void Pins::update(const Id& id) {
  const Level& level = session_.level();
  pinCount_ -= spots_.contains(id) && spots_[id].pin.look != nullptr ? 1 : 0;
  if (const RecordPtr record = level.object(id); !record || !record->hasPlace()) {
    spots_.erase(id);
    return;
  }
  Pin& pin = spots_[id].pin = pinOf(id);
  pin.ground = positionOf(level, id);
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
  for (const auto& [id, spot] : spots_) {
    const glm::vec4 clip = toClip * glm::vec4(spot.pin.ground - eye, 1);
    const QPointF foot((1 + clip.x / clip.w) * camera_.size.width() / 2.0,
                       (1 - clip.y / clip.w) * camera_.size.height() / 2.0);
    const bool hasPin = spot.pin.look != nullptr || !spot.spawners.empty();
    if (hasPin && clip.w > 0.01F && view.contains(foot) && !camera_.isCutAway(spot.pin.ground)) {
      visible.push_back({&spot, foot, session_.isSelected(id) ? 0 : scaleAtUnitW * clip.w});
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
  for (const VisiblePin& detection : inFull_) {
    placeInFull(detection);
  }
}

void Pins::placeInFull(const VisiblePin& detection) const {
  constexpr float aboveHeads = 2.6F;
  const Spot& spot = *detection.spot;
  const float upright = camera_.isOrthographic ? camera_.up().y : 1;
  const float stem =
      std::clamp(upright * aboveHeads / camera_.metresPerPixel(spot.pin.ground), 20.0F, 110.0F);
  const auto add = [&](Pin pin, int shift) {
    pin.isSelected = session_.isSelected(pin.id);
    pin.shift = shift;
    const Forecast& forecast = session_.builds().latest()->forecast;
    if (const auto load = forecast.find(pin.id); load != forecast.end()) {
      pin.label += " · " + QString::fromStdString(summaryOf(load->second));
    }
    const QPointF lift = pin.isDot ? QPointF() : QPointF(-(2 * badgeRadius + 2) * shift, -stem);
    placements_.push_back({std::move(pin), detection.foot, detection.foot + lift});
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
