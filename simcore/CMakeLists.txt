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
  base nav anim anim/post_process movement movement/kernel
  crowd crowd/animation crowd/behaviors crowd/destinations crowd/groups crowd/lifecycle crowd/links
  crowd/motion crowd/obstacles crowd/orders crowd/players crowd/queues crowd/scenes crowd/script
  crowd/seats crowd/spawning crowd/stimuli crowd/tables crowd/vehicles
  world world/saving api
  COLD types types/fields pack)
throng_list_types(simcore ObjectTypes object_types.h throng types/objects types/behaviors)
throng_list_types(simcore InputTypes input_types.h throng::input world/inputs)
target_include_directories(simcore SYSTEM PUBLIC "${generated}")
target_include_directories(simcore PUBLIC api/include)
target_compile_definitions(simcore PRIVATE THRONG_BUILDING)
target_link_libraries(simcore PUBLIC throng_third_party)
throng_precompile(simcore
  OWN <simcore/crowd/simulation.h> <simcore/world/world.h>)
