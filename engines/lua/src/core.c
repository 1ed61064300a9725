/* The module gridwright.core: the C interface, with hosts and handles that the collector frees. */
#include "gridwright_lua.h"

#include <gridwright.h>
#include <lauxlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "decode.h"

#define HOST "gridwright.host"
#define GUARD "gridwright.guard"
#define COPY "gridwright.copy"

/* Frees a pack, game or search when it is collected, as a table cannot in Lua 5.1. */
typedef struct {
    gridwright_host host;
    unsigned long handle;
} guard;

static void *push_zeroed(lua_State *L, size_t size, const char *type) {
    void *block = memset(lua_newuserdata(L, size), 0, size);
    luaL_getmetatable(L, type);
    lua_setmetatable(L, -2);
    return block;
}

static gridwright_host check_host(lua_State *L) { return *(gridwright_host *)luaL_checkudata(L, 1, HOST); }

static int open_host(lua_State *L) {
    /* The userdata comes first, since making it can raise an error. */
    gridwright_host *host = push_zeroed(L, sizeof *host, HOST);
    *host = gridwright_open();
    if (*host == 0) {
        lua_pushnil(L);
    }
    return 1;
}

static int close_host(lua_State *L) {
    gridwright_close(check_host(L));
    return 0;
}

static int free_copy(lua_State *L) {
    char **copy = luaL_checkudata(L, 1, COPY);
    free(*copy);
    *copy = NULL;
    return 0;
}

/* Even lua_pushstring can run a finaliser before it reads its text, and a finaliser's call would end the
 * reply's life. So the reply is first copied to memory that a userdata owns, in case Lua raises an error. */
static int call_host(lua_State *L) {
    gridwright_host host = check_host(L);
    size_t length;
    const char *request = luaL_checklstring(L, 2, &length);
    char **copy = push_zeroed(L, sizeof *copy, COPY);

    const char *reply = gridwright_call(host, request, length);
    size_t size = strlen(reply) + 1;
    *copy = malloc(size);
    if (*copy == NULL) {
        return luaL_error(L, "not enough memory");
    }
    memcpy(*copy, reply, size);

    lua_pushlstring(L, *copy, size - 1);
    free(*copy);
    *copy = NULL;
    return 1;
}

static int guard_handle(lua_State *L) {
    gridwright_host host = check_host(L);
    lua_Number handle = luaL_checknumber(L, 2);
    luaL_argcheck(L, handle >= 1 && handle <= UINT32_MAX, 2, "not a handle");
    guard *made = push_zeroed(L, sizeof *made, GUARD);
    made->host = host;
    made->handle = (unsigned long)handle;
    return 1;
}

static int free_guarded(lua_State *L) {
    const guard *guarded = luaL_checkudata(L, 1, GUARD);
    char request[32];
    snprintf(request, sizeof request, "free %lu", guarded->handle);
    /* No number is used twice, so it does no harm if the handle or its host has gone already. */
    gridwright_call(guarded->host, request, strlen(request));
    return 0;
}

static void set_function(lua_State *L, const char *name, lua_CFunction function) {
    lua_pushcfunction(L, function);
    lua_setfield(L, -2, name);
}

static void define_type(lua_State *L, const char *type, lua_CFunction finaliser) {
    luaL_newmetatable(L, type);
    set_function(L, "__gc", finaliser);
    lua_pop(L, 1);
}

int luaopen_gridwright_core(lua_State *L) {
    define_type(L, HOST, close_host);
    define_type(L, GUARD, free_guarded);
    define_type(L, COPY, free_copy);

    lua_newtable(L);
    set_function(L, "open", open_host);
    set_function(L, "close", close_host);
    set_function(L, "call", call_host);
    set_function(L, "guard", guard_handle);
    set_function(L, "decode", gridwright_lua_decode);
    lua_pushnumber(L, gridwright_version());
    lua_setfield(L, -2, "version");
    return 1;
}
