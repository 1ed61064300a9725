# A game that has unpacked the package into its folder `gridwright`.
cmake_minimum_required(VERSION 3.13)
project(tests LANGUAGES C CXX)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)
string(APPEND CMAKE_CXX_FLAGS " -fno-exceptions")

add_subdirectory(gridwright)
find_package(Threads REQUIRED)
link_libraries(gridwright::gridwright Threads::Threads)

add_executable(replay-c replay.c)
add_executable(replay-cpp replay.cpp)
add_executable(promises promises.c)
add_executable(wrapper wrapper.cpp)
if(GRIDWRIGHT_PORTABLE)
  add_executable(portable portable.c)
endif()
