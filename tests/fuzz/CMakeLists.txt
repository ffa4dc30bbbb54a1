# Without libFuzzer they are only compiled, so that they keep up with the code.
foreach(reader level pack state)
  if(THRONG_FUZZERS)
    add_executable(fuzz-${reader} ${reader}_fuzzer.cpp)
    target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz-${reader} OBJECT ${reader}_fuzzer.cpp)
  endif()
endforeach()
target_link_libraries(fuzz-level PRIVATE exporters)
target_link_libraries(fuzz-pack PRIVATE trials)
target_link_libraries(fuzz-state PRIVATE trials)
target_compile_definitions(fuzz-state PRIVATE THRONG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Clang's precompiled headers hold absolute paths, so a compiler cache cannot share them between
# checkouts, nor anything that uses them. CI builds the fuzzers each time, so theirs go without.
if(THRONG_FUZZERS)
  set_target_properties(simcore model exporters throng throng-import
    PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
