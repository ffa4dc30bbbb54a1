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
  THRONG_BUSY = 5,          ///< Not allowed from a callback.
  THRONG_OUT_OF_MEMORY = 6,
  THRONG_FAILED = 7,  ///< A callback threw, or the runtime has a fault. Destroy the world.
};

/// Returns why this thread's last failed call failed. The text is valid until its next failure.
THRONG_API const char* throng_message(void);
/// Returns the runtime's version, such as "0.2.0".
THRONG_API const char* throng_version(void);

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
  ThrongWorld world;  ///< Zero during the pre-roll.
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
} ThrongWorldOptions;

/// Creates a world and runs the level's pre-roll. `options` may be null.
THRONG_API ThrongStatus throng_world_create(ThrongPack pack, const ThrongWorldOptions* options,
                                            size_t size, ThrongWorld* world);
THRONG_API ThrongStatus throng_world_destroy(ThrongWorld world);
/// Advances the world by one tick.
THRONG_API ThrongStatus throng_world_step(ThrongWorld world);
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
  const char* object;  ///< The id of the lost object, or empty. Valid until the next restore.
  int32_t kind;        ///< Later versions may add kinds.
  uint32_t number;
  ThrongVec3 position;  ///< Where the agent was when the change was made.
  uint32_t reserved;
} ThrongRestoreChange;

/// Lists what the last restore had to change. An agent can have several changes.
THRONG_API ThrongStatus throng_world_restore_changes(ThrongWorld world,
                                                     ThrongRestoreChange* changes, size_t size,
                                                     size_t capacity, size_t* count);

/// Writes a .throngrec file's bytes, from the start to now. Writes nothing unless they all fit.
THRONG_API ThrongStatus throng_world_recording(ThrongWorld world, void* bytes, size_t capacity,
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
};

enum {
  THRONG_FLAG_SEEN = 1,
  THRONG_FLAG_ANIMATED = 2,  ///< Near enough to a player to be worth posing.
  THRONG_FLAG_CASTS_SHADOWS = 4,
  THRONG_FLAG_LIT = 8,
  THRONG_FLAG_SEATED = 16,  ///< The agent plays a seat's clips.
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
};

typedef struct ThrongEvent {
  ThrongAgent agent;
  const char* name;  ///< Of a game event or a marker, or why an agent was removed. Or empty.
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
} ThrongEvent;

THRONG_API ThrongStatus throng_world_transforms(ThrongWorld world, float ahead,
                                                ThrongTransform* transforms, size_t size,
                                                size_t capacity, size_t* count);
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
/// Finds the first living agent that a line hits before the collision mesh, or zero. `point` may be
/// null.
THRONG_API ThrongStatus throng_world_hit_test(ThrongWorld world, const ThrongVec3* from,
                                              const ThrongVec3* to, ThrongAgent* agent,
                                              ThrongVec3* point);
/// Finds where a short step over the navmesh ends, sliding along walls and closed gates.
THRONG_API ThrongStatus throng_world_slide(ThrongWorld world, const ThrongVec3* from,
                                           const ThrongVec3* to, ThrongVec3* end);

// Inputs. Each takes effect at the start of the next step. A `forward` of zero means the forward
// direction of the pack's axes.

typedef struct ThrongPlayer {
  ThrongVec3 position;  ///< The position of the feet.
  ThrongVec3 velocity;
  ThrongVec3 forward;     ///< The view direction. Only its horizontal part counts.
  float field_of_view;    ///< Horizontal, in degrees. 0 means 90.
  float eye_height;       ///< 0 means 1.6 m.
  uint32_t is_unnoticed;  ///< People give way only when touched.
} ThrongPlayer;

/// An upright cylinder that people walk round, and are pushed by. It changes no route.
typedef struct ThrongObstacle {
  ThrongVec3 position;  ///< The position of its base.
  ThrongVec3 velocity;
  float radius;
  float height;  ///< A height below 1.7 m counts as 1.7 m.
} ThrongObstacle;

typedef struct ThrongSpawn {
  ThrongObject archetype;
  ThrongObject destination;  ///< If zero, the agent stands where it spawns.
  ThrongVec3 position;       ///< Within 2 m of the navmesh.
  ThrongVec3 forward;
  uint32_t tag;  ///< Reported with the new agent in the next step's events.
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
/// Fires the `OnGameEvent` nodes that have this name. `agent` may be zero.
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

#ifdef __cplusplus
}
#endif

#endif
