#include "simcore/api/hosted_pack.h"
#include "simcore/base/text.h"

using namespace throng;
using namespace throng::api;

namespace {

ThrongObject findObject(const HostedPack& hosted, const char* type, std::string_view name) {
  const std::vector<ObjectHeader>& objects = hosted.pack->objects;
  const auto hasType = [type](const ObjectHeader& packObject) {
    return type == nullptr || packObject.type->name == type;
  };
  if (const ThrongObject object = hosted.objectOf(name);
      object != 0 && hasType(hosted.objectAt(object))) {
    return object;
  }
  const auto matches = [&](const ObjectHeader& packObject) {
    return !name.empty() && packObject.name == name && hasType(packObject);
  };
  if (const auto count = std::ranges::count_if(objects, matches); count != 1) {
    throw Failure{THRONG_NOT_FOUND, std::string(count == 0 ? "no " : "more than one ") +
                                        (type != nullptr ? type : "object") + " is called " +
                                        inQuotes(name)};
  }
  return hosted.objectOf(std::ranges::find_if(objects, matches)->id);
}

ThrongObjectInfo infoOf(const HostedPack& hosted, const ObjectHeader& packObject) {
  const Pack& pack = *hosted.pack;
  // A type's name is a string literal, so it ends in a zero.
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
  const char* typeName = packObject.type->name.data();
  ThrongObjectInfo info{.id = packObject.id.c_str(),
                        .name = packObject.name.c_str(),
                        .type = typeName,
                        .rotation = {0, 0, 0, 1},
                        .asset_key = "",
                        .ambient_sound_cue = ""};
  if (const Index index = findById(pack.places, packObject.id); index != noIndex) {
    info.position = toHost(hosted.axes.point(pack.places[index].position));
    info.rotation = toHost(hosted.axes.rotation(rotationOf(pack.places[index].rotation)));
  }
  if (const Index index = findById(pack.archetypes, packObject.id); index != noIndex) {
    const Archetype& archetype = pack.archetypes[index];
    info.rig = archetype.character.index + 1;
    info.asset_key = archetype.assetKey.c_str();
    info.ambient_sound_cue = archetype.ambientSoundCue.c_str();
  }
  return info;
}

}  // namespace

ThrongStatus throng_pack_load(const void* bytes, size_t byte_count,
                              const ThrongPackOptions* options, size_t size, ThrongPack* pack) {
  return guard(__func__, [&] {
    given(pack, "pack") = 0;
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
    *object = findObject(hosted, type, givenText(name, "name"));
  });
}

ThrongStatus throng_pack_object(ThrongPack pack, ThrongObject object, ThrongObjectInfo* info,
                                size_t size) {
  return withPack(__func__, pack, [&](const HostedPack& hosted) {
    write(infoOf(hosted, hosted.objectAt(object)), &given(info, "info"), size);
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
