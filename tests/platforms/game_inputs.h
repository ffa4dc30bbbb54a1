#pragma once

#include <throng.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Ends the program unless the status is THRONG_OK.
void check(ThrongStatus status);

/// Adds the callbacks of the game that plays "everything.throng".
void add_callbacks(ThrongWorldOptions* options);

/// Gives that scene this tick's inputs. They depend only on the tick and the world, so a restored
/// world gets the same ones.
void give_inputs(ThrongPack pack, ThrongWorld world, int32_t tick);

#ifdef __cplusplus
}
#endif
