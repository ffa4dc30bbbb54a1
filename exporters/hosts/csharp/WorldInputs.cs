// Written from throng.h by scripts/csharp_declarations.py.
// clang-format off

using static Throng.Native;

namespace Throng {

  // Each input takes effect at the start of the next step.
  public sealed partial class World {
    public void SetPlayers(Player[] players, int count) =>
        Check(throng_world_set_players(handle, players, SizeOf<Player>(), Leading(players, count)));

    public void SetObstacles(Obstacle[] obstacles, int count) =>
        Check(throng_world_set_obstacles(handle, obstacles, SizeOf<Obstacle>(), Leading(obstacles,
            count)));

    public void Spawn(Spawn spawn) =>
        Check(throng_world_spawn(handle, ref spawn, SizeOf<Spawn>()));

    public void Remove(ulong agent) =>
        Check(throng_world_remove(handle, agent));

    public void Damage(ulong agent, float amount, Vec3? source = null) =>
        Check(throng_world_damage(handle, agent, amount, ArrayOrNull(source)));

    public void Panic(Vec3 position, float radius) =>
        Check(throng_world_panic(handle, ref position, radius));

    public void Enable(uint target, bool isEnabled) =>
        Check(throng_world_enable(handle, target, isEnabled ? 1 : 0));

    public void Fire(string name, ulong agent = 0) =>
        Check(throng_world_fire(handle, Text.Encode(name), agent));

    public void Send(uint node, string input, ulong agent = 0) =>
        Check(throng_world_send(handle, node, Text.Encode(input), agent));

    public void SetClip(ulong agent, string clip) =>
        Check(throng_world_set_clip(handle, agent, Text.Encode(clip)));

    public void SetMaskStart(ulong agent, uint mask, string bone) =>
        Check(throng_world_set_mask_start(handle, agent, mask, Text.Encode(bone)));

    public void SetParameter(ulong agent, string parameter, float value) =>
        Check(throng_world_set_parameter(handle, agent, Text.Encode(parameter), value));

    public void Stimulate(uint stimulus, Vec3 position) =>
        Check(throng_world_stimulate(handle, stimulus, ref position));

    public void StimulateOnAgent(uint stimulus, ulong agent) =>
        Check(throng_world_stimulate_on_agent(handle, stimulus, agent));

    public void StimulateOnPlayer(uint stimulus, uint player) =>
        Check(throng_world_stimulate_on_player(handle, stimulus, player));

    public void StopStimulus(uint stimulus, ulong agent) =>
        Check(throng_world_stop_stimulus(handle, stimulus, agent));

    public void SetHour(float hour) =>
        Check(throng_world_set_hour(handle, hour));

    public void SetVariable(string name, float value) =>
        Check(throng_world_set_variable(handle, Text.Encode(name), value));
  }

}
