// play_pack.c in C#. It works in Unity's axes, and gives the same hash.

using System;
using System.IO;
using Throng;

static class PlayPack {
  static void Play(Pack pack, int seconds, string recordingPath) {
    using (var world = new World(pack, new WorldOptions { Seed = 7, IsRecorded = true })) {
      var players = new[] { new Player { Forward = new Vec3(0, 0, -1) } };
      AgentTransform[] transforms = null;
      int agents = 0;
      int ticks = seconds * pack.TickRate;
      for (int tick = 0; tick < ticks; ++tick) {
        world.SetPlayers(players, 1);
        if (tick == ticks / 2) {
          world.Panic(players[0].Position, 6);
        }
        world.Step();
        agents = world.ReadTransforms(ref transforms);
        if (agents > 0) {
          players[0].Position = transforms[0].Position;
          players[0].Position.Z += 2;
        }
      }
      Console.WriteLine($"{agents} agents, hash {world.Hash():x16}");
      File.WriteAllBytes(recordingPath, world.Recording());
    }
  }

  static int Main(string[] arguments) {
    int seconds;
    if (arguments.Length != 3 || !int.TryParse(arguments[1], out seconds)) {
      Console.Error.WriteLine("Usage: mono PlayPack.exe PACK SECONDS RECORDING");
      return 2;
    }
    try {
      using (var pack = new Pack(File.ReadAllBytes(arguments[0]), Axes.Unity)) {
        Play(pack, seconds, arguments[2]);
      }
      return 0;
    } catch (Exception error) when (error is ThrongException || error is IOException) {
      Console.Error.WriteLine(error.Message);
      return 2;
    }
  }
}
