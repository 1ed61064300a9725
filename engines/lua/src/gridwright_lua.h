/* For a game that links the module statically. */
#ifndef GRIDWRIGHT_LUA_H
#define GRIDWRIGHT_LUA_H

#ifdef __cplusplus
extern "C" {
#endif

#include <lua.h>

/* Put it into package.preload as "gridwright.core". */
int luaopen_gridwright_core(lua_State *L);

#ifdef __cplusplus
}
#endif

#endif
