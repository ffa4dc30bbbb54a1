using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Throng {

  public enum Stage { Started, Running, Ended }

  [StructLayout(LayoutKind.Sequential)]
  public struct BehaviorCall {
    readonly uint size, directiveSize;
    readonly ulong world;
    public ulong Agent;
    readonly IntPtr names, values;
    readonly int parameterCount;
    public uint Behavior;
    public Stage Stage;
    public float Seconds;
    public Vec3 Position, Forward;

    /// Returns a parameter's value, or null if the behaviour has no such parameter. Call it only
    /// during the callback.
    public string Parameter(string name) {
      for (int offset = 0; offset < parameterCount * IntPtr.Size; offset += IntPtr.Size) {
        if (Native.ReadText(Marshal.ReadIntPtr(names, offset)) == name) {
          return Native.ReadText(Marshal.ReadIntPtr(values, offset));
        }
      }
      return null;
    }
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Directive {
    public Vec3 Velocity;
    uint isDone;

    public bool IsDone {
      get { return isDone != 0; }
      set { isDone = value ? 1u : 0u; }
    }
  }

  /// A world's options. `World.Step` rethrows a callback's exception once the step is over.
  public sealed class WorldOptions {
    /// Null uses the level's seed.
    public ulong? Seed;
    public bool IsRecorded;
    /// Leaves the level's pre-roll to `World.PreRoll`.
    public bool DefersPreRoll;
    /// Keeps every event until `World.TakeEvents` has given it.
    public bool KeepsEvents;
    public Vec3 Offset;
    /// The game's behaviour callbacks, keyed by the class name of a `CustomBehavior`.
    public readonly Dictionary<string, Func<BehaviorCall, Directive>> Behaviors =
        new Dictionary<string, Func<BehaviorCall, Directive>>();
    /// Runs tasks in parallel, such as `(count, task) => Parallel.For(0, count, task)`.
    public Action<int, Action<int>> ParallelFor;
    /// Whether the line from an eye to a point is blocked. With `ParallelFor`, several threads call
    /// it at once.
    public Func<Vec3, Vec3, bool> IsSightBlocked;
  }

}
