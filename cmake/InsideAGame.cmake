# Keeps a game's build settings from changing the runtime. Those that the two must share stay, such
# as the target, the C++ library and the sanitizers.

# The game may have its own copies of our libraries, and macros that configure them.
set(their_macros "(DT|GLM|HWY|FASTFLOAT|FLATBUFFERS)_")
set_property(DIRECTORY PROPERTY INCLUDE_DIRECTORIES "")
set_property(DIRECTORY PROPERTY LINK_LIBRARIES "")
foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS)
  get_property(values DIRECTORY PROPERTY ${property})
  list(FILTER values EXCLUDE REGEX "^([-/]D)?${their_macros}")
  set_property(DIRECTORY PROPERTY ${property} ${values})
endforeach()

# Optimising at link time would compile our code again, with the game's flags.
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
string(REGEX REPLACE "[-/]D ?${their_macros}[^ ]*" "" CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS}")
foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
  string(TOUPPER "${configuration}" configuration)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_${configuration} OFF)
  set(flags CMAKE_CXX_FLAGS_${configuration})
  string(REGEX REPLACE "[-/]D ?${their_macros}[^ ]*" "" ${flags} "${${flags}}")
endforeach()
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_AUTOMOC OFF)

add_compile_options(${no_warnings})
if(NOT MSVC)
  # Unoptimised, the runtime would call the game's copies of the standard library's inline
  # functions. With fast maths, the game's std::isfinite is always true.
  add_compile_options(-O2 -finline -fno-lto -fexceptions -frtti)
  # GCC makes a library that is linked with fast maths flush tiny numbers in the whole process.
  add_link_options(-O2 -fno-fast-math -fno-unsafe-math-optimizations)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-fno-single-precision-constant)
  endif()
endif()
