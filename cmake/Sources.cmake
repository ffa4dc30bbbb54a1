# How the project's sources are gathered into targets.
#
# Most of the compiler's time goes on headers and their templates, so the sources of a folder are
# compiled in batches. A name in an unnamed namespace must therefore be unique in its folder.

# A larger batch saves time in all, and makes the wait after an edit longer.
set(THRONG_BATCH_BYTES 32000 CACHE STRING
  "How much source to compile as one. With 0, none is joined.")

# What is shipped to games is optimised throughout.
set(cold_flags "")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release"
   AND NOT THRONG_RUNTIME_ONLY)
  set(cold_flags -O1 -fno-inline-functions-called-once)
  # From GCC 13, -O2 turns these on for x86, and a precompiled header is refused without them.
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-munroll-only-small-loops THRONG_UNROLLS_SMALL_LOOPS)
  if(THRONG_UNROLLS_SMALL_LOOPS)
    list(APPEND cold_flags -munroll-only-small-loops -mvzeroupper)
  endif()
endif()

# throng_add_folders(TARGET folder... [COLD folder...])
#
# Adds the sources in these sub-folders of the current one, except for a main.cpp. The cold ones
# take little of the programs' time, so they are optimised less, which is quicker.
function(throng_add_folders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" COLD)
  foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS arg_COLD)
    file(GLOB headers CONFIGURE_DEPENDS "${folder}/*.h")
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    throng_batch(batches ${sources})
    target_sources(${target} PRIVATE ${headers} ${batches})
    if(folder IN_LIST arg_COLD)
      throng_mark_cold(${batches})
    endif()
  endforeach()
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
endfunction()

function(throng_mark_cold)
  set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS ${cold_flags})
endfunction()

# Sets `result` to files that include these sources of one folder, in batches of about even size.
# CMake's own unity files hold absolute paths, which keep checkouts from sharing a compiler cache.
function(throng_batch result)
  set(files "")
  set(batches "")
  set(middles "")
  if(THRONG_BATCH_BYTES EQUAL 0)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE files)
    set(${result} ${files} PARENT_SCOPE)
    return()
  endif()
  set(total 0)
  foreach(source IN LISTS ARGN)
    file(SIZE "${PROJECT_SOURCE_DIR}/${source}" size)
    math(EXPR middle "${total} + ${size} / 2")
    math(EXPR total "${total} + ${size}")
    list(APPEND middles ${middle})
  endforeach()
  foreach(source middle IN ZIP_LISTS ARGN middles)
    math(EXPR batch "${middle} * (${total} / ${THRONG_BATCH_BYTES} + 1) / ${total} + 1")
    string(APPEND includes_${batch} "#include \"${source}\"\n")
    list(APPEND batches ${batch})
  endforeach()
  list(REMOVE_DUPLICATES batches)
  foreach(batch IN LISTS batches)
    # A batch has the name of its first source.
    string(REGEX MATCH "[^\"]+\\.cpp" first "${includes_${batch}}")
    set(file "${PROJECT_BINARY_DIR}/batches/${first}")
    file(CONFIGURE OUTPUT "${file}" CONTENT "${includes_${batch}}")
    list(APPEND files "${file}")
  endforeach()
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# throng_list_types(TARGET LIST header namespace folder...)
#
# Writes generated/HEADER, in which the TypeList LIST has a struct for each header in the folders.
# The struct has the name of its file, so queue_point.h holds QueuePoint.
function(throng_list_types target list header namespace)
  list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE patterns)
  file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
  set(includes "#include \"simcore/base/type_list.h\"\n")
  set(types "")
  foreach(path IN LISTS headers)
    string(APPEND includes "#include \"${path}\"\n")
    cmake_path(GET path STEM stem)
    string(REPLACE "_" ";" words "${stem}")
    set(type "")
    foreach(word IN LISTS words)
      string(SUBSTRING "${word}" 0 1 initial)
      string(SUBSTRING "${word}" 1 -1 rest)
      string(TOUPPER "${initial}" initial)
      string(APPEND type "${initial}${rest}")
    endforeach()
    list(APPEND types "${namespace}::${type}")
  endforeach()
  list(SORT types)
  list(JOIN types ",\n    " types)
  set(folder "${PROJECT_BINARY_DIR}/type_lists")
  file(CONFIGURE OUTPUT "${folder}/generated/${header}" CONTENT
    "#pragma once\n\n${includes}\nnamespace throng {\nusing ${list} = TypeList<\n    ${types}>;\n}\n")
  target_include_directories(${target} PUBLIC "${folder}")
endfunction()

# throng_precompile(TARGET library_header... OWN header...)
#
# Throng's own headers are left out when sources are compiled alone, so that a missing include shows.
function(throng_precompile target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" OWN)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <functional> <map> <memory> <optional> <ranges> <set> <span> <string> <variant>
    <vector> <glm/common.hpp> <glm/geometric.hpp> <glm/mat4x4.hpp> <glm/vec2.hpp> <glm/vec3.hpp>
    ${arg_UNPARSED_ARGUMENTS})
  if(NOT THRONG_BATCH_BYTES EQUAL 0)
    target_precompile_headers(${target} PRIVATE ${arg_OWN})
  endif()
endfunction()
