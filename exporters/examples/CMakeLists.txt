add_executable(play-pack play_pack.cpp)
target_link_libraries(play-pack PRIVATE simcore)
set_target_properties(play-pack PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples")
