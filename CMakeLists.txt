cmake_minimum_required(VERSION 3.25)
project(Throng VERSION 0.1.0 LANGUAGES CXX)

option(THRONG_RUNTIME_ONLY "Build only the runtime that games link, with no Qt" OFF)
option(THRONG_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Toolchain)

add_subdirectory(simcore)
add_subdirectory(exporters/examples)
if(THRONG_RUNTIME_ONLY)
  return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets OpenGLWidgets Svg 3DCore 3DRender Test)
add_compile_definitions(QT_NO_KEYWORDS THRONG_VERSION="${PROJECT_VERSION}")

add_subdirectory(resources)
add_subdirectory(model)
add_subdirectory(exporters)
add_subdirectory(editor)
add_custom_target(programs DEPENDS throng throng-editor)

enable_testing()
add_subdirectory(tests)
