// Each struct has the layout of its counterpart in throng.h, which documents the members.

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

    internal void Adopt() {
      Id.Adopt();
      Name.Adopt();
      Type.Adopt();
      AssetKey.Adopt();
      AmbientSoundCue.Adopt();
    }
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct PrefabInfo {
    public Text Id, Prefab;
    public Vec3 Position;
    public Quat Rotation;
    readonly uint reserved;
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
  internal struct NativeMeshPart {
    public IntPtr Vertices, Indices, Image;
    public int VertexCount, IndexCount, ImageBytes, Level;
    public float AlphaCutoff;
    public byte WrapU, WrapV;
    public ushort IsDoubleSided;
  }

  /// What an image shows outside the coordinates 0 to 1.
  public enum Wrap { Repeat, Mirror, Clamp }

  /// A part of a mesh. It has its own copy of the data, so it outlives its pack.
  public struct MeshPart {
    readonly Vertex[] vertices;
    readonly int[] indices;
    readonly byte[] image;
    public int Level;
    /// A texel with less alpha is a hole. With 0, ignore alpha.
    public float AlphaCutoff;
    public Wrap WrapU, WrapV;
    public bool IsDoubleSided;

    internal MeshPart(NativeMeshPart part) {
      vertices = Native.Copy<Vertex>(part.Vertices, part.VertexCount);
      indices = Native.Copy<int>(part.Indices, part.IndexCount);
      image = Native.Copy<byte>(part.Image, part.ImageBytes);
      Level = part.Level;
      AlphaCutoff = part.AlphaCutoff;
      WrapU = (Wrap)part.WrapU;
      WrapV = (Wrap)part.WrapV;
      IsDoubleSided = part.IsDoubleSided != 0;
    }

    public Vertex[] CopyVertices() => CopyOf(vertices);
    public int[] CopyIndices() => CopyOf(indices);
    /// Returns the texture as a PNG or JPEG file, or an empty array.
    public byte[] CopyImage() => CopyOf(image);

    static T[] CopyOf<T>(T[] items) => (T[])items?.Clone() ?? new T[0];
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Outfit {
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 8)]
    public Vec3[] Tints;
    public uint Features;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct WornPart {
    public int Mesh, Part;
    public Vec3 Tint;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Attachment {
    public Text StaticMesh, Socket;
    public int Mesh, Bone;
    public Matrix Place;
  }

}
