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

  static void Directs(Pack pack) {
    var options = new WorldOptions { IsRecorded = true, KeepsEvents = true, DefersPreRoll = true };
    using (var world = new World(pack, options)) {
      Expect(world.PreRoll(1000) == 0 && pack.Prefabs().Single().Prefab == "kiosk");
      var spot = new Vec3(12, 0, 3);
      world.Spawn(new Spawn { Archetype = pack.Find("person"), Position = new Vec3(9, 0, 3),
                              Tag = 5, Look = 77, Health = 40, UserData = ulong.MaxValue });
      ulong agent = StepForEvents(world).Single(each => each.Tag == 5).Agent;
      Expect(world.StateOf(agent).Look == 77 && world.StateOf(agent).UserData == ulong.MaxValue);
      world.SetPace(agent, 2);
      world.GoTo(agent, spot);
      Step(world, 150);
      CrowdEvent[] events = null;
      int count = world.TakeEvents(ref events);
      CrowdEvent done = events.Take(count).Single(each => each.Kind == EventKind.CommandDone);
      Expect(done.Command == CrowdCommand.GoTo && done.UserData == ulong.MaxValue &&
             world.TakeEvents(ref events) == 0);
      Expect(Math.Abs(world.TransformOf(agent).Position.X - 12) < 0.2 &&
             world.Why(agent).Contains("released"));

      ulong[] agents = null;
      Expect(world.ReadNearby(spot, 0.4f, ref agents) == 1 && agents[0] == agent &&
             world.DensityAt(spot) > 0);
      Expect(
          world.ReadInBox(new CrowdBox { Centre = spot, Width = 0.5f, Height = 1, Length = 0.5f },
                          ref agents) == 1);
      Expect(world.ReadHolders(world.Find("exit"), ref agents) == 0 &&
             world.ReadQueue(pack.Find("exit"), ref agents) == 0);
      Vec3[] corners = null;
      Expect(world.ReadPath(spot, new Vec3(3, 0, 9), ref corners) > 2);
      Expect(world.NearestGround(new Vec3(12, 9, 3), 1) == null &&
             world.NearestGround(new Vec3(12, 9, 3)).Value.Y < 5);
      Vec3 feet = world.TransformOf(agent).Position;
      CrowdHit hit = world.Hit(new Vec3(feet.X, 2.4f, feet.Z), feet);
      Expect(hit.Agent == agent && hit.Part == CrowdBodyPart.Head && hit.Bone > 0);

      world.Take(agent);
      world.Move(agent, new Vec3(12, 5, 3));
      world.Step();
      var instances = new CrowdInstance[1];
      var camera = new CrowdCamera { Position = new Vec3(12, 8, 3), Forward = new Vec3(0, -1, 0),
                                     Lod1Budget = 1 };
      Expect(world.ReadInstances(camera, instances) == 1 && instances[0].IsTaken &&
             instances[0].Matrix.M13 == 5);
      Expect(instances[0].Blend <= 0.5 && world.StateOf(agent).State == Activity.Taken);
      world.Release(agent);
      world.SetObstacles(
          new[] { new Obstacle { Position = spot, Width = 1, Length = 2, KeepsRoutes = true } }, 1);
      world.MoveObject(pack.Find("exit"), spot);
      world.Step();
      world.Reload(pack);
      Expect(world.Describe(pack.Find("exit")).Position.X == 12 &&
             world.TakeRecording().Length > 100);
      Thrown<ThrongException>(() => world.PlacePrefab("Stall", "mine", spot));

      int lines = 0;
      world.DebugDraw(shape => lines += shape.Color != 0 ? 1 : 0, CrowdLayers.Obstacles);
      Expect(lines == 12);
      Thrown<InvalidOperationException>(() => world.DebugDraw(shape => {
        if (shape.Kind == CrowdShapeKind.Label && shape.Text.StartsWith("exit")) {
          throw new InvalidOperationException();
        }
      }));
    }
  }

  static void Main(string[] arguments) {
    string logged = "";
    int zones = 0;
    new RuntimeHooks { Log = (level, message) => logged += message,
                       BeginZone = name => zones += name == "steer" ? 1 : 0 }
        .Install();
    using (var pack = new Pack(File.ReadAllBytes(arguments[0]), Axes.Gltf)) using (
        var world = new World(pack)) {
      ReadsThePack(pack);
      DrivesAnAgent(pack, world);
      DrivesTheLevel(pack, world);
      CallsBack(pack);
      Directs(pack);
    }
    Expect(logged.Contains("Nobody") && zones > 100);
    new RuntimeHooks().Install();
    Console.WriteLine("The binding works");
  }
}
