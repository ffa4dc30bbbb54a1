#pragma once

#include "model/cast/cast.h"
#include "model/geometry/pieces.h"
#include "model/validate/fixes.h"
#include "model/validate/problem.h"
#include "model/validate/validate.h"
#include "simcore/nav/nav_mesh.h"

namespace throng {

/// What a validator looks at, and where it puts what it finds.
struct Inspection {
  const Level& level;
  const Imports& imports;
  const Cast& cast;
  const NavMesh* navMesh;  ///< Null when the geometry is incomplete or could not be baked.
  const LazyBake& bakeWithoutRadius;
  std::optional<Bounds> crop;
  Problems problems;

  /// `text` follows the object's type and name: "is not on the navmesh".
  Problem& error(const char* code, const Id& id, const std::string& text, Fix fix = {});
  Problem& warn(const char* code, const Id& id, const std::string& text, Fix fix = {});

  /// An object's name, in quotes.
  std::string quote(const Id& id) const;
};

// property_validators.cpp
void checkTypes(Inspection& inspection);
void checkProperties(Inspection& inspection);
void checkFiles(Inspection& inspection);
void checkLibraries(Inspection& inspection);

// limit_validators.cpp
void checkCrop(Inspection& inspection);
void checkHeadcount(Inspection& inspection);

// crowd_validators.cpp
void checkInheritance(Inspection& inspection);
void checkQueues(Inspection& inspection);
void checkBehaviors(Inspection& inspection);
void checkSpawners(Inspection& inspection);
void checkManagers(Inspection& inspection);

// use_validators.cpp
void checkWaysInAndOut(Inspection& inspection);
void checkUnused(Inspection& inspection);
void checkGroupSizes(Inspection& inspection);
void checkAdmission(Inspection& inspection);
void checkEndlessVisits(Inspection& inspection);

// animation_validators.cpp
void checkCast(Inspection& inspection);
void checkAnimationNames(Inspection& inspection);
void checkClipsOfArchetypes(Inspection& inspection);
void checkGraphs(Inspection& inspection);
void checkCloseUps(Inspection& inspection);

// script_validators.cpp
void checkScript(Inspection& inspection);

// navigation_validators.cpp
void checkMarkersOnNavMesh(Inspection& inspection);
void checkReachability(Inspection& inspection);

// place_validators.cpp
void checkLinks(Inspection& inspection);
void checkSlots(Inspection& inspection);

// gate_validators.cpp
void checkShutGates(Inspection& inspection);

}  // namespace throng
