#pragma once

#include "model/character_set/character_set.h"
#include "model/geometry/geometry_instances.h"
#include "model/validate/fixes.h"
#include "model/validate/problem.h"
#include "model/validate/validate.h"
#include "simcore/nav/nav_mesh.h"

namespace throng::inline model {

/// The inputs of the validators, and the problems that they find.
struct ValidationContext {
  const Level& level;
  const Imports& imports;
  const CharacterSet& characterSet;
  const NavMesh* navMesh;  ///< Null when the geometry is incomplete or could not be baked.
  const LazyBake& bakeWithoutRadius;
  std::optional<Bounds> crop;
  Problems problems;

  /// `text` follows the object's type and name: "is not on the navmesh".
  Problem& error(const char* code, const Id& id, const std::string& text, Fix fix = {});
  Problem& warn(const char* code, const Id& id, const std::string& text, Fix fix = {});

  /// Returns an object's name, in quotes.
  std::string quote(const Id& id) const;
};

/// Returns the nearest point on the navmesh, which must have at least one polygon.
Vec3 nearestGround(const NavMesh& navMesh, Vec3 position);

/// Returns the gates that start closed, and that no script node switches.
Ids gatesThatNeverOpen(const Level& level);

// property_validators.cpp
void checkTypes(ValidationContext& context);
void checkProperties(ValidationContext& context);
void checkFiles(ValidationContext& context);
void checkLibraries(ValidationContext& context);
void checkPrefabs(ValidationContext& context);

// mesh_validators.cpp
void checkMeshes(ValidationContext& context);
/// It follows `checkMarkersOnNavMesh`, whose problems it reads.
void checkFloorsFaceUp(ValidationContext& context);

// limit_validators.cpp
void checkCrop(ValidationContext& context);
void checkHeadcount(ValidationContext& context);

// crowd_validators.cpp
void checkInheritance(ValidationContext& context);
void checkQueues(ValidationContext& context);
void checkBehaviors(ValidationContext& context);
void checkSpawners(ValidationContext& context);
void checkManagers(ValidationContext& context);

// use_validators.cpp
void checkWaysInAndOut(ValidationContext& context);
void checkUnused(ValidationContext& context);
void checkGroupSizes(ValidationContext& context);
void checkAdmission(ValidationContext& context);
void checkDutiesAreOpen(ValidationContext& context);
void checkEndlessVisits(ValidationContext& context);

// animation_validators.cpp
void checkCharacterSet(ValidationContext& context);
void checkAnimationNames(ValidationContext& context);
void checkClipsOfArchetypes(ValidationContext& context);
void checkGraphs(ValidationContext& context);
void checkCloseUps(ValidationContext& context);

// script_validators.cpp
void checkScript(ValidationContext& context);

// reaction_validators.cpp
void checkConditions(ValidationContext& context);
void checkSequences(ValidationContext& context);
void checkScenes(ValidationContext& context);
void checkStimuli(ValidationContext& context);

// navigation_validators.cpp
void checkMarkersOnNavMesh(ValidationContext& context);
void checkReachability(ValidationContext& context);

// place_validators.cpp
void checkLinks(ValidationContext& context);
void checkSlots(ValidationContext& context);

// area_validators.cpp
void checkAreas(ValidationContext& context);

// path_validators.cpp
void checkPaths(ValidationContext& context);
void checkPersons(ValidationContext& context);
void checkVehicles(ValidationContext& context);

// gate_validators.cpp
void checkShutGates(ValidationContext& context);

}  // namespace throng::inline model
