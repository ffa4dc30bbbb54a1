using System;
using System.Runtime.InteropServices;
using System.Text;
using Size = System.UIntPtr;

namespace Throng {

  /// The functions of throng.h, and helpers for passing their arguments.
  static partial class Native {
    // On iOS and the web, the runtime is linked into the game's own program.
#if ((UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR) || __IOS__
    const string Library = "__Internal";
#else
    const string Library = "throng";
#endif
    // 32-bit Windows has a different calling convention by default.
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

    /// Copies a null-terminated UTF-8 string. A null pointer gives an empty string.
    public static string ReadText(IntPtr start) {
      int length = 0;
      while (start != IntPtr.Zero && Marshal.ReadByte(start, length) != 0) {
        ++length;
      }
      return Encoding.UTF8.GetString(Copy<byte>(start, length));
    }

    public delegate Status Filler<T>(T[] items, Size capacity, out Size count);

    /// Calls `fill` once for the count and again for the items, and returns the items.
    public static T[] All<T>(Filler<T> fill) {
      Size count;
      ThrongException.Check(fill(null, Size.Zero, out count));
      var items = new T[(int)count];
      ThrongException.Check(fill(items, count, out count));
      // The delegate references the handle's owner, which must not be finalised during the call.
      GC.KeepAlive(fill);
      return items;
    }

    public static T[] ArrayOrNull<T>(T? item)
        where T : struct => item.HasValue ? new[] { item.Value } : null;

    public static Size CapacityOf<T>(T[] items) => (Size)(items?.Length ?? 0);

    /// Returns `count` as a size. Throws unless the array has at least that many items.
    public static Size Leading<T>(T[] items, int count) {
      if (count < 0 || count > (int)CapacityOf(items)) {
        throw new ArgumentOutOfRangeException(nameof(count));
      }
      return (Size)count;
    }
  }

}
