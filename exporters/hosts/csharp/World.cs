using System;
using static Throng.Native;
using Size = System.UIntPtr;

namespace Throng {

  /// One run of a pack. Only one thread at a time may use it. If it is not disposed of, the garbage
  /// collector frees it.
  public sealed partial class World : IDisposable {
    readonly Callbacks callbacks;
    ulong handle;
    bool isStepping;

    public World(Pack pack, WorldOptions options = null) {
      callbacks = new Callbacks(options ?? new WorldOptions());
      try {
        Check(throng_world_create(pack.Handle, ref callbacks.NativeOptions,
                                  SizeOf<Callbacks.Options>(), out handle));
        GC.KeepAlive(pack);
        callbacks.Unpin();
        callbacks.Rethrow();
      } catch {
        Dispose();
        throw;
      }
    }

    ~World() {
      // A domain that is unloaded may have stopped a thread in the middle of a step.
      isStepping = false;
      Dispose();
    }

    public void Dispose() {
      if (handle != 0) {
        throng_world_destroy(handle);
        handle = 0;
      }
      if (!isStepping) {
        callbacks?.Dispose();
        GC.SuppressFinalize(this);
      }
    }

    public int Tick {
      get {
        int tick;
        Check(throng_world_tick(handle, out tick));
        return tick;
      }
    }

    public void Step() {
      bool wasStepping = isStepping;
      isStepping = true;
      FinishStepping(throng_world_step(handle), wasStepping);
    }

    /// Runs up to so many ticks of a deferred pre-roll, and returns how many are left.
    public int PreRoll(int mostTicks) {
      bool wasStepping = isStepping;
      isStepping = true;
      uint left;
      FinishStepping(throng_world_pre_roll(handle, (uint)Math.Max(mostTicks, 0), out left),
                     wasStepping);
      return (int)left;
    }

    /// Takes a new pack at once, and keeps the people.
    public void Reload(Pack pack) {
      Check(throng_world_reload(handle, pack.Handle));
      GC.KeepAlive(pack);
      eventNames.Clear();
    }

    public void SetOffset(Vec3 offset) => Check(throng_world_set_offset(handle, ref offset));

    public float Hour {
      get {
        float hour;
        Check(throng_world_hour(handle, out hour));
        return hour;
      }
    }

    public float Variable(string name) {
      float value;
      Check(throng_world_variable(handle, Text.Encode(name), out value));
      return value;
    }

    public ulong Hash() {
      ulong hash;
      Check(throng_world_hash(handle, out hash));
      return hash;
    }

    public byte[] Save() => All((byte[] bytes, Size capacity,
                                 out Size count) => throng_world_save(handle, bytes, capacity,
                                                                      out count));

    public void Restore(byte[] saved) => Check(throng_world_restore(handle, saved,
                                                                    (Size)saved.Length));

    /// Saves with the recording, so a recorded world that restores the save continues recording.
    public byte[] SaveWithRecording() {
      Filler<byte> fill = (byte[] bytes, Size capacity, out Size count) =>
          throng_world_save_with_recording(handle, bytes, capacity, out count);
      return All(fill);
    }

    /// Lists what the last restore had to change, because the level had been edited.
    public RestoreChange[] RestoreChanges() {
      Filler<NativeRestoreChange> fill =
          (NativeRestoreChange[] items, Size capacity, out Size count) =>
              throng_world_restore_changes(handle, items, SizeOf<NativeRestoreChange>(), capacity,
                                           out count);
      RestoreChange[] changes = Array.ConvertAll(All(fill), change => new RestoreChange(change));
      GC.KeepAlive(this);
      return changes;
    }

    /// Returns the content of a .throngrec file.
    public byte[] Recording() => All((byte[] bytes, Size capacity,
                                      out Size count) => throng_world_recording(handle, bytes,
                                                                                capacity,
                                                                                out count));

    /// Returns what has been recorded since the last piece. Append it to a .throngrec file.
    public byte[] TakeRecording() {
      Filler<byte> fill = (byte[] bytes, Size capacity, out Size count) =>
          throng_world_take_recording(handle, bytes, capacity, out count);
      return All(fill);
    }

    void FinishStepping(Status status, bool wasStepping) {
      isStepping = wasStepping;
      if (handle == 0) {
        // A callback disposed of the world, and the step had to finish first.
        Dispose();
      }
      callbacks.Rethrow();
      Check(status);
    }

    /// Throws on an error. It also keeps the world from being finalised during the native call.
    void Check(Status status) {
      ThrongException.Check(status);
      GC.KeepAlive(this);
    }
  }

}
