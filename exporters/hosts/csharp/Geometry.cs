using System.Runtime.InteropServices;

namespace Throng {
  /// A vector in the pack's axes, so its members can be copied straight to the engine's vector.
  [StructLayout(LayoutKind.Sequential)]
  public struct Vec3 {
    public float X, Y, Z;

    public Vec3(float x, float y, float z) {
      X = x;
      Y = y;
      Z = z;
    }
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Quat {
    public float X, Y, Z, W;
  }

  /// The first three rows of a matrix that multiplies column vectors. `M12` is row 1, column 2.
  [StructLayout(LayoutKind.Sequential)]
  public struct Matrix {
    public float M00, M01, M02, M03;
    public float M10, M11, M12, M13;
    public float M20, M21, M22, M23;
  }

}
