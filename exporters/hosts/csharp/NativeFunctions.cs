// Written from throng.h by scripts/csharp_declarations.py.
// clang-format off

using System;
using System.Runtime.InteropServices;
using Size = System.UIntPtr;

namespace Throng {

  static partial class Native {
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr throng_message();
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr throng_version();
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_set_hooks(ref RuntimeHooks.NativeHooks hooks, Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_load(byte[] bytes, Size byteCount, ref Axes options,
        Size size, out ulong pack);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_destroy(ulong pack);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_info(ulong pack, out PackInfo info, Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_find(ulong pack, byte[] type, byte[] name,
        out uint target);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_object(ulong pack, uint target, out ObjectInfo info,
        Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_navmesh(ulong pack, [Out] Vec3[] corners, Size capacity,
        out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_prefabs(ulong pack, [Out] PrefabInfo[] prefabs,
        Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_bones(ulong pack, uint rig, [Out] Bone[] bones,
        Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_clips(ulong pack, uint rig, [Out] Clip[] clips,
        Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_mask(ulong pack, uint archetype, uint mask,
        [Out] float[] weights, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_mesh(ulong pack, uint mesh,
        [Out] NativeMeshPart[] parts, Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_outfit(ulong pack, uint archetype, uint look,
        out Outfit outfit, Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_worn_parts(ulong pack, uint archetype, uint look,
        [Out] WornPart[] parts, Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_attachments(ulong pack, uint archetype, uint look,
        [Out] Attachment[] attachments, Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_create(ulong pack, ref Callbacks.Options options,
        Size size, out ulong world);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_destroy(ulong world);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_pre_roll(ulong world, uint mostTicks,
        out uint ticksLeft);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_step(ulong world);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_reload(ulong world, ulong pack);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_offset(ulong world, ref Vec3 offset);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_tick(ulong world, out int tick);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_hash(ulong world, out ulong hash);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_hour(ulong world, out float hour);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_variable(ulong world, byte[] name, out float value);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_save(ulong world, [Out] byte[] bytes, Size capacity,
        out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_save_with_recording(ulong world, [Out] byte[] bytes,
        Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_restore(ulong world, byte[] bytes, Size byteCount);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_restore_changes(ulong world,
        [Out] NativeRestoreChange[] changes, Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_recording(ulong world, [Out] byte[] bytes,
        Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_take_recording(ulong world, [Out] byte[] bytes,
        Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_transforms(ulong world, float ahead,
        [Out] AgentTransform[] transforms, Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_transform(ulong world, ulong agent, float ahead,
        out AgentTransform transform, Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_states(ulong world, [Out] AgentState[] states,
        Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_agent(ulong world, ulong agent, out AgentState state,
        Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_clip_weights(ulong world, float ahead,
        [Out] ClipWeight[] weights, Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_poses(ulong world, float ahead, ulong[] agents,
        Size agentCount, [Out] Matrix[] matrices, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_instances(ulong world, float ahead,
        ref CrowdCamera camera, Size cameraSize, ClipRows[] clipRows, Size clipCount,
        [Out] CrowdInstance[] instances, Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_close_ups(ulong world, float ahead, CloseUp[] closeUps,
        Size size, Size closeUpCount, [Out] Matrix[] matrices, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_eyes(ulong world, ulong agent, out Vec3 eyes);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_link(ulong world, uint link, out LinkState state,
        Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_vehicles(ulong world, [Out] VehicleState[] vehicles,
        Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_events(ulong world, [Out] CrowdEvent[] events,
        Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_take_events(ulong world, [Out] CrowdEvent[] events,
        Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_nearby(ulong world, ref Vec3 centre, float radius,
        [Out] ulong[] agents, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_in_box(ulong world, ref CrowdBox box, Size size,
        [Out] ulong[] agents, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_density(ulong world, ref Vec3 centre, float radius,
        out float density);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_nearest_ground(ulong world, ref Vec3 position,
        float radius, out Vec3 ground);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_path(ulong world, ref Vec3 from, ref Vec3 to,
        uint archetype, [Out] Vec3[] corners, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_find(ulong world, byte[] type, byte[] name,
        out uint target);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_object(ulong world, uint target, out ObjectInfo info,
        Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_holders(ulong world, uint destination,
        [Out] ulong[] agents, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_queue(ulong world, uint destination,
        [Out] ulong[] agents, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_hit(ulong world, ref Vec3 from, ref Vec3 to,
        out CrowdHit hit, Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_hit_test(ulong world, ref Vec3 from, ref Vec3 to,
        out ulong agent, out Vec3 point);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_slide(ulong world, ref Vec3 from, ref Vec3 to,
        out Vec3 end);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_debug_draw(ulong world, ref NativeDebugDraw request,
        Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_why(ulong world, ulong agent, [Out] byte[] text,
        Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_players(ulong world, Player[] players, Size size,
        Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_obstacles(ulong world, Obstacle[] obstacles,
        Size size, Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_spawn(ulong world, ref Spawn spawn, Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_remove(ulong world, ulong agent);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_damage(ulong world, ulong agent, float amount,
        Vec3[] source);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_panic(ulong world, ref Vec3 position, float radius);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_enable(ulong world, uint target, int isEnabled);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_fire(ulong world, byte[] name, ulong agent);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_send(ulong world, uint node, byte[] input,
        ulong agent);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_clip(ulong world, ulong agent, byte[] clip);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_mask_start(ulong world, ulong agent, uint mask,
        byte[] bone);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_parameter(ulong world, ulong agent,
        byte[] parameter, float value);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_stimulate(ulong world, uint stimulus,
        ref Vec3 position);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_stimulate_on_agent(ulong world, uint stimulus,
        ulong agent);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_stimulate_on_player(ulong world, uint stimulus,
        uint player);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_stop_stimulus(ulong world, uint stimulus, ulong agent);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_hour(ulong world, float hour);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_variable(ulong world, byte[] name, float value);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_go_to(ulong world, ulong agent, ref Vec3 position);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_stop(ulong world, ulong agent);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_face(ulong world, ulong agent, ref Vec3 point);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_follow(ulong world, ulong agent, ulong leader,
        float distance);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_follow_player(ulong world, ulong agent, uint player,
        float distance);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_start_behavior(ulong world, ulong agent, uint behavior,
        Vec3[] focus);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_teleport(ulong world, ulong agent, ref Vec3 position,
        Vec3[] forward);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_pace(ulong world, ulong agent, float speed);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_take(ulong world, ulong agent);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_move(ulong world, ulong agent, ref Vec3 position,
        Vec3[] forward);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_release(ulong world, ulong agent);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_user_data(ulong world, ulong agent, ulong value);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_rate(ulong world, uint source, float rate);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_population(ulong world, uint source,
        int population);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_move_object(ulong world, uint target,
        ref Vec3 position, Vec3[] forward);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_place_prefab(ulong world, byte[] prefab, byte[] id,
        ref Vec3 position, Vec3[] forward);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_remove_prefab(ulong world, byte[] id);
  }

}
