#include "model/import/worker/gltf/gltf_animations.h"

#include <QRegularExpression>

#include "model/import/worker/gltf/gltf_accessors.h"

namespace throng::inline model {
namespace {

template <class Value>
Track<Value> readTrack(GltfDocument& document, const cgltf_animation_sampler& sampler) {
  const std::vector<float> times = readFloats(document, *sampler.input, 1);
  Track<Value> track{{times.begin(), times.end()}};
  if constexpr (std::is_same_v<Value, Vec3>) {
    track.values = readItems<Vec3>(document, *sampler.output);
  } else {
    std::ranges::transform(readItems<glm::vec4>(document, *sampler.output),
                           std::back_inserter(track.values), rotationFrom);
  }
  const bool isCubic = sampler.interpolation == cgltf_interpolation_type_cubic_spline;
  if (isCubic) {
    track.interpolation = Interpolation::CubicSpline;
  } else if (sampler.interpolation == cgltf_interpolation_type_step) {
    track.interpolation = Interpolation::Step;
  }
  if (track.values.size() < times.size() * (isCubic ? 3 : 1) || !std::ranges::is_sorted(times)) {
    throw invalidGltf("an animation has too few values for its times, or times that do not rise");
  }
  return track;
}

/// Returns the index of the node that a channel moves and the property's name, or no name.
std::pair<std::size_t, QString> targetOf(const cgltf_data& data,
                                         const cgltf_animation_channel& channel) {
  if (channel.target_node != nullptr) {
    const std::array names = {"", "translation", "rotation", "scale", ""};
    return {channel.target_node - data.nodes, names.at(channel.target_path)};
  }
  static const QRegularExpression ofNode(R"(^/nodes/(\d+)/(\w+)$)");
  const std::string pointer =
      extensionIn({channel.extensions, channel.extensions_count}, "KHR_animation_pointer")
          .value("pointer", "");
  const auto match = ofNode.match(QString::fromStdString(pointer));
  return {match.captured(1).toULongLong(), match.captured(2)};
}

}  // namespace

SourceAnimation readAnimation(GltfDocument& document, const cgltf_animation& animation,
                              std::span<const Index> places) {
  SourceAnimation own{textOf(animation.name)};
  for (const cgltf_animation_channel& channel :
       std::span(animation.channels, animation.channels_count)) {
    const auto [node, property] = targetOf(document.data(), channel);
    if (node >= places.size() || places[node] == noIndex) {
      continue;
    }
    if (property == "translation") {
      own.tracks[places[node]].translation = readTrack<Vec3>(document, *channel.sampler);
    } else if (property == "rotation") {
      own.tracks[places[node]].rotation = readTrack<glm::quat>(document, *channel.sampler);
    } else if (property == "scale") {
      own.tracks[places[node]].scale = readTrack<Vec3>(document, *channel.sampler);
    }
  }
  return own;
}

}  // namespace throng::inline model
