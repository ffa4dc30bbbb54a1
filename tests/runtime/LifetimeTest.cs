// What a game forgets to dispose of is freed, by the collector or when its code is unloaded. It
// takes a pack of the scene "corner.throng".

using System;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading;
using Throng;

/// A game that never disposes of anything.
public class CarelessGame : MarshalByRefObject {
  static Pack keptPack;
  static World keptWorld;

  /// Gives the handles of a pack and of a world whose callback uses that world.
  public ulong[] Start(string path, bool keeps) {
    var pack = new Pack(File.ReadAllBytes(path), Axes.Gltf);
    World world = null;
    int calls = 0;
    var options = new WorldOptions();
    options.Behaviors["Drift"] = call => {
      ++calls;
      world.Damage(call.Agent, 1);
      return new Directive();
    };
    world = new World(pack, options);
    world.Spawn(new Spawn { Archetype = pack.Find("drifter"), Position = new Vec3(9, 0, 3) });
    for (int tick = 0; tick < 5; ++tick) {
      GC.Collect();
      world.Step();
    }
    LifetimeTest.Expect(calls > 0, "a callback after a collection");
    if (keeps) {
      keptPack = pack;
      keptWorld = world;
    }
    return new[] { HandleOf(keptPack ?? pack), HandleOf(keptWorld ?? world) };
  }

  static ulong HandleOf(object owner) {
    const BindingFlags any =
        BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.IgnoreCase;
    return (ulong)owner.GetType().GetField("handle", any).GetValue(owner);
  }
}

static class LifetimeTest {
  [DllImport("throng", CallingConvention = CallingConvention.Cdecl)]
  static extern Status throng_pack_info(ulong pack, out int tickRate, UIntPtr size);
  [DllImport("throng", CallingConvention = CallingConvention.Cdecl)]
  static extern Status throng_world_tick(ulong world, out int tick);

  public static void Expect(bool condition, string what) {
    if (!condition) {
      throw new Exception($"Expected {what}");
    }
  }

  static bool BothAre(Status status, ulong[] handles) {
    int unused;
    return throng_pack_info(handles[0], out unused, (UIntPtr)4) == status &&
           throng_world_tick(handles[1], out unused) == status;
  }

  /// Mono takes whatever is left on a live stack for a reference.
  static T OnOwnThread<T>(Func<T> work) {
    T result = default(T);
    var thread = new Thread(() => result = work());
    thread.Start();
    thread.Join();
    return result;
  }

  static void Collect() {
    for (int round = 0; round < 10; ++round) {
      GC.Collect();
      GC.WaitForPendingFinalizers();
    }
  }

  static void TheCollectorFreesWhatIsDropped(string path) {
    ulong[] handles = OnOwnThread(() => new CarelessGame().Start(path, false));
    Collect();
    Expect(BothAre(Status.StaleHandle, handles), "a dropped pack and world to be freed");
  }

  static void WhatWasReadOutlastsItsPack(string path) {
    var pack = new Pack(File.ReadAllBytes(path), Axes.Gltf);
    ObjectInfo person = pack.Describe(pack.Find("person"));
    MeshPart part = pack.Mesh(0)[0];
    Vertex last = part.CopyVertices()[part.CopyIndices()[0]];
    var world = new World(pack);
    CrowdEvent[] events = null;
    world.Fire("knock");
    world.Step();
    world.ReadEvents(ref events);
    world.Dispose();
    pack.Dispose();
    Expect(person.AssetKey == "people/adult", "an object's text");
    Expect(Array.Exists(events, each => each.Name == "who's there"), "an event's name");
    Expect(part.CopyVertices()[part.CopyIndices()[0]].Equals(last), "a mesh");
  }

  /// Runs a game in code of its own, which is then unloaded, as an editor does after a compile.
  static ulong[] PlayAndUnload(string path) {
    string program = typeof(CarelessGame).Assembly.Location;
#if NET
    var context = new System.Runtime.Loader.AssemblyLoadContext("game", isCollectible: true);
    object game = context.LoadFromAssemblyPath(program).CreateInstance(nameof(CarelessGame));
    var handles =
        (ulong[])game.GetType().GetMethod("Start").Invoke(game, new object[] { path, true });
    Action unload = context.Unload;
#else
    AppDomain domain = AppDomain.CreateDomain("game");
    var game = (CarelessGame)domain.CreateInstanceFromAndUnwrap(program, nameof(CarelessGame));
    ulong[] handles = game.Start(path, true);
    Action unload = () => AppDomain.Unload(domain);
#endif
    Collect();
    Expect(BothAre(Status.Ok, handles), "a pack and a world that are held to stay");
    unload();
    return handles;
  }

  static void Main(string[] arguments) {
    TheCollectorFreesWhatIsDropped(arguments[0]);
    WhatWasReadOutlastsItsPack(arguments[0]);
    for (int reload = 0; reload < 3; ++reload) {
      ulong[] handles = OnOwnThread(() => PlayAndUnload(arguments[0]));
      Collect();
      Expect(BothAre(Status.StaleHandle, handles), "an unloaded game's pack and world to be freed");
    }
    Console.WriteLine($"The binding frees all that it makes, with {IntPtr.Size * 8}-bit pointers");
  }
}
