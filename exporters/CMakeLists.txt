find_package(TinyGLTF REQUIRED)
find_package(tinyexr REQUIRED)

add_library(exporters STATIC)
throng_add_folders(exporters COLD . gltf)
target_link_libraries(exporters PUBLIC model PRIVATE TinyGLTF::TinyGLTF tinyexr::tinyexr)
target_precompile_headers(exporters REUSE_FROM model)
