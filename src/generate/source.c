/* Makes the generator's source. */
#include "generate/source.h"

#include "base/error.h"

hw_status source_of_plan(plan *p, refiner **out, hw_error *error)
{
    return refiner_create((refinement){.config = p->config, .first = &p->base, .levels = p->levels}, &p->base,
                          out, error);
}

hw_status source_create(hw_engine *engine, const hw_config *config, refiner **out, hw_error *error)
{
    *out = NULL;
    plan *p = NULL;
    TRY(plan_create(config, plan_levels_for(config), &p, error));
    const hw_status status = plan_make(engine, p, error);
    if (status != HW_OK) {
        plan_free(p);
        return status;
    }
    return source_of_plan(p, out, error);
}
