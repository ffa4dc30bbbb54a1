# The two libraries that games link, Throng::Runtime and Throng::RuntimeStatic. Both are simcore's
# objects behind throng.h.

function(throng_add_runtime name kind)
  add_library(Throng${name} ${kind}
    $<TARGET_OBJECTS:simcore> $<TARGET_OBJECTS:throng_third_party_objects>)
  add_library(Throng::${name} ALIAS Throng${name})
  add_dependencies(Throng${name} simcore)
  target_include_directories(Throng${name} INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  set_target_properties(Throng${name} PROPERTIES
    EXPORT_NAME ${name} OUTPUT_NAME throng LINKER_LANGUAGE CXX
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endfunction()

throng_add_runtime(RuntimeStatic STATIC)
set(runtimes ThrongRuntimeStatic)
if(EMSCRIPTEN)
  # A web page has no shared libraries.
  add_library(Throng::Runtime ALIAS ThrongRuntimeStatic)
  set(static_link_flags -fwasm-exceptions -sDEFAULT_TO_CXX)
else()
  throng_add_runtime(Runtime SHARED)
  list(APPEND runtimes ThrongRuntime)
  set_target_properties(ThrongRuntime PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
endif()

if(LINUX)
  # Without the version script, templates from the standard library would be exported too.
  target_link_options(ThrongRuntime PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
elseif(WIN32)
  set_target_properties(ThrongRuntime PROPERTIES PREFIX "")
  set_target_properties(ThrongRuntimeStatic PROPERTIES OUTPUT_NAME throng_static)
endif()
# The allocation hook needs a C++ library of the runtime's own. The sanitizers replace the allocator.
if((LINUX OR MINGW) AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_library(throng_allocation OBJECT shared/allocation.cpp)
  target_link_libraries(throng_allocation PRIVATE simcore)
  target_sources(ThrongRuntime PRIVATE $<TARGET_OBJECTS:throng_allocation>)
  if(LINUX)
    target_compile_definitions(throng_allocation PRIVATE THRONG_WRAPS_MALLOC)
    target_link_options(ThrongRuntime PRIVATE
      -static-libstdc++ LINKER:--wrap=malloc,--wrap=realloc,--wrap=strdup,--wrap=free)
  endif()
endif()
if(MINGW)
  # Windows does not come with GCC's libraries.
  target_link_options(ThrongRuntime PRIVATE -static)
endif()

if(LINUX OR MINGW)
  # A game that is written in C alone must also link the C++ and maths libraries.
  set(static_link_flags ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(FILTER static_link_flags INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
  list(TRANSFORM static_link_flags PREPEND -l)
endif()
target_link_libraries(ThrongRuntimeStatic INTERFACE ${static_link_flags})
list(JOIN static_link_flags " " static_link_flags)

include(CMakePackageConfigHelpers)
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Throng")
write_basic_package_version_file(ThrongConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
file(RELATIVE_PATH prefix_from_pkgconfig "/${CMAKE_INSTALL_LIBDIR}/pkgconfig" "/")
configure_file(throng.pc.in throng.pc @ONLY)

install(TARGETS ${runtimes} EXPORT Throng)
install(EXPORT Throng NAMESPACE Throng:: FILE ThrongConfig.cmake DESTINATION "${config_folder}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/ThrongConfigVersion.cmake" DESTINATION "${config_folder}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/throng.pc"
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES include/throng.h TYPE INCLUDE)
