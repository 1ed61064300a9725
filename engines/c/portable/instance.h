/* One instance of the module, with one host in it. Only one thread at a time may use it. */
#ifndef GRIDWRIGHT_PORTABLE_INSTANCE_H
#define GRIDWRIGHT_PORTABLE_INSTANCE_H

#include <stddef.h>

typedef struct gridwright_instance gridwright_instance;

/* Returns NULL if it cannot make one. */
gridwright_instance *gridwright_instance_new(void);

/* The reply lasts until the instance is next used. After a trap it is NULL, and the instance can only be freed. */
const char *gridwright_instance_call(gridwright_instance *instance, const char *request, size_t length);

/* NULL is ignored. */
void gridwright_instance_free(gridwright_instance *instance);

#endif
