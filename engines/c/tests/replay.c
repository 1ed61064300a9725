/* Replays a transcript on one host, and compares each reply byte for byte. */
#include <gridwright.h>
#include <string.h>

#include "check.h"

enum { SEPARATOR = 0x1e };

int main(int argc, char **argv) {
    CHECK(argc == 2);
    FILE *file = fopen(argv[1], "rb");
    CHECK(file != NULL);
    gridwright_host host = gridwright_open();
    char *request = NULL, *expected = NULL;
    size_t request_room = 0, expected_room = 0, count = 0;
    ssize_t length;
    while ((length = getdelim(&request, &request_room, SEPARATOR, file)) > 0) {
        ssize_t expected_length = getdelim(&expected, &expected_room, SEPARATOR, file);
        CHECK(expected_length > 0);
        expected[expected_length - 1] = '\0';
        const char *reply = gridwright_call(host, request, (size_t)length - 1);
        if (strcmp(reply, expected) != 0) {
            fprintf(stderr, "Request %zu, %.80s\ngave %.300s\nnot  %.300s\n", count, request, reply, expected);
            exit(1);
        }
        count++;
    }
    CHECK(count > 0 && !ferror(file));
    gridwright_close(host);
    free(request);
    free(expected);
    fclose(file);
    printf("%zu replies match\n", count);
    return 0;
}
