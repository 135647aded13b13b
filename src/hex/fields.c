/* The user's named, typed values on nodes. */
#include <float.h>
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "hex/hextille.h"

typedef struct type_facts {
    size_t bytes;
    int64_t minimum, maximum; /* Of the integers that it takes. */
} type_facts;

static const type_facts types[] = {
    [HW_TYPE_UINT8] = {1, 0, UINT8_MAX},         [HW_TYPE_INT8] = {1, INT8_MIN, INT8_MAX},
    [HW_TYPE_UINT16] = {2, 0, UINT16_MAX},       [HW_TYPE_INT16] = {2, INT16_MIN, INT16_MAX},
    [HW_TYPE_UINT32] = {4, 0, UINT32_MAX},       [HW_TYPE_INT32] = {4, INT32_MIN, INT32_MAX},
    [HW_TYPE_INT64] = {8, INT64_MIN, INT64_MAX}, [HW_TYPE_FLOAT] = {4, INT64_MIN, INT64_MAX},
    [HW_TYPE_DOUBLE] = {8, INT64_MIN, INT64_MAX}};

/* One value of any type. */
typedef union scalar {
    uint8_t u8;
    int8_t i8;
    uint16_t u16;
    int16_t i16;
    uint32_t u32;
    int32_t i32;
    int64_t i64;
    float f32;
    double f64;
} scalar;

static bool is_real(hw_type type)
{
    return type == HW_TYPE_FLOAT || type == HW_TYPE_DOUBLE;
}

static hw_status check_new_field(const hw_hextille *map, const char *name, hw_type type, int32_t count,
                                 hw_error *error)
{
    if (name == NULL || name[0] == '\0' || strlen(name) > HW_MAX_FIELD_NAME) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a field's name must be 1 to %d bytes long", HW_MAX_FIELD_NAME);
    }
    if (hw_hextille_find_field(map, name) != HW_NO_FIELD) {
        return FAIL(error, HW_ERROR_ARGUMENT, "there is already a field called '%s'; choose another name",
                    name);
    }
    if ((size_t)type >= COUNT_OF(types)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the field '%s' has the unknown type %d", name, (int)type);
    }
    const size_t most = HW_MAX_FIELD_BYTES / types[type].bytes;
    if (count < 1 || (size_t)count > most) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the field '%s' must have 1 to %zu values a node, not %d", name,
                    most, count);
    }
    if (map->field_count == HW_MAX_FIELDS) {
        return FAIL(error, HW_ERROR_LIMIT, "no room for the field '%s': a hextille holds at most %d", name,
                    HW_MAX_FIELDS);
    }
    return HW_OK;
}

hw_status hw_hextille_add_field(hw_hextille *map, const char *name, hw_type type, int32_t count,
                                hw_field_id *out, hw_error *error)
{
    if (out != NULL) {
        *out = HW_NO_FIELD;
    }
    TRY(check_new_field(map, name, type, count, error));
    if (!array_reserve(&map->fields, &map->field_capacity, map->field_count + 1, sizeof *map->fields)) {
        return FAIL_MEMORY(error, "a field");
    }

    node_field *field = &map->fields[map->field_count];
    *field = (node_field){.info = {.type = type, .count = count},
                          .table = table_of(types[type].bytes * (size_t)count)};
    strcpy(field->info.name, name);
    if (out != NULL) {
        *out = (hw_field_id)map->field_count;
    }
    map->field_count++;
    return HW_OK;
}

hw_status hextille_borrow_field(hw_hextille *map, const char *name, hw_type type, const void *pointer,
                                hw_error *error)
{
    hw_field_id id = HW_NO_FIELD;
    TRY(hw_hextille_add_field(map, name, type, 1, &id, error));
    map->fields[id].info.read_only = true;
    map->fields[id].borrowed = pointer;
    return HW_OK;
}

void fields_truncate(hw_hextille *map, size_t count)
{
    while (map->field_count > count) {
        block_table_free(&map->fields[--map->field_count].table.pages);
    }
}

hw_field_id hw_hextille_find_field(const hw_hextille *map, const char *name)
{
    for (size_t id = 0; name != NULL && id < map->field_count; id++) {
        if (strcmp(map->fields[id].info.name, name) == 0) {
            return (hw_field_id)id;
        }
    }
    return HW_NO_FIELD;
}

static bool has_field(const hw_hextille *map, hw_field_id id)
{
    return id >= 0 && (size_t)id < map->field_count;
}

bool hw_hextille_field(const hw_hextille *map, hw_field_id field, hw_field_info *out)
{
    if (!has_field(map, field)) {
        return false;
    }
    *out = map->fields[field].info;
    return true;
}

const void *field_values(const hw_hextille *map, const node_field *field, const site *at)
{
    if (field->borrowed == NULL) {
        return table_find(&field->table, at->index);
    }
    if (!site_is_on_ground(map, at)) {
        return NULL;
    }
    const uint8_t *array = NULL;
    memcpy(&array, field->borrowed, sizeof array);
    return array + ground_index(map, at) * table_value_bytes(&field->table);
}

static hw_status require_field(const hw_hextille *map, hw_field_id id, hw_error *error)
{
    if (!has_field(map, id)) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "the hextille has no field %d; add it with hw_hextille_add_field", id);
    }
    return HW_OK;
}

static hw_status require_size(const hw_hextille *map, hw_field_id id, size_t size, hw_error *error)
{
    TRY(require_field(map, id, error));
    const size_t bytes = table_value_bytes(&map->fields[id].table);
    if (size != bytes) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the field '%s' has %zu bytes a node, not %zu",
                    map->fields[id].info.name, bytes, size);
    }
    return HW_OK;
}

/* These two copy the first `size` bytes of a node's values. */
static hw_status fetch(const hw_hextille *map, const node_field *field, hw_node node, void *values,
                       size_t size, hw_error *error)
{
    site at;
    TRY(hextille_require(map, node, &at, error));
    lazy_ground *lazy = map->ground.lazy;
    if (lazy != NULL && field->borrowed != NULL && site_is_on_ground(map, &at)) {
        uint32_t value = 0;
        TRY(lazy->read(lazy, field->borrowed, hw_node_to_offset(at.node), &value, error));
        const scalar narrow = size == 1 ? (scalar){.u8 = (uint8_t)value} : (scalar){.u16 = (uint16_t)value};
        memcpy(values, &narrow, size);
        return HW_OK;
    }

    const void *stored = field_values(map, field, &at);
    if (stored == NULL) {
        memset(values, 0, size);
    } else {
        memcpy(values, stored, size);
    }
    return HW_OK;
}

static hw_status store(const hw_hextille *map, node_field *field, hw_node node, const void *values,
                       size_t size, hw_error *error)
{
    if (field->info.read_only) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the field '%s' is read-only; add a field of your own",
                    field->info.name);
    }
    site at;
    TRY(hextille_require(map, node, &at, error));
    void *stored = table_obtain(&field->table, at.index);
    if (stored == NULL) {
        return FAIL_MEMORY(error, "a field's values");
    }
    memcpy(stored, values, size);
    return HW_OK;
}

hw_status hw_hextille_read(const hw_hextille *map, hw_field_id field, hw_node node, void *values, size_t size,
                           hw_error *error)
{
    TRY(require_size(map, field, size, error));
    return fetch(map, &map->fields[field], node, values, size, error);
}

hw_status hw_hextille_write(hw_hextille *map, hw_field_id field, hw_node node, const void *values,
                            size_t size, hw_error *error)
{
    TRY(require_size(map, field, size, error));
    return store(map, &map->fields[field], node, values, size, error);
}

/* Reads a node's first value, widened to the type returned: HW_TYPE_INT64 or HW_TYPE_DOUBLE. */
static hw_type fetch_wide(const hw_hextille *map, hw_field_id id, hw_node node, scalar *wide)
{
    scalar value = {.i64 = 0};
    const hw_type type = has_field(map, id) ? map->fields[id].info.type : HW_TYPE_INT64;
    if (has_field(map, id)) {
        (void)fetch(map, &map->fields[id], node, &value, types[type].bytes, NULL); /* A missing node is 0. */
    }

    if (is_real(type)) {
        wide->f64 = type == HW_TYPE_FLOAT ? value.f32 : value.f64;
        return HW_TYPE_DOUBLE;
    }
    const int64_t as[] = {
        [HW_TYPE_UINT8] = value.u8,  [HW_TYPE_INT8] = value.i8,    [HW_TYPE_UINT16] = value.u16,
        [HW_TYPE_INT16] = value.i16, [HW_TYPE_UINT32] = value.u32, [HW_TYPE_INT32] = value.i32,
        [HW_TYPE_INT64] = value.i64};
    wide->i64 = as[type];
    return HW_TYPE_INT64;
}

int64_t hw_hextille_get_int(const hw_hextille *map, hw_field_id field, hw_node node)
{
    scalar value;
    if (fetch_wide(map, field, node, &value) == HW_TYPE_INT64) {
        return value.i64;
    }
    if (fabs(value.f64) < -(double)INT64_MIN) {
        return (int64_t)value.f64;
    }
    return isnan(value.f64) ? 0 : value.f64 < 0 ? INT64_MIN : INT64_MAX;
}

double hw_hextille_get_real(const hw_hextille *map, hw_field_id field, hw_node node)
{
    scalar value;
    return fetch_wide(map, field, node, &value) == HW_TYPE_INT64 ? (double)value.i64 : value.f64;
}

hw_status hw_hextille_set_int(hw_hextille *map, hw_field_id field, hw_node node, int64_t value,
                              hw_error *error)
{
    TRY(require_field(map, field, error));
    node_field *target = &map->fields[field];
    if (is_real(target->info.type)) {
        return hw_hextille_set_real(map, field, node, (double)value, error);
    }
    const type_facts *type = &types[target->info.type];
    if (value < type->minimum || value > type->maximum) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the field '%s' holds %" PRId64 " to %" PRId64 ", not %" PRId64,
                    target->info.name, type->minimum, type->maximum, value);
    }

    const scalar by_size[] = {[1] = {.u8 = (uint8_t)value},
                              [2] = {.u16 = (uint16_t)value},
                              [4] = {.u32 = (uint32_t)value},
                              [8] = {.i64 = value}};
    return store(map, target, node, &by_size[type->bytes], type->bytes, error);
}

hw_status hw_hextille_set_real(hw_hextille *map, hw_field_id field, hw_node node, double value,
                               hw_error *error)
{
    TRY(require_field(map, field, error));
    node_field *target = &map->fields[field];
    const hw_type type = target->info.type;
    if (!is_real(type)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the field '%s' holds integers; use hw_hextille_set_int",
                    target->info.name);
    }
    if (type == HW_TYPE_FLOAT && isfinite(value) && fabs(value) > FLT_MAX) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the value is too large for the floats of the field '%s'",
                    target->info.name);
    }

    const scalar narrow = type == HW_TYPE_FLOAT ? (scalar){.f32 = (float)value} : (scalar){.f64 = value};
    return store(map, target, node, &narrow, types[type].bytes, error);
}
