/* What the core knows of a registry, beyond carom/registry.h. */
#pragma once

#include "yaml/kept-files.h"

#include <carom/registry.h>

/* NULL unless it keeps files. The registry may be NULL too. */
KeptFiles *registry_kept_files(const CaromRegistry *registry);
