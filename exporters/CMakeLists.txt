find_package(TinyGLTF REQUIRED)
find_package(tinyexr REQUIRED)

throng_add_library(exporters . gltf)
target_link_libraries(exporters PUBLIC model PRIVATE Qt6::Gui TinyGLTF::TinyGLTF tinyexr::tinyexr)
target_precompile_headers(exporters REUSE_FROM model)
