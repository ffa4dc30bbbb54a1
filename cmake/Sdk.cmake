# An archive of all that a game needs, for the platform of this build. The target `sdk` makes it.
install(DIRECTORY exporters/hosts/csharp DESTINATION .)
install(FILES CHANGELOG.md docs/runtime.md docs/directing.md docs/saves.md DESTINATION .)
throng_install_licences(licences)
if(MINGW)
  # The DLL holds parts of MinGW's own libraries.
  find_file(THRONG_MINGW_LICENCE copyright PATHS /usr/share/doc/mingw-w64-common
    REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  install(FILES "${THRONG_MINGW_LICENCE}" RENAME MinGW-w64.txt DESTINATION licences)
endif()

if(NOT THRONG_PLATFORM)
  string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" THRONG_PLATFORM)
endif()
set(CPACK_PACKAGE_FILE_NAME throng-sdk-${PROJECT_VERSION}-${THRONG_PLATFORM})
set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
endif()
set(CPACK_STRIP_FILES ON)
include(CPack)

add_custom_target(sdk COMMAND "${CMAKE_CPACK_COMMAND}" WORKING_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(sdk ThrongRuntimeStatic)
if(TARGET ThrongRuntime)
  add_dependencies(sdk ThrongRuntime)
endif()
