# Builds the prebuilt module for `build`, which names the static library as GRIDWRIGHT_LIBRARY.
cmake_minimum_required(VERSION 3.15)
project(gridwright_lua LANGUAGES C)

find_package(Lua 5.1 EXACT REQUIRED)
find_package(Threads REQUIRED)

add_library(core MODULE src/core.c src/decode.c)
set_target_properties(core PROPERTIES PREFIX "" C_STANDARD 99)
target_include_directories(core PRIVATE ../c/include ${LUA_INCLUDE_DIR})
target_link_libraries(core PRIVATE "${GRIDWRIGHT_LIBRARY}" Threads::Threads ${CMAKE_DL_LIBS})

# Only a DLL names its Lua. Elsewhere the module uses the one that loads it, and so serves Lua 5.1 and LuaJIT alike.
if(WIN32)
  target_link_libraries(core PRIVATE ${LUA_LIBRARIES} ntdll userenv ws2_32 dbghelp)
  target_link_options(core PRIVATE /EXPORT:luaopen_gridwright_core)
elseif(APPLE)
  target_link_options(core PRIVATE LINKER:-undefined,dynamic_lookup LINKER:-dead_strip)
else()
  target_link_libraries(core PRIVATE m)
  target_link_options(core PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections LINKER:--strip-all)
endif()

install(TARGETS core DESTINATION gridwright)
