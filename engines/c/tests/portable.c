/* What only the portable sources promise. */
#include <gridwright.h>
#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <sys/resource.h>

#include "check.h"

/* wabt's count, by which a test can make the module trap. */
extern _Thread_local uint32_t wasm_rt_call_stack_depth;

static bool version_has(gridwright_host host, const char *part) {
    return strstr(gridwright_call(host, "version", 7), part) != NULL;
}

static bool is_unhandled(int signal_number) {
    struct sigaction action;
    return sigaction(signal_number, NULL, &action) == 0 && action.sa_handler == SIG_DFL;
}

int main(void) {
    const struct rlimit addresses = {128 << 20, 128 << 20};
    CHECK(setrlimit(RLIMIT_AS, &addresses) == 0);
    gridwright_host other = gridwright_open();

    /* So many that the addresses would run out if a trap leaked its instance. */
    for (int turn = 0; turn < 300; turn++) {
        gridwright_host broken = gridwright_open();
        CHECK(version_has(broken, "\"ok\""));
        wasm_rt_call_stack_depth = 1000000;
        CHECK(version_has(broken, "\"code\":\"internal\""));
        CHECK(version_has(broken, "\"code\":\"stale-handle\""));
        CHECK(version_has(other, "\"ok\""));
    }

    wasm_rt_call_stack_depth = 1000000;
    CHECK(gridwright_open() == 0);

    CHECK(is_unhandled(SIGSEGV) && is_unhandled(SIGBUS));
    gridwright_close(other);
    return 0;
}
