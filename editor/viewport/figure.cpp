#include "editor/viewport/figure.h"

#include "model/geometry/color.h"
#include "simcore/anim/footwork.h"

namespace throng {
namespace {

constexpr auto tops =
    std::to_array<unsigned>({0xc8553d, 0x2f6690, 0xf2f0e6, 0x3a7d5c, 0xe0a93b, 0x2b2f3a, 0x8e5a9b,
                             0x7fb2d1, 0xd98c9a, 0x9a3b3b, 0x6c7a4b, 0x22456b});
constexpr auto bottoms =
    std::to_array<unsigned>({0x2c3a52, 0x23262d, 0x47597a, 0x8c7b62, 0x55585f, 0x5e3b45});
constexpr auto skins = std::to_array<unsigned>({0xf1c9a8, 0xdfa982, 0xc08a5f, 0x93603d, 0x63402a});
constexpr auto hairs =
    std::to_array<unsigned>({0x1d1917, 0x2e211a, 0x54382a, 0xa9834b, 0x9b9b9b, 0x1d1917, 0x7a3d22});
constexpr auto styles = std::to_array<unsigned>(
    {ShortHair, ShortHair, ShortHair, ShortHair | BareShins, LongHair, LongHair | Skirt | BareShins,
     ShortHair | Bun, ShortHair | Bun | Skirt | BareShins, ShortHair, LongHair});

template <std::size_t Size>
unsigned pick(const std::array<unsigned, Size>& choices, std::uint64_t bits) {
  return choices[(bits & 255U) % Size];
}

}  // namespace

Outfit outfitOf(std::uint32_t look, const std::string& color) {
  const std::uint64_t bits = scramble(look);
  const auto extras = static_cast<unsigned>(bits >> 40U) & (LongSleeves | PaleShoes);
  return {.top = parseColor(color, unpackColor(pick(tops, bits))),
          .bottom = unpackColor(pick(bottoms, bits >> 8U)),
          .skin = unpackColor(pick(skins, bits >> 16U)),
          .hair = unpackColor(pick(hairs, bits >> 24U)),
          .features = static_cast<float>(pick(styles, bits >> 32U) | extras)};
}

std::vector<Figure>& Troupe::figuresOf(const SkinPtr& skin, std::size_t level) {
  const auto found = std::ranges::find_if(
      batches, [&](const Batch& batch) { return batch.skin == skin && batch.level == level; });
  return (found != batches.end() ? *found : batches.emplace_back(Batch{skin, level})).figures;
}

void Troupe::addAsGhosts(const Troupe& others) {
  for (const Batch& batch : others.batches) {
    std::vector<Figure>& figures = figuresOf(batch.skin, batch.level);
    for (Figure figure : batch.figures) {
      figure.firstBone += static_cast<float>(matrices.size());
      figure.castsShadow = 0;
      figure.finish = Finish::Ghost;
      figure.outfit.top = {0.8F, 0.92F, 1};
      figures.push_back(figure);
    }
  }
  matrices.insert(matrices.end(), others.matrices.begin(), others.matrices.end());
}

BoneMatrix matrixOn(const Mount& socket, const BoneMatrix& bone, Vec3 scale) {
  const glm::mat3 turn = glm::mat3_cast(socket.place.rotation);
  const glm::mat4 place(glm::vec4(turn[0] * scale.x, 0), glm::vec4(turn[1] * scale.y, 0),
                        glm::vec4(turn[2] * scale.z, 0), glm::vec4(socket.place.position, 1));
  return glm::transpose(place) * bone;
}

Layer steadyLocomotion(const Rig& rig, float speed, float seconds) {
  static const Appearance usual;
  const Repertoire repertoire{.rig = &rig,
                              .appearance = &usual,
                              .idles = {rig.findClip("idle")},
                              .walks = {rig.findClip("walk")},
                              .runs = {rig.findClip("run")}};
  const float running =
      (speed - usual.speedBlendStart) / (usual.speedBlendEnd - usual.speedBlendStart);
  GaitBlend blend = blendGaits(repertoire, noIndex,
                               {.pace = speed, .running = std::clamp(running, 0.0F, 1.0F)}, 0);
  for (ClipTime& motion : blend.clips) {
    if (motion.clip != noIndex) {
      const Clip& clip = rig.clips[motion.clip];
      motion.time = &motion == blend.clips.data()
                        ? wrapped(seconds, clip.duration)
                        : timeInStep(clip, cadenceOf(blend, 1).at(speed) * seconds);
    }
  }
  return {blend.clips};
}

}  // namespace throng
