using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Throng {

  /// Text that the runtime owns. Reading a crowd makes no garbage until `ToString` is called, which
  /// must be while the pack or one of its worlds is alive.
  [StructLayout(LayoutKind.Sequential)]
  public struct Text {
    readonly IntPtr start;

    internal Text(IntPtr start) { this.start = start; }

    public static implicit operator string(Text text) => text.ToString();

    public override string ToString() {
      int length = 0;
      while (start != IntPtr.Zero && Marshal.ReadByte(start, length) != 0) {
        ++length;
      }
      return Encoding.UTF8.GetString(Native.Copy<byte>(start, length));
    }

    internal static byte[] Encode(string text) => text == null
                                                      ? null
                                                      : Encoding.UTF8.GetBytes(text + "\0");
  }

}
