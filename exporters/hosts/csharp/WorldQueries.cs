using System;
using static Throng.Native;
using Size = System.UIntPtr;

namespace Throng {

  // The `Read` methods fill arrays as the others do.
  public sealed partial class World {
    public int ReadNearby(Vec3 centre, float radius, ref ulong[] items) {
      Size count;
      do {
        Check(throng_world_nearby(handle, ref centre, radius, items, CapacityOf(items), out count));
      } while (Grew(ref items, count));
      return (int)count;
    }

    public int ReadInBox(CrowdBox box, ref ulong[] items) {
      Size count;
      do {
        Check(throng_world_in_box(handle, ref box, SizeOf<CrowdBox>(), items, CapacityOf(items),
                                  out count));
      } while (Grew(ref items, count));
      return (int)count;
    }

    public int ReadHolders(uint destination, ref ulong[] items) {
      Size count;
      do {
        Check(throng_world_holders(handle, destination, items, CapacityOf(items), out count));
      } while (Grew(ref items, count));
      return (int)count;
    }

    public int ReadQueue(uint destination, ref ulong[] items) {
      Size count;
      do {
        Check(throng_world_queue(handle, destination, items, CapacityOf(items), out count));
      } while (Grew(ref items, count));
      return (int)count;
    }

    /// Returns 0 when there is no way.
    public int ReadPath(Vec3 start, Vec3 end, ref Vec3[] items, uint archetype = 0) {
      Size count;
      do {
        Check(throng_world_path(handle, ref start, ref end, archetype, items, CapacityOf(items),
                                out count));
      } while (Grew(ref items, count));
      return (int)count;
    }

    public float DensityAt(Vec3 centre, float radius = 0) {
      float density;
      Check(throng_world_density(handle, ref centre, radius, out density));
      return density;
    }

    /// Returns null when there is none within the radius.
    public Vec3? NearestGround(Vec3 position, float radius = 0) {
      Vec3 ground;
      Status status = throng_world_nearest_ground(handle, ref position, radius, out ground);
      if (status == Status.NotFound) {
        return null;
      }
      Check(status);
      return ground;
    }

    public CrowdHit Hit(Vec3 start, Vec3 end) {
      CrowdHit hit;
      Check(throng_world_hit(handle, ref start, ref end, out hit, SizeOf<CrowdHit>()));
      return hit;
    }

    /// Finds an object as `Pack.Find` does, among the members of the game's prefabs too.
    public uint Find(string name, string type = null) {
      uint found;
      Check(throng_world_find(handle, Text.Encode(type), Text.Encode(name), out found));
      return found;
    }

    public ObjectInfo Describe(uint number) {
      ObjectInfo found;
      Check(throng_world_object(handle, number, out found, SizeOf<ObjectInfo>()));
      found.Adopt();
      GC.KeepAlive(this);
      return found;
    }
  }

}
