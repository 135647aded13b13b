/* Reads the names of one row, such as `Alder, Birchby and Cedar.` */
#pragma once

#include "store/names/keeper.h"

typedef struct series {
    word text;
    bool is_numbered;   /* It began with a number, and so may have more within it. */
    bool is_continued;  /* The row above ended with a comma. */
    bool ends_the_list; /* No row goes on from it. */
} series;

hw_status series_read(name_keeper *keeper, series row, hw_error *error);
