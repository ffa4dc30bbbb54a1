# The programs that play hashes.txt. They need no Qt, and build for every platform.
add_library(game_inputs STATIC game_inputs.c)
target_include_directories(game_inputs PRIVATE "${PROJECT_SOURCE_DIR}/simcore/api/include")

add_executable(pinned-game pinned_game.c)
target_link_libraries(pinned-game PRIVATE game_inputs Throng::Runtime)

add_executable(replay-recording replay_recording.cpp)
target_link_libraries(replay-recording PRIVATE simcore)
if(MINGW)
  target_link_options(replay-recording PRIVATE -static)
elseif(EMSCRIPTEN)
  target_link_options(replay-recording PRIVATE
    -fwasm-exceptions -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()
