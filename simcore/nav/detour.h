#pragma once

// Wraps Detour in Throng's namespace, so that a game can link its own Detour beside the runtime.
// The standard headers that Detour includes come first, to keep them out of the namespace.

#include <cmath>
#include <new>

#include <assert.h>
#include <float.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace throng::detour {
#include <DetourAlloc.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
}  // namespace throng::detour
