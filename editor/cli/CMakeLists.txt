find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(throng ${sources})
target_link_libraries(throng PRIVATE exporters samples schemas CLI11::CLI11)
target_precompile_headers(throng REUSE_FROM model)
add_dependencies(throng throng-import)
