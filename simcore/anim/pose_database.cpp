#include "simcore/anim/pose_database.h"

#include "simcore/anim/locomotion.h"
#include "simcore/anim/take_features.h"

namespace throng {
namespace {

/// Seconds at the end of a take that does not loop, in which no match may start.
constexpr float runOut = 0.3F;

/// Keeps four separate sums, so that the compiler can vectorise the loop.
template <class Row>
float squaredDistance(const Row& a, const Row& b) {
  std::array<float, 4> sums{};
  for (std::size_t first = 0; first < a.size(); first += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) {
      sums[lane] += square(a[first + lane] - b[first + lane]);
    }
  }
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

float frameOf(const PoseDatabase::Take& take, float time) {
  return std::clamp(time / take.duration, 0.0F, 1.0F) * static_cast<float>(take.roots.size() - 1);
}

}  // namespace

std::shared_ptr<const PoseDatabase> PoseDatabase::build(const Rig& rig, const HumanoidMap& humanoid,
                                                        std::vector<Index> clips) {
  std::ranges::sort(clips);
  clips.erase(std::unique(clips.begin(), clips.end()), clips.end());
  std::erase_if(clips, [&](Index clip) { return rig.clips[clip].keys.empty(); });
  if (!humanoid.isHumanoid || clips.empty()) {
    return nullptr;
  }
  auto database = std::make_shared<PoseDatabase>();
  database->legLength_ = humanoid.legLength;
  const Clip* slowest = nullptr;
  for (const Index index : clips) {
    database->addTake(rig, humanoid, index);
    const Clip& clip = rig.clips[index];
    if (database->takes_.back().loops && clip.travels() &&
        (slowest == nullptr || clip.speed() < slowest->speed())) {
      slowest = &clip;
    }
  }
  // The slowest loop's short-step clip covers the speeds between that loop and standing still.
  if (slowest != nullptr && slowest->shortSteps != noIndex &&
      !rig.clips[slowest->shortSteps].keys.empty()) {
    database->addTake(rig, humanoid, slowest->shortSteps);
  }
  return database;
}

void PoseDatabase::addTake(const Rig& rig, const HumanoidMap& humanoid, Index clip) {
  const TakeFeatures survey(rig, humanoid, clip);
  takes_.push_back({clip, rig.clips[clip].duration, survey.loops(), rows_.size(), survey.roots()});
  for (std::size_t frame = 0; frame < survey.roots().size(); ++frame) {
    rows_.push_back(rowOf(survey.queryAt(static_cast<int>(frame))));
  }
}

PoseDatabase::Row PoseDatabase::rowOf(const MotionQuery& query) const {
  // The weights convert each feature to leg lengths.
  const float perPlace = 1 / legLength_;
  const float perYaw = 0.5F;
  const float perAnkle = 1.5F / legLength_;
  const float perVelocity = 0.2F / legLength_;
  Row row{};
  std::size_t count = 0;
  for (std::size_t index = 0; index < query.places.size(); ++index) {
    // Speeds are compared as ratios: a walk at twice its pace is as wrong as a run at half.
    const Vec2 place = query.places[index] * perPlace;
    const Vec2 feature = unitOr(place, {0, 0}) * (2 * std::log1p(glm::length(place)));
    row[count++] = feature.x;
    row[count++] = feature.y;
    row[count++] = query.yaws[index] * perYaw;
  }
  for (const int side : {0, 1}) {
    for (const int axis : {0, 1, 2}) {
      row[count++] = query.ankles[side][axis] * perAnkle;
      row[count++] = query.ankleVelocities[side][axis] * perVelocity;
    }
  }
  return row;
}

PoseDatabase::Cursor PoseDatabase::search(const MotionQuery& query, Cursor current) const {
  const Row wanted = rowOf(query);
  Cursor best = current.take != noIndex ? current : Cursor{0, 0};
  float least = INFINITY;
  const bool canGoOn =
      current.take != noIndex &&
      (takeOf(current).loops || current.time < takeOf(current).duration - runOut / 2);
  if (canGoOn) {
    const Take& take = takeOf(current);
    const Row& own = rows_[take.firstRow + std::lround(frameOf(take, current.time))];
    // Each jump costs the feet a little slide, so it must be a clear gain.
    least = 0.65F * squaredDistance(own, wanted) - 0.08F;
  }
  for (Index index = 0; index < std::ssize(takes_); ++index) {
    const Take& take = takes_[index];
    // A jump within a loop would only make the feet skip.
    if (canGoOn && index == current.take && take.loops) {
      continue;
    }
    const auto spans = static_cast<float>(take.roots.size() - 1);
    const auto usable = std::lround(frameOf(take, take.duration - (take.loops ? 0 : runOut)));
    for (long frame = 0; frame < usable; ++frame) {
      if (const float cost = squaredDistance(rows_[take.firstRow + frame], wanted); cost < least) {
        least = cost;
        best = {index, take.duration * static_cast<float>(frame) / spans};
      }
    }
  }
  return best;
}

PoseDatabase::Cursor PoseDatabase::advanced(Cursor cursor, float seconds) const {
  const Take& take = takeOf(cursor);
  const float time = cursor.time + seconds;
  return {cursor.take,
          take.loops ? wrapped(time, take.duration) : std::clamp(time, 0.0F, take.duration)};
}

PoseDatabase::Root PoseDatabase::rootAt(Cursor cursor) const {
  const Take& take = takeOf(cursor);
  const float frame = frameOf(take, cursor.time);
  const std::size_t before = std::min(static_cast<std::size_t>(frame), take.roots.size() - 2);
  const float after = frame - static_cast<float>(before);
  const Root& from = take.roots[before];
  const Root& to = take.roots[before + 1];
  return {glm::mix(from.offset, to.offset, after), glm::mix(from.yaw, to.yaw, after),
          glm::mix(from.speed, to.speed, after)};
}

}  // namespace throng
