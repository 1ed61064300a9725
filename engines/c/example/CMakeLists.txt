cmake_minimum_required(VERSION 3.13)
project(terminal LANGUAGES C CXX)

find_package(gridwright REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/..")
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/document.h)

add_executable(terminal terminal.cpp)
target_compile_features(terminal PRIVATE cxx_std_11)
target_include_directories(terminal SYSTEM PRIVATE "${RAPIDJSON_INCLUDE_DIR}")
target_link_libraries(terminal PRIVATE gridwright::gridwright)
