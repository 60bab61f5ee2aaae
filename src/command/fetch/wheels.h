/*
 * Which of NVIDIA's wheels suits a machine.
 */

#pragma once

#include "command/catalog/catalog.h"

/* For a program of these releases, a driver's release and a GPU's capability, which may be 0; or NULL if none suits. */
const struct wheel *choose_wheel(const struct catalog_api *api, struct releases program, int driver, int capability);
