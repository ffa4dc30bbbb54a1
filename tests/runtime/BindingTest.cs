// Makes every call of the C# binding on a pack of the scene "corner.throng". The last member of
// each struct is among those that are checked, so a wrong layout shows.

using System;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using Throng;

static class BindingTest {
  static void Expect(bool condition, [CallerLineNumber] int line = 0) {
    if (!condition) {
      throw new Exception($"The check on line {line} failed");
    }
  }

  static T Thrown<T>(Action action)
      where T : Exception {
    try {
      action();
    } catch (T thrown) {
      return thrown;
    }
    throw new Exception($"No {typeof(T)} was thrown");
  }

  static void Step(World world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      world.Step();
    }
  }

  static CrowdEvent[] StepForEvents(World world) {
    world.Step();
    CrowdEvent[] events = null;
    int count = world.ReadEvents(ref events);
    return events.Take(count).ToArray();
  }

  static ulong Spawn(Pack pack, World world, string archetype) {
    world.Spawn(
        new Spawn { Archetype = pack.Find(archetype), Position = new Vec3(9, 0, 3), Tag = 5 });
    CrowdEvent spawned = StepForEvents(world).Single(each => each.Tag == 5);
    Expect(Math.Abs(spawned.Position.Z - 3) < 0.01);
    return spawned.Agent;
  }

  static void ReadsThePack(Pack pack) {
    uint person = pack.Find("person", "Archetype");
    Expect(Pack.RuntimeVersion.Contains(".") && pack.TickRate == 30 && pack.HasClipData);
    Expect(pack.Describe(pack.Find("Café")).Name == "Café");
    Expect(pack.Describe(person).AmbientSoundCue == "murmur");
    Expect(pack.NavMesh().Max(corner => corner.Z) > 10);
    Expect(pack.Bones(0).All(bone => bone.Parent >= -1) && pack.Bones(0)[0].Rotation.W != 0);
    Expect(pack.Clips(0).Any(clip => clip.Name == "walk" && clip.IsShortSteps));
    Expect(pack.Mask(person, pack.Find("head")).Length == pack.Bones(0).Length);
    MeshPart[] parts = pack.Mesh(0);
    Expect(parts.Last().Level == 2 && parts[0].CopyImage().Length == 0);
    Expect(parts[0].CopyIndices().Max() == parts[0].CopyVertices().Length - 1);
    Expect(parts[0].CopyVertices().All(
        v => Math.Abs(v.Weight0 + v.Weight1 + v.Weight2 + v.Weight3 - 1) < 0.01));
    Expect(Enumerable.Range(0, 20).Any(look => pack.OutfitOf(person, (uint)look).Features != 0));
    Attachment hat = pack.Attachments(person, 0).Single();
    Expect(hat.StaticMesh == "hat" && hat.Mesh == pack.RigCount && hat.Place.M13 > 1.5);
    ThrongException refusal = Thrown<ThrongException>(() => pack.Find("Nobody"));
    Expect(refusal.Status == Status.NotFound && refusal.Message.Contains("Nobody"));
  }

  static void DrivesAnAgent(Pack pack, World world) {
    ulong agent = Spawn(pack, world, "person");
    world.SetParameter(agent, "glad", 1);
    world.Damage(agent, 30, new Vec3(0, 0, 3));
    Step(world, 20);
    ClipWeight[] weights = null;
    world.ReadClipWeights(ref weights);
    Expect(weights.Any(weight => weight.Agent == agent && weight.Mask == pack.Find("head") &&
                                 weight.Opacity > 0.4));
    Matrix[] pose = null;
    Expect(world.ReadPoses(new[] { agent }, 1, ref pose) == pack.Bones(0).Length);
    var closeUp = new CloseUp { Agent = agent, CoverHeight = 1.2f, IsFirstPerson = true };
    Expect(world.ReadCloseUps(new[] { closeUp }, 1, ref pose) == pack.Bones(0).Length);
    Expect(world.EyesOf(agent).Y > 0.9 && world.EyesOf(agent).Y < 1.2);
    Expect(world.StateOf(agent).Health == 70);
    Vec3 point;
    Expect(world.HitTest(new Vec3(15, 1, 3), new Vec3(5, 1, 3), out point) == agent && point.X > 9);
    Thrown<ThrongException>(() => world.SetClip(agent, "juggle"));
    world.Remove(agent);
    world.Step();
    Expect(Thrown<ThrongException>(() => world.Damage(agent, 1)).Status == Status.StaleHandle);
  }

  static void DrivesTheLevel(Pack pack, World world) {
    world.Fire("knock");
    world.Send(pack.Find("answer"), "send");
    world.Enable(pack.Find("door"), true);
    Expect(StepForEvents(world).Count(each => each.Name == "who's there") == 2);
    LinkState hop = world.StateOfLink(pack.Find("hop"));
    Expect(!hop.IsEnabled && hop.OpenAtEndFor > 50 && hop.Riders == 0);
    var vehicles = new VehicleState[0];
    Expect(world.ReadVehicles(ref vehicles) == 1 && vehicles[0].Vehicle == pack.Find("barrow"));
    Expect(Math.Abs(vehicles[0].Position.X - 2) < 0.01);
    Expect(world.Slide(new Vec3(16, 0, 3), new Vec3(18, 0, 3)).X < 17);
    Thrown<ThrongException>(() => world.SetObstacles(new[] { new Obstacle { Radius = -1 } }, 1));
    Thrown<ArgumentOutOfRangeException>(() => world.SetPlayers(new Player[1], 2));
    byte[] saved = world.Save();
    ulong hash = world.Hash();
    world.Panic(new Vec3(3, 0, 9), 5);
    Step(world, 30);
    AgentState[] states = null;
    Expect(world.ReadStates(ref states) > 0 && states[0].State == Activity.Panicking &&
           states[0].Velocity.Z != 0);
    world.Restore(saved);
    Expect(world.Hash() == hash && world.Tick == 23 && world.RestoreChanges().Length == 0);
    world.SetOffset(new Vec3(0, 50, 0));
    AgentTransform[] transforms = null;
    world.ReadTransforms(ref transforms);
    Expect(transforms[0].Position.Y > 49 && transforms[0].Scale.Z > 0.8);
  }

  static void CallsBack(Pack pack) {
    bool hasLooked = false;
    var options = new WorldOptions();
    options.ParallelFor = (count, task) => Parallel.For(0, count, task);
    options.IsSightBlocked = (eye, point) => hasLooked = true;
    options.Behaviors["Drift"] = call => {
      if (call.Seconds > 2) {
        throw new InvalidOperationException();
      }
      return new Directive { Velocity =
                                 new Vec3(call.Parameter("pace") == "0.5" ? 0.5f : 0, 0, 0) };
    };
    using (var world = new World(pack, options)) {
      world.SetPlayers(
          new[] { new Player { Position = new Vec3(15, 0, 4), Forward = new Vec3(-1, 0, 0) } }, 1);
      ulong agent = Spawn(pack, world, "drifter");
      GC.Collect();
      Step(world, 45);
      Expect(hasLooked && Math.Abs(world.StateOf(agent).Velocity.X - 0.5) < 0.05);
      Thrown<InvalidOperationException>(() => Step(world, 17));
    }
  }

  static void Main(string[] arguments) {
    using (var pack = new Pack(File.ReadAllBytes(arguments[0]), Axes.Gltf)) using (
        var world = new World(pack)) {
      ReadsThePack(pack);
      DrivesAnAgent(pack, world);
      DrivesTheLevel(pack, world);
      CallsBack(pack);
    }
    Console.WriteLine("The binding works");
  }
}
