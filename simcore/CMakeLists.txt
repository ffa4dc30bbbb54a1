find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(RecastNavigation REQUIRED COMPONENTS Detour)
find_program(FLATC_PROGRAM flatc REQUIRED)
find_path(FLATBUFFERS_INCLUDE_DIR flatbuffers/flatbuffers.h REQUIRED)

set(generated "${PROJECT_BINARY_DIR}/generated")
add_custom_command(
  OUTPUT "${generated}/sections_generated.h"
  COMMAND "${FLATC_PROGRAM}" --cpp --scoped-enums --gen-object-api --no-warnings
          -o "${generated}"
          "${CMAKE_CURRENT_SOURCE_DIR}/pack/sections.fbs"
  DEPENDS pack/sections.fbs)

throng_add_library(
  simcore base fields types anim nav scenery pack links movement movement/kernel state players
  behavior crowd rides steering spawn script audit world closeup api)
target_sources(simcore PRIVATE "${generated}/sections_generated.h")
target_include_directories(simcore SYSTEM PUBLIC "${generated}" "${FLATBUFFERS_INCLUDE_DIR}")
target_include_directories(simcore PUBLIC api/include)
target_compile_definitions(simcore PRIVATE THRONG_BUILDING)
set_target_properties(simcore PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_link_libraries(simcore PUBLIC glm::glm PRIVATE hwy::hwy RecastNavigation::Detour)
target_precompile_headers(simcore PRIVATE ${THRONG_COMMON_HEADERS})
