#ifndef GRIDWRIGHT_LUA_DECODE_H
#define GRIDWRIGHT_LUA_DECODE_H

#include <lua.h>

/* A Lua function that turns a reply's JSON into a value, with nil for null. It raises an error for damaged JSON. */
int gridwright_lua_decode(lua_State *L);

#endif
