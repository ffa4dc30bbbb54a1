throng_add_library(exporters .)
target_link_libraries(exporters PUBLIC model)
target_precompile_headers(exporters REUSE_FROM model)
