using System;
using System.Collections.Generic;
using static Throng.Native;
using Size = System.UIntPtr;

namespace Throng {

  // Each `Read` method fills the start of an array and returns the count. It allocates a larger
  // array if the given one is null or too short, so a steady frame makes no garbage.
  public sealed partial class World {
    readonly Dictionary<long, Text> eventNames = new Dictionary<long, Text>();

    public int ReadTransforms(ref AgentTransform[] items, float ahead = 0) {
      Size count;
      do {
        Check(throng_world_transforms(handle, ahead, items, SizeOf<AgentTransform>(),
                                      CapacityOf(items), out count));
      } while (Grew(ref items, count));
      return (int)count;
    }

    public int ReadStates(ref AgentState[] items) {
      Size count;
      do {
        Check(
            throng_world_states(handle, items, SizeOf<AgentState>(), CapacityOf(items), out count));
      } while (Grew(ref items, count));
      return (int)count;
    }

    public int ReadClipWeights(ref ClipWeight[] items, float ahead = 0) {
      Size count;
      do {
        Check(throng_world_clip_weights(handle, ahead, items, SizeOf<ClipWeight>(),
                                        CapacityOf(items), out count));
      } while (Grew(ref items, count));
      return (int)count;
    }

    public int ReadPoses(ulong[] agents, int agentCount, ref Matrix[] items, float ahead = 0) {
      Size count;
      do {
        Check(throng_world_poses(handle, ahead, agents, Leading(agents, agentCount), items,
                                 CapacityOf(items), out count));
      } while (Grew(ref items, count));
      return (int)count;
    }

    public int ReadCloseUps(CloseUp[] closeUps, int closeUpCount, ref Matrix[] items,
                            float ahead = 0) {
      Size count;
      do {
        Check(throng_world_close_ups(handle, ahead, closeUps, SizeOf<CloseUp>(),
                                     Leading(closeUps, closeUpCount), items, CapacityOf(items),
                                     out count));
      } while (Grew(ref items, count));
      return (int)count;
    }

    public Vec3 EyesOf(ulong agent) {
      Vec3 eyes;
      Check(throng_world_eyes(handle, agent, out eyes));
      return eyes;
    }

    public int ReadEvents(ref CrowdEvent[] items) {
      Size count;
      do {
        Check(
            throng_world_events(handle, items, SizeOf<CrowdEvent>(), CapacityOf(items), out count));
        for (int index = 0; index < Math.Min((int)count, (int)CapacityOf(items)); ++index) {
          items[index].Name.Adopt(eventNames);
        }
      } while (Grew(ref items, count));
      GC.KeepAlive(this);
      return (int)count;
    }

    /// Takes all the events that a world with `KeepsEvents` holds.
    public int TakeEvents(ref CrowdEvent[] items) {
      Size count;
      Check(throng_world_take_events(handle, null, SizeOf<CrowdEvent>(), Size.Zero, out count));
      Grew(ref items, count);
      Check(throng_world_take_events(handle, items, SizeOf<CrowdEvent>(), CapacityOf(items),
                                     out count));
      for (int index = 0; index < (int)count; ++index) {
        items[index].Name.Adopt(eventNames);
      }
      GC.KeepAlive(this);
      return (int)count;
    }

    /// Fills the array with the nearest people whom a camera sees, and returns how many it now
    /// holds. The array's length is the budget, so it is never replaced.
    public int ReadInstances(CrowdCamera camera, CrowdInstance[] items, ClipRows[] clipRows = null,
                             float ahead = 0) {
      Size count;
      Check(throng_world_instances(handle, ahead, ref camera, SizeOf<CrowdCamera>(), clipRows,
                                   CapacityOf(clipRows), items, SizeOf<CrowdInstance>(),
                                   CapacityOf(items), out count));
      return Math.Min((int)count, (int)CapacityOf(items));
    }

    public AgentTransform TransformOf(ulong agent, float ahead = 0) {
      AgentTransform transform;
      Check(throng_world_transform(handle, agent, ahead, out transform, SizeOf<AgentTransform>()));
      return transform;
    }

    public AgentState StateOf(ulong agent) {
      AgentState state;
      Check(throng_world_agent(handle, agent, out state, SizeOf<AgentState>()));
      return state;
    }

    public LinkState StateOfLink(uint link) {
      LinkState state;
      Check(throng_world_link(handle, link, out state, SizeOf<LinkState>()));
      return state;
    }

    public int ReadVehicles(ref VehicleState[] items) {
      Size count;
      do {
        Check(throng_world_vehicles(handle, items, SizeOf<VehicleState>(), CapacityOf(items),
                                    out count));
      } while (Grew(ref items, count));
      return (int)count;
    }

    /// Returns the first living agent on the line, or 0.
    public ulong HitTest(Vec3 start, Vec3 end, out Vec3 point) {
      ulong agent;
      Check(throng_world_hit_test(handle, ref start, ref end, out agent, out point));
      return agent;
    }

    public Vec3 Slide(Vec3 start, Vec3 goal) {
      Vec3 end;
      Check(throng_world_slide(handle, ref start, ref goal, out end));
      return end;
    }

    static bool Grew<T>(ref T[] items, Size count) {
      if (items != null && items.Length >= (int)count) {
        return false;
      }
      items = new T[(int)count * 3 / 2];
      return true;
    }
  }

}
