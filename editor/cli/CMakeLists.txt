find_package(CLI11 REQUIRED)

add_executable(throng main.cpp)
throng_add_folders(throng COLD .)
throng_mark_cold(main.cpp)
target_link_libraries(throng PRIVATE exporters samples schemas CLI11::CLI11)
target_precompile_headers(throng REUSE_FROM model)
add_dependencies(throng throng-import)
