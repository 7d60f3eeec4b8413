/* The table of engines, and the choice among them. Nothing else calls an engine. */
#ifndef GW_ENGINES_DISPATCH_H
#define GW_ENGINES_DISPATCH_H

#include "engines/engine.h"

extern const engine *const ENGINES[];
extern const size_t ENGINE_COUNT;

bool engine_takes(const engine *engine, const instance *instance, question question);

/* Returns whether the request was answered within about `effort`, which may be UNBOUNDED. */
bool dispatch(job *job, const instance *instance, const request *request, double effort);

#endif
