#include "editor/viewport/crowd_renderer.h"

#include "editor/viewport/shared_pose.h"
#include "model/mannequin/mannequin.h"
#include "simcore/anim/agent_mix.h"

namespace throng::inline editor {
namespace {

/// The least figure height, in pixels, for each LOD except the last.
constexpr std::array<float, Skin::lodCount - 1> smallestHeights = {120, 45};
/// Below this height in pixels, a mannequin is drawn as a speck.
constexpr float speckHeight = 8;

FigureInstance figureOf(const Pack& pack, const AgentView& agent, float ahead) {
  return {.placement = {agent.position + atHeight(agent.velocity, 0) * ahead,
                        glm::radians(agent.yaw + agent.turnRate * ahead)},
          .scale = agent.scale,
          .pitch = glm::radians(agent.pitch),
          .castsShadow = agent.lighting.castShadows ? 1.0F : 0.0F,
          .finish = agent.lighting.enableCrowdLightEnvironment ? FigureMaterial::Lit
                                                               : FigureMaterial::Flat,
          .outfit = pack.animSets[agent.archetype].wardrobe.outfitOf(agent.look)};
}

}  // namespace

const InstanceBatches& CrowdRenderer::stage(const Frame& frame, const CharacterSet& characterSet,
                                            const Camera& camera, float ahead) {
  std::erase_if(instanceBatches_.batches,
                [](const InstanceBatches::Batch& batch) { return batch.figures.empty(); });
  for (InstanceBatches::Batch& batch : instanceBatches_.batches) {
    batch.figures.clear();
  }
  instanceBatches_.contacts.clear();
  if (frame.pack && frame.hasGivenCharacters()) {
    assignRoles(frame, camera, ahead);
    lineUp(frame, characterSet);
    instanceBatches_.matrices.resize(matrixCount_);
    poseCloseUps(frame, camera, ahead);
    pose(frame, ahead);
    addPlayers(frame, characterSet, ahead);
    addVehicles(frame, characterSet, ahead);
  }
  return instanceBatches_;
}

void CrowdRenderer::assignRoles(const Frame& frame, const Camera& camera, float ahead) {
  const Pack& pack = *frame.pack;
  const glm::mat4 toClip = camera.viewProjection();
  const Vec3 eye = camera.eye();
  const float pixelAtUnitW = camera.metresPerPixel(eye + camera.forward());
  const Vec2 halfSize = Vec2(camera.size.width(), camera.size.height()) / 2.0F;
  roles_.resize(frame.agents.size());
  forEachInParallel(parallelFor_, roles_.size(), [&](std::size_t index) {
    const AgentView& agent = frame.agents[index];
    const glm::vec4 clip = toClip * glm::vec4(agent.position - eye, 1);
    const float height = pack.animSets[agent.archetype].rig->height * agent.scale.y;
    // An agent that is out of view may still cast a shadow into it.
    const Vec2 limit = clip.w + 2.5F * height / (pixelAtUnitW * halfSize);
    AgentDrawState& role =
        roles_[index] = {.isInView = std::abs(clip.x) < limit.x && std::abs(clip.y) < limit.y &&
                                     !camera.isCutAway(agent.position)};
    if (role.isInView) {
      const float pixels = lodBias_ * height / (std::max(clip.w, 0.1F) * pixelAtUnitW);
      role.level =
          std::ranges::count_if(smallestHeights, [&](float least) { return pixels < least; });
      role.isSpeck = pixels < speckHeight && pack.archetypes[agent.archetype].character.id.empty();
      const float distance =
          camera.isOrthographic ? camera.distance : glm::distance(agent.position, eye);
      if (agent.isAnimated && distance < pack.archetypes[agent.archetype].closeUpDistance) {
        role.closeUp = distance;
      } else {
        role.sharedPose = sharedPoseOf(pack, agent, pixels, ahead);
      }
      role.figure = figureOf(pack, agent, ahead);
      if (painter_) {
        role.figure.outfit.top = painter_(agent);
        role.figure.finish = FigureMaterial::Painted;
      }
    }
  });
}

void CrowdRenderer::gatherCostumes(const Pack& pack, const CharacterSet& characterSet) {
  costumes_.clear();
  for (std::size_t index = 0; index < pack.archetypes.size(); ++index) {
    const CharacterAsset& asset = characterSet.assetOf(pack.archetypes[index].character.id);
    Costume& costume = costumes_.emplace_back(
        std::max<std::size_t>(pack.animSets[index].wardrobe.builds().size(), 1));
    for (Index build = 0; build < std::ssize(costume); ++build) {
      for (const Piece& piece : asset.pieces) {
        if (piece.wear.build == noIndex || piece.wear.build == build) {
          costume[build].push_back({piece});
        }
      }
      if (costume[build].empty()) {
        costume[build].push_back({{.skin = asset.skin}});
      }
    }
  }
}

void CrowdRenderer::dress(const Wardrobe& wardrobe, Costume& costume, std::uint32_t look,
                          const AgentDrawState& role) {
  for (Garment& garment : costume[std::max(wardrobe.buildOf(look), 0)]) {
    const Wear& wear = garment.piece.wear;
    if ((wear.part != noIndex || wear.texture != noIndex) && !wardrobe.wears(look, wear)) {
      continue;
    }
    Index& batch = garment.batches[role.level];
    batch = batch != noIndex ? batch : instanceBatches_.batchOf(garment.piece.skin, role.level);
    FigureInstance& figure = instanceBatches_.batches[batch].figures.emplace_back(role.figure);
    if (wear.material != noIndex && !painter_) {
      figure.outfit = wardrobe.outfitFor(look, wear, figure.outfit);
    }
  }
}

void CrowdRenderer::lineUp(const Frame& frame, const CharacterSet& characterSet) {
  const Pack& pack = *frame.pack;
  gatherCostumes(pack, characterSet);
  Index specks = noIndex;
  props_.clear();
  sharedPoses_.clear();
  matrixCount_ = 0;
  for (std::size_t index = 0; index < roles_.size(); ++index) {
    AgentDrawState& role = roles_[index];
    if (!role.isInView) {
      continue;
    }
    const AgentView& agent = frame.agents[index];
    const Archetype& archetype = pack.archetypes[agent.archetype];
    std::size_t firstBone = matrixCount_;
    if (const ClipTime& shared = role.sharedPose; shared.weight > 0) {
      const auto moment = static_cast<std::uint64_t>(std::lround(shared.time * sharedPosesASecond));
      const std::uint64_t key = (std::uint64_t(archetype.character.index + 1) << 44U) +
                                (std::uint64_t(shared.clip + 1) << 24U) + moment;
      const auto [pose, isNew] = sharedPoses_.try_emplace(key, firstBone);
      firstBone = pose->second;
      role.ownsPose = isNew;
    }
    matrixCount_ += role.ownsPose ? pack.animSets[agent.archetype].rig->bones.size() : 0;
    role.figure.firstBone = static_cast<float>(firstBone);
    if (role.isSpeck) {
      specks = specks != noIndex ? specks : instanceBatches_.batchOf(mannequinFarLod(), 0);
      instanceBatches_.batches[specks].figures.push_back(role.figure);
    } else {
      dress(pack.animSets[agent.archetype].wardrobe, costumes_[agent.archetype], agent.look, role);
      if (agent.isAlive() && agent.lighting.castShadows) {
        instanceBatches_.contacts.emplace_back(Vec3(role.figure.placement), 0.42F * agent.scale.x);
      }
      addProps(pack.animSets[agent.archetype], agent.look, role, characterSet);
    }
  }
}

void CrowdRenderer::addProps(const AnimSet& animSet, std::uint32_t look, const AgentDrawState& role,
                             const CharacterSet& characterSet) {
  for (std::size_t set = 0; set < animSet.appearance->attachments.size(); ++set) {
    const WornProp* worn = propOf(animSet, set, look);
    const auto skin = worn != nullptr ? characterSet.props.find(worn->choice->staticMesh)
                                      : characterSet.props.end();
    if (skin != characterSet.props.end()) {
      props_.push_back({worn, static_cast<std::size_t>(role.figure.firstBone), matrixCount_});
      instanceBatches_.figuresOf(skin->second, role.level).emplace_back(role.figure).firstBone =
          static_cast<float>(matrixCount_++);
    }
  }
}

std::span<BoneMatrix> CrowdRenderer::matricesOf(const Frame& frame, std::size_t agent) {
  return std::span(instanceBatches_.matrices)
      .subspan(static_cast<std::size_t>(roles_[agent].figure.firstBone),
               frame.pack->animSets[frame.agents[agent].archetype].rig->bones.size());
}

void CrowdRenderer::poseCloseUps(const Frame& frame, const Camera& camera, float ahead) {
  if (std::exchange(pack_, frame.pack) != frame.pack) {
    postProcess_.forget();
  }
  std::vector<CrowdPostProcess::PostProcessInput> subjects;
  for (std::size_t index = 0; index < roles_.size(); ++index) {
    if (const auto& distance = roles_[index].closeUp) {
      PostProcessRequest request{*distance, skipped_};
      if (frame.agents[index].number == firstPerson_) {
        request = {0, skipped_, camera.forward(), 0, std::nullopt, true};
      }
      subjects.push_back({&frame.agents[index], request, matricesOf(frame, index)});
    }
  }
  postProcess_.pose({frame.pack->animAssets, frame.players, frame.seconds, ahead}, subjects,
                    parallelFor_);
}

Vec3 CrowdRenderer::eyesOf(const Pack& pack, const AgentView& agent, float ahead) const {
  const float height = pack.animSets[agent.archetype].rig->height;
  const PostProcessRequest request;
  return PostProcessInput({pack.animAssets, {}, 0, ahead}, agent, request)
      .inLevel(postProcess_.eyesOf(agent).value_or(Vec3(0, 0.93F, 0.2F) * height));
}

void CrowdRenderer::pose(const Frame& frame, float ahead) {
  std::vector<BoneMatrix>& matrices = instanceBatches_.matrices;
  forEachBatch(parallelFor_, roles_.size(), [&](std::size_t first, std::size_t end) {
    PoseBlender blender;
    for (std::size_t index = first; index < end; ++index) {
      const AgentDrawState& role = roles_[index];
      if (!role.isInView || !role.ownsPose || role.closeUp) {
        continue;
      }
      const AgentView& agent = frame.agents[index];
      const bool isShared = role.sharedPose.weight > 0;
      Mix mix = isShared ? Mix() : mixOf(frame.pack->animAssets, agent, ahead);
      mix.add({{role.sharedPose}, role.sharedPose.weight});
      const Rig& rig = *frame.pack->animSets[agent.archetype].rig;
      blender.pose(rig, mix, matricesOf(frame, index),
                   role.level == 0 ? PoseBlender::Bones::All : PoseBlender::Bones::Main);
    }
  });
  for (const Prop& prop : props_) {
    matrices[prop.matrix] = matrixOn(
        prop.worn->socket, matrices[prop.firstBone + prop.worn->socket.bone], prop.worn->scale);
  }
}

void CrowdRenderer::addVehicles(const Frame& frame, const CharacterSet& characterSet, float ahead) {
  for (const VehicleView& view : frame.vehicles) {
    const Vehicle& vehicle = frame.pack->vehicles[view.vehicle];
    const auto model = characterSet.props.find(vehicle.mesh);
    const SkinPtr skin = model != characterSet.props.end() ? model->second : plainVehicle();
    const Bounds bounds = boundsOf(skin->levels.back());
    const Vec3 span = glm::max(bounds.high - bounds.low, 1e-6F);
    const Vec3 shift = -atHeight(flat(bounds.centre()), bounds.low.y);
    instanceBatches_.figuresOf(skin, 0).push_back(
        {.placement = {view.position + atHeight(directionOfYaw(view.yaw) * (view.speed * ahead), 0),
                       glm::radians(view.yaw)},
         .scale = vehicle.size / span,
         .pitch = glm::radians(view.pitch),
         .firstBone = static_cast<float>(instanceBatches_.matrices.size())});
    instanceBatches_.matrices.emplace_back(glm::vec4(1, 0, 0, shift.x), glm::vec4(0, 1, 0, shift.y),
                                           glm::vec4(0, 0, 1, shift.z));
  }
}

void CrowdRenderer::addPlayers(const Frame& frame, const CharacterSet& characterSet, float ahead) {
  const Rig& rig = frame.pack->rigs->of(noIndex);
  for (const PlayerState& player : frame.players) {
    const std::size_t firstBone = instanceBatches_.matrices.size();
    instanceBatches_.matrices.resize(firstBone + rig.bones.size());
    Mix mix;
    mix.add(steadyLocomotion(rig, std::round(glm::length(player.velocity) * 20) / 20,
                             static_cast<float>(frame.seconds) + ahead));
    PoseBlender().pose(rig, mix, std::span(instanceBatches_.matrices).subspan(firstBone));
    instanceBatches_.figuresOf(characterSet.assetOf({}).skin, 0)
        .push_back({.placement = {player.position + atHeight(player.velocity, 0) * ahead,
                                  glm::radians(player.yaw)},
                    .firstBone = static_cast<float>(firstBone),
                    .outfit = outfitOf(1, "#ffe14d")});
  }
}

}  // namespace throng::inline editor
