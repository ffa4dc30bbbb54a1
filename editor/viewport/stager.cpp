#include "editor/viewport/stager.h"

#include "editor/viewport/shared_pose.h"
#include "model/mannequin/mannequin.h"
#include "simcore/world/agent_mix.h"

namespace throng {
namespace {

/// A figure's height in pixels, down to which each level of detail but the last is used.
constexpr std::array<float, Skin::levelCount - 1> smallestHeights = {120, 45};
/// Below this, a mannequin is a speck.
constexpr float speckHeight = 8;

Figure figureOf(const Pack& pack, const AgentView& agent, float ahead) {
  return {.placement = {agent.position + atHeight(agent.velocity, 0) * ahead,
                        glm::radians(agent.yaw + agent.footwork.turnRate * ahead)},
          .scale = agent.scale,
          .pitch = glm::radians(agent.pitch),
          .castsShadow = agent.lighting.castShadows ? 1.0F : 0.0F,
          .finish = agent.lighting.enableCrowdLightEnvironment ? Finish::Lit : Finish::Flat,
          .outfit = outfitOf(agent.look, pack.archetypes[agent.archetype].color)};
}

}  // namespace

const Troupe& Stager::stage(const Frame& frame, const Cast& cast, const Camera& camera,
                            float ahead) {
  std::erase_if(troupe_.batches, [](const Troupe::Batch& batch) { return batch.figures.empty(); });
  for (Troupe::Batch& batch : troupe_.batches) {
    batch.figures.clear();
  }
  if (frame.pack) {
    castRoles(frame, camera, ahead);
    lineUp(frame, cast);
    troupe_.matrices.resize(matrixCount_);
    poseCloseUps(frame, camera, ahead);
    pose(frame, ahead);
    addPlayers(frame, cast, ahead);
  }
  return troupe_;
}

void Stager::castRoles(const Frame& frame, const Camera& camera, float ahead) {
  const Pack& pack = *frame.pack;
  const glm::mat4 toClip = camera.viewProjection();
  const Vec3 eye = camera.eye();
  const float pixelAtUnitW = camera.metresPerPixel(eye + camera.forward());
  const Vec2 halfSize = Vec2(camera.size.width(), camera.size.height()) / 2.0F;
  roles_.resize(frame.agents.size());
  forEachInParallel(parallelFor_, roles_.size(), [&](std::size_t index) {
    const AgentView& agent = frame.agents[index];
    const glm::vec4 clip = toClip * glm::vec4(agent.position - eye, 1);
    const float height = pack.repertoires[agent.archetype].rig->height * agent.scale.y;
    // Someone who is out of view may still throw a shadow into it.
    const Vec2 limit = clip.w + 2.5F * height / (pixelAtUnitW * halfSize);
    Role& role =
        roles_[index] = {.isInView = std::abs(clip.x) < limit.x && std::abs(clip.y) < limit.y &&
                                     !camera.isCutAway(agent.position)};
    if (role.isInView) {
      const float pixels = detail_ * height / (std::max(clip.w, 0.1F) * pixelAtUnitW);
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
        role.figure.finish = Finish::Painted;
      }
    }
  });
}

void Stager::lineUp(const Frame& frame, const Cast& cast) {
  const Pack& pack = *frame.pack;
  costumes_.clear();
  for (const Archetype& archetype : pack.archetypes) {
    Costume& costume = costumes_.emplace_back(Costume{cast.actorOf(archetype.character.id).skin});
    for (const AttachmentSet& set : archetype.attachments) {
      costume.sockets.push_back(
          pack.rigs->of(archetype.character.index).findSocket(set.socketName));
    }
  }
  props_.clear();
  sharedPoses_.clear();
  matrixCount_ = 0;
  for (std::size_t index = 0; index < roles_.size(); ++index) {
    Role& role = roles_[index];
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
    matrixCount_ += role.ownsPose ? pack.repertoires[agent.archetype].rig->bones.size() : 0;
    role.figure.firstBone = static_cast<float>(firstBone);
    if (role.isSpeck) {
      troupe_.figuresOf(mannequinSpeck(), 0).push_back(role.figure);
    } else {
      troupe_.figuresOf(costumes_[agent.archetype].skin, role.level).push_back(role.figure);
      addProps(archetype, costumes_[agent.archetype], agent.look, role, cast);
    }
  }
}

void Stager::addProps(const Archetype& archetype, const Costume& costume, std::uint32_t look,
                      const Role& role, const Cast& cast) {
  for (std::size_t set = 0; set < costume.sockets.size(); ++set) {
    const AttachmentChoice* choice = attachmentOf(archetype, set, look);
    const auto skin = choice != nullptr ? cast.props.find(choice->staticMesh) : cast.props.end();
    if (skin != cast.props.end() && costume.sockets[set]) {
      props_.push_back({&*costume.sockets[set], choice->scale3D,
                        static_cast<std::size_t>(role.figure.firstBone), matrixCount_});
      troupe_.figuresOf(skin->second, role.level).emplace_back(role.figure).firstBone =
          static_cast<float>(matrixCount_++);
    }
  }
}

std::span<BoneMatrix> Stager::matricesOf(const Frame& frame, std::size_t agent) {
  return std::span(troupe_.matrices)
      .subspan(static_cast<std::size_t>(roles_[agent].figure.firstBone),
               frame.pack->repertoires[frame.agents[agent].archetype].rig->bones.size());
}

void Stager::poseCloseUps(const Frame& frame, const Camera& camera, float ahead) {
  if (std::exchange(pack_, frame.pack) != frame.pack) {
    closeUps_.forget();
  }
  std::vector<CloseUps::Subject> subjects;
  for (std::size_t index = 0; index < roles_.size(); ++index) {
    if (const auto& distance = roles_[index].closeUp) {
      CloseUpRequest request{*distance, skipped_};
      if (frame.agents[index].number == firstPerson_) {
        request = {0, skipped_, camera.forward(), 0, std::nullopt, true};
      }
      subjects.push_back({&frame.agents[index], request, matricesOf(frame, index)});
    }
  }
  closeUps_.pose({*frame.pack, frame.players, frame.seconds, ahead}, subjects, parallelFor_);
}

Vec3 Stager::eyesOf(const Pack& pack, const AgentView& agent, float ahead) const {
  const float height = pack.repertoires[agent.archetype].rig->height;
  const CloseUpRequest request;
  return Shot({pack, {}, 0, ahead}, agent, request)
      .inLevel(closeUps_.eyesOf(agent).value_or(Vec3(0, 0.93F, 0.2F) * height));
}

void Stager::pose(const Frame& frame, float ahead) {
  std::vector<BoneMatrix>& matrices = troupe_.matrices;
  forEachBatch(parallelFor_, roles_.size(), [&](std::size_t first, std::size_t end) {
    Poser poser;
    for (std::size_t index = first; index < end; ++index) {
      const Role& role = roles_[index];
      if (!role.isInView || !role.ownsPose || role.closeUp) {
        continue;
      }
      const AgentView& agent = frame.agents[index];
      const bool isShared = role.sharedPose.weight > 0;
      Mix mix = isShared ? Mix() : mixOf(*frame.pack, agent, ahead);
      mix.add({{role.sharedPose}, role.sharedPose.weight});
      const Rig& rig = *frame.pack->repertoires[agent.archetype].rig;
      poser.pose(rig, mix, matricesOf(frame, index),
                 role.level == 0 ? Poser::Bones::All : Poser::Bones::Main);
    }
  });
  for (const Prop& prop : props_) {
    matrices[prop.matrix] =
        matrixOn(*prop.socket, matrices[prop.firstBone + prop.socket->bone], prop.scale);
  }
}

void Stager::addPlayers(const Frame& frame, const Cast& cast, float ahead) {
  const Rig& rig = frame.pack->rigs->of(noIndex);
  for (const PlayerState& player : frame.players) {
    const std::size_t firstBone = troupe_.matrices.size();
    troupe_.matrices.resize(firstBone + rig.bones.size());
    Mix mix;
    mix.add(steadyLocomotion(rig, std::round(glm::length(player.velocity) * 20) / 20,
                             static_cast<float>(frame.seconds) + ahead));
    Poser().pose(rig, mix, std::span(troupe_.matrices).subspan(firstBone));
    troupe_.figuresOf(cast.actorOf({}).skin, 0)
        .push_back({.placement = {player.position + atHeight(player.velocity, 0) * ahead,
                                  glm::radians(player.yaw)},
                    .firstBone = static_cast<float>(firstBone),
                    .outfit = outfitOf(1, "#ffe14d")});
  }
}

}  // namespace throng
