# Defines a target for each part of the system's Recast, such as RecastNavigation::DetourCrowd, which
# the benchmarks run beside Throng. Debian ships no config for them.

find_path(RecastNavigation_INCLUDE_DIR DetourNavMesh.h PATH_SUFFIXES recastnavigation)

foreach(component IN LISTS RecastNavigation_FIND_COMPONENTS)
  find_library(RecastNavigation_${component}_LIBRARY ${component})
  if(NOT RecastNavigation_${component}_LIBRARY OR NOT RecastNavigation_INCLUDE_DIR)
    continue()
  endif()
  set(RecastNavigation_${component}_FOUND TRUE)
  if(NOT TARGET RecastNavigation::${component})
    add_library(RecastNavigation::${component} UNKNOWN IMPORTED)
    set_target_properties(RecastNavigation::${component} PROPERTIES
      IMPORTED_LOCATION "${RecastNavigation_${component}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${RecastNavigation_INCLUDE_DIR}")
  endif()
endforeach()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(RecastNavigation
  REQUIRED_VARS RecastNavigation_INCLUDE_DIR HANDLE_COMPONENTS)
