// Each struct has the layout of its twin in throng.h, which says what the members mean.

using System;
using System.Runtime.InteropServices;

namespace Throng {
  public enum Axes { Gltf, Unity, Unreal, Godot }

  [StructLayout(LayoutKind.Sequential)]
  internal struct PackInfo {
    public int TickRate, ObjectCount, RigCount, MeshCount, HasClipData;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct ObjectInfo {
    public Text Id, Name, Type;
    public Vec3 Position;
    public Quat Rotation;
    public int Rig;
    public Text AssetKey, AmbientSoundCue;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Bone {
    public Text Name;
    public int Parent;
    public Vec3 Position;
    public Quat Rotation;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Clip {
    public Text Name;
    public float Duration, Speed;
    readonly uint isShortSteps, reserved;

    public bool IsShortSteps => isShortSteps != 0;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Vertex {
    public Vec3 Position, Normal, Color;
    public float U, V;
    public float Weight0, Weight1, Weight2, Weight3;
    public ushort Bone0, Bone1, Bone2, Bone3;
    public ushort Tint, Features;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct MeshPart {
    readonly IntPtr vertices, indices, image;
    readonly int vertexCount, indexCount, imageBytes;
    public int Level;

    public Vertex[] CopyVertices() => Native.Copy<Vertex>(vertices, vertexCount);
    public int[] CopyIndices() => Native.Copy<int>(indices, indexCount);
    /// A PNG or JPEG file, or no bytes.
    public byte[] CopyImage() => Native.Copy<byte>(image, imageBytes);
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Outfit {
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 8)]
    public Vec3[] Tints;
    public uint Features;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Attachment {
    public Text StaticMesh, Socket;
    public int Mesh, Bone;
    public Matrix Place;
  }

}
