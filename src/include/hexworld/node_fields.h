/* Named, typed values that the user keeps on each node of a hextille. The rules of hextille.h apply. */
#ifndef HEXWORLD_NODE_FIELDS_H
#define HEXWORLD_NODE_FIELDS_H

#include <hexworld/hextille.h>

#define HW_MAX_FIELDS 256
#define HW_MAX_FIELD_NAME 63   /* Bytes. */
#define HW_MAX_FIELD_BYTES 256 /* On one node. */

/* These numbers are stored in .hexw files and never change. */
typedef enum hw_type {
    HW_TYPE_UINT8 = 0,
    HW_TYPE_INT8 = 1,
    HW_TYPE_UINT16 = 2,
    HW_TYPE_INT16 = 3,
    HW_TYPE_UINT32 = 4,
    HW_TYPE_INT32 = 5,
    HW_TYPE_INT64 = 6,
    HW_TYPE_FLOAT = 7,
    HW_TYPE_DOUBLE = 8
} hw_type;

/* A field's number in one hextille: from 0, in the order of adding. */
typedef int32_t hw_field_id;

#define HW_NO_FIELD (-1)

typedef struct hw_field_info {
    char name[HW_MAX_FIELD_NAME + 1];
    hw_type type;
    int32_t count;  /* Values on each node. */
    bool read_only; /* One of a world's own planes. */
} hw_field_info;

/* Adds a field that starts as zero on every node, present and future. `count` is 1 for a number,
 * HW_DIRECTION_COUNT for a number on each edge, or, with HW_TYPE_UINT8, the size of a text or a struct. `out`
 * may be NULL. */
HW_API hw_status hw_hextille_add_field(hw_hextille *map, const char *name, hw_type type, int32_t count,
                                       hw_field_id *out, hw_error *error);

/* HW_NO_FIELD if there is none of that name. */
HW_API hw_field_id hw_hextille_find_field(const hw_hextille *map, const char *name);

/* False if there is no such field. */
HW_API bool hw_hextille_field(const hw_hextille *map, hw_field_id field, hw_field_info *out);

/* The first value on a node, of any type; 0 if the field or the node is missing. As an integer, a fraction is
 * cut toward zero, and to the range of the result. */
HW_API int64_t hw_hextille_get_int(const hw_hextille *map, hw_field_id field, hw_node node);
HW_API double hw_hextille_get_real(const hw_hextille *map, hw_field_id field, hw_node node);

/* Sets the first value. It is an error if it does not fit, or is a real for a field of integers. */
HW_API hw_status hw_hextille_set_int(hw_hextille *map, hw_field_id field, hw_node node, int64_t value,
                                     hw_error *error);
HW_API hw_status hw_hextille_set_real(hw_hextille *map, hw_field_id field, hw_node node, double value,
                                      hw_error *error);

/* Copies all of a node's values, as an array of the field's type. `size` must be their size in bytes. */
HW_API hw_status hw_hextille_read(const hw_hextille *map, hw_field_id field, hw_node node, void *values,
                                  size_t size, hw_error *error);
HW_API hw_status hw_hextille_write(hw_hextille *map, hw_field_id field, hw_node node, const void *values,
                                   size_t size, hw_error *error);

#endif
