/* Stands in for a later library, whose replies have names and keys that the package does not know.
 * With INTERFACE_IS_OLD set, it is one that is too old. */
#include <gridwright.h>
#include <stdlib.h>
#include <string.h>

/* A request's first word and its reply, with ' for ". */
static const char *const replies[][2] = {
    {"load", "{'later':1e-3,'ok':{'handle':1,'id':'later','later':[{'a':null}],'levels':["
             "{'id':'maze','kind':'maze','grade':'cruel','rows':1,'cols':1}]}}"},
    {"start", "{'ok':{'handle':2,'level':0,'kind':'maze','rules':{'exits':2}}}"},
    {"apply", "{'ok':{'status':'paused','events':[{'type':'exploded','cell':7},"
              "{'type':'suggested','action':{'type':'jump','cells':[[0,0]],'text':'jump 0 0'}}]}}"},
    {"snapshot", "{'ok':{'status':'playing','rows':1,'cols':1,'cells':[{'piece':{'type':'key'},'fog':true}]}}"},
};

uint32_t gridwright_version(void) {
    return getenv("INTERFACE_IS_OLD") ? GRIDWRIGHT_VERSION - 1 : GRIDWRIGHT_VERSION + 1;
}

gridwright_host gridwright_open(void) {
    return 1;
}

const char *gridwright_call(gridwright_host host, const char *request, size_t length) {
    static char reply[256];
    (void)host;
    for (size_t index = 0; index < sizeof replies / sizeof *replies; index++) {
        size_t word = strlen(replies[index][0]);
        if (length >= word && memcmp(request, replies[index][0], word) == 0) {
            strcpy(reply, replies[index][1]);
            for (char *quote = reply; (quote = strchr(quote, '\''));) {
                *quote = '"';
            }
            return reply;
        }
    }
    return "{\"error\":{\"code\":\"too-hot\",\"message\":\"wait\",\"degrees\":90}}";
}

void gridwright_close(gridwright_host host) {
    (void)host;
}
