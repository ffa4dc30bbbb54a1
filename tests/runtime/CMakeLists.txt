# The programs that test the runtime with no Qt. The suites beside them are in ../CMakeLists.txt.
add_executable(runtime-trials trials/main.cpp trials/damage.cpp trials/misuse.cpp)
target_link_libraries(runtime-trials PRIVATE simcore)

throng_add_csharp_program(binding-test BindingTest.cs)
