find_program(MCS_PROGRAM mcs)

# NAME.exe, from the sources and the binding. It is left out where Mono's compiler is not installed.
function(throng_add_csharp_program name)
  if(NOT MCS_PROGRAM)
    return()
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN} "${PROJECT_SOURCE_DIR}/exporters/hosts/csharp/*.cs")
  set(program "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}.exe")
  add_custom_command(
    OUTPUT "${program}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    COMMAND "${MCS_PROGRAM}" -warn:4 -warnaserror$<IF:$<BOOL:${THRONG_WARNINGS_AS_ERRORS}>,+,->
            -codepage:utf8 "-out:${program}" ${sources}
    DEPENDS ${sources}
    VERBATIM)
  add_custom_target(${name}-csharp ALL DEPENDS "${program}")
  add_dependencies(${name}-csharp ThrongRuntime)
endfunction()
