# Running the editor needs none of this, so it must configure without the test packages.
find_package(rapidcheck QUIET)
find_package(RecastNavigation QUIET COMPONENTS Detour DetourCrowd)
if(NOT rapidcheck_FOUND OR NOT RecastNavigation_FOUND)
  message(STATUS "RapidCheck or DetourCrowd is not installed, so the tests are left out")
  return()
endif()

# Qt Test's other definitions hold the checkout's path, which would spoil the compiler cache.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(test_support STATIC)
throng_add_folders(test_support COLD support property_cases)
target_link_libraries(test_support PUBLIC editor Qt6::Test rapidcheck)
throng_precompile(test_support <QTest> <QTemporaryDir>
  OWN <tests/support/checks.h> <tests/support/run.h> <tests/support/scenes.h>)

# Only this file holds the checkout's path, so that checkouts can share the rest in a compiler cache.
file(CONFIGURE OUTPUT source_folder.cpp CONTENT
  "extern const char* const throngSourceFolder = \"${PROJECT_SOURCE_DIR}\";\n")
target_sources(test_support PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/source_folder.cpp")

find_package(CLI11 REQUIRED)
add_executable(throng-bench bench/main.cpp)
throng_add_folders(throng-bench bench/detour_crowd COLD bench bench/navmesh)
throng_mark_cold(bench/main.cpp)
target_link_libraries(throng-bench PRIVATE
  test_support samples artwork CLI11::CLI11 RecastNavigation::Detour RecastNavigation::DetourCrowd)
target_precompile_headers(throng-bench REUSE_FROM test_support)

# Adds a test that has its own settings and caches, so that tests can run side by side. With
# DISPLAY it has its own X server too, because windows on one take the keyboard from each other.
function(throng_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg DISPLAY "" COMMAND)
  set(home "${CMAKE_CURRENT_BINARY_DIR}/homes/${name}")
  set(environment "XDG_CACHE_HOME=${home}/cache" "XDG_CONFIG_HOME=${home}/config"
    "XDG_DATA_HOME=${home}/data" "THRONG_BUILD=${PROJECT_BINARY_DIR}"
    "MESA_SHADER_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/shader_cache")
  if(arg_DISPLAY)
    list(PREPEND arg_COMMAND "${PROJECT_SOURCE_DIR}/scripts/on-own-display")
  endif()
  add_test(NAME ${name} COMMAND ${arg_COMMAND})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endfunction()

# A program that runs suites. Each FOLDER/NAME_test.cpp is a test called FOLDER/NAME.
function(throng_add_suites program)
  add_executable(${program} $<TARGET_OBJECTS:test_main>)
  target_include_directories(${program} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/moc")
  target_link_libraries(${program} PRIVATE test_support samples artwork)
  target_precompile_headers(${program} REUSE_FROM test_support)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_dependencies(${program} throng throng-import play-pack)
  # GCC takes a source in a batch for a header, where a private type should not be used.
  target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  set(moc_script "${PROJECT_SOURCE_DIR}/cmake/MocTestSuite.cmake")
  foreach(suite IN LISTS ARGN)
    cmake_path(GET suite STEM stem)
    set(moc "${CMAKE_CURRENT_BINARY_DIR}/moc/${stem}.moc")
    add_custom_command(
      OUTPUT "${moc}"
      COMMAND "${CMAKE_COMMAND}" -DMOC=$<TARGET_FILE:Qt6::moc> "-DOUTPUT=${moc}"
              "-DSUITE=${CMAKE_CURRENT_SOURCE_DIR}/${suite}" -P "${moc_script}"
      DEPENDS ${suite} "${moc_script}")
    target_sources(${program} PRIVATE "${moc}")
    string(REPLACE "_test.cpp" "" name "${suite}")
    set(display "")
    if(name MATCHES "^editor/")
      set(display DISPLAY)
    endif()
    # These take an hour, so only tests/long/soak runs them.
    if(NOT name MATCHES "^soak/")
      throng_add_test(${name} ${display} COMMAND $<TARGET_FILE:${program}> ${name})
    endif()
    cmake_path(GET suite PARENT_PATH folder)
    list(APPEND folders ${folder})
    list(APPEND sources_in_${folder} "tests/${suite}")
  endforeach()
  list(REMOVE_DUPLICATES folders)
  foreach(folder IN LISTS folders)
    throng_batch(batches ${sources_in_${folder}})
    target_sources(${program} PRIVATE ${batches})
    throng_mark_cold(${batches})
  endforeach()
endfunction()

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PRIVATE test_support)
target_precompile_headers(test_main REUSE_FROM test_support)

file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
# This suite replaces operator new, which would hide the others' mistakes from the sanitizers.
list(REMOVE_ITEM suites simcore/allocation_test.cpp)
throng_add_suites(throng-allocation-test simcore/allocation_test.cpp)
throng_add_suites(throng-test ${suites})
target_link_libraries(throng-test PRIVATE game_inputs ${THRONG_DRACO})

# Other languages, and other people's tools.
foreach(script downloads hashes languages library valgrind)
  throng_add_test(hosts/${script}
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/hosts/${script}" "${PROJECT_BINARY_DIR}")
endforeach()
throng_add_test(hosts/package DISPLAY
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/hosts/package" "${PROJECT_BINARY_DIR}")

add_executable(print-poses exports/print_poses.cpp)
target_link_libraries(print-poses PRIVATE Throng::Runtime)
foreach(script crowd schemas textures)
  throng_add_test(exports/${script}
    COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/exports/${script}.test.js")
endforeach()

# The slowest start first, so that the last to finish is a quick one.
set_tests_properties(model/samples simcore/chaos editor/preview editor/grid hosts/languages
  exports/crowd exports/schemas exports/textures PROPERTIES COST 100)

# tests/hosts/fetch builds this source. The target is never built, and only shows it to clang-tidy.
add_library(hostile_game OBJECT EXCLUDE_FROM_ALL hosts/hostile_game/own_libraries.cpp)
target_compile_definitions(hostile_game PRIVATE DT_POLYREF64)
target_link_libraries(hostile_game PRIVATE throng_third_party)
