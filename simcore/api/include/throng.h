// The Throng runtime: plays a crowd that the editor exported. C99. See docs/runtime.md.
//
// - A pointer to a struct that may grow is followed by the struct's size: pass `sizeof`. In a
//   struct that you fill, zero is each member's default.
// - A call that fills an array writes as many items as fit in `capacity`, and sets `*count` to the
//   number that there are. With a capacity of 0, the array may be null.
// - Lengths, directions and rotations are in the pack's axes and unit. Times are in seconds.
// - Text is UTF-8. It and all else that the runtime points to lasts as long as the pack's handle
//   or any of its worlds.
// - Any thread may call anything, but only one at a time may use each world.

#ifndef THRONG_H
#define THRONG_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(THRONG_BUILDING)
#define THRONG_API __declspec(dllexport)
#elif defined(THRONG_BUILDING)
#define THRONG_API __attribute__((visibility("default")))
#else
#define THRONG_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t ThrongStatus;
enum {
  THRONG_OK = 0,
  THRONG_BAD_ARGUMENT = 1,
  THRONG_STALE_HANDLE = 2,  ///< The handle's pack, world or agent no longer exists.
  THRONG_BAD_DATA = 3,      ///< The bytes are damaged, or of a later version.
  THRONG_NOT_FOUND = 4,     ///< No such name, or the pack was exported without that data.
  THRONG_BUSY = 5,          ///< Not allowed from a callback, or while packs or worlds exist.
  THRONG_OUT_OF_MEMORY = 6,
  THRONG_FAILED = 7,  ///< A callback threw, or the runtime has a fault. Destroy the world.
};

/// Returns why this thread's last failed call failed. The text is valid until its next failure.
THRONG_API const char* throng_message(void);
/// Returns the runtime's version, such as "0.2.0".
THRONG_API const char* throng_version(void);

// Hooks

enum { THRONG_LOG_INFO = 0, THRONG_LOG_WARNING = 1, THRONG_LOG_ERROR = 2 };

/// Returns null when there is no memory. `alignment` is a power of 2, up to 64.
typedef void* (*ThrongAllocate)(void* user, size_t size, size_t alignment);
typedef void (*ThrongFree)(void* user, void* memory, size_t size);
typedef void (*ThrongLog)(void* user, int32_t level, const char* message);
/// Starts or ends a named stretch of work. Zones nest, and their names last for ever.
typedef void (*ThrongZone)(void* user, const char* name);

/// Any may be null. They are called on whichever threads run the runtime, and must not call it.
typedef struct ThrongHooks {
  ThrongAllocate allocate;
  ThrongFree free;
  ThrongLog
      log;  ///< Gets every failed call's message, and what a restore or a reload had to change.
  ThrongZone begin_zone;
  ThrongZone end_zone;
  void* user;
} ThrongHooks;

/// Sets the hooks for the whole process, or with null removes them. Call it while no pack or world
/// exists, and no other call is running. Only the shared library takes `allocate`: the static one
/// uses the game's own `operator new`.
THRONG_API ThrongStatus throng_set_hooks(const ThrongHooks* hooks, size_t size);

// Handles. Zero means none, and a stale handle is never mistaken for a later one.
typedef uint64_t ThrongPack;
typedef uint64_t ThrongWorld;
/// An agent in one world. Handles are part of the world's state, so a restore brings back those of
/// the save, in any process. A handle issued since the save goes stale, unless the very same agent
/// appears again.
typedef uint64_t ThrongAgent;
/// One of a pack's objects, counted from 1. Zero is none.
typedef uint32_t ThrongObject;

typedef struct ThrongVec3 {
  float x, y, z;
} ThrongVec3;

typedef struct ThrongQuat {
  float x, y, z, w;
} ThrongQuat;

/// The first three rows of a matrix that multiplies column vectors.
typedef struct ThrongMatrix {
  float rows[3][4];
} ThrongMatrix;

// Packs

enum {
  THRONG_AXES_GLTF = 0,    ///< Right-handed, Y up, metres, +Z forward. The editor's own.
  THRONG_AXES_UNITY = 1,   ///< Left-handed, Y up, metres, +Z forward.
  THRONG_AXES_UNREAL = 2,  ///< Left-handed, Z up, centimetres, +X forward.
  THRONG_AXES_GODOT = 3,   ///< Right-handed, Y up, metres, -Z forward.
};

typedef struct ThrongPackOptions {
  int32_t axes;
} ThrongPackOptions;

/// Loads a pack, checking and copying the bytes. `options` may be null.
THRONG_API ThrongStatus throng_pack_load(const void* bytes, size_t byte_count,
                                         const ThrongPackOptions* options, size_t size,
                                         ThrongPack* pack);
/// Releases the pack's handle. Worlds that were created from it go on working.
THRONG_API ThrongStatus throng_pack_destroy(ThrongPack pack);

typedef struct ThrongPackInfo {
  uint32_t tick_rate;  ///< Steps a second.
  uint32_t object_count;
  uint32_t rig_count;   ///< Rig 0 is the mannequin's.
  uint32_t mesh_count;  ///< One for each rig, then the props. 0 when they are left out.
  uint32_t has_clip_data;
} ThrongPackInfo;

THRONG_API ThrongStatus throng_pack_info(ThrongPack pack, ThrongPackInfo* info, size_t size);

typedef struct ThrongObjectInfo {
  const char* id;
  const char* name;
  const char* type;     ///< As in the level file, such as "Destination".
  ThrongVec3 position;  ///< Without any world's offset. Zero for an object with no position.
  ThrongQuat rotation;
  // Set only for archetypes:
  uint32_t rig;
  const char* asset_key;
  const char* ambient_sound_cue;
} ThrongObjectInfo;

/// Finds an object by id, or else by a name that only one object has. `type` may be null, for any.
THRONG_API ThrongStatus throng_pack_find(ThrongPack pack, const char* type, const char* name,
                                         ThrongObject* object);
THRONG_API ThrongStatus throng_pack_object(ThrongPack pack, ThrongObject object,
                                           ThrongObjectInfo* info, size_t size);
/// Lists three corners for each navmesh triangle, without any world's offset.
THRONG_API ThrongStatus throng_pack_navmesh(ThrongPack pack, ThrongVec3* corners, size_t capacity,
                                            size_t* count);

/// One of the level's copies of a prefab.
typedef struct ThrongPrefab {
  const char* id;
  const char* prefab;  ///< The name of its file, with no folder or extension.
  ThrongVec3 position;
  ThrongQuat rotation;
  uint32_t reserved;
} ThrongPrefab;

THRONG_API ThrongStatus throng_pack_prefabs(ThrongPack pack, ThrongPrefab* prefabs, size_t size,
                                            size_t capacity, size_t* count);

// Characters

typedef struct ThrongBone {
  const char* name;
  int32_t parent;       ///< An earlier bone, or -1.
  ThrongVec3 position;  ///< In the reference pose, relative to the feet.
  ThrongQuat rotation;  ///< In the reference pose, in model space.
} ThrongBone;

typedef struct ThrongClip {
  const char* name;
  float duration;
  float speed;              ///< The ground speed at which the feet do not slide.
  uint32_t is_short_steps;  ///< A variant of the other clip of this name, such as a slow walk.
  uint32_t reserved;
} ThrongClip;

/// This struct will not grow.
typedef struct ThrongVertex {
  ThrongVec3 position;
  ThrongVec3 normal;
  float color[3];  ///< sRGB. It multiplies the image and the outfit's tint.
  float uv[2];     ///< From the image's top left.
  float weights[4];
  uint16_t bones[4];
  uint16_t tint;      ///< An index into an outfit's tints.
  uint16_t features;  ///< Its triangles are drawn only when an outfit has all these bits.
} ThrongVertex;

typedef struct ThrongMeshPart {
  const ThrongVertex* vertices;
  const uint32_t* indices;  ///< Three for each triangle.
  const void* image;        ///< A PNG or JPEG file, or null.
  uint32_t vertex_count;
  uint32_t index_count;
  uint32_t image_bytes;
  uint32_t level;      ///< The LOD. 0 is the finest.
  float alpha_cutoff;  ///< A texel with less alpha is a hole. With 0, ignore alpha.
  uint8_t wrap_u;      ///< Outside 0 to 1, the image repeats (0), mirrors (1) or clamps (2).
  uint8_t wrap_v;
  uint16_t is_double_sided;
} ThrongMeshPart;

/// The colours and features that make one mannequin differ from the next.
typedef struct ThrongOutfit {
  float tints[8][3];  ///< sRGB.
  uint32_t features;
} ThrongOutfit;

/// A mesh part that one agent wears.
typedef struct ThrongWornPart {
  uint32_t mesh;  ///< The rig's own, or its wardrobe, which comes after those in `mesh_count`.
  uint32_t part;  ///< An index into what `throng_pack_mesh` lists.
  float tint[3];  ///< sRGB. It multiplies the part's colour.
} ThrongWornPart;

typedef struct ThrongAttachment {
  const char* static_mesh;
  const char* socket;
  int32_t mesh;  ///< -1 when meshes are left out.
  uint32_t bone;
  ThrongMatrix place;  ///< The prop's transform is the bone's matrix times this one.
} ThrongAttachment;

THRONG_API ThrongStatus throng_pack_bones(ThrongPack pack, uint32_t rig, ThrongBone* bones,
                                          size_t size, size_t capacity, size_t* count);
THRONG_API ThrongStatus throng_pack_clips(ThrongPack pack, uint32_t rig, ThrongClip* clips,
                                          size_t size, size_t capacity, size_t* count);
/// Lists an animation mask's weight for each bone of an archetype's rig.
THRONG_API ThrongStatus throng_pack_mask(ThrongPack pack, ThrongObject archetype, ThrongObject mask,
                                         float* weights, size_t capacity, size_t* count);
THRONG_API ThrongStatus throng_pack_mesh(ThrongPack pack, uint32_t mesh, ThrongMeshPart* parts,
                                         size_t size, size_t capacity, size_t* count);
/// Gets the outfit for an agent's `look`, which is in its `ThrongAgentState`.
THRONG_API ThrongStatus throng_pack_outfit(ThrongPack pack, ThrongObject archetype, uint32_t look,
                                           ThrongOutfit* outfit, size_t size);
/// Lists the parts, at every LOD, that give a `look` its build, textures and clothes. Draw them in
/// place of the rig's own mesh, which is one plain figure.
THRONG_API ThrongStatus throng_pack_worn_parts(ThrongPack pack, ThrongObject archetype,
                                               uint32_t look, ThrongWornPart* parts, size_t size,
                                               size_t capacity, size_t* count);
THRONG_API ThrongStatus throng_pack_attachments(ThrongPack pack, ThrongObject archetype,
                                                uint32_t look, ThrongAttachment* attachments,
                                                size_t size, size_t capacity, size_t* count);

// Worlds

typedef void (*ThrongTask)(void* context, size_t index);
/// Calls `task(context, i)` for each i below `count`, on any threads, and returns when all are
/// done. A task may itself call the sight test.
typedef void (*ThrongParallelFor)(void* user, size_t count, ThrongTask task, void* context);
/// Returns non-zero when something stands between the points. Several threads may call it at once,
/// and it must not call the world.
typedef int32_t (*ThrongSightTest)(void* user, const ThrongVec3* eye, const ThrongVec3* point);

enum { THRONG_STAGE_STARTED = 0, THRONG_STAGE_RUNNING = 1, THRONG_STAGE_ENDED = 2 };

typedef struct ThrongBehaviorCall {
  uint32_t size;  ///< The size of this struct in the calling runtime.
  uint32_t directive_size;
  ThrongWorld world;  ///< Zero during a pre-roll that `throng_world_create` runs.
  ThrongAgent agent;
  const char* const* parameter_names;
  const char* const* parameter_values;
  uint32_t parameter_count;
  ThrongObject behavior;
  int32_t stage;
  float seconds;  ///< The time since the behaviour started.
  ThrongVec3 position;
  ThrongVec3 forward;
} ThrongBehaviorCall;

/// A behaviour function's output. It starts zeroed, and is used only in the running stage.
typedef struct ThrongDirective {
  ThrongVec3 velocity;  ///< The agent walks this way, round others and along walls.
  uint32_t is_done;
} ThrongDirective;

/// Called on the stepping thread. It may give the world inputs, and call `throng_world_agent`.
typedef void (*ThrongBehaviorFunction)(void* user, const ThrongBehaviorCall* call,
                                       ThrongDirective* directive);

/// This struct will not grow.
typedef struct ThrongBehavior {
  const char* class_name;  ///< The class name of a `CustomBehavior`.
  ThrongBehaviorFunction function;
  void* user;
} ThrongBehavior;

typedef struct ThrongWorldOptions {
  uint64_t seed;
  uint32_t has_seed;  ///< If zero, the level's seed is used.
  uint32_t is_recorded;
  ThrongVec3 offset;  ///< Where the level's origin is in the game.
  uint32_t behavior_count;
  const ThrongBehavior* behaviors;
  ThrongParallelFor parallel_for;
  ThrongSightTest is_sight_blocked;  ///< Replaces the test against the collision mesh.
  void* user;                        ///< Passed to `parallel_for` and `is_sight_blocked`.
  uint32_t defers_pre_roll;          ///< Leaves the level's pre-roll to `throng_world_pre_roll`.
  uint32_t keeps_events;  ///< Keeps every event until `throng_world_take_events` has given it.
} ThrongWorldOptions;

/// Creates a world and runs the level's pre-roll. `options` may be null.
THRONG_API ThrongStatus throng_world_create(ThrongPack pack, const ThrongWorldOptions* options,
                                            size_t size, ThrongWorld* world);
THRONG_API ThrongStatus throng_world_destroy(ThrongWorld world);
/// Runs up to `most_ticks` of a deferred pre-roll, and says how many are left. Until none are, the
/// world's tick is negative. `ticks_left` may be null.
THRONG_API ThrongStatus throng_world_pre_roll(ThrongWorld world, uint32_t most_ticks,
                                              uint32_t* ticks_left);
/// Advances the world by one tick.
THRONG_API ThrongStatus throng_world_step(ThrongWorld world);
/// Takes a new pack at once, in the same axes, and keeps the people and their handles as a restore
/// would. From then on, objects have the new pack's numbers. A recording carries on.
THRONG_API ThrongStatus throng_world_reload(ThrongWorld world, ThrongPack pack);
/// Sets where the level's origin is, for a game that moves its origin. The run is not affected.
THRONG_API ThrongStatus throng_world_set_offset(ThrongWorld world, const ThrongVec3* offset);

THRONG_API ThrongStatus throng_world_tick(ThrongWorld world, int32_t* tick);
/// Gets the state hash: equal for the same runtime version, pack, seed and inputs on all platforms.
THRONG_API ThrongStatus throng_world_hash(ThrongWorld world, uint64_t* hash);
/// Gets the time of day, from 0 up to 24.
THRONG_API ThrongStatus throng_world_hour(ThrongWorld world, float* hour);
/// Gets one of the variables in the level's settings.
THRONG_API ThrongStatus throng_world_variable(ThrongWorld world, const char* name, float* value);
/// Saves the world's state. Writes nothing unless it all fits.
THRONG_API ThrongStatus throng_world_save(ThrongWorld world, void* bytes, size_t capacity,
                                          size_t* count);
/// Saves the state and the recording, so that a recorded world which restores it goes on recording.
THRONG_API ThrongStatus throng_world_save_with_recording(ThrongWorld world, void* bytes,
                                                         size_t capacity, size_t* count);
/// Restores a save from any platform, made by this or an earlier version. A save from the same pack
/// restores exactly, and one from before an edit of the level restores as well as it can.
THRONG_API ThrongStatus throng_world_restore(ThrongWorld world, const void* bytes,
                                             size_t byte_count);

enum {
  THRONG_CHANGE_REMOVED = 0,  ///< The agent was removed, because its archetype has gone.
  THRONG_CHANGE_MOVED = 1,    ///< Its ground has gone, so it stands on the nearest navmesh.
  THRONG_CHANGE_LOST_DESTINATION = 2,  ///< It chooses a new destination.
  THRONG_CHANGE_LOST_SEAT = 3,         ///< It takes another seat, if its destination has one.
  THRONG_CHANGE_LOST_LINK = 4,         ///< It was on the link, and has been put down.
  THRONG_CHANGE_LOST_BEHAVIOR = 5,     ///< Its behaviour has stopped, with no event or callback.
  THRONG_CHANGE_LOST_SOURCE = 6,       ///< Its spawner or population manager has gone.
};

/// One way in which an agent differs from how it was saved.
typedef struct ThrongRestoreChange {
  ThrongAgent agent;
  const char* object;  ///< The id of the lost object, or empty. It lasts as long as the world.
  int32_t kind;        ///< Later versions may add kinds.
  uint32_t number;
  ThrongVec3 position;  ///< Where the agent was when the change was made.
  uint32_t reserved;
} ThrongRestoreChange;

/// Lists what the last restore, reload or change to the level had to do to people. An agent can
/// have several changes.
THRONG_API ThrongStatus throng_world_restore_changes(ThrongWorld world,
                                                     ThrongRestoreChange* changes, size_t size,
                                                     size_t capacity, size_t* count);

/// Writes a .throngrec file's bytes, from the start to now. Writes nothing unless they all fit.
THRONG_API ThrongStatus throng_world_recording(ThrongWorld world, void* bytes, size_t capacity,
                                               size_t* count);

/// Writes what has been recorded since the last piece, and frees it. Pieces that are put end to end
/// are a .throngrec file. Writes nothing, and keeps it all, unless it fits.
THRONG_API ThrongStatus throng_world_take_recording(ThrongWorld world, void* bytes, size_t capacity,
                                                    size_t* count);

// Reading the crowd. Lists of agents have the living, oldest first, and then the dead. `ahead` is
// for a frame that falls between steps: the time since the last step, at most a tick.

typedef struct ThrongTransform {
  ThrongAgent agent;
  ThrongVec3 position;  ///< The position of the feet. It follows a death clip's root motion.
  ThrongQuat rotation;
  ThrongVec3 scale;
} ThrongTransform;

enum {
  THRONG_STATE_WAITING = 0,
  THRONG_STATE_WALKING = 1,
  THRONG_STATE_ACTING = 2,
  THRONG_STATE_QUEUEING = 3,
  THRONG_STATE_USING = 4,
  THRONG_STATE_GATHERING = 5,
  THRONG_STATE_STAYING = 6,
  THRONG_STATE_PANICKING = 7,
  THRONG_STATE_DEAD = 8,
  THRONG_STATE_BOARDING = 9,  ///< In line for a link.
  THRONG_STATE_RIDING = 10,
  THRONG_STATE_TAKEN = 11,
};

enum {
  THRONG_FLAG_SEEN = 1,
  THRONG_FLAG_ANIMATED = 2,  ///< Near enough to a player to be worth posing.
  THRONG_FLAG_CASTS_SHADOWS = 4,
  THRONG_FLAG_LIT = 8,
  THRONG_FLAG_SEATED = 16,    ///< The agent plays a seat's clips.
  THRONG_FLAG_DIRECTED = 32,  ///< It has an order, or is taken, until it is released.
  THRONG_FLAG_TAKEN = 64,     ///< Set for a body too.
};

typedef struct ThrongAgentState {
  ThrongAgent agent;
  uint32_t number;  ///< As the editor shows it. Never reused in a run.
  uint32_t group;   ///< 0 for someone who is alone.
  ThrongObject archetype;
  ThrongObject destination;
  ThrongObject behavior;
  int32_t state;
  uint32_t flags;
  uint32_t lighting_channel;
  uint32_t look;  ///< Random bits that stay the same for the agent's life.
  uint32_t rig;
  float health;
  ThrongVec3 velocity;
  ThrongObject body_style;  ///< An overlay, or zero.
  ThrongObject held_pose;
  uint64_t user_data;
} ThrongAgentState;

/// One clip that an agent plays. An agent's clips are listed together, from the lowest layer up.
typedef struct ThrongClipWeight {
  ThrongAgent agent;
  int32_t clip;  ///< An index into the rig's clips, or -1 for the reference pose.
  float time;    ///< From 0 to the clip's duration.
  /// The clip's share of the whole body or, with a mask, of a bone that is wholly in the mask.
  float weight;
  ThrongObject mask;
  uint32_t layer;      ///< The same for clips that are blended with each other.
  float opacity;       ///< How much the clip's layer covers the layers below.
  int32_t mask_start;  ///< The bone that the game has moved the mask's start to, or -1.
  uint32_t reserved;
} ThrongClipWeight;

enum {
  THRONG_EVENT_SPAWNED = 0,
  THRONG_EVENT_DESTINATION_CHOSEN = 1,
  THRONG_EVENT_QUEUE_JOINED = 2,
  THRONG_EVENT_REACHED = 3,
  THRONG_EVENT_LEFT = 4,
  THRONG_EVENT_BEHAVIOR_STARTED = 5,
  THRONG_EVENT_BEHAVIOR_ENDED = 6,
  THRONG_EVENT_DIED = 7,
  THRONG_EVENT_REMOVED = 8,
  THRONG_EVENT_GAME = 9,          ///< From a `SendGameEvent` node.
  THRONG_EVENT_SCRIPT_LOOP = 10,  ///< A loop of nodes with no delay was cut.
  THRONG_EVENT_BUMPED = 11,       ///< A player has run into the agent.
  THRONG_EVENT_MARKER = 12,       ///< A clip has passed a marker, such as a footstep.
  THRONG_EVENT_COMMAND_DONE = 13,
  THRONG_EVENT_COMMAND_FAILED = 14,
};

enum {
  THRONG_COMMAND_NONE = 0,
  THRONG_COMMAND_GO_TO = 1,
  THRONG_COMMAND_STOP = 2,
  THRONG_COMMAND_FACE = 3,
  THRONG_COMMAND_FOLLOW = 4,
  THRONG_COMMAND_BEHAVIOR = 5,
  THRONG_COMMAND_TELEPORT = 6,
  THRONG_COMMAND_TAKE = 7,
  THRONG_COMMAND_MOVE = 8,
};

typedef struct ThrongEvent {
  ThrongAgent agent;
  const char* name;  ///< Of a game event or a marker, or the cause of a removal or a failure.
  int32_t kind;      ///< Later versions may add kinds.
  ThrongObject archetype;
  ThrongObject destination;
  ThrongObject behavior;
  ThrongObject node;
  uint32_t tag;  ///< The tag of a spawn that the game asked for.
  ThrongVec3 position;
  ThrongObject person;  ///< Set when the agent is one of the level's persons.
  uint32_t player;      ///< For a bump: the player's index.
  float speed;          ///< For a bump: how fast the two met.
  int32_t command;      ///< The one that is done, or has failed.
  uint32_t reserved;
  uint64_t user_data;
} ThrongEvent;

THRONG_API ThrongStatus throng_world_transforms(ThrongWorld world, float ahead,
                                                ThrongTransform* transforms, size_t size,
                                                size_t capacity, size_t* count);
THRONG_API ThrongStatus throng_world_transform(ThrongWorld world, ThrongAgent agent, float ahead,
                                               ThrongTransform* transform, size_t size);
THRONG_API ThrongStatus throng_world_states(ThrongWorld world, ThrongAgentState* states,
                                            size_t size, size_t capacity, size_t* count);
THRONG_API ThrongStatus throng_world_agent(ThrongWorld world, ThrongAgent agent,
                                           ThrongAgentState* state, size_t size);
THRONG_API ThrongStatus throng_world_clip_weights(ThrongWorld world, float ahead,
                                                  ThrongClipWeight* weights, size_t size,
                                                  size_t capacity, size_t* count);
/// Lists a skinning matrix for each bone of each of these agents in turn. Each takes a point of the
/// reference pose to its posed place in the agent's own space. Writes nothing unless they all fit.
THRONG_API ThrongStatus throng_world_poses(ThrongWorld world, float ahead,
                                           const ThrongAgent* agents, size_t agent_count,
                                           ThrongMatrix* matrices, size_t capacity, size_t* count);

/// Where one clip is in a bone texture, as its manifest says. This struct will not grow.
typedef struct ThrongClipRows {
  uint32_t first_row;
  uint32_t rows;
} ThrongClipRows;

typedef struct ThrongCamera {
  ThrongVec3 position;
  ThrongVec3 forward;
  ThrongVec3 up;        ///< Zero is as near to the world's up as can be.
  float field_of_view;  ///< Horizontal, in degrees. 0 means 90, and from 179 up it sees all round.
  float aspect;         ///< Width over height. 0 means 1.
  float farthest;       ///< 0 means no limit.
  float margin;         ///< People this far outside the view are listed too, for their shadows.
  float lod_distances[2];   ///< Where LODs 0 and 1 end. 0 means 12 m and 40 m.
  uint32_t lod_budgets[2];  ///< The most people at each. The rest get the next. 0 means no limit.
} ThrongCamera;

/// One person to draw.
typedef struct ThrongInstance {
  ThrongAgent agent;
  ThrongMatrix matrix;  ///< From the character's space to the game's.
  ThrongObject archetype;
  uint32_t rig;
  uint32_t look;
  uint32_t lod;
  uint32_t is_taken;
  int32_t clips[2];  ///< The two that show most, or -1 for the reference pose.
  /// Each one's row in the bone texture, with a fraction. With no `clip_rows`, it is from 0 to 1.
  float rows[2];
  float blend;  ///< The second's share.
} ThrongInstance;

/// Lists the living and the dead whom a camera sees, nearest first, so `capacity` is the budget for
/// them all. Walls hide nobody. `clip_rows` is empty, or has each clip of each rig in turn.
THRONG_API ThrongStatus throng_world_instances(ThrongWorld world, float ahead,
                                               const ThrongCamera* camera, size_t camera_size,
                                               const ThrongClipRows* clip_rows, size_t clip_count,
                                               ThrongInstance* instances, size_t size,
                                               size_t capacity, size_t* count);

enum {
  THRONG_STEP_LOCOMOTION_MODE = 1,  ///< Without it, the speed blend plays.
  THRONG_STEP_OVERLAYS = 2,
  THRONG_STEP_INERTIA = 4,
  THRONG_STEP_LEAN = 8,
  THRONG_STEP_AIM = 16,
  THRONG_STEP_ROOT_OFFSET = 32,
  THRONG_STEP_FOOT_LOCK = 64,
  THRONG_STEP_FOOT_PLACEMENT = 128,
  THRONG_STEP_HAND_IK = 256,
  THRONG_STEP_REACH = 512,
  THRONG_STEP_COVER = 1024,
};

typedef struct ThrongCloseUp {
  ThrongAgent agent;
  /// The distance from the viewer. Steps fade out at the distances that the archetype gives.
  float distance;
  uint32_t skipped;  ///< A sum of `THRONG_STEP_` values.
  ThrongVec3 aim;  ///< A direction for the upper body. With zero, the agent chooses where to look.
  float aim_smoothing;       ///< 0 uses the archetype's value. Below 0 means no smoothing.
  float cover_height;        ///< 0 uses the behaviour's value.
  uint32_t is_first_person;  ///< Hides the head, and has the arms follow `aim`.
} ThrongCloseUp;

/// Poses agents like `throng_world_poses`, adding overlays, aim, IK and motion matching. Each pose
/// carries on from the agent's last close-up, if that was within half a second and since any
/// restore. None of this is part of the world's state. An agent may be listed only once.
THRONG_API ThrongStatus throng_world_close_ups(ThrongWorld world, float ahead,
                                               const ThrongCloseUp* close_ups, size_t size,
                                               size_t close_up_count, ThrongMatrix* matrices,
                                               size_t capacity, size_t* count);
/// Gets the position of a humanoid's eyes in its last close-up, in the agent's own space.
THRONG_API ThrongStatus throng_world_eyes(ThrongWorld world, ThrongAgent agent, ThrongVec3* eyes);

/// A link's state, which a game uses to move its lifts and light its signals.
typedef struct ThrongLinkState {
  uint32_t is_enabled;
  float open_for[2];  ///< Seconds left to board, at its position and its end. 0 when closed.
  float cabin;        ///< Where a lift is, from 0 at its position to 1 at its end.
  uint32_t riders;
  uint32_t waiting;
} ThrongLinkState;

THRONG_API ThrongStatus throng_world_link(ThrongWorld world, ThrongObject link,
                                          ThrongLinkState* state, size_t size);

/// Where a vehicle is, which a game uses to draw it.
typedef struct ThrongVehicleState {
  ThrongObject vehicle;
  ThrongVec3 position;  ///< The ground under its middle.
  ThrongQuat rotation;
  ThrongVec3 velocity;
} ThrongVehicleState;

/// Lists the vehicles that have a route.
THRONG_API ThrongStatus throng_world_vehicles(ThrongWorld world, ThrongVehicleState* vehicles,
                                              size_t size, size_t capacity, size_t* count);

/// Lists the events of the last step.
THRONG_API ThrongStatus throng_world_events(ThrongWorld world, ThrongEvent* events, size_t size,
                                            size_t capacity, size_t* count);
/// Takes the oldest events that a world with `keeps_events` holds, as many as fit. `*count` is how
/// many it held.
THRONG_API ThrongStatus throng_world_take_events(ThrongWorld world, ThrongEvent* events,
                                                 size_t size, size_t capacity, size_t* count);

// Queries

/// An upright box.
typedef struct ThrongBox {
  ThrongVec3 centre;
  ThrongVec3 forward;  ///< Along its length. Zero means the forward direction of the pack's axes.
  float width, height, length;
} ThrongBox;

/// Lists the living who are within a radius of a point, nearest first. A person counts as the line
/// from its feet to its head.
THRONG_API ThrongStatus throng_world_nearby(ThrongWorld world, const ThrongVec3* centre,
                                            float radius, ThrongAgent* agents, size_t capacity,
                                            size_t* count);
/// Lists the living who are in a box, nearest to its centre first.
THRONG_API ThrongStatus throng_world_in_box(ThrongWorld world, const ThrongBox* box, size_t size,
                                            ThrongAgent* agents, size_t capacity, size_t* count);
/// Gets the people to a square metre, in a disc on one floor. A radius of 0 means 2 m.
THRONG_API ThrongStatus throng_world_density(ThrongWorld world, const ThrongVec3* centre,
                                             float radius, float* density);
/// Finds the nearest navmesh that is not in a closed gate or a parked obstacle. A radius of 0 means
/// any.
THRONG_API ThrongStatus throng_world_nearest_ground(ThrongWorld world, const ThrongVec3* position,
                                                    float radius, ThrongVec3* ground);
/// Lists the corners of the way that someone would take now, with both of its ends and those of any
/// links. `*count` is 0 when there is no way. `archetype` may be zero.
THRONG_API ThrongStatus throng_world_path(ThrongWorld world, const ThrongVec3* from,
                                          const ThrongVec3* to, ThrongObject archetype,
                                          ThrongVec3* corners, size_t capacity, size_t* count);

/// These two are as for a pack, with the level as the game has changed it and the world's offset.
/// The members of the game's prefabs have numbers after the pack's, which are this world's own.
THRONG_API ThrongStatus throng_world_find(ThrongWorld world, const char* type, const char* name,
                                          ThrongObject* object);
THRONG_API ThrongStatus throng_world_object(ThrongWorld world, ThrongObject object,
                                            ThrongObjectInfo* info, size_t size);
/// Lists those who hold a place at a destination or an area, whether there or on their way.
THRONG_API ThrongStatus throng_world_holders(ThrongWorld world, ThrongObject destination,
                                             ThrongAgent* agents, size_t capacity, size_t* count);
/// Lists a destination's queue, from the front.
THRONG_API ThrongStatus throng_world_queue(ThrongWorld world, ThrongObject destination,
                                           ThrongAgent* agents, size_t capacity, size_t* count);

enum {
  THRONG_PART_PELVIS = 0,
  THRONG_PART_SPINE = 1,
  THRONG_PART_HEAD = 2,
  THRONG_PART_LEFT_ARM = 3,
  THRONG_PART_RIGHT_ARM = 4,
  THRONG_PART_LEFT_HAND = 5,
  THRONG_PART_RIGHT_HAND = 6,
  THRONG_PART_LEFT_LEG = 7,
  THRONG_PART_RIGHT_LEG = 8,
};

typedef struct ThrongHit {
  ThrongAgent agent;  ///< Zero for a miss.
  ThrongVec3 point;
  int32_t part;
  uint32_t bone;
  uint32_t reserved;
} ThrongHit;

/// Finds the first living agent whose posed body a line hits before the collision mesh, and where.
/// In a pack with no clip data, bodies are in the reference pose.
THRONG_API ThrongStatus throng_world_hit(ThrongWorld world, const ThrongVec3* from,
                                         const ThrongVec3* to, ThrongHit* hit, size_t size);
/// Finds the first living agent whose bounds a line hits before the collision mesh, or zero.
/// `point` may be null.
THRONG_API ThrongStatus throng_world_hit_test(ThrongWorld world, const ThrongVec3* from,
                                              const ThrongVec3* to, ThrongAgent* agent,
                                              ThrongVec3* point);
/// Finds where a short step over the navmesh ends, sliding along walls and closed gates.
THRONG_API ThrongStatus throng_world_slide(ThrongWorld world, const ThrongVec3* from,
                                           const ThrongVec3* to, ThrongVec3* end);

// Debugging

enum {
  THRONG_DRAW_NAVMESH = 1,
  THRONG_DRAW_PATHS = 2,
  THRONG_DRAW_PLACES = 4,
  THRONG_DRAW_VOLUMES = 8,
  THRONG_DRAW_OBSTACLES = 16,
  THRONG_DRAW_AGENTS = 32,
  THRONG_DRAW_LABELS = 64,  ///< Those of the other layers that are drawn.
};

enum { THRONG_SHAPE_LINE = 0, THRONG_SHAPE_TRIANGLE = 1, THRONG_SHAPE_LABEL = 2 };

typedef struct ThrongShape {
  const char* text;  ///< A label's. It is valid only during the call.
  int32_t kind;      ///< Later versions may add kinds.
  uint32_t layer;
  ThrongVec3 points[3];  ///< A line has two, and a label has one.
  uint32_t color;        ///< 0xRRGGBBAA, in sRGB.
} ThrongShape;

/// It may read the world, but not step, restore or reload it.
typedef void (*ThrongDrawShape)(void* user, const ThrongShape* shape);

typedef struct ThrongDebugDraw {
  ThrongDrawShape draw;
  void* user;
  uint32_t layers;  ///< A sum of `THRONG_DRAW_` values. 0 means all.
  ThrongVec3 centre;
  /// What lies farther from the centre, seen from above, is left out. 0 means no limit.
  float radius;
  uint32_t reserved;
} ThrongDebugDraw;

THRONG_API ThrongStatus throng_world_debug_draw(ThrongWorld world, const ThrongDebugDraw* request,
                                                size_t size);
/// Says what an agent is doing and why, a sentence to a line. `*count` includes the final zero,
/// which a text that does not fit has too.
THRONG_API ThrongStatus throng_world_why(ThrongWorld world, ThrongAgent agent, char* text,
                                         size_t capacity, size_t* count);

// Inputs. Each takes effect at the start of the next step. A `forward` of zero means the forward
// direction of the pack's axes.

typedef struct ThrongPlayer {
  ThrongVec3 position;  ///< The position of the feet.
  ThrongVec3 velocity;
  ThrongVec3 forward;     ///< The view direction.
  float field_of_view;    ///< Horizontal, in degrees. 0 means 90.
  float eye_height;       ///< 0 means 1.6 m.
  uint32_t is_unnoticed;  ///< People give way only when touched.
  /// The picture's width over its height. With 0 it is 1, or any height if `forward` is level.
  float aspect;
  ThrongVec3 up;  ///< Zero is as near to the world's up as can be.
} ThrongPlayer;

/// An upright cylinder or box that people walk round, and are pushed by. Once it has stood still
/// for about a second, routes go round it too.
typedef struct ThrongObstacle {
  ThrongVec3 position;  ///< The position of its base.
  ThrongVec3 velocity;
  float radius;           ///< 0 for a box.
  float height;           ///< A height below 1.7 m counts as 1.7 m.
  float width, length;    ///< A box's.
  ThrongVec3 forward;     ///< Along a box's length.
  uint32_t keeps_routes;  ///< It changes no route, however long it stands.
} ThrongObstacle;

typedef struct ThrongSpawn {
  ThrongObject archetype;
  ThrongObject destination;  ///< If zero, the agent stands where it spawns.
  ThrongVec3 position;       ///< Within 2 m of the navmesh.
  ThrongVec3 forward;
  uint32_t tag;       ///< Reported with the new agent in the next step's events.
  uint32_t has_look;  ///< If zero, the agent is dealt a look.
  uint32_t look;      ///< It decides the agent's clothes, build and size.
  float health;       ///< 0 means its archetype's.
  uint64_t user_data;
} ThrongSpawn;

/// Sets the game's players, which replace the level's until an empty list is given.
THRONG_API ThrongStatus throng_world_set_players(ThrongWorld world, const ThrongPlayer* players,
                                                 size_t size, size_t count);
/// Sets the obstacles, which stay where they are put until the next call.
THRONG_API ThrongStatus throng_world_set_obstacles(ThrongWorld world,
                                                   const ThrongObstacle* obstacles, size_t size,
                                                   size_t count);
THRONG_API ThrongStatus throng_world_spawn(ThrongWorld world, const ThrongSpawn* spawn,
                                           size_t size);
THRONG_API ThrongStatus throng_world_remove(ThrongWorld world, ThrongAgent agent);
/// Damages an agent. `source` may be null.
THRONG_API ThrongStatus throng_world_damage(ThrongWorld world, ThrongAgent agent, float amount,
                                            const ThrongVec3* source);
THRONG_API ThrongStatus throng_world_panic(ThrongWorld world, const ThrongVec3* position,
                                           float radius);
/// Enables or disables a destination, a queue point, a link or a volume.
THRONG_API ThrongStatus throng_world_enable(ThrongWorld world, ThrongObject object,
                                            int32_t is_enabled);
/// Fires the `OnGameEvent` nodes that have this name, of which there must be one. `agent` may be
/// zero.
THRONG_API ThrongStatus throng_world_fire(ThrongWorld world, const char* event, ThrongAgent agent);
/// Triggers an input of a script node, a spawner or a population manager, as a wire would. `agent`
/// may be zero.
THRONG_API ThrongStatus throng_world_send(ThrongWorld world, ThrongObject node, const char* input,
                                          ThrongAgent agent);
/// Loops a clip in place of everything that the agent would play. An empty name ends the override.
THRONG_API ThrongStatus throng_world_set_clip(ThrongWorld world, ThrongAgent agent,
                                              const char* clip);
/// Moves the start bone of the first of a mask's `blendTargets`, for one agent. An empty name puts
/// it back. An agent keeps four such changes.
THRONG_API ThrongStatus throng_world_set_mask_start(ThrongWorld world, ThrongAgent agent,
                                                    ThrongObject mask, const char* bone);
THRONG_API ThrongStatus throng_world_set_parameter(ThrongWorld world, ThrongAgent agent,
                                                   const char* parameter, float value);
/// Raises a stimulus at a place. Raising it there again prolongs it.
THRONG_API ThrongStatus throng_world_stimulate(ThrongWorld world, ThrongObject stimulus,
                                               const ThrongVec3* position);
/// Raises a stimulus that follows an agent.
THRONG_API ThrongStatus throng_world_stimulate_on_agent(ThrongWorld world, ThrongObject stimulus,
                                                        ThrongAgent agent);
/// Raises a stimulus that follows a player, if the next step has one with that index.
THRONG_API ThrongStatus throng_world_stimulate_on_player(ThrongWorld world, ThrongObject stimulus,
                                                         uint32_t player);
/// Ends a stimulus on an agent or, if `agent` is zero, wherever it has been raised.
THRONG_API ThrongStatus throng_world_stop_stimulus(ThrongWorld world, ThrongObject stimulus,
                                                   ThrongAgent agent);
/// Moves the clock to an hour from 0 to 24. The hours that it passes over fire no `OnHour`.
THRONG_API ThrongStatus throng_world_set_hour(ThrongWorld world, float hour);
THRONG_API ThrongStatus throng_world_set_variable(ThrongWorld world, const char* name, float value);

// Commands, which are inputs too. See docs/directing.md. Each of the first seven ends in one event,
// which says that it is done or why it failed.

/// Sends an agent to the navmesh within 2 m of a position, where it stays until it is released.
THRONG_API ThrongStatus throng_world_go_to(ThrongWorld world, ThrongAgent agent,
                                           const ThrongVec3* position);
/// Has an agent stand where it is until it is released.
THRONG_API ThrongStatus throng_world_stop(ThrongWorld world, ThrongAgent agent);
/// Has an agent face a point whenever it stands. One who has no order stops to do so.
THRONG_API ThrongStatus throng_world_face(ThrongWorld world, ThrongAgent agent,
                                          const ThrongVec3* point);
/// Has an agent keep near another until it is released. A distance of 0 means 2 m.
THRONG_API ThrongStatus throng_world_follow(ThrongWorld world, ThrongAgent agent,
                                            ThrongAgent leader, float distance);
THRONG_API ThrongStatus throng_world_follow_player(ThrongWorld world, ThrongAgent agent,
                                                   uint32_t player, float distance);
/// Starts any behaviour, toward `focus` or else the nearest player. `focus` may be null.
THRONG_API ThrongStatus throng_world_start_behavior(ThrongWorld world, ThrongAgent agent,
                                                    ThrongObject behavior, const ThrongVec3* focus);
/// Puts an agent on the navmesh within 2 m of a position. `forward` may be null.
THRONG_API ThrongStatus throng_world_teleport(ThrongWorld world, ThrongAgent agent,
                                              const ThrongVec3* position,
                                              const ThrongVec3* forward);
/// Sets an agent's speed until it is released. 0 gives it back its own.
THRONG_API ThrongStatus throng_world_set_pace(ThrongWorld world, ThrongAgent agent, float speed);
/// Takes over an agent or a body. The game moves it, and others avoid it.
THRONG_API ThrongStatus throng_world_take(ThrongWorld world, ThrongAgent agent);
/// Puts a taken agent's feet anywhere. `forward` may be null, and it then faces the way that it
/// goes.
THRONG_API ThrongStatus throng_world_move(ThrongWorld world, ThrongAgent agent,
                                          const ThrongVec3* position, const ThrongVec3* forward);
/// Ends a take or a command. The agent goes back to its group and its own business.
THRONG_API ThrongStatus throng_world_release(ThrongWorld world, ThrongAgent agent);
/// Keeps a number of the game's own with an agent, which its state and its events then have.
THRONG_API ThrongStatus throng_world_set_user_data(ThrongWorld world, ThrongAgent agent,
                                                   uint64_t value);

// Changing the level, with inputs too.

/// Sets the people a second that a spawner, an area or a population manager brings in. A negative
/// rate is the level's own.
THRONG_API ThrongStatus throng_world_set_rate(ThrongWorld world, ThrongObject source, float rate);
/// Sets how many people it keeps, in the same way. Those who are too many leave.
THRONG_API ThrongStatus throng_world_set_population(ThrongWorld world, ThrongObject source,
                                                    int32_t population);
/// Moves a destination with its queue and seats, an area, or another placed object. `forward` may
/// be null.
THRONG_API ThrongStatus throng_world_move_object(ThrongWorld world, ThrongObject object,
                                                 const ThrongVec3* position,
                                                 const ThrongVec3* forward);
/// Places another copy of a prefab that the level has, or moves the game's copy of this id.
/// `prefab` is its name, or the id of the level's copy to go by. `forward` may be null.
THRONG_API ThrongStatus throng_world_place_prefab(ThrongWorld world, const char* prefab,
                                                  const char* id, const ThrongVec3* position,
                                                  const ThrongVec3* forward);
/// Takes away the game's or the level's copy of this id.
THRONG_API ThrongStatus throng_world_remove_prefab(ThrongWorld world, const char* id);

#ifdef __cplusplus
}
#endif

#endif
