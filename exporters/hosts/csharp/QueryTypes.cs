// Each struct has the layout of its counterpart in throng.h, which documents the members.

using System.Runtime.InteropServices;

namespace Throng {

  [StructLayout(LayoutKind.Sequential)]
  public struct CrowdBox {
    public Vec3 Centre, Forward;
    public float Width, Height, Length;
  }

  public enum CrowdBodyPart {
    Pelvis,
    Spine,
    Head,
    LeftArm,
    RightArm,
    LeftHand,
    RightHand,
    LeftLeg,
    RightLeg
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct CrowdHit {
    public ulong Agent;
    public Vec3 Point;
    public CrowdBodyPart Part;
    public int Bone;
    readonly uint reserved;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct ClipRows {
    public uint FirstRow, Rows;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct CrowdCamera {
    public Vec3 Position, Forward, Up;
    public float FieldOfView, Aspect, Farthest, Margin;
    public float Lod0Distance, Lod1Distance;
    public uint Lod0Budget, Lod1Budget;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct CrowdInstance {
    public ulong Agent;
    public Matrix Matrix;
    public uint Archetype;
    public int Rig;
    public uint Look;
    public int Lod;
    readonly uint isTaken;
    public int Clip0, Clip1;
    public float Row0, Row1, Blend;

    public bool IsTaken => isTaken != 0;
  }

}
