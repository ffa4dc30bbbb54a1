using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Throng {

  /// Marks a callback for ahead-of-time compilers, which recognise this attribute by its name.
  [AttributeUsage(AttributeTargets.Method)]
  sealed class MonoPInvokeCallbackAttribute : Attribute {
    public MonoPInvokeCallbackAttribute(Type type) {}
  }

  /// Forwards the runtime's calls to a world's delegates. It catches their exceptions, which must
  /// not cross native stack frames, and rethrows them later.
  sealed class Callbacks : IDisposable {
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate void TaskCall(IntPtr context, UIntPtr index);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate void ParallelCall(IntPtr user, UIntPtr count, IntPtr task, IntPtr context);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate int SightCall(IntPtr user, ref Vec3 eye, ref Vec3 point);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate void ActionCall(IntPtr user, ref BehaviorCall call, ref Directive directive);

    [StructLayout(LayoutKind.Sequential)]
    struct Behavior {
      public IntPtr ClassName, Function, User;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct Options {
      public ulong Seed;
      public uint HasSeed, IsRecorded;
      public Vec3 Offset;
      public int BehaviorCount;
      public IntPtr Behaviors, ParallelFor, IsSightBlocked, User;
      public uint DefersPreRoll, KeepsEvents;
    }

    // These fields keep the delegates from being garbage collected.
    static readonly ParallelCall parallelCall = RunTasks;
    static readonly SightCall sightCall = TestSight;
    static readonly ActionCall actionCall = RunBehavior;

    public Options NativeOptions;

    readonly Action<int, Action<int>> parallelFor;
    readonly Func<Vec3, Vec3, bool> isSightBlocked;
    readonly List<GCHandle> handles = new List<GCHandle>();
    readonly List<GCHandle> pins = new List<GCHandle>();
    readonly List<object> kept = new List<object>();
    Exception failure;

    public Callbacks(WorldOptions options) {
      parallelFor = options.ParallelFor;
      isSightBlocked = options.IsSightBlocked;
      var behaviors = new List<Behavior>();
      foreach (var entry in options.Behaviors) {
        behaviors.Add(new Behavior { ClassName = Pin(Text.Encode(entry.Key)),
                                     Function = Marshal.GetFunctionPointerForDelegate(actionCall),
                                     User = Keep(Tuple.Create(this, entry.Value)) });
      }
      NativeOptions = new Options { Seed = options.Seed ?? 0,
                                    HasSeed = options.Seed.HasValue ? 1u : 0u,
                                    IsRecorded = options.IsRecorded ? 1u : 0u,
                                    Offset = options.Offset,
                                    BehaviorCount = behaviors.Count,
                                    Behaviors = Pin(behaviors.ToArray()),
                                    User = Keep(this),
                                    DefersPreRoll = options.DefersPreRoll ? 1u : 0u,
                                    KeepsEvents = options.KeepsEvents ? 1u : 0u };
      if (parallelFor != null) {
        NativeOptions.ParallelFor = Marshal.GetFunctionPointerForDelegate(parallelCall);
      }
      if (isSightBlocked != null) {
        NativeOptions.IsSightBlocked = Marshal.GetFunctionPointerForDelegate(sightCall);
      }
    }

    /// Unpins the options, which the runtime has copied once the world is made. A pin would keep
    /// this assembly from being unloaded.
    public void Unpin() => Free(pins);

    public void Dispose() {
      Free(pins);
      Free(handles);
    }

    /// Rethrows the first exception that a callback threw since the last call, if any.
    public void Rethrow() {
      Exception thrown = Interlocked.Exchange(ref failure, null);
      if (thrown != null) {
        ExceptionDispatchInfo.Capture(thrown).Throw();
      }
    }

    /// Keeps `target` alive, and returns a handle to it for native code. The handle is weak, or a
    /// callback that uses its own world would keep that world alive for ever.
    IntPtr Keep(object target) {
      kept.Add(target);
      handles.Add(GCHandle.Alloc(target, GCHandleType.WeakTrackResurrection));
      return GCHandle.ToIntPtr(handles[handles.Count - 1]);
    }

    IntPtr Pin(Array array) {
      pins.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
      return pins[pins.Count - 1].AddrOfPinnedObject();
    }

    static void Free(List<GCHandle> held) {
      held.ForEach(handle => handle.Free());
      held.Clear();
    }

    void Fail(Exception thrown) => Interlocked.CompareExchange(ref failure, thrown, null);

    [MonoPInvokeCallback(typeof(ParallelCall))]
    static void RunTasks(IntPtr user, UIntPtr count, IntPtr task, IntPtr context) {
      var self = (Callbacks)GCHandle.FromIntPtr(user).Target;
      var call = Marshal.GetDelegateForFunctionPointer<TaskCall>(task);
      var hasRun = new bool[(int)count];
      try {
        self.parallelFor(hasRun.Length, index => {
          hasRun[index] = true;
          call(context, (UIntPtr)index);
        });
      } catch (Exception thrown) {
        self.Fail(thrown);
      }
      // The step needs every task, even from a parallel-for that failed.
      for (int index = 0; index < hasRun.Length; ++index) {
        if (!hasRun[index]) {
          call(context, (UIntPtr)index);
        }
      }
    }

    [MonoPInvokeCallback(typeof(SightCall))]
    static int TestSight(IntPtr user, ref Vec3 eye, ref Vec3 point) {
      var self = (Callbacks)GCHandle.FromIntPtr(user).Target;
      try {
        return self.isSightBlocked(eye, point) ? 1 : 0;
      } catch (Exception thrown) {
        self.Fail(thrown);
        return 0;
      }
    }

    [MonoPInvokeCallback(typeof(ActionCall))]
    static void RunBehavior(IntPtr user, ref BehaviorCall call, ref Directive directive) {
      var target =
          (Tuple<Callbacks, Func<BehaviorCall, Directive>>)GCHandle.FromIntPtr(user).Target;
      try {
        directive = target.Item2(call);
      } catch (Exception thrown) {
        target.Item1.Fail(thrown);
        directive.IsDone = true;
      }
    }
  }

}
