/*
 * What --fast would save a program. docs/debugging.md says how this is estimated.
 */

#include "savings.h"

#include <math.h>

#include "advice.h"

/* Each thread copies as fast as the driver's one does, until the memory or the bus sets a limit. */
#define MOST_SPEEDUP 5

#define LEAST_MICROSECONDS 10000
#define LEAST_SHARE 0.05

static double saved_on_copies(const struct pageable_tally *copies)
{
    return copies->bytes ? copies->bytes / copies->best_rate * (1 - 1 / fmin((double)copies->threads, MOST_SPEEDUP))
                         : 0;
}

void add_savings(cJSON *report)
{
    cJSON *savings = cJSON_AddObjectToObject(report, "fast_would_save");
    double copies = 0, planning = 0, calls = 0;
    struct text text = {0};

    for (size_t i = 0; i < DIRECTION_COUNT; i++)
        copies += saved_on_copies(&tally.pageable[i]);
    for (size_t i = 0; i < tally.shapes.count; i++)
        planning += ((const struct shape_tally *)tally.shapes.items[i])->replanning_time;
    for (size_t i = 0; i < tally.functions.count; i++)
        calls += ((const struct function_tally *)tally.functions.items[i])->time;
    cJSON_AddNumberToObject(savings, "copies_ms", round(copies) / 1000);
    cJSON_AddNumberToObject(savings, "planning_ms", round(planning) / 1000);
    if (copies + planning < fmax(LEAST_MICROSECONDS, LEAST_SHARE * calls)) return;

    text_printf(&text,
                "'wine-cufft run --fast' would save about %.0f of the %.0f ms in calls: ", (copies + planning) / 1000,
                calls / 1000);
    if (copies) text_printf(&text, "%.0f ms in copies of pageable memory%s", copies / 1000, planning ? ", and " : "");
    if (planning) text_printf(&text, "%.0f ms in making plans again", planning / 1000);
    text_add(&text, ".");
    add_piece_of_advice(cJSON_GetObjectItem(report, "advice"), "fast", text.data);
}
