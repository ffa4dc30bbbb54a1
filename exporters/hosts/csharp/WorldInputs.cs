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

    public void GoTo(ulong agent, Vec3 position) =>
        Check(throng_world_go_to(handle, agent, ref position));

    public void Stop(ulong agent) =>
        Check(throng_world_stop(handle, agent));

    public void Face(ulong agent, Vec3 point) =>
        Check(throng_world_face(handle, agent, ref point));

    public void Follow(ulong agent, ulong leader, float distance) =>
        Check(throng_world_follow(handle, agent, leader, distance));

    public void FollowPlayer(ulong agent, uint player, float distance) =>
        Check(throng_world_follow_player(handle, agent, player, distance));

    public void StartBehavior(ulong agent, uint behavior, Vec3? focus = null) =>
        Check(throng_world_start_behavior(handle, agent, behavior, ArrayOrNull(focus)));

    public void Teleport(ulong agent, Vec3 position, Vec3? forward = null) =>
        Check(throng_world_teleport(handle, agent, ref position, ArrayOrNull(forward)));

    public void SetPace(ulong agent, float speed) =>
        Check(throng_world_set_pace(handle, agent, speed));

    public void Take(ulong agent) =>
        Check(throng_world_take(handle, agent));

    public void Move(ulong agent, Vec3 position, Vec3? forward = null) =>
        Check(throng_world_move(handle, agent, ref position, ArrayOrNull(forward)));

    public void Release(ulong agent) =>
        Check(throng_world_release(handle, agent));

    public void SetUserData(ulong agent, ulong value) =>
        Check(throng_world_set_user_data(handle, agent, value));

    public void SetRate(uint source, float rate) =>
        Check(throng_world_set_rate(handle, source, rate));

    public void SetPopulation(uint source, int population) =>
        Check(throng_world_set_population(handle, source, population));

    public void MoveObject(uint target, Vec3 position, Vec3? forward = null) =>
        Check(throng_world_move_object(handle, target, ref position, ArrayOrNull(forward)));

    public void PlacePrefab(string prefab, string id, Vec3 position, Vec3? forward = null) =>
        Check(throng_world_place_prefab(handle, Text.Encode(prefab), Text.Encode(id), ref position,
            ArrayOrNull(forward)));

    public void RemovePrefab(string id) =>
        Check(throng_world_remove_prefab(handle, Text.Encode(id)));
  }

}
