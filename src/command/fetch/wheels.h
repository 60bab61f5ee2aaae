/*
 * NVIDIA's wheels of its Linux libraries, in sets that belong together.
 */

#pragma once

#include "command/catalog.h"

struct wheel
{
    int release; /* of its set */
    const char *package, *version;
    int megabytes, megabytes_on_disk;
    const char *files; /* with spaces between them; each needs only those before it */
    const char *needs; /* the first files of other wheels, without their versions */
};

/* The newest set first, and in a set, each behind those that it needs. It ends with an entry that has no package. */
extern const struct wheel wheels[];

bool wheel_serves(const struct wheel *wheel, const struct catalog_api *api);
bool wheel_needs(const struct wheel *wheel, const struct wheel *other);

/* For a program of these releases, a driver's release and a GPU's capability, which may be 0; or NULL if none suits. */
const struct wheel *choose_wheel(const struct catalog_api *api, struct releases program, int driver, int capability);
