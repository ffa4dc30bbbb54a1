#include "simcore/api/hooks.h"
#include "simcore/api/hosted_pack.h"

using namespace throng;
using namespace throng::api;

ThrongStatus throng_pack_load(const void* bytes, size_t byte_count,
                              const ThrongPackOptions* options, size_t size, ThrongPack* pack) {
  return guard(__func__, [&] {
    given(pack, "pack") = 0;
    const Zone zone("throng_pack_load");
    const ByteView content(&given(static_cast<const std::uint8_t*>(bytes), "bytes"), byte_count);
    const auto axes = (options != nullptr ? read(options, size) : ThrongPackOptions{}).axes;
    require(axes >= 0 && axes < std::ssize(axesPresets()), "axes is not one of THRONG_AXES");
    *pack = packs().add(std::make_shared<HostedPack>(
        valueOrThrow(loadPack(content), THRONG_BAD_DATA), axesPresets()[axes]));
  });
}

ThrongStatus throng_pack_destroy(ThrongPack pack) {
  return guard(__func__, [&] { packs().remove(pack); });
}

ThrongStatus throng_pack_info(ThrongPack pack, ThrongPackInfo* info, size_t size) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    const auto count = [](const auto& list) { return static_cast<std::uint32_t>(list.size()); };
    const Pack& own = *hosted.pack;
    write({static_cast<std::uint32_t>(own.settings.tickRate), count(own.objects),
           count(own.rigs->all()),
           static_cast<std::uint32_t>(
               std::ranges::count(own.meshes, noIndex, &PackedMesh::wardrobeOf)),
           own.rigs->hasClipData() ? 1U : 0U},
          &given(info, "info"), size);
  });
}

ThrongStatus throng_pack_find(ThrongPack pack, const char* type, const char* name,
                              ThrongObject* object) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    given(object, "object") = 0;
    *object = hosted.numbers.find(type, givenText(name, "name"));
  });
}

ThrongStatus throng_pack_object(ThrongPack pack, ThrongObject object, ThrongObjectInfo* info,
                                size_t size) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    write(infoOf(*hosted.pack, hosted.axes, hosted.numbers.objectAt(object)), &given(info, "info"),
          size);
  });
}

ThrongStatus throng_pack_navmesh(ThrongPack pack, ThrongVec3* corners, size_t capacity,
                                 size_t* count) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    Output output(corners, sizeof *corners, capacity, count);
    const NavMesh& navMesh = *hosted.pack->navMesh;
    for (Index polygon = 0; polygon < std::ssize(navMesh.graph().polygons); ++polygon) {
      std::vector<Vec3> own = navMesh.trianglesOf(polygon);
      hosted.axes.wind(std::span(own));
      for (const Vec3 corner : own) {
        output.add(toHost(hosted.axes.point(corner)));
      }
    }
  });
}

ThrongStatus throng_pack_prefabs(ThrongPack pack, ThrongPrefab* prefabs, size_t size,
                                 size_t capacity, size_t* count) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    Output output(prefabs, size, capacity, count);
    for (const PrefabCopy& copy : hosted.pack->copies) {
      output.add({copy.id.c_str(), copy.prefab.c_str(), toHost(hosted.axes.point(copy.position)),
                  toHost(hosted.axes.rotation(rotationOf({0, copy.yaw, 0})))});
    }
  });
}
