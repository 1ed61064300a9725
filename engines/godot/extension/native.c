/* The class GridwrightNative, whose static methods are the four functions of gridwright.h. */
#include <stdlib.h>

#include "godot.h"
#include "gridwright.h"
#include "method.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

static const char CLASS_NAME[] = "GridwrightNative";
static const char OUT_OF_MEMORY[] = "{\"error\":{\"code\":\"bad-request\",\"message\":\"no memory for the request\"}}";

/* A number out of range becomes 0, which is no host, rather than wrapping round to one. */
static gridwright_host as_host(const void *argument) {
    int64_t number = *(const int64_t *)argument;
    return number > 0 && number <= UINT32_MAX ? (gridwright_host)number : 0;
}

static void run_version(const void *const *arguments, void *result) {
    (void)arguments;
    *(int64_t *)result = gridwright_version();
}

static void run_open(const void *const *arguments, void *result) {
    (void)arguments;
    *(int64_t *)result = gridwright_open();
}

static void run_request(const void *const *arguments, void *result) {
    const GodotString *text = arguments[1];
    int64_t length = godot.to_utf8(text, NULL, 0);
    /* One more, since malloc(0) may give NULL. */
    char *request = malloc((size_t)length + 1);
    const char *reply = OUT_OF_MEMORY;
    if (request != NULL) {
        godot.to_utf8(text, request, length);
        reply = gridwright_call(as_host(arguments[0]), request, (size_t)length);
        free(request);
    }
    godot.destructor_of(GODOT_STRING)(result);
    godot.make_string(result, reply);
}

static void run_close(const void *const *arguments, void *result) {
    (void)result;
    gridwright_close(as_host(arguments[0]));
}

static Method methods[] = {
    {.name = "version", .run = run_version, .result = GODOT_INT},
    {.name = "open", .run = run_open, .result = GODOT_INT},
    {.name = "request",
     .run = run_request,
     .result = GODOT_STRING,
     .parameter_count = 2,
     .parameters = {{"host", GODOT_INT}, {"text", GODOT_STRING}}},
    {.name = "close", .run = run_close, .result = GODOT_NIL, .parameter_count = 1, .parameters = {{"host", GODOT_INT}}},
};

static void enter_level(void *library, int32_t level) {
    if (level != GODOT_LEVEL_SCENE) {
        return;
    }
    GodotName name;
    GodotName parent;
    godot.make_name(&name, CLASS_NAME, false);
    godot.make_name(&parent, "Object", false);
    GodotClass description = {.is_abstract = true, .is_exposed = true};
    godot.register_class(library, &name, &parent, &description);
    for (size_t i = 0; i < sizeof methods / sizeof methods[0]; i++) {
        method_register(library, &name, &methods[i]);
    }
    godot.destructor_of(GODOT_NAME)(&parent);
    godot.destructor_of(GODOT_NAME)(&name);
}

static void leave_level(void *library, int32_t level) {
    if (level != GODOT_LEVEL_SCENE) {
        return;
    }
    GodotName name;
    godot.make_name(&name, CLASS_NAME, false);
    godot.unregister_class(library, &name);
    godot.destructor_of(GODOT_NAME)(&name);
}

/* The entry symbol that gridwright.gdextension names. */
EXPORTED uint8_t gridwright_godot_init(GodotLookUp look_up, void *library, GodotLifecycle *lifecycle) {
    *lifecycle = (GodotLifecycle){
        .lowest_level = GODOT_LEVEL_SCENE, .context = library, .enter_level = enter_level, .leave_level = leave_level};
    return godot_find_functions(look_up);
}
