using System;
using System.Runtime.InteropServices;
using System.Text;
using Size = System.UIntPtr;

namespace Throng {

  /// The functions of throng.h.
  static class Native {
    // On iOS and the web, the runtime is linked into the game's own program.
#if ((UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR) || __IOS__
    const string Library = "__Internal";
#else
    const string Library = "throng";
#endif
    // 32-bit Windows has another by default.
    const CallingConvention Cdecl = CallingConvention.Cdecl;

    public static Size SizeOf<T>() => (Size)Marshal.SizeOf<T>();

    public static T[] Copy<T>(IntPtr start, int count) {
      var items = new T[count];
      var bytes = new byte[count * Marshal.SizeOf<T>()];
      if (count > 0) {
        GCHandle pinned = GCHandle.Alloc(items, GCHandleType.Pinned);
        Marshal.Copy(start, bytes, 0, bytes.Length);
        Marshal.Copy(bytes, 0, pinned.AddrOfPinnedObject(), bytes.Length);
        pinned.Free();
      }
      return items;
    }

    /// Copies UTF-8 that ends with a zero. A null pointer is no text.
    public static string ReadText(IntPtr start) {
      int length = 0;
      while (start != IntPtr.Zero && Marshal.ReadByte(start, length) != 0) {
        ++length;
      }
      return Encoding.UTF8.GetString(Copy<byte>(start, length));
    }

    public delegate Status Filler<T>(T[] items, Size capacity, out Size count);

    /// Asks how many there are, and then for all of them.
    public static T[] All<T>(Filler<T> fill) {
      Size count;
      ThrongException.Check(fill(null, Size.Zero, out count));
      var items = new T[(int)count];
      ThrongException.Check(fill(items, count, out count));
      // The function holds the owner of the handle, which must not be finalised during the call.
      GC.KeepAlive(fill);
      return items;
    }

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr throng_message();
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr throng_version();
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_load(byte[] bytes, Size byteCount, ref Axes options,
                                                 Size size, out ulong pack);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_destroy(ulong pack);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_info(ulong pack, out PackInfo info, Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_find(ulong pack, byte[] type, byte[] name,
                                                 out uint found);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_object(ulong pack, uint number, out ObjectInfo info,
                                                   Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_navmesh(ulong pack, [Out] Vec3[] corners, Size capacity,
                                                    out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_bones(ulong pack, int rig, [Out] Bone[] bones,
                                                  Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_clips(ulong pack, int rig, [Out] Clip[] clips,
                                                  Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_mask(ulong pack, uint archetype, uint mask,
                                                 [Out] float[] weights, Size capacity,
                                                 out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_mesh(ulong pack, int mesh, [Out] NativeMeshPart[] parts,
                                                 Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_outfit(ulong pack, uint archetype, uint look,
                                                   out Outfit outfit, Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_pack_attachments(ulong pack, uint archetype, uint look,
                                                        [Out] Attachment[] attachments, Size size,
                                                        Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_create(ulong pack, ref Callbacks.Options options,
                                                    Size size, out ulong world);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_destroy(ulong world);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_step(ulong world);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_set_offset(ulong world, ref Vec3 offset);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_tick(ulong world, out int tick);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_hash(ulong world, out ulong hash);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_save(ulong world, [Out] byte[] bytes, Size capacity,
                                                  out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_restore(ulong world, byte[] bytes, Size byteCount);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_recording(ulong world, [Out] byte[] bytes,
                                                       Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_transforms(ulong world, float ahead,
                                                        [Out] AgentTransform[] transforms,
                                                        Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_states(ulong world, [Out] AgentState[] states,
                                                    Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_agent(ulong world, ulong agent, out AgentState state,
                                                   Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_link(ulong world, uint link, out LinkState state,
                                                  Size size);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_clip_weights(ulong world, float ahead,
                                                          [Out] ClipWeight[] weights, Size size,
                                                          Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_close_ups(ulong world, float ahead, CloseUp[] closeUps,
                                                       Size size, Size closeUpCount,
                                                       [Out] Matrix[] matrices, Size capacity,
                                                       out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_eyes(ulong world, ulong agent, out Vec3 eyes);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_poses(ulong world, float ahead, ulong[] agents,
                                                   Size agentCount, [Out] Matrix[] matrices,
                                                   Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_events(ulong world, [Out] CrowdEvent[] events,
                                                    Size size, Size capacity, out Size count);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_hit_test(ulong world, ref Vec3 start, ref Vec3 end,
                                                      out ulong agent, out Vec3 point);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern Status throng_world_slide(ulong world, ref Vec3 start, ref Vec3 goal,
                                                   out Vec3 end);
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
    public static extern Status throng_world_set_parameter(ulong world, ulong agent,
                                                           byte[] parameter, float value);
  }

}
