using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Throng.Native;

namespace Throng {

  public enum CrowdLogLevel { Info, Warning, Error }

  /// The process's hooks. Any may be null. What a delegate throws is dropped, since it is called
  /// from places that cannot fail. Install empty hooks before an editor reloads its scripts.
  public sealed class RuntimeHooks {
    public Action<CrowdLogLevel, string> Log;
    public Action<string> BeginZone, EndZone;
    /// Native functions, as throng.h declares them, and what they are passed. Memory is freed by
    /// finalisers too, when managed code may no longer run.
    public IntPtr Allocate, Free, AllocatorData;

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate void LogCall(IntPtr user, CrowdLogLevel level, IntPtr message);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate void ZoneCall(IntPtr user, IntPtr name);

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeHooks {
      public IntPtr Allocate, Free, Log, BeginZone, EndZone, User;
    }

    static readonly LogCall logCall = WriteLog;
    static readonly ZoneCall beginCall = Begin, endCall = End;
    static readonly Dictionary<long, string> zoneNames = new Dictionary<long, string>();
    static RuntimeHooks installed = new RuntimeHooks();

    /// Call it while no pack or world exists.
    public void Install() {
      var hooks = new NativeHooks { Allocate = Allocate, Free = Free, User = AllocatorData };
      if (Log != null) {
        hooks.Log = Marshal.GetFunctionPointerForDelegate(logCall);
      }
      if (BeginZone != null || EndZone != null) {
        hooks.BeginZone = Marshal.GetFunctionPointerForDelegate(beginCall);
        hooks.EndZone = Marshal.GetFunctionPointerForDelegate(endCall);
      }
      ThrongException.Check(throng_set_hooks(ref hooks, SizeOf<NativeHooks>()));
      installed = (RuntimeHooks)MemberwiseClone();
    }

    static void MarkZone(Action<string> hook, IntPtr pointer) {
      string name;
      lock (zoneNames) {
        if (!zoneNames.TryGetValue(pointer.ToInt64(), out name)) {
          zoneNames[pointer.ToInt64()] = name = ReadText(pointer);
        }
      }
      try {
        hook?.Invoke(name);
      } catch (Exception) {
        // It must not cross native frames.
      }
    }

    [MonoPInvokeCallback(typeof(LogCall))]
    static void WriteLog(IntPtr user, CrowdLogLevel level, IntPtr message) {
      try {
        installed.Log(level, ReadText(message));
      } catch (Exception) {
        // It must not cross native frames.
      }
    }

    [MonoPInvokeCallback(typeof(ZoneCall))]
    static void Begin(IntPtr user, IntPtr name) => MarkZone(installed.BeginZone, name);

    [MonoPInvokeCallback(typeof(ZoneCall))]
    static void End(IntPtr user, IntPtr name) => MarkZone(installed.EndZone, name);
  }

}
