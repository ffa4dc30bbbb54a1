using System;
using static Throng.Native;
using static Throng.ThrongException;
using Size = System.UIntPtr;

namespace Throng {

  /// An exported crowd. Objects are numbers from 1, and 0 is none.
  public sealed class Pack : IDisposable {
    internal ulong Handle;
    readonly PackInfo info;

    public Pack(byte[] bytes, Axes axes) {
      Check(throng_pack_load(bytes, (Size)bytes.Length, ref axes, SizeOf<int>(), out Handle));
      Check(throng_pack_info(Handle, out info, SizeOf<PackInfo>()));
    }

    /// Its worlds go on working.
    public void Dispose() {
      throng_pack_destroy(Handle);
      Handle = 0;
    }

    public static string RuntimeVersion => new Text(throng_version());

    public int TickRate => info.TickRate;
    public int ObjectCount => info.ObjectCount;
    public int RigCount => info.RigCount;
    public int MeshCount => info.MeshCount;
    public bool HasClipData => info.HasClipData != 0;

    /// By id, or else by a name that only one object has.
    public uint Find(string name, string type = null) {
      uint found;
      Check(throng_pack_find(Handle, Text.Encode(type), Text.Encode(name), out found));
      return found;
    }

    public ObjectInfo Describe(uint number) {
      ObjectInfo found;
      Check(throng_pack_object(Handle, number, out found, SizeOf<ObjectInfo>()));
      return found;
    }

    public Vec3[] NavMesh() => All((Vec3[] items, Size capacity,
                                    out Size count) => throng_pack_navmesh(Handle, items, capacity,
                                                                           out count));

    public Bone[] Bones(int rig) => All((Bone[] items, Size capacity,
                                         out Size count) => throng_pack_bones(Handle, rig, items,
                                                                              SizeOf<Bone>(),
                                                                              capacity, out count));

    public Clip[] Clips(int rig) => All((Clip[] items, Size capacity,
                                         out Size count) => throng_pack_clips(Handle, rig, items,
                                                                              SizeOf<Clip>(),
                                                                              capacity, out count));

    public float[] Mask(uint archetype, uint mask) => All(
        (float[] items, Size capacity,
         out Size count) => throng_pack_mask(Handle, archetype, mask, items, capacity, out count));

    public MeshPart[] Mesh(int mesh) => All(
        (MeshPart[] items, Size capacity, out Size count) => throng_pack_mesh(Handle, mesh, items,
                                                                              SizeOf<MeshPart>(),
                                                                              capacity, out count));

    public Outfit OutfitOf(uint archetype, uint look) {
      Outfit outfit;
      Check(throng_pack_outfit(Handle, archetype, look, out outfit, SizeOf<Outfit>()));
      return outfit;
    }

    public Attachment[] Attachments(uint archetype, uint look) =>
        All((Attachment[] items, Size capacity,
             out Size count) => throng_pack_attachments(Handle, archetype, look, items,
                                                        SizeOf<Attachment>(), capacity, out count));
  }

}
