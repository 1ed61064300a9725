// Replays a transcript through the wrapper, which must also tell the sort of every reply.
#include <fstream>
#include <gridwright.hpp>

#include "check.h"

int main(int argc, char **argv) {
    CHECK(argc == 2);
    std::ifstream file(argv[1], std::ios::binary);
    gridwright::Host host;
    std::size_t count = 0;
    for (std::string request, expected; std::getline(file, request, '\x1e'); ++count) {
        CHECK(std::getline(file, expected, '\x1e'));
        const gridwright::Reply reply = host.call(request);
        CHECK(reply.json() == expected);
        CHECK(reply.is_ok() + reply.is_pending() + reply.is_refused() + reply.is_error() == 1);
        CHECK(!reply.is_ok() || "{\"ok\":" + reply.value() + "}" == expected);
    }
    CHECK(count > 0);
    printf("%zu replies match\n", count);
}
