using System;

namespace Throng {

  public enum Status { Ok, BadArgument, StaleHandle, BadData, NotFound, Busy, OutOfMemory, Failed }

  /// Thrown when the runtime refuses a call.
  public sealed class ThrongException : Exception {
    public Status Status { get; }

    ThrongException(Status status) : base(Native.ReadText(Native.throng_message())) {
      Status = status;
    }

    internal static void Check(Status status) {
      if (status != Status.Ok) {
        throw new ThrongException(status);
      }
    }
  }

}
