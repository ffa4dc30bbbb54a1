using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;
using static Throng.Native;
using Size = System.UIntPtr;

namespace Throng {

  [Flags]
  public enum CrowdLayers {
    Navmesh = 1,
    Paths = 2,
    Places = 4,
    Volumes = 8,
    Obstacles = 16,
    Agents = 32,
    Labels = 64
  }

  public enum CrowdShapeKind { Line, Triangle, Label }

  [StructLayout(LayoutKind.Sequential)]
  public struct CrowdShape {
    readonly IntPtr text;
    public CrowdShapeKind Kind;
    public CrowdLayers Layer;
    public Vec3 A, B, C;
    public uint Color;

    /// A label's. Read it only during the callback.
    public string Text => ReadText(text);
  }

  [StructLayout(LayoutKind.Sequential)]
  struct NativeDebugDraw {
    public IntPtr Draw, User;
    public CrowdLayers Layers;
    public Vec3 Centre;
    public float Radius;
    readonly uint reserved;
  }

  public sealed partial class World {
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate void ShapeCall(IntPtr user, ref CrowdShape shape);

    sealed class Drawing {
      public Action<CrowdShape> Draw;
      public Exception Failure;
    }

    static readonly ShapeCall shapeCall = DrawShape;

    /// With no layers it draws all, and with no radius, the whole level.
    public void DebugDraw(Action<CrowdShape> draw, CrowdLayers layers = 0,
                          Vec3 centre = default(Vec3), float radius = 0) {
      var drawing = new Drawing { Draw = draw };
      GCHandle held = GCHandle.Alloc(drawing);
      var request = new NativeDebugDraw { Draw = Marshal.GetFunctionPointerForDelegate(shapeCall),
                                          User = GCHandle.ToIntPtr(held), Layers = layers,
                                          Centre = centre, Radius = radius };
      Status status = throng_world_debug_draw(handle, ref request, SizeOf<NativeDebugDraw>());
      held.Free();
      if (drawing.Failure != null) {
        ExceptionDispatchInfo.Capture(drawing.Failure).Throw();
      }
      Check(status);
    }

    /// Says what an agent is doing and why, a sentence to a line.
    public string Why(ulong agent) {
      Filler<byte> fill = (byte[] bytes, Size capacity, out Size count) =>
          throng_world_why(handle, agent, bytes, capacity, out count);
      byte[] text = All(fill);
      return Encoding.UTF8.GetString(text, 0, text.Length - 1);
    }

    [MonoPInvokeCallback(typeof(ShapeCall))]
    static void DrawShape(IntPtr user, ref CrowdShape shape) {
      var drawing = (Drawing)GCHandle.FromIntPtr(user).Target;
      try {
        if (drawing.Failure == null) {
          drawing.Draw(shape);
        }
      } catch (Exception thrown) {
        drawing.Failure = thrown;
      }
    }
  }

}
