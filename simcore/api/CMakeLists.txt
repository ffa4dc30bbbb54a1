# The two libraries that games link, Throng::Runtime and Throng::RuntimeStatic. Both are simcore's
# objects behind throng.h.

find_package(hwy REQUIRED)
find_package(RecastNavigation REQUIRED COMPONENTS Detour)

function(throng_add_runtime name kind)
  add_library(Throng${name} ${kind} $<TARGET_OBJECTS:simcore>)
  add_library(Throng::${name} ALIAS Throng${name})
  add_dependencies(Throng${name} simcore)
  target_include_directories(Throng${name} INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  target_link_libraries(Throng${name} PRIVATE
    $<BUILD_INTERFACE:hwy::hwy> $<BUILD_INTERFACE:RecastNavigation::Detour>
    $<INSTALL_INTERFACE:hwy> $<INSTALL_INTERFACE:Detour>)
  set_target_properties(Throng${name} PROPERTIES
    EXPORT_NAME ${name} OUTPUT_NAME throng LINKER_LANGUAGE CXX
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endfunction()

throng_add_runtime(Runtime SHARED)
throng_add_runtime(RuntimeStatic STATIC)
set_target_properties(ThrongRuntime PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
if(LINUX)
  # Templates from the standard library would be exported too.
  target_link_options(ThrongRuntime PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  # For a game that is written in C alone.
  target_link_libraries(ThrongRuntimeStatic INTERFACE stdc++ m)
elseif(WIN32)
  set_target_properties(ThrongRuntimeStatic PROPERTIES OUTPUT_NAME throng_static)
endif()

include(CMakePackageConfigHelpers)
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Throng")
write_basic_package_version_file(ThrongConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
file(RELATIVE_PATH prefix_from_pkgconfig "/${CMAKE_INSTALL_LIBDIR}/pkgconfig" "/")
configure_file(throng.pc.in throng.pc @ONLY)

install(TARGETS ThrongRuntime ThrongRuntimeStatic EXPORT Throng)
install(EXPORT Throng NAMESPACE Throng:: FILE ThrongConfig.cmake DESTINATION "${config_folder}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/ThrongConfigVersion.cmake" DESTINATION "${config_folder}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/throng.pc"
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES include/throng.h TYPE INCLUDE)
