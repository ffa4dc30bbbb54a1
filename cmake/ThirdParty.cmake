# The libraries that are compiled into the runtime. Each that can change how people move is pinned,
# so the hash does not depend on what a machine has installed.

include(Download)

throng_unpack(recastnavigation
  DEBIAN r/recastnavigation/recastnavigation_1.5.1+git20210215.e75adf8.orig.tar.gz
         c647e307d6cc62ba00bfd888e82da83844bf1e72f2c98bed2f1d95bac229b950
  UPSTREAM https://github.com/recastnavigation/recastnavigation/archive/e75adf86f91eb3082220085e42dda62679f9a3ea.tar.gz
           c647e307d6cc62ba00bfd888e82da83844bf1e72f2c98bed2f1d95bac229b950
  KEEP Detour/* Recast/* License.txt)
throng_unpack(highway
  DEBIAN h/highway/highway_1.2.0.orig.tar.gz
         7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343
  UPSTREAM https://github.com/google/highway/archive/refs/tags/1.2.0.tar.gz
           7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343
  KEEP hwy/* LICENSE LICENSE-BSD3)
throng_unpack(glm
  DEBIAN g/glm/glm_0.9.9.8+ds.orig.tar.xz
         0e678af38374a9d49dbd19f206bbc31564ddcd91449fe48ea8967a51ab3ccd69
  UPSTREAM https://github.com/g-truc/glm/archive/0.9.9.8.tar.gz
           7d508ab72cb5d43227a3711420f06ff99b0a0cb63ee2f93631b162bfe1fe9592
  KEEP glm/* copying.txt)
throng_unpack(fast_float
  DEBIAN f/fast-float/fast-float_8.0.0.orig.tar.gz
         f312f2dc34c61e665f4b132c0307d6f70ad9420185fa831911bc24408acf625d
  UPSTREAM https://github.com/fastfloat/fast_float/archive/refs/tags/v8.0.0.tar.gz
           f312f2dc34c61e665f4b132c0307d6f70ad9420185fa831911bc24408acf625d
  KEEP include/* LICENSE-MIT)

# FlatBuffers' headers must be those of the flatc that runs here. They are copied, so that a cross
# build does not see the rest of this machine's headers.
find_program(THRONG_FLATC flatc REQUIRED NO_CMAKE_FIND_ROOT_PATH)
cmake_path(GET THRONG_FLATC PARENT_PATH flatc_folder)
find_path(THRONG_FLATBUFFERS_HEADERS flatbuffers/flatbuffers.h
  HINTS "${flatc_folder}/../include" "${flatc_folder}/../../include"
  REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(flatbuffers_source "${PROJECT_BINARY_DIR}/third_party/flatbuffers")
file(COPY "${THRONG_FLATBUFFERS_HEADERS}/flatbuffers" DESTINATION "${flatbuffers_source}")

add_library(throng_third_party INTERFACE)
target_include_directories(throng_third_party ${system_headers} INTERFACE
  "${recastnavigation_source}/Detour/Include" "${highway_source}" "${glm_source}"
  "${fast_float_source}/include" "${flatbuffers_source}")

# Each library's namespace is renamed. Otherwise a linker would merge our copy of a function with a
# game's, which may be of another version or have other flags. Detour has no namespace of its own,
# so simcore/nav/detour.h gives it one.
foreach(namespace hwy glm fast_float flatbuffers)
  target_compile_definitions(throng_third_party INTERFACE ${namespace}=throng_${namespace})
endforeach()

# Vectors with no fixed size cannot be members of a struct. The rest add nothing that the steering
# kernel uses.
set(unused_targets HWY_ALL_SVE HWY_RVV HWY_NEON HWY_NEON_BF16 HWY_SSSE3 HWY_AVX3_DL HWY_AVX3_ZEN4
  HWY_AVX3_SPR)
list(JOIN unused_targets "|" unused_targets)
target_compile_definitions(throng_third_party INTERFACE
  HWY_STATIC_DEFINE "HWY_DISABLED_TARGETS=(${unused_targets})")

# Detour's sources are compiled inside its namespace.
set(detour_sources "#include \"simcore/nav/detour.h\"\nnamespace throng::detour {\n")
foreach(part Alloc Assert Common NavMesh NavMeshBuilder NavMeshQuery Node)
  string(APPEND detour_sources "#include <../Source/Detour${part}.cpp>\n")
endforeach()
file(CONFIGURE OUTPUT third_party/detour.cpp CONTENT "${detour_sources}}\n")

# Of Highway, only the choice of an instruction set is not in its headers.
set(hwy "${highway_source}/hwy")
set_source_files_properties("${hwy}/per_target.cc" PROPERTIES
  COMPILE_DEFINITIONS HWY_COMPILE_ONLY_STATIC)

add_library(throng_third_party_objects OBJECT "${PROJECT_BINARY_DIR}/third_party/detour.cpp"
  "${hwy}/abort.cc" "${hwy}/per_target.cc" "${hwy}/targets.cc")
target_include_directories(throng_third_party_objects PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(throng_third_party_objects PRIVATE throng_third_party)
target_compile_options(throng_third_party_objects PRIVATE ${no_warnings})

# Installs the licences of all that is in the runtime.
function(throng_install_licences folder)
  install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" RENAME Throng.txt DESTINATION "${folder}")
  install(FILES "${recastnavigation_source}/License.txt" RENAME Detour.txt DESTINATION "${folder}")
  install(FILES "${highway_source}/LICENSE-BSD3" RENAME Highway.txt DESTINATION "${folder}")
  install(FILES "${glm_source}/copying.txt" RENAME GLM.txt DESTINATION "${folder}")
  install(FILES "${fast_float_source}/LICENSE-MIT" RENAME fast_float.txt DESTINATION "${folder}")
  # FlatBuffers is under the Apache licence, whose text Highway's archive has.
  install(FILES "${highway_source}/LICENSE" RENAME FlatBuffers.txt DESTINATION "${folder}")
endfunction()
