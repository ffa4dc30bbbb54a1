# Compiler settings shared by every target. They come after a parent project's, and so overrule them.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_COMPILE_WARNING_AS_ERROR ${THRONG_WARNINGS_AS_ERRORS})
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  # A program can share a library's precompiled header only when both have the same flag.
  set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
endif()

if(MSVC)
  set(warnings /W4)
  set(no_warnings /w)
  add_compile_options(/fp:precise /utf-8 /EHsc)
else()
  set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  # Clang would say that a template's variable shadows a constant of another source in its batch.
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    list(REMOVE_ITEM warnings -Wshadow)
  endif()
  set(no_warnings -w)
  # Each operation must round as IEEE 754 says, or the hash would depend on the processor. That
  # rules out a fused multiply-add too.
  add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno)
  include(CheckCXXSymbolExists)
  check_cxx_symbol_exists(__i386__ "" THRONG_IS_X86_32)
  check_cxx_symbol_exists(__x86_64__ "" THRONG_IS_X86_64)
  if(THRONG_IS_X86_32 OR THRONG_IS_X86_64)
    # GCC 12's vectoriser fuses wherever the processor can, whatever it is told. Only the steering
    # kernel gains from AVX, and it picks its instruction set at run time.
    add_compile_options(-msse2 -mfpmath=sse -mno-avx)
  endif()
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC cannot align Windows' stack for wide vectors, but spills them as if it had.
  add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
elseif(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
endif()

if(is_in_a_game)
  include(InsideAGame)
else()
  set(system_headers SYSTEM)
  add_compile_options(${warnings})
  include(QuickBuilds)
endif()
