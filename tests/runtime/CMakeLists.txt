# The programs that test the runtime with no Qt. The suites beside them are in ../CMakeLists.txt.
add_library(trials STATIC)
throng_add_folders(trials COLD trials)
target_link_libraries(trials PUBLIC simcore)
add_executable(runtime-trials trials/main.cpp)
target_link_libraries(runtime-trials PRIVATE trials)

add_executable(hooked-game hooked_game.c)
target_link_libraries(hooked-game PRIVATE Throng::Runtime)

throng_add_csharp_program(binding-test BindingTest.cs)
throng_add_csharp_program(lifetime-test LifetimeTest.cs)
