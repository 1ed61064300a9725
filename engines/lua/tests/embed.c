/* Links the module statically, as Quick-Cocos2d-x does, and makes Lua run out of memory at every allocation
 * of a script in turn. The address sanitizer then reports whatever has leaked. */
#include <gridwright_lua.h>
#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>

static const char SCRIPT[] =
    "local host = gridwright.open()\n"
    "local pack = host:load([[Pack(format: 1, id: \"p\", levels: [Level(id: \"l\", puzzle: Link(rows: [\"AA\"]))])]])\n"
    "assert(pack:start(0, 7):apply(gridwright.actions.link({0, 0}, {0, 1})).status == 'won')";

/* `context` counts the allocations that may still succeed. Below 0 there is no limit. */
static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    long *left = context;
    if (size == 0) {
        free(block);
        return NULL;
    }
    if (size > old_size && *left == 0) {
        return NULL;
    }
    if (size > old_size && *left > 0) {
        --*left;
    }
    return realloc(block, size);
}

static int run_script(long allocations) {
    long left = -1;
    lua_State *L = lua_newstate(allocate, &left);
    luaL_openlibs(L);

    lua_getglobal(L, "package");
    lua_getfield(L, -1, "preload");
    lua_pushcfunction(L, luaopen_gridwright_core);
    lua_setfield(L, -2, "gridwright.core");
    lua_pop(L, 2);

    int status = LUA_ERRRUN;
    if (!luaL_dostring(L, "package.cpath = ''; gridwright = require('gridwright')") && !luaL_loadstring(L, SCRIPT)) {
        left = allocations;
        status = lua_pcall(L, 0, 0, 0);
        /* cppcheck-suppress redundantAssignment ; the allocator has read it */
        left = -1;
    }
    if (status != 0 && status != LUA_ERRMEM) {
        fprintf(stderr, "%s\n", lua_tostring(L, -1));
    }
    lua_close(L);
    return status;
}

int main(void) {
    long allocations = 0;
    int status;
    while ((status = run_script(allocations)) == LUA_ERRMEM) {
        allocations++;
    }
    printf("Lua ran out of memory at %ld places\n", allocations);
    return status == 0 && allocations > 0 ? 0 : 1;
}
