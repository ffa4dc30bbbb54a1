# Compiles the files that match the patterns into whatever links `name` directly, under ":/".
function(throng_add_resources name)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${ARGN})
  list(TRANSFORM files REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>")
  list(JOIN files "\n" entries)
  file(CONFIGURE OUTPUT "${name}.qrc" CONTENT "<RCC><qresource>\n${entries}\n</qresource></RCC>\n")
  qt_add_resources(generated "${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc")
  add_library(${name} OBJECT ${generated})
  target_link_libraries(${name} PRIVATE Qt6::Core)
endfunction()

throng_add_resources(samples samples/*.throng)
throng_add_resources(schemas schemas/*.json)
throng_add_resources(artwork icons/*.svg shaders/* theme/*)
