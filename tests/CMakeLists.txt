# Running the editor needs none of this, so it must configure without the test packages.
find_package(rapidcheck QUIET)
if(NOT rapidcheck_FOUND)
  message(STATUS "RapidCheck is not installed, so the tests are left out")
  return()
endif()

find_package(hwy REQUIRED)
throng_add_library(test_support support knobs)
target_link_libraries(test_support PUBLIC editor hwy::hwy Qt6::Test rapidcheck)
target_compile_definitions(test_support PUBLIC THRONG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(test_support PRIVATE ${THRONG_COMMON_HEADERS} <QTest> <QTemporaryDir>)

find_package(CLI11 REQUIRED)
find_package(RecastNavigation REQUIRED COMPONENTS Detour DetourCrowd)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(throng-bench ${bench_sources})
target_link_libraries(throng-bench PRIVATE
  test_support samples artwork CLI11::CLI11 RecastNavigation::Detour RecastNavigation::DetourCrowd)
target_precompile_headers(throng-bench REUSE_FROM test_support)

set(own_folders
  "XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache"
  "XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config"
  "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data")

# Each NAME_test.cpp is a program, and a test called FOLDER/NAME.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM target)
  string(REPLACE "_test.cpp" "" name "${suite}")
  set(moc "${CMAKE_CURRENT_BINARY_DIR}/moc/${target}.moc")
  set(moc_script "${PROJECT_SOURCE_DIR}/cmake/MocTestSuite.cmake")
  add_custom_command(
    OUTPUT "${moc}"
    COMMAND "${CMAKE_COMMAND}" -DMOC=$<TARGET_FILE:Qt6::moc> "-DOUTPUT=${moc}"
            "-DSUITE=${CMAKE_CURRENT_SOURCE_DIR}/${suite}" -P "${moc_script}"
    DEPENDS ${suite} "${moc_script}")
  add_executable(${target} ${suite} "${moc}")
  target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/moc")
  target_link_libraries(${target} PRIVATE test_support samples artwork)
  target_precompile_headers(${target} REUSE_FROM test_support)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_dependencies(${target} throng-import)
  add_test(NAME ${name} COMMAND ${target})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${own_folders}")
  if(name MATCHES "^editor/")
    # Windows on one display would take the keyboard from each other.
    set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
  endif()
endforeach()

add_dependencies(export_test play-pack throng)

# Other languages, and other people's tools.
foreach(script languages valgrind package)
  add_test(NAME hosts/${script}
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/hosts/${script}" "${PROJECT_BINARY_DIR}")
  set_tests_properties(hosts/${script} PROPERTIES ENVIRONMENT "${own_folders}")
endforeach()
set_tests_properties(hosts/package PROPERTIES RESOURCE_LOCK display)

add_executable(print-poses exports/print_poses.cpp)
target_link_libraries(print-poses PRIVATE Throng::Runtime)
foreach(script crowd schemas textures)
  add_test(NAME exports/${script} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/exports/${script}.test.js")
  set_tests_properties(exports/${script} PROPERTIES
    ENVIRONMENT "${own_folders};THRONG_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
