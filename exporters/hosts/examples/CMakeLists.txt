set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples")

add_executable(play-pack play_pack.c)
target_link_libraries(play-pack PRIVATE Throng::RuntimeStatic)

throng_add_csharp_program(PlayPack PlayPack.cs)

find_package(SDL2 QUIET)
if(SDL2_FOUND AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(top_down)
endif()
