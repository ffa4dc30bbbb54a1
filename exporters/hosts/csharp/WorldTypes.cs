// Each struct has the layout of its counterpart in throng.h, which documents the members.

using System;
using System.Runtime.InteropServices;

namespace Throng {
  public enum Activity {
    Waiting,
    Walking,
    Acting,
    Queueing,
    Using,
    Gathering,
    Staying,
    Panicking,
    Dead,
    Boarding,
    Riding,
    Taken
  }

  [Flags]
  public enum AgentFlags {
    Seen = 1,
    Animated = 2,
    CastsShadows = 4,
    Lit = 8,
    Seated = 16,
    Directed = 32,
    Taken = 64
  }

  public enum EventKind {
    Spawned,
    DestinationChosen,
    QueueJoined,
    Reached,
    Left,
    BehaviorStarted,
    BehaviorEnded,
    Died,
    Removed,
    Game,
    ScriptLoop,
    Bumped,
    Marker,
    CommandDone,
    CommandFailed
  }

  public enum CrowdCommand { None, GoTo, Stop, Face, Follow, Behavior, Teleport, Take, Move }

  [StructLayout(LayoutKind.Sequential)]
  public struct AgentTransform {
    public ulong Agent;
    public Vec3 Position;
    public Quat Rotation;
    public Vec3 Scale;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct AgentState {
    public ulong Agent;
    public uint Number, Group;
    public uint Archetype, Destination, Behavior;
    public Activity State;
    public AgentFlags Flags;
    public uint LightingChannel, Look;
    public int Rig;
    public float Health;
    public Vec3 Velocity;
    public uint BodyStyle, HeldPose;
    public ulong UserData;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct LinkState {
    public bool IsEnabled;
    public float OpenAtStartFor, OpenAtEndFor, Cabin;
    public uint Riders, Waiting;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct VehicleState {
    public uint Vehicle;
    public Vec3 Position;
    public Quat Rotation;
    public Vec3 Velocity;
  }

  [Flags]
  public enum CloseUpSteps {
    LocomotionMode = 1,
    Overlays = 2,
    Inertia = 4,
    Lean = 8,
    Aim = 16,
    RootOffset = 32,
    FootLock = 64,
    FootPlacement = 128,
    HandIk = 256,
    Reach = 512,
    Cover = 1024
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct CloseUp {
    public ulong Agent;
    public float Distance;
    public CloseUpSteps Skipped;
    public Vec3 Aim;
    public float AimSmoothing, CoverHeight;
    uint isFirstPerson;

    public bool IsFirstPerson {
      get { return isFirstPerson != 0; }
      set { isFirstPerson = value ? 1u : 0u; }
    }
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct ClipWeight {
    public ulong Agent;
    public int Clip;
    public float Time, Weight;
    public uint Mask, Layer;
    public float Opacity;
    public int MaskStart;
    uint reserved;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct CrowdEvent {
    public ulong Agent;
    public Text Name;
    public EventKind Kind;
    public uint Archetype, Destination, Behavior, Node;
    public uint Tag;
    public Vec3 Position;
    public uint Person;
    public uint Player;
    public float Speed;
    public CrowdCommand Command;
    readonly uint reserved;
    public ulong UserData;
  }

  public enum ChangeKind {
    Removed,
    Moved,
    LostDestination,
    LostSeat,
    LostLink,
    LostBehavior,
    LostSource
  }

  [StructLayout(LayoutKind.Sequential)]
  internal struct NativeRestoreChange {
    public ulong Agent;
    public IntPtr Object;
    public ChangeKind Kind;
    public uint Number;
    public Vec3 Position;
    readonly uint reserved;
  }

  public struct RestoreChange {
    public ulong Agent;
    public string Object;
    public ChangeKind Kind;
    public uint Number;
    public Vec3 Position;

    internal RestoreChange(NativeRestoreChange change) {
      Agent = change.Agent;
      Object = Native.ReadText(change.Object);
      Kind = change.Kind;
      Number = change.Number;
      Position = change.Position;
    }
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Player {
    public Vec3 Position, Velocity, Forward;
    public float FieldOfView, EyeHeight;
    uint isUnnoticed;
    public float Aspect;
    public Vec3 Up;

    public bool IsUnnoticed {
      get { return isUnnoticed != 0; }
      set { isUnnoticed = value ? 1u : 0u; }
    }
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Obstacle {
    public Vec3 Position, Velocity;
    public float Radius, Height, Width, Length;
    public Vec3 Forward;
    uint keepsRoutes;

    public bool KeepsRoutes {
      get { return keepsRoutes != 0; }
      set { keepsRoutes = value ? 1u : 0u; }
    }
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Spawn {
    public uint Archetype, Destination;
    public Vec3 Position, Forward;
    public uint Tag;
    uint hasLook, look;
    public float Health;
    public ulong UserData;

    /// Null has the agent dealt one.
    public uint? Look {
      get { return hasLook != 0 ? look : (uint?)null; }
      set {
        hasLook = value.HasValue ? 1u : 0u;
        look = value ?? 0;
      }
    }
  }

}
