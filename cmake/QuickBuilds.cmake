# A compiler cache and a fast linker, where they are installed.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # The base folder lets checkouts share the cache. The next two settings save ccache from
  # preprocessing each file and reading each precompiled header again. Without the sloppiness, it
  # refuses every file that uses one.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
      CCACHE_DEPEND=1 CCACHE_INODECACHE=1
      "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime"
      "${CCACHE_PROGRAM}")
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC spends an eighth of its time collecting garbage, unless it may first use this many KB.
  add_compile_options(--param=ggc-min-heapsize=1000000)
endif()

if(LINUX AND NOT CMAKE_CROSSCOMPILING)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold THRONG_HAS_MOLD)
  if(THRONG_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
  endif()
endif()
