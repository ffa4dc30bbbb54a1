set(generated "${PROJECT_BINARY_DIR}/generated")
add_custom_command(
  OUTPUT "${generated}/sections_generated.h"
  COMMAND "${THRONG_FLATC}" --cpp --scoped-enums --gen-object-api --no-warnings
          -o "${generated}"
          "${CMAKE_CURRENT_SOURCE_DIR}/pack/sections.fbs"
  DEPENDS pack/sections.fbs)

add_library(simcore STATIC
  "${generated}/sections_generated.h" $<TARGET_OBJECTS:throng_third_party_objects>)
throng_add_folders(simcore
  base anim nav scenery links movement movement/kernel state players behavior crowd rides steering
  spawn script world closeup api
  COLD fields types pack audit)
target_include_directories(simcore SYSTEM PUBLIC "${generated}")
target_include_directories(simcore PUBLIC api/include)
target_compile_definitions(simcore PRIVATE THRONG_BUILDING)
target_link_libraries(simcore PUBLIC throng_third_party)
throng_precompile(simcore
  OWN <simcore/state/simulation.h> <simcore/world/world.h>)
