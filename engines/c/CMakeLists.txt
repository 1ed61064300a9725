# For add_subdirectory. It gives the target gridwright::gridwright, as find_package does.
cmake_minimum_required(VERSION 3.13)
project(gridwright LANGUAGES C)

include(cmake/gridwright-config.cmake)
