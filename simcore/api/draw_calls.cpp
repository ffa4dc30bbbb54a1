#include "simcore/api/hosted_world.h"
#include "simcore/world/explanation.h"

using namespace throng;
using namespace throng::api;

namespace {

static_assert(static_cast<int>(DebugLayer::Labels) == THRONG_DRAW_LABELS);
static_assert(static_cast<int>(DebugShape::Kind::Label) == THRONG_SHAPE_LABEL);

DrawRequest drawRequestOf(const HostedWorld& hosted, const ThrongCamera& camera) {
  require(camera.field_of_view >= 0 && camera.aspect >= 0 && camera.aspect <= 100 &&
              camera.farthest >= 0 && camera.margin >= 0 && camera.lod_distances[0] >= 0 &&
              camera.lod_distances[1] >= 0,
          "a camera needs a field of view and distances of 0 or more, and an aspect from 0 to 100");
  DrawRequest request{.eye = hosted.finitePoint(&camera.position, "position"),
                      .margin = hosted.ownLength(camera.margin)};
  if (const float degrees = camera.field_of_view != 0 ? camera.field_of_view : 90;
      degrees < Frustum::widest) {
    const auto [gaze, up] = hosted.ownView(camera.forward, camera.up);
    request.frustum.emplace(request.eye, gaze, up, degrees, camera.aspect != 0 ? camera.aspect : 1);
  }
  if (camera.farthest != 0) {
    request.farthest = hosted.ownLength(camera.farthest);
  }
  for (std::size_t lod = 0; lod < request.lodBudgets.size(); ++lod) {
    if (camera.lod_distances[lod] != 0) {
      request.lodDistances[lod] = hosted.ownLength(camera.lod_distances[lod]);
    }
    if (camera.lod_budgets[lod] != 0) {
      request.lodBudgets[lod] = camera.lod_budgets[lod];
    }
  }
  return request;
}

/// Puts drawn agents into the host's axes, numbers and rows.
class InstanceMaker {
 public:
  InstanceMaker(const HostedWorld& hosted, std::span<const ThrongClipRows> rows)
      : hosted_(hosted),
        pack_(hosted.level()),
        archetypes_(hosted.numbers().archetypes),
        rows_(rows),
        hasOwnAxes_(hosted.axes().world == glm::mat3(1) && hosted.axes().model == glm::mat3(1)) {
    std::size_t count = 0;
    for (const Rig& rig : pack_.rigs->all()) {
      firstClips_.push_back(std::exchange(count, count + rig.clips.size()));
    }
    require(rows.empty() || rows.size() == count, "clip_rows must have each clip of each rig");
  }

  ThrongInstance operator()(const DrawnAgent& drawn) const {
    const glm::mat3 turn =
        hasOwnAxes_ ? drawn.axes
                    : hosted_.axes().world * drawn.axes * glm::transpose(hosted_.axes().model);
    const ThrongVec3 at = hosted_.point(drawn.position);
    const Index rig = pack_.archetypes[drawn.archetype].character.index + 1;
    const auto& [first, second] = drawn.clips;
    const float row = rowOf(rig, first);
    return {drawn.id,
            {{{turn[0].x, turn[1].x, turn[2].x, at.x},
              {turn[0].y, turn[1].y, turn[2].y, at.y},
              {turn[0].z, turn[1].z, turn[2].z, at.z}}},
            archetypes_[drawn.archetype],
            static_cast<std::uint32_t>(rig),
            drawn.look,
            drawn.lod,
            drawn.isTaken ? 1U : 0U,
            {first.clip, second.clip},
            {row, second.weight > 0 ? rowOf(rig, second) : row},
            second.weight};
  }

 private:
  float rowOf(Index rig, const ClipTime& playing) const {
    if (playing.clip == noIndex) {
      return 0;
    }
    const float duration = pack_.rigs->all()[rig].clips[playing.clip].duration;
    const float share = duration > 0 ? std::clamp(playing.time / duration, 0.0F, 1.0F) : 0;
    if (rows_.empty()) {
      return share;
    }
    const ThrongClipRows& own = rows_[firstClips_[rig] + playing.clip];
    return static_cast<float>(own.first_row) +
           share * static_cast<float>(std::max(own.rows, 1U) - 1);
  }

  const HostedWorld& hosted_;
  const Pack& pack_;
  const ObjectNumbers::Numbering& archetypes_;
  std::span<const ThrongClipRows> rows_;
  bool hasOwnAxes_;
  std::vector<std::size_t> firstClips_;
};

}  // namespace

ThrongStatus throng_world_instances(ThrongWorld world, float ahead, const ThrongCamera* camera,
                                    size_t camera_size, const ThrongClipRows* clip_rows,
                                    size_t clip_count, ThrongInstance* instances, size_t size,
                                    size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const Zone zone("throng_world_instances");
    checkAhead(ahead);
    require(clip_rows != nullptr || clip_count == 0, "clip_rows is null");
    Output output(instances, size, capacity, count);
    DrawRequest request = drawRequestOf(hosted, read(&given(camera, "camera"), camera_size));
    request.ahead = ahead;
    request.most = capacity;
    const InstanceMaker instanceOf(hosted, {clip_rows, clip_count});
    request.put = [&](std::span<const DrawnAgent> some) {
      for (const DrawnAgent& drawn : some) {
        output.set(drawn.rank, instanceOf(drawn));
      }
    };
    output.resize(hosted.world().listDrawn(request, hosted.drawList));
  });
}

ThrongStatus throng_world_debug_draw(ThrongWorld world, const ThrongDebugDraw* request,
                                     size_t size) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    const ThrongDebugDraw theirs = read(&given(request, "request"), size);
    require(theirs.draw != nullptr && theirs.radius >= 0,
            "a debug drawing needs a function, and a radius of 0 or more");
    const auto draw = [&](const DebugShape& own) {
      ThrongShape shape{.text = own.text,
                        .kind = static_cast<std::int32_t>(own.kind),
                        .layer = static_cast<std::uint32_t>(own.layer),
                        .color = own.color};
      std::ranges::transform(own.points, shape.points,
                             [&](Vec3 point) { return hosted.point(point); });
      if (own.kind == DebugShape::Kind::Triangle) {
        hosted.axes().wind(std::span<ThrongVec3>(shape.points));
      }
      callGame(theirs.draw, theirs.user, &shape);
    };
    hosted.drawDebug({theirs.layers != 0 ? theirs.layers : UINT32_MAX,
                      hosted.finitePoint(&theirs.centre, "centre"),
                      theirs.radius != 0 ? std::min(hosted.ownLength(theirs.radius), 1e8F) : 1e8F,
                      draw});
  });
}

ThrongStatus throng_world_why(ThrongWorld world, ThrongAgent agent, char* text, size_t capacity,
                              size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    require(text != nullptr || capacity == 0, "text is null, and its capacity is not 0");
    std::string lines;
    for (const std::string& sentence : explainAgent(hosted.world(), hosted.view(agent))) {
      lines += (lines.empty() ? "" : "\n") + sentence;
    }
    given(count, "count") = lines.size() + 1;
    if (capacity > 0) {
      // A cut does not fall inside a character.
      std::size_t length = std::min(lines.size(), capacity - 1);
      while (length > 0 && (static_cast<unsigned char>(lines[length]) & 0xC0U) == 0x80U) {
        --length;
      }
      text[lines.copy(text, length)] = 0;
    }
  });
}
