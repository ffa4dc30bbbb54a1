# A game in a project of its own. It uses the installed runtime, or with -DTHRONG_GIT_URL=URL it
# fetches the runtime and builds it.
cmake_minimum_required(VERSION 3.25)
project(TopDown LANGUAGES C)

set(THRONG_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")
if(THRONG_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Throng GIT_REPOSITORY "${THRONG_GIT_URL}" GIT_TAG "${THRONG_GIT_TAG}")
  FetchContent_MakeAvailable(Throng)
elseif(NOT TARGET Throng::Runtime)
  find_package(Throng REQUIRED)
endif()
find_package(SDL2 REQUIRED)

add_executable(top-down main.c game.c orders.c view.c)
target_link_libraries(top-down PRIVATE Throng::Runtime SDL2::SDL2)
