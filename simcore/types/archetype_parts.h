#pragma once

#include "simcore/types/object.h"

// Groups of an archetype's properties. Each group is read by one part of the runtime.

namespace throng {

struct MovementSettings {
  float maxWalkingSpeed = 1.34F;
  float maxRunningSpeed = 4;
  float speedVariation = 0.11F;
  bool clampMovementSpeed = true;
  float velocityDamping = 0;
  float followPathStrength = 1;
  bool useNavMeshPathing = true;
  bool checkForObstacles = true;

  float avoidOtherRadius = 0.2F;
  float bodyLength = -1;
  /// The part of the radius that loading a pack has added for a long body. Gaps need not allow it.
  float addedForLength = 0;
  float avoidOtherStrength = 1;
  float avoidPlayerStrength = 1;
  float matchVelStrength = 0;
  float groupAttractionStrength = 1;
  float desiredGroupRadius = 3;
  int rightOfWay = 0;

  static void describe(auto& fields) {
    using G = MovementSettings;
    fields.group("Movement");
    fields.add("maxWalkingSpeed", &G::maxWalkingSpeed, "Mean pace when nothing is in the way.")
        .unit("m/s")
        .range(0.05, 20);
    fields.add("maxRunningSpeed", &G::maxRunningSpeed, "Mean pace in a panic.")
        .unit("m/s")
        .range(0.05, 20);
    fields
        .add("speedVariation", &G::speedVariation,
             "Standard deviation of pace between agents, as a share.")
        .range(0, 0.3);
    fields
        .add("clampMovementSpeed", &G::clampMovementSpeed,
             "Keeps to its own pace. When off, it hurries past others.")
        .isRare();
    fields.add("velocityDamping", &G::velocityDamping, "Friction, which slows it.")
        .unit("1/s")
        .range(0, 100)
        .isRare();
    fields
        .add("followPathStrength", &G::followPathStrength,
             "How briskly it sets off, and how firmly it holds its course.")
        .range(0.05, 10)
        .isRare();
    fields
        .add("useNavMeshPathing", &G::useNavMeshPathing,
             "Finds its way round things. When off, it heads straight for its goal.")
        .isRare();
    fields
        .add("checkForObstacles", &G::checkForObstacles,
             "Keeps to the navmesh. When off, it can pass through walls.")
        .isRare();

    fields.group("Other people");
    fields.add("avoidOtherRadius", &G::avoidOtherRadius, "The radius of the body.")
        .unit("m")
        .range(0.05, 1);
    fields
        .add("bodyLength", &G::bodyLength,
             "Others keep clear of the ends of a body this long. -1 is as its character measures.")
        .unit("m")
        .range(-1, 100)
        .isRare();
    fields.add("avoidOtherStrength", &G::avoidOtherStrength, "How hard it avoids other agents.")
        .range(0, 10)
        .isRare();
    fields.add("rightOfWay", &G::rightOfWay, "Those with less make way for it.").range(-100, 100);
    fields.add("avoidPlayerStrength", &G::avoidPlayerStrength, "How hard it avoids players.")
        .range(0, 10)
        .isRare();
    fields
        .add("matchVelStrength", &G::matchVelStrength,
             "How much it takes on the pace of those who walk near it.")
        .range(0, 100)
        .isRare();
    fields
        .add("groupAttractionStrength", &G::groupAttractionStrength,
             "How hard it keeps with its group.")
        .range(0, 10)
        .isRare();
    fields
        .add("desiredGroupRadius", &G::desiredGroupRadius,
             "It waits when it is this far ahead of its group.")
        .unit("m")
        .range(0.5, 1000)
        .isRare();
  }
};

struct PlacementSettings {
  enum class Conform { NavMesh, World, None };

  float maxYawRate = 270;
  float rotateToTargetSpeed = 180;
  float maxTargetAcquireTime = 3;
  bool allowPitching = false;

  Conform conformType = Conform::NavMesh;
  float groundOffset = 0;
  float conformTraceDist = 0.7F;
  int conformTraceInterval = 3;

  static void describe(auto& fields) {
    using P = PlacementSettings;
    fields.group("Turning");
    fields.add("maxYawRate", &P::maxYawRate, "The fastest turn while walking.")
        .unit("deg/s")
        .range(1, 3600)
        .isRare();
    fields.add("rotateToTargetSpeed", &P::rotateToTargetSpeed, "The fastest turn while standing.")
        .unit("deg/s")
        .range(1, 3600)
        .isRare();
    fields
        .add("maxTargetAcquireTime", &P::maxTargetAcquireTime,
             "The longest that it turns before a behaviour starts.")
        .unit("s")
        .range(0, 600)
        .isRare();
    fields.add("allowPitching", &P::allowPitching, "Tilts with the slope that it walks on.")
        .isRare();

    fields.group("Ground");
    fields
        .add("conformType", &P::conformType,
             "What its feet follow. With none, they keep the height that they spawned at.")
        .choices({"navMesh", "world", "none"})
        .isRare();
    fields.add("groundOffset", &P::groundOffset, "Raises it off the ground.")
        .unit("m")
        .range(-100, 100)
        .isRare();
    fields
        .add("conformTraceDist", &P::conformTraceDist,
             "How far above and below the navmesh the world is looked for.")
        .unit("m")
        .range(0, 100)
        .isRare();
    fields.add("conformTraceInterval", &P::conformTraceInterval, "How often it is looked for.")
        .unit("ticks")
        .range(1, 1000)
        .isRare();
  }
};

struct LodSettings {
  float notVisibleLifeSpan = 10;
  float maxLOSLifeDistance = 400;
  float notVisibleTickScalingFactor = 0.25F;
  float proximityLODDist = 40;
  float visibleProximityLODDist = 100;
  float maxAnimationDistance = 240;

  static void describe(auto& fields) {
    using D = LodSettings;
    fields.group("Level of detail");
    fields
        .add("notVisibleLifeSpan", &D::notVisibleLifeSpan,
             "It is removed when unseen for this long. 0 is never. A spawner must allow it.")
        .unit("s")
        .range(0, 86400)
        .isRare();
    fields
        .add("maxLOSLifeDistance", &D::maxLOSLifeDistance,
             "It is kept while a player this near would see it by turning round.")
        .unit("m")
        .range(0, 1e6)
        .isRare();
    fields
        .add("notVisibleTickScalingFactor", &D::notVisibleTickScalingFactor,
             "The share of ticks on which it steers while unseen.")
        .range(0, 1)
        .isRare();
    fields
        .add(
            "proximityLODDist", &D::proximityLODDist,
            "Unseen and farther than this from a player, it has no encounters and matches no pace.")
        .unit("m")
        .range(0, 1e6)
        .isRare();
    fields
        .add("visibleProximityLODDist", &D::visibleProximityLODDist,
             "The same while it is seen. Beyond this it also steers as seldom as when unseen.")
        .unit("m")
        .range(0, 1e6)
        .isRare();
    fields
        .add("maxAnimationDistance", &D::maxAnimationDistance,
             "Farther than this from a player, it is not animated.")
        .unit("m")
        .range(0, 1e6)
        .isRare();
  }
};

}  // namespace throng
