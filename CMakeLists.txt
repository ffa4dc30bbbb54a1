cmake_minimum_required(VERSION 3.25)
project(Throng VERSION 0.1.0 DESCRIPTION "Editor and runtime for game crowds" LANGUAGES C CXX)

string(COMPARE NOTEQUAL "${PROJECT_SOURCE_DIR}" "${CMAKE_SOURCE_DIR}" is_in_a_game)
option(THRONG_RUNTIME_ONLY "Build only the runtime that games link, with no Qt" ${is_in_a_game})
option(THRONG_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(Toolchain)
add_compile_definitions(THRONG_VERSION="${PROJECT_VERSION}")

add_subdirectory(simcore)
add_subdirectory(simcore/api)
if(is_in_a_game)
  return()
endif()

enable_testing()
include(CSharp)
add_subdirectory(exporters/examples)
add_subdirectory(tests/compat)
add_subdirectory(tests/runtime)
if(THRONG_RUNTIME_ONLY)
  return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGLWidgets Svg 3DCore 3DRender Test)
add_compile_definitions(QT_NO_KEYWORDS)

add_subdirectory(resources)
add_subdirectory(model)
add_subdirectory(exporters)
add_subdirectory(editor)
add_custom_target(programs DEPENDS throng throng-editor ThrongRuntime ThrongRuntimeStatic)

add_subdirectory(tests)
include(Package)
