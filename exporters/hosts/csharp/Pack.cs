using System;
using static Throng.Native;
using Size = System.UIntPtr;

namespace Throng {

  /// An exported crowd. Objects are numbers from 1, and 0 is none. If it is not disposed of, the
  /// garbage collector frees it.
  public sealed class Pack : IDisposable {
    internal ulong Handle;
    readonly PackInfo info;
    readonly int byteCount;

    public Pack(byte[] bytes, Axes axes) {
      Check(throng_pack_load(bytes, (Size)bytes.Length, ref axes, SizeOf<int>(), out Handle));
      byteCount = bytes.Length;
      GC.AddMemoryPressure(byteCount);
      Check(throng_pack_info(Handle, out info, SizeOf<PackInfo>()));
    }

    ~Pack() { Dispose(); }

    /// Frees the pack. Worlds that were made from it keep working.
    public void Dispose() {
      if (Handle != 0 && throng_pack_destroy(Handle) == Status.Ok) {
        GC.RemoveMemoryPressure(byteCount);
      }
      Handle = 0;
      GC.SuppressFinalize(this);
    }

    public static string RuntimeVersion => ReadText(throng_version());

    public int TickRate => info.TickRate;
    public int ObjectCount => info.ObjectCount;
    public int RigCount => info.RigCount;
    public int MeshCount => info.MeshCount;
    public bool HasClipData => info.HasClipData != 0;

    /// Finds an object by its id, or else by a name that only one object has.
    public uint Find(string name, string type = null) {
      uint found;
      Check(throng_pack_find(Handle, Text.Encode(type), Text.Encode(name), out found));
      return found;
    }

    public ObjectInfo Describe(uint number) {
      ObjectInfo found;
      Check(throng_pack_object(Handle, number, out found, SizeOf<ObjectInfo>()));
      found.Adopt();
      GC.KeepAlive(this);
      return found;
    }

    public Vec3[] NavMesh() => All((Vec3[] items, Size capacity,
                                    out Size count) => throng_pack_navmesh(Handle, items, capacity,
                                                                           out count));

    public PrefabInfo[] Prefabs() {
      Filler<PrefabInfo> fill = (PrefabInfo[] items, Size capacity, out Size count) =>
          throng_pack_prefabs(Handle, items, SizeOf<PrefabInfo>(), capacity, out count);
      return Adopted(fill, copy => {
        copy.Id.Adopt();
        copy.Prefab.Adopt();
        return copy;
      });
    }

    public Bone[] Bones(int rig) {
      Filler<Bone> fill = (Bone[] items, Size capacity, out Size count) =>
          throng_pack_bones(Handle, (uint)rig, items, SizeOf<Bone>(), capacity, out count);
      return Adopted(fill, bone => {
        bone.Name.Adopt();
        return bone;
      });
    }

    public Clip[] Clips(int rig) {
      Filler<Clip> fill = (Clip[] items, Size capacity, out Size count) =>
          throng_pack_clips(Handle, (uint)rig, items, SizeOf<Clip>(), capacity, out count);
      return Adopted(fill, clip => {
        clip.Name.Adopt();
        return clip;
      });
    }

    public float[] Mask(uint archetype, uint mask) => All(
        (float[] items, Size capacity,
         out Size count) => throng_pack_mask(Handle, archetype, mask, items, capacity, out count));

    public MeshPart[] Mesh(int mesh) {
      Filler<NativeMeshPart> fill = (NativeMeshPart[] items, Size capacity, out Size count) =>
          throng_pack_mesh(Handle, (uint)mesh, items, SizeOf<NativeMeshPart>(), capacity,
                           out count);
      return Adopted(fill, part => new MeshPart(part));
    }

    public Outfit OutfitOf(uint archetype, uint look) {
      Outfit outfit;
      Check(throng_pack_outfit(Handle, archetype, look, out outfit, SizeOf<Outfit>()));
      return outfit;
    }

    /// Lists the mesh parts that give a look its build, textures and clothes.
    public WornPart[] WornParts(uint archetype, uint look) {
      Filler<WornPart> fill = (WornPart[] items, Size capacity, out Size count) =>
          throng_pack_worn_parts(Handle, archetype, look, items, SizeOf<WornPart>(), capacity,
                                 out count);
      return Adopted(fill, part => part);
    }

    public Attachment[] Attachments(uint archetype, uint look) {
      Filler<Attachment> fill = (Attachment[] items, Size capacity, out Size count) =>
          throng_pack_attachments(Handle, archetype, look, items, SizeOf<Attachment>(), capacity,
                                  out count);
      return Adopted(fill, attachment => {
        attachment.StaticMesh.Adopt();
        attachment.Socket.Adopt();
        return attachment;
      });
    }

    /// Returns all the items, with whatever they point to copied out of the runtime.
    TOwn[] Adopted<T, TOwn>(Filler<T> fill, Converter<T, TOwn> adopt) {
      TOwn[] items = Array.ConvertAll(All(fill), adopt);
      GC.KeepAlive(this);
      return items;
    }

    /// Throws on an error. It also keeps the pack from being finalised during the native call.
    void Check(Status status) {
      ThrongException.Check(status);
      GC.KeepAlive(this);
    }
  }

}
