using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Throng {

  /// Text in one of the runtime's structs. It outlasts its pack, and reading it makes no garbage.
  [StructLayout(LayoutKind.Sequential)]
  public struct Text {
    // One copy of each text that has been read. Loading a pack again adds nothing.
    static readonly List<string> texts = new List<string> { "" };
    static readonly Dictionary<string, int> indices = new Dictionary<string, int> { { "", 0 } };

    // The runtime writes a pointer here. Before a game sees it, it becomes an index into `texts`.
    IntPtr value;

    public static implicit operator string(Text text) => text.ToString();

    public override string ToString() {
      lock (texts) {
        return texts[(int)value];
      }
    }

    /// Copies the text that the runtime has pointed to.
    internal void Adopt() {
      string text = Native.ReadText(value);
      int index;
      lock (texts) {
        if (!indices.TryGetValue(text, out index)) {
          indices[text] = index = texts.Count;
          texts.Add(text);
        }
      }
      value = (IntPtr)index;
    }

    /// Does the same as `Adopt()`, but makes no garbage for a pointer that is already in `known`,
    /// the cache for its pack.
    internal void Adopt(Dictionary<long, Text> known) {
      long pointer = value.ToInt64();
      Text adopted;
      if (known.TryGetValue(pointer, out adopted)) {
        this = adopted;
      } else {
        Adopt();
        known[pointer] = this;
      }
    }

    internal static byte[] Encode(string text) => text == null
                                                      ? null
                                                      : Encoding.UTF8.GetBytes(text + "\0");
  }

}
