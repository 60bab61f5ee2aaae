/*
 * Which of NVIDIA's wheels suits a machine.
 */

#include "wheels.h"

#include "native/gpu_support.h"

/* A library runs on any driver of its major release. Where there are two sets of one, we keep to the driver's own. */
static bool suits(const struct wheel *wheel, int driver, int capability)
{
    bool is_oldest_of_major = true;

    for (const struct wheel *other = wheel; other->package; other++)
        if (other->release < wheel->release && RELEASE_MAJOR(other->release) == RELEASE_MAJOR(wheel->release))
            is_oldest_of_major = false;
    if (driver < (is_oldest_of_major ? RELEASE(RELEASE_MAJOR(wheel->release), 0) : wheel->release)) return false;
    return !capability ||
           (capability >= oldest_capability(wheel->release) && wheel->release >= first_release_for(capability));
}

/* The program's own generation has all that the program calls. */
const struct wheel *choose_wheel(const struct catalog_api *api, struct releases program, int driver, int capability)
{
    const struct wheel *newest = NULL;

    for (const struct wheel *wheel = catalog_wheels; wheel->package; wheel++)
    {
        if (!wheel_serves(wheel, api) || !suits(wheel, driver, capability)) continue;
        if (releases_include(program, wheel->release)) return wheel;
        newest = newest ?: wheel;
    }
    return newest;
}
