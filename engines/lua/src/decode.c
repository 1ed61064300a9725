/* All memory here is Lua's, so an error at any point leaks nothing. */
#include "decode.h"

#include <lauxlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A level's props are at most 24 deep, and nothing else comes near that. */
enum { MAX_DEPTH = 100 };
/* Far beyond any double's exponent, and far from overflowing a long. */
enum { MAX_EXPONENT = 100000 };

/* A Lua string ends in a NUL, which no rule accepts, so reading never passes the end. */
typedef struct {
    lua_State *L;
    const char *start;
    const char *at;
} reader;

static void push_value(reader *json, int depth);

static void require(const reader *json, int is_met, const char *what) {
    if (!is_met) {
        luaL_error(json->L, "expected %s after %d bytes of JSON", what, (int)(json->at - json->start));
    }
}

static int accept(reader *json, const char *token) {
    size_t length = strlen(token);
    if (strncmp(json->at, token, length) != 0) {
        return 0;
    }
    json->at += length;
    return 1;
}

static void skip_space(reader *json) { json->at += strspn(json->at, " \t\r\n"); }

static int accept_after_space(reader *json, const char *token) {
    skip_space(json);
    return accept(json, token);
}

static unsigned long read_utf16_unit(reader *json) {
    char digits[5] = {0};
    for (int index = 0; index < 4; index++) {
        require(json, *json->at != '\0' && strchr("0123456789abcdefABCDEF", *json->at), "a hexadecimal digit");
        digits[index] = *json->at++;
    }
    return strtoul(digits, NULL, 16);
}

static unsigned long read_code_point(reader *json) {
    unsigned long high = read_utf16_unit(json);
    if (high < 0xD800 || high > 0xDFFF) {
        return high;
    }
    require(json, high < 0xDC00 && accept(json, "\\u"), "a surrogate pair");
    unsigned long low = read_utf16_unit(json);
    require(json, low >= 0xDC00 && low <= 0xDFFF, "a surrogate pair");
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

static void add_utf8(luaL_Buffer *text, unsigned long point) {
    static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int following = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    luaL_addchar(text, leads[following] | (point >> (6 * following)));
    while (following-- > 0) {
        luaL_addchar(text, 0x80 | ((point >> (6 * following)) & 0x3F));
    }
}

static char read_short_escape(reader *json) {
    static const char names[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char *name = *json->at == '\0' ? NULL : strchr(names, *json->at);
    require(json, name != NULL, "an escape");
    json->at++;
    return meanings[name - names];
}

/* The opening quote has been read. */
static void push_string(reader *json) {
    luaL_Buffer text;
    luaL_buffinit(json->L, &text);
    for (;;) {
        size_t plain = strcspn(json->at, "\"\\");
        luaL_addlstring(&text, json->at, plain);
        json->at += plain;
        if (accept(json, "\\u")) {
            add_utf8(&text, read_code_point(json));
        } else if (accept(json, "\\")) {
            char meaning = read_short_escape(json);
            luaL_addchar(&text, meaning);
        } else {
            break;
        }
    }
    require(json, accept(json, "\""), "a closing quote");
    luaL_pushresult(&text);
}

/* Passes one digit or more, and gives their count. */
static size_t read_digits(reader *json) {
    size_t count = strspn(json->at, "0123456789");
    require(json, count > 0, "a value");
    json->at += count;
    return count;
}

static long read_exponent(reader *json) {
    if (!accept(json, "e") && !accept(json, "E")) {
        return 0;
    }
    long sign = !accept(json, "+") && accept(json, "-") ? -1 : 1;
    const char *digits = json->at;
    read_digits(json);
    long size = strtol(digits, NULL, 10);
    return sign * (size < MAX_EXPONENT ? size : MAX_EXPONENT);
}

/* strtod wants the locale's decimal point, so 1.25 is given to it as 125e-2. */
static void push_number(reader *json) {
    luaL_Buffer spelling;
    luaL_buffinit(json->L, &spelling);
    const char *whole = json->at;
    accept(json, "-");
    read_digits(json);
    luaL_addlstring(&spelling, whole, (size_t)(json->at - whole));

    size_t places = 0;
    if (accept(json, ".")) {
        places = read_digits(json);
        luaL_addlstring(&spelling, json->at - places, places);
    }
    long power = read_exponent(json) - (long)places;
    if (power != 0) {
        char exponent[24];
        snprintf(exponent, sizeof exponent, "e%ld", power);
        luaL_addstring(&spelling, exponent);
    }
    luaL_pushresult(&spelling);
    lua_pushnumber(json->L, strtod(lua_tostring(json->L, -1), NULL));
    lua_replace(json->L, -2);
}

static void push_array(reader *json, int depth) {
    lua_newtable(json->L);
    if (accept_after_space(json, "]")) {
        return;
    }
    int index = 0;
    do {
        push_value(json, depth);
        lua_rawseti(json->L, -2, ++index);
    } while (accept_after_space(json, ","));
    require(json, accept(json, "]"), "`,` or `]`");
}

static void push_object(reader *json, int depth) {
    lua_newtable(json->L);
    if (accept_after_space(json, "}")) {
        return;
    }
    do {
        require(json, accept_after_space(json, "\""), "a key");
        push_string(json);
        require(json, accept_after_space(json, ":"), "`:`");
        push_value(json, depth);
        lua_rawset(json->L, -3);
    } while (accept_after_space(json, ","));
    require(json, accept(json, "}"), "`,` or `}`");
}

static void push_value(reader *json, int depth) {
    require(json, depth < MAX_DEPTH, "less nesting");
    /* A buffer keeps its pieces on the stack. */
    luaL_checkstack(json->L, LUA_MINSTACK, "reading JSON");
    skip_space(json);
    if (accept(json, "{")) {
        push_object(json, depth + 1);
    } else if (accept(json, "[")) {
        push_array(json, depth + 1);
    } else if (accept(json, "\"")) {
        push_string(json);
    } else if (accept(json, "true")) {
        lua_pushboolean(json->L, 1);
    } else if (accept(json, "false")) {
        lua_pushboolean(json->L, 0);
    } else if (accept(json, "null")) {
        lua_pushnil(json->L);
    } else {
        push_number(json);
    }
}

int gridwright_lua_decode(lua_State *L) {
    size_t length;
    const char *text = luaL_checklstring(L, 1, &length);
    reader json = {L, text, text};
    push_value(&json, 0);
    skip_space(&json);
    require(&json, json.at == text + length, "the end");
    return 1;
}
