/*
 * Which of an API's native libraries suits the driver and the GPUs.
 */

#include "library_suiting.h"

#include "gpu_support.h"
#include "installed_gpus.h"
#include "library_release.h"

static const struct releases all_releases = {0, RELEASE_NEWEST};

/* Of the generations that overlap the wanted releases, and from no release later than the last. */
static struct found_library open_newest(const struct library_wish *wish, struct search *search, enum places places,
                                        struct releases wanted, int last)
{
    for (unsigned int i = 0; i < wish->generation_count; i++)
    {
        const struct generation *generation = &wish->generations[i];
        void *handle;

        if (!releases_overlap(generation->releases, wanted) || generation->releases.first > last) continue;
        search->last_release = generation->releases.last > last ? last : 0;
        if ((handle = library_open(search, places, generation->soname)))
            return (struct found_library){handle, generation, places};
    }
    return (struct found_library){0};
}

/* The program may yet choose any of the GPUs. Asking about them takes time, so we ask only if there is an older library
 * to turn to. If there is no answer we take that one, which supports more GPUs. */
static struct found_library open_suitable(const struct library_wish *wish, struct search *search, enum places places,
                                          struct releases wanted)
{
    struct found_library best =
        open_newest(wish, search, places, wanted, driver_release(wish->driver) ?: RELEASE_NEWEST);

    while (best.handle)
    {
        int first = library_first_release(library_path(best.handle), best.generation);
        struct found_library older = open_newest(wish, search, places, wanted, first - 1);

        if (!older.handle) break;
        if (oldest_installed_capability() >= oldest_capability(first))
        {
            dlclose(older.handle);
            break;
        }
        dlclose(best.handle);
        best = older;
    }
    return best;
}

struct found_library library_open_best(const struct library_wish *wish, struct search *search)
{
    struct found_library found = {0};

    for (enum places places = 0; places < PLACES_END && !found.handle; places++)
    {
        /* No GPU makes us leave a DLL's own generation: the program needs one that suits on Windows too. */
        if (wish->is_of_toolkit && wish->own.first) found = open_suitable(wish, search, places, wish->own);
        if (wish->is_of_toolkit && !found.handle) found = open_suitable(wish, search, places, all_releases);
        /* The last resort: the program gets that library's own error, and the user gets our explanation. */
        if (!found.handle) found = open_newest(wish, search, places, all_releases, RELEASE_NEWEST);
    }
    return found;
}
