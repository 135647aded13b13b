/* The forms of a file of names. Each reader leaves the line of a failure in the keeper. */
#pragma once

#include "store/names/cells.h"
#include "store/names/keeper.h"

/* The rows under one [heading], if they are a table. */
hw_status table_read(name_keeper *keeper, const list_row *rows, size_t count, bool *is_table,
                     hw_error *error);

/* The same rows otherwise: a list as people type or paste it. */
hw_status typed_list_read(name_keeper *keeper, const list_row *rows, size_t count, hw_error *error);

/* Whether a row of one cell is a title or a remark, whatever is around it. */
bool is_remark(word cell);

bool is_json_list(const char *text);

/* Its errors have `path` and the line already. */
hw_status json_list_read(name_keeper *keeper, const char *text, const char *path, hw_error *error);
