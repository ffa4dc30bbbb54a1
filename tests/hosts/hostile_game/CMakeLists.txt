# A game whose settings and libraries would all change the runtime, if they reached it. It links the
# runtime both as it was built alone, and as the example game fetches and builds it.
cmake_minimum_required(VERSION 3.25)
project(HostileGame LANGUAGES C CXX)
set(source "${CMAKE_CURRENT_SOURCE_DIR}/../../..")
set(third_party "${THRONG_BUILD}/third_party")

string(APPEND CMAKE_CXX_FLAGS " -ffast-math -DDT_POLYREF64")
string(APPEND CMAKE_C_FLAGS " -ffast-math")
add_compile_options(-ffp-contract=fast $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions$<SEMICOLON>-fno-rtti>)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_compile_options(-mfma)
endif()
add_compile_definitions(GLM_FORCE_XYZW_ONLY GLM_FORCE_QUAT_DATA_WXYZ HWY_COMPILE_ONLY_SCALAR)
include_directories("${third_party}/recastnavigation/Detour/Include" "${third_party}/glm")
set(CMAKE_ENABLE_EXPORTS ON)

add_subdirectory("${source}/exporters/hosts/examples/top_down" top_down)

file(GLOB game_sources "${source}/tests/platforms/*.c"
  "${third_party}/recastnavigation/Detour/Source/*.cpp")
add_library(game OBJECT own_libraries.cpp ${game_sources})
target_include_directories(game PRIVATE "${source}/simcore/api/include")

function(add_game name runtime)
  add_executable(${name} $<TARGET_OBJECTS:game>)
  target_link_libraries(${name} PRIVATE ${runtime})
endfunction()

add_game(built-shared "${THRONG_BUILD}/lib/libthrong.so")
add_game(built-static "${THRONG_BUILD}/simcore/api/libthrong.a")
add_game(fetched-shared Throng::Runtime)
add_game(fetched-static Throng::RuntimeStatic)
